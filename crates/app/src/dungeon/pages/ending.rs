//! What shows once a run has ended: its card, its post-mortem, and the ways on.

use stonestairs_core::dungeon::Status as Outcome;

use super::rows::figure;
use super::{Ui, closable};
use crate::dungeon::command::{Command, Dialog};
use crate::dungeon::parts::{busy, line};
use crate::dungeon::{Dungeon, art, names};
use crate::view::{Block, Button, Card, Sheet, Status, Tone};
use crate::wording::Words;

pub(super) fn sheet(dungeon: &Dungeon, ui: &mut Ui) -> Sheet {
    let (game, scene, words) = (&dungeon.saved.game, &dungeon.stage.scene, ui.context.words);
    let mut stats = vec![
        figure("dungeon-floor", scene.floor, words),
        figure("dungeon-kills", scene.hero.kills, words),
        figure("dungeon-level", scene.hero.level, words),
    ];
    if !game.is_classic() {
        stats.push(figure("dungeon-score", scene.score, words));
    }
    let (title, tone, icon) = match scene.status {
        Outcome::Won => ("dungeon-won", Tone::Gold, "victory"),
        _ => ("dungeon-died", Tone::Danger, "grave"),
    };
    let (title, text) = (say!(ui, title), summary(dungeon, words));
    let mut card =
        Card { title, text, tone, icon: Some(icon), stats, buttons: vec![again(dungeon, ui)] };
    // In Adventure that button would open under the thumb that has just pressed Wait.
    let foot = (!game.is_classic()).then(|| Block::Buttons(std::mem::take(&mut card.buttons)));
    let mut blocks = vec![Block::Card(card)];
    blocks.extend(dungeon.has_post_mortem().then(|| Block::Status(post_mortem(dungeon, words))));
    blocks.push(Block::Toolbar(afterwards(dungeon, ui)));
    blocks.extend(foot);
    let mode = say!(ui, game.kind().name());
    let title = game.daily.map_or(mode.clone(), |daily| format!("{mode} {}", daily.date));
    closable(title, tone, blocks, ui)
}

/// Takes the place of Adventure's controls, at the same height.
pub(super) fn controls(dungeon: &Dungeon, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let status = match dungeon.has_post_mortem() {
        true => post_mortem(dungeon, words),
        false => line(summary(dungeon, words), Tone::Gold, "victory", art::GOLD),
    };
    let mut rows = [afterwards(dungeon, ui), vec![result(ui), again(dungeon, ui)]];
    if dungeon.dialog.is_some() {
        // The card has the same buttons, and an id names one button.
        rows.iter_mut().flatten().for_each(|button| button.id.push_str("-behind"));
    }
    [Block::Status(status)].into_iter().chain(rows.map(Block::Toolbar)).collect()
}

/// What Classic offers once its card has been closed.
pub(super) fn classic_buttons(dungeon: &Dungeon, ui: &mut Ui) -> Vec<Button> {
    vec![result(ui), again(dungeon, ui)]
}

fn result(ui: &mut Ui) -> Button {
    ui.button("dungeon-result", Command::Show(Dialog::Result)).icon("victory").key("v")
}

fn again(dungeon: &Dungeon, ui: &mut Ui) -> Button {
    let label = match dungeon.saved.game.daily {
        Some(_) => "dungeon-todays-run",
        None => "dungeon-again",
    };
    let button = ui.labelled("dungeon-again", say!(ui, label), Command::Again);
    button.icon("again").tone(Tone::Accent).key("enter")
}

fn afterwards(dungeon: &Dungeon, ui: &mut Ui) -> Vec<Button> {
    let mut buttons = vec![
        ui.button("dungeon-watch", Command::Watch { rescue: false }).icon("replay").key("r"),
        ui.button("dungeon-copy", Command::CopyReplay).icon("copy").key("c"),
        ui.button("dungeon-change", Command::Menu(dungeon.saved.game.kind())).icon("menu").key("n"),
    ];
    if dungeon.has_post_mortem() {
        let show = ui.button("dungeon-show-rescue", Command::Watch { rescue: true });
        let found = matches!(dungeon.verdict, Some(Some(_)));
        buttons.insert(0, show.icon("lesson").key("p").tone(Tone::Gold).enabled(found));
    }
    buttons
}

fn summary(dungeon: &Dungeon, words: Words) -> String {
    let (game, scene) = (&dungeon.saved.game, &dungeon.stage.scene);
    match (scene.death, game.daily) {
        (Some(cause), _) => {
            say!(
                words,
                "dungeon-died-text",
                cause = names::death(cause, words),
                floor = scene.floor
            )
        }
        (None, Some(daily)) => {
            let key =
                if scene.score > daily.par { "dungeon-par-beaten" } else { "dungeon-par-missed" };
            say!(words, key, par = daily.par)
        }
        (None, None) if game.is_classic() => say!(words, "dungeon-won-classic"),
        (None, None) => say!(words, "dungeon-won-text"),
    }
}

fn post_mortem(dungeon: &Dungeon, words: Words) -> Status {
    match &dungeon.verdict {
        None => busy(say!(words, "dungeon-searching")),
        Some(None) => line(say!(words, "dungeon-no-rescue"), Tone::Muted, "grave", art::DIM),
        Some(Some(rescue)) => {
            let turns = dungeon.saved.game.run.history().len() - rescue.step;
            let action = names::action(rescue.line[0], &rescue.scene, words);
            let text = say!(words, "dungeon-rescue", turns = turns, action = action);
            line(text, Tone::Gold, "lesson", art::GOLD)
        }
    }
}
