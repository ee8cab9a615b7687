//! The player's games as they are stored: the one on the board, the library and the results.
//!
//! They share a document, so that a game moves between board and library in one write.

use serde::{Deserialize, Serialize};

use super::library::Filed;
use super::results::Results;
use super::table::{Bout, Table};
use crate::feature::Context;
use crate::store::{Document, History};

pub(super) const NAME: &str = "gomoku";

/// How the board behaves.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Options {
    /// Whether a stone takes two taps. Until the player says, the screen's width decides.
    pub(super) aiming: Option<bool>,
    pub(super) numbers: bool,
}

impl Options {
    /// Below this width, in vp, crossings are too close together for a fingertip.
    const NARROW: u32 = 600;

    pub(super) fn aiming(self, context: &Context) -> bool {
        self.aiming.unwrap_or(context.environment.width < Self::NARROW)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Games {
    pub(super) table: Table,
    pub(super) library: History<Filed>,
    pub(super) results: Results,
    pub(super) options: Options,
}

impl Document for Games {
    const VERSION: u32 = 1;
}

impl Games {
    pub(super) fn load(context: &mut Context) -> Self {
        context.store.load(NAME).unwrap_or_default()
    }

    pub(super) fn save(&self, context: &mut Context) {
        context.store.save(NAME, self.clone());
    }

    /// Counts and files the game on the board, which has just ended.
    pub(super) fn finish(&mut self, context: &mut Context) {
        self.results.add(&self.table.bout);
        self.table.filed = Some(self.file(self.table.bout.clone(), context));
    }

    /// Takes back a turn, and with it the result of a finished game.
    pub(super) fn undo(&mut self) {
        if let Some(id) = self.table.filed.take() {
            self.results.retract(&self.table.bout);
            self.library.remove(id);
        }
        self.table.undo();
    }

    /// Notes that the engine has advised on the game in progress.
    pub(super) fn take_help(&mut self, context: &mut Context) {
        if !self.table.game().is_over() {
            self.table.bout.aided = true;
            self.save(context);
        }
    }

    /// Puts another game on the board, and says whether an unfinished one went to the library.
    pub(super) fn replace(&mut self, bout: Bout, context: &mut Context) -> bool {
        // A player who has only stepped back through a finished game still has that game.
        if let Some(ended) = self.table.redone_to_the_end() {
            self.table = ended;
            self.finish(context);
        }
        let old = std::mem::replace(&mut self.table, Table::new(bout)).bout;
        let unfinished = old.is_under_way() && !old.is_copy;
        if unfinished {
            self.file(old, context);
        }
        unfinished
    }

    fn file(&mut self, bout: Bout, context: &mut Context) -> u32 {
        let filed = Filed { bout, date: context.environment.date, source: None };
        self.library.push(&mut context.store, filed)
    }
}
