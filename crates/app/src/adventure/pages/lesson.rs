//! The page of a room that teaches the game.

use stonestairs_core::adventure::{Lesson, Phase};

use super::{Ui, board, controls};
use crate::adventure::command::Command;
use crate::adventure::names::Named;
use crate::adventure::{Adventure, art};
use crate::dungeon::Kind;
use crate::dungeon::parts::line;
use crate::view::{Block, Screen, Tone};

pub(super) fn screen(adventure: &Adventure, lesson: Lesson, ui: &mut Ui) -> Screen {
    let (table, words) = (&adventure.table, ui.context.words);
    let advice = lesson.solution().strip_prefix(table.actions.as_slice()).map(<[_]>::to_vec);
    let mut screen = board::screen(adventure, advice.and_then(|it| it.first().copied()), ui);
    let menu = ui.button("dungeon-menu", Command::Menu(Kind::Adventure));
    screen.tools.push(menu.icon("menu").key("m"));
    screen.header.push(Block::Status(line(lesson.rule(words), Tone::Gold, "lesson", art::GOLD)));
    let (number, count) = (lesson as usize + 1, Lesson::ALL.len());
    let retry = ui.button("adventure-retry", Command::Teach(Some(lesson))).icon("again").key("u");
    let controls = match (table.state.phase(), table.state.harm()) {
        (Phase::Fight, _) => controls::fight(table, ui),
        (Phase::Dead, _) => vec![
            Block::Status(line(say!(ui, "adventure-lesson-died"), Tone::Danger, "grave", art::HP)),
            Block::Toolbar(vec![retry.clone().tone(Tone::Accent).key("enter")]),
        ],
        (_, harm) => {
            let text = match harm {
                0 if number == count => say!(ui, "adventure-lessons-done"),
                0 => say!(ui, "adventure-lesson-done"),
                _ => say!(ui, "adventure-lesson-hurt", harm = harm),
            };
            let label = if number == count { "adventure-begin" } else { "adventure-next" };
            let next = ui.labelled("adventure-next", say!(ui, label), Command::NextLesson);
            let next = next.icon("stairs").tone(Tone::Accent).key("enter");
            let status = Block::Status(line(text, Tone::Good, "check", art::GOOD));
            vec![status, Block::Toolbar(vec![retry.clone(), next])]
        }
    };
    let body = controls::pending(table, ui).unwrap_or_else(|| {
        let skip = ui.button("adventure-skip", Command::Teach(None)).key("s");
        let has_moved = table.state.phase() == Phase::Fight && !table.actions.is_empty();
        vec![Block::Buttons(has_moved.then_some(retry).into_iter().chain([skip]).collect())]
    });
    Screen {
        id: "adventure-lesson",
        title: lesson.name(words),
        subtitle: say!(ui, "adventure-lesson-number", number = number, count = count),
        controls,
        body,
        ..screen
    }
}
