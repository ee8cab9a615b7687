//! What every page with a floor on it has: the board, its words for a screen reader, and the tools.

use std::cell::OnceCell;

use stonestairs_core::adventure::{Action, Cell, Cells, Phase, State, Terrain};

use super::Ui;
use crate::adventure::command::Command;
use crate::adventure::names::{self, Named};
use crate::adventure::table::Gesture;
use crate::adventure::{Adventure, Dialog};
use crate::arena::{self, Scene};
use crate::view::Screen;
use crate::wording::Words;

/// The page without its controls and body. `advice` is an action to point out.
pub(super) fn screen(adventure: &Adventure, advice: Option<Action>, ui: &mut Ui) -> Screen {
    let (table, words) = (&adventure.table, ui.context.words);
    let (state, targets) = (&table.state, table.targets());
    let shown = match (&adventure.dialog, table.gesture) {
        (&Some(Dialog::Warning(action)), _) | (_, Gesture::Previewing(action)) => Some(action),
        _ => None,
    };
    let preview = shown.and_then(|action| state.preview(action).ok());
    let unlocks = table.new_feats.iter().map(|feat| feat.unlock());
    let scene = Scene {
        state,
        before: &table.before,
        events: &table.events,
        unlocks: unlocks.map(|it| (it, names::unlock(it, words))).collect(),
        turn: table.actions.len() as u32,
        preview: preview.as_ref(),
        targets,
        focus: if let Some(Dialog::Inspect(cell)) = adventure.dialog { Some(cell) } else { None },
        advice: advice.filter(|_| state.phase() == Phase::Fight).and_then(|it| state.target(it)),
        label: label(state, words),
        describe: &describer(state, targets, words),
    };
    let biome = state.biome().name(words);
    Screen {
        title: say!(words, "dungeon-title-zone", floor = state.floor(), zone = biome),
        cancel: if table.gesture == Gesture::None { None } else { ui.cancel(Command::Dismiss) },
        tools: vec![
            ui.button("dungeon-look", Command::Show(Dialog::Look)).icon("look").key("x"),
            ui.button("dungeon-hero", Command::Show(Dialog::Hero)).icon("hero").key("i"),
        ],
        header: vec![arena::hud(state, &table.events, words)],
        board: Some(arena::draw(&scene, words)),
        ..Screen::default()
    }
}

fn label(state: &State, words: Words) -> String {
    let hero = state.hero();
    say!(
        words,
        "dungeon-board",
        floor = state.floor(),
        column = hero.cell.x() + 1,
        row = hero.cell.y() + 1,
        hp = hero.hp,
        monsters = state.monsters().len()
    )
}

/// Words each cell. Most are bare ground, whose name is looked up once and not for each of them.
fn describer(state: &State, targets: Cells, words: Words) -> impl Fn(Cell) -> String {
    let monsters = state.monsters().iter().fold(Cells::NONE, |all, it| all | it.cells());
    let things = (state.arrivals().iter().map(|it| it.cell))
        .chain(state.items().iter().map(|it| it.cell))
        .chain(state.stairs().iter().map(|it| it.cell))
        .chain([state.hero().cell]);
    let occupied = things.collect::<Cells>() | monsters | state.threatened() | targets;
    let grounds = vec![OnceCell::new(); Terrain::ALL.len()];
    move |cell| {
        let full = || describe(state, cell, targets.has(cell), words);
        if occupied.has(cell) {
            return full();
        }
        grounds[state.terrain(cell) as usize].get_or_init(full).clone()
    }
}

/// All that is on a cell. A wall has nothing.
fn describe(state: &State, cell: Cell, is_target: bool, words: Words) -> String {
    let monster = state.monster_at(cell).map(|it| {
        let (name, intent) = (names::monster(it, words), names::intent(it, words));
        say!(words, "dungeon-monster-label", name = name, hp = it.hp, intent = intent)
    });
    let arrival =
        state.arrivals().iter().find(|it| it.cell == cell).map(|it| {
            say!(words, "adventure-arrival", name = it.kind.name(words), turns = it.turns)
        });
    let (terrain, damage) = (state.terrain(cell), state.danger(cell));
    let parts = [
        (cell == state.hero().cell).then(|| say!(words, "dungeon-you")),
        monster,
        arrival,
        state.items().iter().find(|it| it.cell == cell).map(|it| it.kind.name(words)),
        state.fire().has(cell).then(|| say!(words, "adventure-fire")),
        (terrain != Terrain::Wall).then(|| terrain.name(words)),
        state.stairs().iter().find(|it| it.cell == cell).map(|it| it.route.name(words)),
        (damage > 0).then(|| say!(words, "adventure-marked", damage = damage)),
        is_target.then(|| say!(words, "dungeon-mark-target")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(&say!(words, "adventure-comma"))
}
