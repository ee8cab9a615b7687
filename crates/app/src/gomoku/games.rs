//! The player's games as they are stored: the one on the board, the results, and what is on its way
//! to the library. They share a document, so that a game ends and is filed in one write.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Decision, Illegal};
use stonestairs_library::is_volume;

use super::filed::Filed;
use super::outbox::Outbox;
use super::results::Results;
use super::table::{Matchup, Table};
use crate::feature::Context;
use crate::store::{Document, Entry, History, SaveProblem};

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
    #[serde(default)]
    pub(super) outbox: Outbox,
    /// The library as release 0.1.0 kept it, until the database has its games.
    #[serde(rename = "library", default, skip_serializing_if = "Option::is_none")]
    pub(super) pages: Option<History<Filed>>,
    pub(super) results: Results,
    pub(super) options: Options,
}

impl Document for Games {
    const VERSION: u32 = 2;
}

impl Games {
    pub(super) fn load(context: &mut Context) -> Self {
        let was_there = context.store.holds(NAME);
        let Some(mut games) = context.store.load::<Self>(NAME) else {
            return Self::afresh(was_there, context);
        };
        if let Some(pages) = &games.pages {
            games.outbox.count_from(pages.next_id());
        }
        games
    }

    /// Starts without a save, but with whatever the folder has of a library.
    fn afresh(was_there: bool, context: &mut Context) -> Self {
        let mut games = Self::default();
        // One that is still there is a newer release's or can't be read, and its pages are its own.
        if context.store.holds(NAME) {
            return games;
        }
        let access = context.store.access();
        if !History::<Filed>::pages_in(&access).is_empty() {
            games.pages = Some(History::default());
        } else if !was_there && access.files().iter().any(|file| is_volume(file)) {
            context.store.tell(SaveProblem::Missing);
            games.save(context);
        }
        games
    }

    /// Saves both copies, so that neither holds what has been deleted.
    pub(super) fn save_final(&self, context: &mut Context) {
        context.store.save_final(NAME, self.clone());
    }

    pub(super) fn save(&self, context: &mut Context) {
        context.store.save(NAME, self.clone());
    }

    /// Counts and files the game on the board, which has just ended, unless it has ended before.
    pub(super) fn finish(&mut self, context: &mut Context) {
        if self.table.filed.is_none() {
            self.results.add(&self.table.matchup);
            self.table.filed = Some(self.file(self.table.matchup.clone(), context));
        }
    }

    /// Takes a step. One that leaves the course of a finished game reopens it, as a game with help.
    pub(super) fn act(&mut self, step: Decision) -> Result<(), Illegal> {
        let departs = self.table.filed.is_some() && !self.table.retraces(step);
        let ended = departs.then(|| self.table.redone_to_the_end()).flatten();
        self.table.act(step)?;
        if let Some(id) = self.table.filed.take_if(|_| departs) {
            self.table.matchup.aided = true;
            // A win without help was earned, whatever is tried afterwards.
            let may_go =
                |ended: &Table| ended.matchup.aided || ended.matchup.player_won() != Some(true);
            if let Some(ended) = ended.filter(may_go) {
                self.results.retract(&ended.matchup);
                self.outbox.retract(id, ended.game());
            }
        }
        Ok(())
    }

    /// Notes that the engine has advised on the game in progress.
    pub(super) fn take_help(&mut self, context: &mut Context) {
        if self.table.filed.is_none() && !self.table.matchup.is_over() {
            self.table.matchup.aided = true;
            self.save(context);
        }
    }

    /// Puts another game on the board, and says whether an unfinished one went to the library.
    pub(super) fn replace(&mut self, matchup: Matchup, context: &mut Context) -> bool {
        // A player who has only stepped back through a finished game still has that game.
        if let Some(ended) = self.table.redone_to_the_end() {
            self.table = ended;
            self.finish(context);
        }
        let old = std::mem::replace(&mut self.table, Table::new(matchup)).matchup;
        let unfinished = old.is_under_way() && !old.is_copy;
        if unfinished {
            self.file(old, context);
        }
        unfinished
    }

    fn file(&mut self, matchup: Matchup, context: &Context) -> u32 {
        self.outbox.add(Filed::played(matchup, context.environment.date))
    }
}

impl Entry for Filed {
    const PAGES: &'static str = "gomoku-games";
    const OWNER: &'static str = NAME;
}
