//! The dungeon's pages and dialogs.

mod choice;
mod dialogs;
mod ending;
mod guidance;
mod header;
mod inspect;
mod menu;
mod playing;
mod records;
mod replay;
mod rows;

pub(super) use guidance::warning;
pub(super) use menu::add_to_menu;
pub(super) use records::{glance, records, rules};

use super::command::Command;
use super::viewer::{Opening, Origin};
use super::{Dungeon, Place};
use crate::feature::Page;
use crate::view::{Block, Sheet, Tone};

type Ui<'a> = crate::feature::Ui<'a, Command>;

pub(super) fn page(dungeon: &Dungeon, ui: &mut Ui) -> Page {
    let screen = match &dungeon.place {
        Place::Board => playing::screen(dungeon, ui),
        Place::Menu(_) => menu::classic(dungeon, ui),
        Place::Bestiary(kind) => records::bestiary(&dungeon.saved.records, *kind, ui),
        Place::Paste(kind, complaint) => replay::paste(*kind, *complaint, false, ui),
        Place::Opening(Opening { origin: Origin::Paste(kind), .. }) => {
            replay::paste(*kind, None, true, ui)
        }
        Place::Opening(_) => replay::opening(ui),
        Place::Viewer(viewer) => replay::screen(dungeon, viewer, ui),
    };
    Page { screen, sheet: dialogs::sheet(dungeon, ui) }
}

/// A dialog that can be closed.
fn closable(title: String, tone: Tone, blocks: Vec<Block>, ui: &mut Ui) -> Sheet {
    Sheet { title, tone, blocks, dismiss: ui.dismiss(Command::Dismiss) }
}
