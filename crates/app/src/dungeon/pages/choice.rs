//! The choices that the rules put to the player: a skill, a chest, a shop.
//!
//! Each takes a tap to pick and another to confirm, since it opens under a thumb in mid-fight.

use stonestairs_core::dungeon::{Action, Phase, Run, Scene};

use super::{Ui, rows};
use crate::dungeon::art;
use crate::dungeon::command::{Command, Dialog};
use crate::dungeon::parts::DIGITS;
use crate::view::{Block, ListRow, Sheet, Stat, Tone};
use crate::wording::Words;

pub(super) fn sheet(
    run: &Run,
    scene: &Scene,
    picked: Option<Action>,
    ui: &mut Ui,
) -> Option<Sheet> {
    let words = ui.context.words;
    let (title, verb) = match scene.phase {
        Phase::Learn => {
            (say!(ui, "dungeon-learn-title", level = scene.hero.level), "dungeon-learn")
        }
        Phase::Chest => (say!(ui, "dungeon-chest-title"), "dungeon-take"),
        Phase::Shop => (say!(ui, "dungeon-shop-title"), "dungeon-buy"),
        _ => return None,
    };
    let allowed = run.actions();
    let options = options(run, scene, &allowed, words).into_iter().zip(DIGITS);
    let lines = options.map(|((action, row), key)| {
        let command = Command::Show(Dialog::Picked(action));
        let button = ui.labelled(option_id(action), row.title.clone(), command);
        let button = button.key(key).selected(picked == Some(action));
        ListRow { button: Some(button.enabled(allowed.contains(&action))), ..row }
    });
    let mut blocks = vec![Block::Rows(lines.collect())];
    let confirm = ui.button(verb, picked.map_or(Command::Dismiss, Command::Act));
    let mut buttons = vec![confirm.tone(Tone::Accent).key("enter").enabled(picked.is_some())];
    if allowed.contains(&Action::Leave) {
        let hero = &scene.hero;
        let hp = rows::figure("dungeon-hp", format!("{}/{}", hero.hp, hero.max_hp), words);
        let purse = rows::figure("dungeon-purse", hero.purse, words);
        blocks.insert(
            0,
            Block::Stats(vec![
                Stat { color: Some(art::GOLD), ..purse },
                Stat { color: Some(art::HP), ..hp },
            ]),
        );
        let ask = |buy| Command::Show(Dialog::Unbought(buy));
        let leave = ui.button("dungeon-leave", picked.map_or(Command::Act(Action::Leave), ask));
        buttons.insert(0, leave.icon("stairs").key("s"));
    }
    blocks.push(Block::Buttons(buttons));
    Some(Sheet { title, tone: Tone::Gold, blocks, dismiss: None })
}

/// Asks what to do about a ware that is picked when the player goes to leave the shop.
pub(super) fn unbought(run: &Run, scene: &Scene, buy: Action, ui: &mut Ui) -> Sheet {
    let options = options(run, scene, &[], ui.context.words).into_iter();
    let ware = options.filter(|(action, _)| *action == buy).map(|(_, row)| row).collect();
    let buttons = vec![
        ui.button("dungeon-leave-without", Command::Act(Action::Leave)).key("s"),
        ui.button("dungeon-buy-and-leave", Command::BuyAndLeave(buy))
            .tone(Tone::Accent)
            .key("enter"),
    ];
    Sheet {
        title: say!(ui, "dungeon-unbought"),
        tone: Tone::Gold,
        blocks: vec![Block::Rows(ware), Block::Buttons(buttons)],
        dismiss: ui.dismiss(Command::Show(Dialog::Picked(buy))),
    }
}

/// Such as `dungeon-buy-2` or `dungeon-learn-dash`.
fn option_id(action: Action) -> String {
    format!("dungeon-{action}").replace(' ', "-")
}

fn options(run: &Run, scene: &Scene, allowed: &[Action], words: Words) -> Vec<(Action, ListRow)> {
    let rules = run.rules();
    if scene.phase == Phase::Learn {
        let skills = allowed.iter().filter_map(|&action| match action {
            Action::Learn(skill) => Some((action, rows::skill(skill, run.cooldown(skill), words))),
            _ => None,
        });
        return skills.collect();
    }
    let offers = (0..).zip(&scene.offers).map(|(index, offer)| {
        let row = rows::ware(offer.ware, rules, words);
        match scene.phase {
            Phase::Chest => (Action::Take(index), row),
            _ => {
                let key = if offer.sold { "dungeon-sold" } else { "dungeon-price" };
                (
                    Action::Buy(index),
                    ListRow { value: say!(words, key, price = offer.price), ..row },
                )
            }
        }
    });
    offers.collect()
}
