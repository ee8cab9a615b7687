//! What the dungeon keeps on disk. It is one document, so a run's end and its record land together.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{Class, Event, Mode, Rules, Run, Scene, Seed, Status};

use super::journal::Journal;
use super::records::Records;
use crate::feature::Context;
use crate::store::Document;

pub(super) const NAME: &str = "dungeon";

/// A way to play. Each has a run of its own in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Adventure,
    Daily,
    Classic,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Adventure, Self::Daily, Self::Classic];

    /// The message that names it.
    pub(crate) fn name(self) -> &'static str {
        ["dungeon-adventure", "dungeon-daily", "dungeon-classic"][self as usize]
    }
}

/// One day's dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(super) date: NaiveDate,
    /// The rules under which it is known to be winnable.
    pub(super) rules: Rules,
    pub(super) seed: Seed,
    pub(super) class: Class,
    pub(super) par: i32,
}

/// All that it takes to begin a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Adventure(Class, Seed),
    Classic(Seed),
}

impl Start {
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Adventure(..) => Kind::Adventure,
            Self::Classic(_) => Kind::Classic,
        }
    }

    /// Another run with the mode and hero of `run`.
    pub(super) fn like(run: &Run, seed: Seed) -> Self {
        run.class().map_or(Self::Classic(seed), |class| Self::Adventure(class, seed))
    }
}

/// A run with its log.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Game {
    pub(super) run: Run,
    pub(super) journal: Journal,
    pub(super) daily: Option<Daily>,
}

impl Game {
    fn begin(start: Start) -> Self {
        Self::watching(match start {
            Start::Adventure(class, seed) => Run::new(Mode::Adventure, class, seed),
            Start::Classic(seed) => Run::new(Mode::Classic, Class::Knight, seed),
        })
    }

    /// A game whose log begins where `run` stands, at the start of a floor.
    pub(super) fn watching(run: Run) -> Self {
        Self { journal: Journal::arriving(run.scene().floor), run, daily: None }
    }

    pub(super) fn kind(&self) -> Kind {
        match self.daily {
            Some(_) => Kind::Daily,
            None if self.is_classic() => Kind::Classic,
            None => Kind::Adventure,
        }
    }

    /// Its date, if it is a daily of another day than `today`.
    pub(super) fn other_day(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.daily.map(|daily| daily.date).filter(|&date| date != today)
    }

    pub(super) fn is_classic(&self) -> bool {
        self.run.class().is_none()
    }

    pub(super) fn is_live(&self) -> bool {
        self.run.status() == Status::Playing
    }

    /// Whether replacing it would lose anything that the player has done.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_live() && !self.run.history().is_empty()
    }
}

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
