//! The player's games as they are stored: the one on the board, the library and the results.
//!
//! They share a document, so that a game moves between board and library in one write.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::results::Results;
use super::table::{Bout, Table};
use crate::feature::Context;
use crate::store::{Document, Entry, History};

const NAME: &str = "gomoku";

/// A game in the library.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Filed {
    #[serde(flatten)]
    pub(super) bout: Bout,
    /// When it was played or imported.
    pub(super) date: NaiveDate,
    /// For an imported game, the names of Black and White, which may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) names: Option<[String; 2]>,
}

impl Document for Filed {
    const VERSION: u32 = 1;
}

impl Entry for Filed {
    const PAGES: &'static str = "gomoku-games";
}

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

    /// Puts another game on the board, and says whether an unfinished one went to the library.
    pub(super) fn replace(&mut self, bout: Bout, context: &mut Context) -> bool {
        let old = std::mem::replace(&mut self.table, Table::new(bout)).bout;
        let unfinished = !old.game.is_over() && old.has_begun();
        if unfinished {
            self.file(old, context);
        }
        unfinished
    }

    fn file(&mut self, bout: Bout, context: &mut Context) -> u32 {
        let filed = Filed { bout, date: context.environment.date, names: None };
        self.library.push(&mut context.store, filed)
    }
}
