//! Adventure's pages and dialogs.

mod board;
mod codex;
mod controls;
mod dialogs;
mod ending;
mod guidance;
mod inspect;
mod lesson;
mod menu;
mod offer;
mod playing;
mod puzzle;
mod records;
mod replay;
mod rows;

pub(super) use guidance::{danger, spoken_guidance};
pub(super) use records::{glance, records, rules};

use super::command::Command;
use super::{Adventure, Place};
use crate::feature::Page;
use crate::view::{Block, Sheet, Tone};

type Ui<'a> = crate::feature::Ui<'a, Command>;

pub(super) fn page(adventure: &Adventure, ui: &mut Ui) -> Page {
    let saved = &adventure.saved;
    let screen = match &adventure.place {
        Place::Board => playing::screen(adventure, ui),
        Place::Lesson(lesson) => lesson::screen(adventure, *lesson, ui),
        Place::Menu(kind) => menu::screen(saved, *kind, ui),
        Place::Codex(chapter) => codex::screen(&saved.records, *chapter, ui),
        Place::Book(page) => puzzle::book(&saved.records, *page, ui),
        Place::Opening(opening) => replay::opening(opening, ui),
        Place::Viewer(viewer) => replay::screen(adventure, viewer, ui),
        Place::Puzzle(puzzle) => puzzle::screen(adventure, puzzle, ui),
    };
    Page { screen, sheet: dialogs::sheet(adventure, ui) }
}

/// A dialog that can be closed.
fn closable(title: String, tone: Tone, blocks: Vec<Block>, ui: &mut Ui) -> Sheet {
    Sheet { title, tone, blocks, dismiss: ui.dismiss(Command::Dismiss) }
}
