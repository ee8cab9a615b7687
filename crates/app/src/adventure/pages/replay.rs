//! The pages on which a code is checked, and a replay, a proof or a way out is watched.

use super::{Ui, board};
use crate::adventure::command::Command;
use crate::adventure::opening::{Opening, Purpose};
use crate::adventure::viewer::{Subject, Viewer};
use crate::adventure::{Adventure, art, names};
use crate::dungeon::parts::{busy, line, seek_buttons};
use crate::view::{Block, Screen, Tone};

pub(super) fn opening(opening: &Opening, ui: &mut Ui) -> Screen {
    let block = match (opening.complaint, &opening.purpose) {
        (Some(key), _) => Block::text(say!(ui, key), Tone::Danger),
        (None, Purpose::PostMortem) => Block::Status(busy(say!(ui, "adventure-searching"))),
        (None, _) => Block::Status(busy(say!(ui, "dungeon-checking"))),
    };
    let (title, back) = (say!(ui, "dungeon-watch"), ui.back(Command::Leave));
    Screen { id: "adventure-opening", title, back, body: vec![block], ..Screen::default() }
}

pub(super) fn screen(adventure: &Adventure, viewer: &Viewer, ui: &mut Ui) -> Screen {
    let (table, words, end) = (&adventure.table, ui.context.words, viewer.end.state());
    let ((step, steps), next) = (viewer.progress(), viewer.next_action());
    let is_replay = matches!(viewer.subject, Subject::Replay);
    let screen = board::screen(adventure, next.filter(|_| !is_replay), ui);
    let (subtitle, last_words) = match viewer.subject {
        Subject::Replay => ("dungeon-replay-subtitle", "dungeon-replay-end"),
        Subject::Proof => ("adventure-proof-subtitle", "adventure-proof-end"),
        Subject::Solution(_) => ("dungeon-rescue-subtitle", "dungeon-rescue-end"),
    };
    let text = match next.map(|action| names::action(action, &table.state, words)) {
        Some(action) => {
            say!(ui, "dungeon-replay-next", step = step, steps = steps, action = action)
        }
        None => say!(ui, last_words, steps = steps),
    };
    let mut buttons = seek_buttons((step, steps), viewer.is_playing, Command::Seek, ui);
    let mut body = vec![Block::Log(table.journal.lines(words).collect())];
    let status = if is_replay {
        let mut extras = vec![
            ui.button("dungeon-copy", Command::CopyCode).icon("copy").key("c"),
            ui.button("dungeon-play-seed", Command::PlaySeed).icon("again").key("n"),
        ];
        if end.death().is_some() {
            let find = ui.button("dungeon-post-mortem", Command::PlayDeath);
            extras.insert(0, find.icon("puzzle").key("p").tone(Tone::Gold));
        }
        body.insert(0, Block::Toolbar(extras));
        line(text, Tone::Plain, "replay", art::DIM)
    } else {
        // There is only the one floor, so the outer two go to its start and its end.
        for (index, key) in [(0, "adventure-to-start"), (buttons.len() - 1, "adventure-to-end")] {
            buttons[index].label = say!(ui, key);
        }
        line(text, Tone::Gold, "lesson", art::GOLD)
    };
    Screen {
        id: "adventure-replay",
        subtitle: say!(ui, subtitle, score = end.score()),
        back: ui.back(Command::Leave),
        controls: vec![Block::Status(status), Block::Toolbar(buttons)],
        body,
        ..screen
    }
}
