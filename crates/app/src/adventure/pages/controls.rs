//! What stands under the board during a fight, in a run, a lesson or a puzzle.

use stonestairs_core::adventure::{ItemKind, Skill};

use super::{Ui, guidance};
use crate::adventure::command::Command;
use crate::adventure::forecast;
use crate::adventure::names::Named;
use crate::adventure::table::{Gesture, Table, Tool};
use crate::dungeon::parts::DIGITS;
use crate::view::{Block, Button, Tone};

pub(super) fn fight(table: &Table, ui: &mut Ui) -> Vec<Block> {
    let hero = table.state.hero();
    // These come first, so that when one runs out it is not Wait that slides under the thumb.
    let items = [
        (ItemKind::Bomb, Tool::Bomb, hero.bombs, "dungeon-bomb", "b"),
        (ItemKind::Scroll, Tool::Scroll, hero.scrolls, "dungeon-scroll", "r"),
    ];
    let held = items.into_iter().filter(|&(_, _, count, ..)| count > 0);
    let mut buttons: Vec<_> = held
        .map(|(kind, tool, count, id, key)| {
            let button = ui.labelled(id, kind.name(ui.context.words), Command::Use(tool));
            let button = button.icon(kind.id()).key(key).badge(format!("×{count}"));
            button.selected(table.gesture.tool() == Some(tool))
        })
        .collect();
    let skills = hero.class.skills().into_iter().zip(DIGITS);
    buttons.extend(skills.map(|(it, key)| skill(it, table, ui).key(key)));
    let wait = ui.button("dungeon-wait", Command::Use(Tool::Wait)).icon("wait").key("space");
    buttons.push(wait.selected(table.gesture.tool() == Some(Tool::Wait)));
    vec![Block::Status(guidance::status(table, ui.context.words)), Block::Toolbar(buttons)]
}

fn skill(skill: Skill, table: &Table, ui: &mut Ui) -> Button {
    let (hero, tool) = (table.state.hero(), Tool::Skill(skill));
    let id = ["skill-", skill.id()].concat();
    let button = ui.labelled(id, skill.name(ui.context.words), Command::Use(tool));
    // One that can't be used stays enabled, so that a press can say why.
    let tone = if table.can_use(tool) { Tone::Plain } else { Tone::Muted };
    let button = button.icon(skill.id()).badge(hero.cost(skill)).tone(tone);
    button.selected(table.gesture.tool() == Some(tool))
}

/// What takes the place of the page's body while an action is being aimed or shown.
pub(super) fn pending(table: &Table, ui: &mut Ui) -> Option<Vec<Block>> {
    let (state, words) = (&table.state, ui.context.words);
    let (action, lines) = match table.gesture {
        Gesture::None => return None,
        Gesture::Aiming(_) => (None, Vec::new()),
        Gesture::Previewing(action) => {
            (Some(action), forecast::lines(state, &state.preview(action).ok()?, words))
        }
    };
    let mut buttons = vec![ui.button("cancel", Command::Dismiss)];
    buttons.extend(action.map(|action| {
        ui.button("adventure-confirm", Command::Confirm(action)).tone(Tone::Accent).key("enter")
    }));
    let mut blocks = vec![Block::Buttons(buttons)];
    if lines.len() > 1 + guidance::MONSTERS_IN_STATUS {
        blocks.push(Block::text(lines[1..].join(" · "), Tone::Plain));
    }
    Some(blocks)
}
