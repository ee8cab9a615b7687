//! What the dungeon keeps on disk. It is one document, so a run's end and its record land together.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{Class, Event, Scene, Seed};

use super::game::{Daily, Game, Kind, Start};
use super::records::Records;
use crate::feature::Context;
use crate::store::Document;

/// Cloned at every action, so its large parts are shared.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Saved {
    /// The game on the board.
    pub(super) game: Arc<Game>,
    /// The live games of the other kinds.
    parked: Vec<Arc<Game>>,
    pub(super) records: Records,
    // The format has these two: the daily that was found last, and the hero chosen last.
    daily: Option<Daily>,
    class: Class,
    pub(super) signs: Signs,
}

/// Whether each mode is drawn in classic signs.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Signs {
    pub(super) adventure: bool,
    pub(super) classic: bool,
}

impl Signs {
    pub(super) fn are_on(self, classic: bool) -> bool {
        if classic { self.classic } else { self.adventure }
    }
}

impl Document for Saved {
    const VERSION: u32 = 2;
}

impl Saved {
    /// A first launch. The tab never shows its run.
    pub(super) fn first(seed: Seed) -> Self {
        let class = Class::Knight;
        Self {
            game: Arc::new(Game::begin(Start::Adventure(class, seed))),
            parked: Vec::new(),
            records: Records::default(),
            daily: None,
            class,
            signs: Signs { adventure: false, classic: true },
        }
    }

    /// The run of this kind that has not ended, if there is one.
    pub(super) fn live(&self, kind: Kind) -> Option<&Game> {
        let games = std::iter::once(&self.game).chain(&self.parked);
        games.map(Arc::as_ref).find(|game| game.kind() == kind && game.is_live())
    }

    /// The same, if it has been begun.
    pub(super) fn begun(&self, kind: Kind) -> Option<&Game> {
        self.live(kind).filter(|game| game.is_under_way())
    }

    /// The run to go on with, if any is under way: the one on the board unless that has ended.
    pub(super) fn under_way(&self) -> Option<&Game> {
        let games = std::iter::once(&self.game).chain(self.parked.iter().rev());
        let begun = games.map(Arc::as_ref).find(|game| game.is_under_way())?;
        Some(if self.game.is_live() { &self.game } else { begun })
    }

    /// Puts a parked game back on the board.
    pub(super) fn resume(&mut self, kind: Kind) {
        if let Some(index) = self.parked.iter().position(|game| game.kind() == kind) {
            let game = self.parked.remove(index);
            self.put_on_board(game);
        }
    }

    /// Begins a run. One of the same kind that is under way goes into the records as given up.
    pub(super) fn begin(&mut self, start: Start, context: &mut Context) {
        if let Some(game) = self.begun(start.kind()).cloned() {
            self.records.close(&game, &game.run.scene(), context);
        }
        self.put_on_board(Arc::new(Game::begin(start)));
        self.parked.retain(|game| game.kind() != start.kind());
    }

    fn put_on_board(&mut self, game: Arc<Game>) {
        let earlier = std::mem::replace(&mut self.game, game);
        if earlier.is_live() {
            self.parked.push(earlier);
        }
    }

    /// Brings the records up to date with a turn of the game on the board.
    pub(super) fn note(&mut self, scene: &Scene, events: &[Event], context: &mut Context) {
        self.records.note(&self.game, scene, events);
        if !self.game.is_live() {
            self.records.close(&self.game, scene, context);
        }
    }
}
