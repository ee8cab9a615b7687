//! A run with its log and its split times.

use crate::dungeon::Kind;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use stonestairs_core::adventure::{Action, Feats, Rank, Run, Setup};
use stonestairs_engine::adventure as engine;

/// How a run stood as it cleared a floor.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Split {
    pub(super) turns: u8,
    pub(super) harm: u8,
    pub(super) score: u32,
}

impl Split {
    /// One for each floor that `run` has cleared.
    pub(super) fn all_of(run: &Run) -> Vec<Self> {
        let splits = engine::splits(run).into_iter();
        splits.map(|it| Self { turns: it.turns, harm: it.harm, score: it.score }).collect()
    }
}

/// One day's run, and how the bot won it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Daily {
    pub(super) date: NaiveDate,
    pub(super) setup: Setup,
    pub(super) par: u32,
    pub(super) splits: Vec<Split>,
    /// The bot's replay.
    pub(super) code: Arc<str>,
}

/// A run, and what it counts for.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(super) run: Run,
    pub(super) daily: Option<Arc<Daily>>,
    /// It sets no record and earns no feat: its seed was chosen, or its daily was tried before.
    pub(super) is_practice: bool,
    pub(super) splits: Vec<Split>,
    /// The feats that the player did for the first time in it.
    pub(super) new_feats: Feats,
    /// The rank that winning it opened.
    pub(super) new_rank: Option<Rank>,
    /// Its id in the history, once it has ended.
    pub(super) record: Option<u32>,
}

impl Game {
    pub(super) fn new(setup: Setup) -> Self {
        Self {
            run: Run::new(setup),
            daily: None,
            is_practice: false,
            splits: Vec::new(),
            new_feats: Feats::NONE,
            new_rank: None,
            record: None,
        }
    }

    pub(super) fn practice(setup: Setup) -> Self {
        Self { is_practice: true, ..Self::new(setup) }
    }

    pub(super) fn kind(&self) -> Kind {
        if self.daily.is_some() { Kind::Daily } else { Kind::Adventure }
    }

    /// Its date, if it is a daily of another day than `today`.
    pub(super) fn other_day(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.daily.as_ref().map(|daily| daily.date).filter(|&date| date != today)
    }

    pub(super) fn is_live(&self) -> bool {
        !self.run.state().phase().is_over()
    }

    /// Whether replacing it would lose anything that the player has done.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_live() && !self.run.history().is_empty()
    }

    /// The floors that it has cleared unhurt.
    pub(super) fn medals(&self) -> u8 {
        self.splits.iter().filter(|split| split.harm == 0).count() as u8
    }

    /// How the bot did on a floor, if this is a daily.
    pub(super) fn bot_split(&self, floor: u8) -> Option<&Split> {
        self.daily.as_ref()?.splits.get(usize::from(floor) - 1)
    }

    /// The run as it was on arriving at its present floor.
    pub(super) fn arrival(&self) -> Run {
        let descent = self.run.history().iter().rposition(|it| matches!(it, Action::Descend(_)));
        self.run.rewound(descent.map_or(0, |index| index + 1))
    }
}
