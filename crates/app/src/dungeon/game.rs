//! A run with its log, and the ways to play.

use super::journal::Journal;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{Class, Mode, Rules, Run, Seed, Status};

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
    pub(super) fn begin(start: Start) -> Self {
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
