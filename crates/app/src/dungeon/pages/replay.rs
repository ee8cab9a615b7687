//! The pages on which a replay is pasted and watched.

use stonestairs_core::dungeon::Phase;

use super::{Ui, header};
use crate::dungeon::art::{self, Art};
use crate::dungeon::command::{Command, Dialog};
use crate::dungeon::game::{Kind, Start};
use crate::dungeon::parts::{busy, line, seek_buttons};
use crate::dungeon::recording::Rescue;
use crate::dungeon::viewer::Viewer;
use crate::dungeon::{Dungeon, board, names};
use crate::view::{Block, Board, CellMarkKind, Field, Screen, Status, Tone};
use crate::wording::Words;

pub(super) fn paste(kind: Kind, complaint: Option<&str>, is_busy: bool, ui: &mut Ui) -> Screen {
    let button = ui.button("dungeon-paste-open", Command::Paste(kind)).tone(Tone::Accent);
    let mut body = vec![
        Block::text(say!(ui, "dungeon-paste-text"), Tone::Muted),
        Block::Input(Field {
            hint: say!(ui, "dungeon-paste-hint"),
            long: true,
            button,
            also_sent_by: None,
            text: String::new(),
        }),
    ];
    body.extend(complaint.map(|key| Block::text(say!(ui, key), Tone::Danger)));
    body.extend(is_busy.then(|| checking(ui)));
    let (title, back) = (say!(ui, "dungeon-paste"), ui.back(Command::Menu(kind)));
    Screen { id: "dungeon-paste", title, back, body, ..Screen::default() }
}

pub(super) fn opening(ui: &mut Ui) -> Screen {
    let (title, back) = (say!(ui, "dungeon-watch"), ui.back(Command::LeaveReplay));
    Screen { id: "dungeon-opening", title, back, body: vec![checking(ui)], ..Screen::default() }
}

fn checking(ui: &Ui) -> Block {
    Block::Status(busy(say!(ui, "dungeon-checking")))
}

pub(super) fn screen(dungeon: &Dungeon, viewer: &Viewer, ui: &mut Ui) -> Screen {
    let Viewer { game, stage, recording, .. } = viewer;
    let (scene, words) = (&stage.scene, ui.context.words);
    let mut board =
        board::draw(game, stage, Art { signs: dungeon.saved.signs.are_on(game.is_classic()) });
    let (step, steps) = (viewer.step(), recording.actions.len());
    let rescue = viewer.rescue.as_ref().filter(|rescue| rescue.step <= step);
    if let (Some(_), Some(action), Phase::Explore) = (rescue, viewer.next_action(), scene.phase) {
        let target = game.run.forecast(action).map(|forecast| forecast.target);
        let advice = |at| board::mark(at, CellMarkKind::Advice, Some(scene.hero.at), words);
        board.marks.extend(target.map(advice));
    }
    let buttons = seek_buttons((step, steps), viewer.playing, Command::Seek, ui);
    let same = Command::Propose(Start::like(&game.run, game.run.seed()));
    let mut extras = vec![
        ui.button("dungeon-copy", Command::CopyReplay).icon("copy").key("c"),
        ui.button("dungeon-play-seed", same).icon("again").key("n"),
    ];
    if recording.death.is_some() && viewer.rescue.is_none() {
        let find = ui.button("dungeon-post-mortem", Command::PostMortem);
        extras.insert(0, find.icon("lesson").key("p").tone(Tone::Gold));
    }
    Screen {
        id: "dungeon-replay",
        title: header::title(scene, words),
        subtitle: match viewer.rescue {
            Some(_) => say!(ui, "dungeon-rescue-subtitle"),
            None => say!(ui, "dungeon-replay-subtitle", score = recording.score),
        },
        back: ui.back(Command::LeaveReplay),
        cancel: None,
        tools: vec![
            ui.button("dungeon-look", Command::Show(Dialog::Look)).icon("look").key("x"),
            ui.button("dungeon-hero", Command::Show(Dialog::Hero)).icon("hero").key("i"),
        ],
        header: header::blocks(scene, words),
        board: Some(Board::Dungeon(board)),
        controls: vec![Block::Status(commentary(viewer, rescue, words)), Block::Toolbar(buttons)],
        body: vec![Block::Buttons(extras), Block::Log(stage.lines.clone())],
    }
}

/// Says where the replay stands, and what comes next.
fn commentary(viewer: &Viewer, rescue: Option<&Rescue>, words: Words) -> Status {
    let (step, steps) = (viewer.step(), viewer.recording.actions.len());
    let word = |action| names::action(action, &viewer.stage.scene, words);
    let text = match (rescue, viewer.next_action().map(word)) {
        (Some(rescue), Some(action)) if rescue.step == step => {
            say!(words, "dungeon-rescue-here", played = word(rescue.played), action = action)
        }
        (Some(_), Some(action)) => say!(words, "dungeon-rescue-next", action = action),
        (Some(_), None) => say!(words, "dungeon-rescue-end"),
        (None, Some(action)) => {
            say!(words, "dungeon-replay-next", step = step, steps = steps, action = action)
        }
        (None, None) => say!(words, "dungeon-replay-end", steps = steps),
    };
    match rescue {
        Some(_) => line(text, Tone::Gold, "lesson", art::GOLD),
        None => line(text, Tone::Plain, "replay", art::DIM),
    }
}
