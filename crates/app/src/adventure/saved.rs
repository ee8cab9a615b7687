//! What Adventure keeps on disk. It is one document, so a run's end and its record land together.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::adventure::{Action, Class, Feats, Lesson, Rank, Run, Seed, Setup};
use stonestairs_engine::adventure as engine;

use super::records::Records;
use crate::dungeon::Kind;
use crate::feature::Context;
use crate::store::Document;

pub(super) const NAME: &str = "adventure";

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
    fn new(setup: Setup) -> Self {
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

/// Cloned at every action, so its large parts are shared.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Saved {
    /// The game on the board.
    pub(super) game: Arc<Game>,
    /// The live game of the other kind.
    parked: Option<Arc<Game>>,
    pub(super) records: Records,
    /// The daily that was found last.
    pub(super) daily: Option<Arc<Daily>>,
    /// The lesson that shows in place of the game.
    pub(super) lesson: Option<Lesson>,
    /// The hero who is chosen in the menu.
    pub(super) class: Class,
    /// The rank that is chosen there. Nothing stands for the highest that is open.
    pub(super) rank: Option<Rank>,
    /// Even a harmless step is shown before it is taken.
    pub(super) previews_all: bool,
    /// The tab's board is this one, and not Classic's.
    pub(super) has_the_board: bool,
}

impl Document for Saved {
    const VERSION: u32 = 1;
}

impl Saved {
    /// A first launch: the first lesson, with a run waiting behind it.
    pub(super) fn first(seed: Seed, has_the_board: bool) -> Self {
        let class = Class::Knight;
        Self {
            game: Arc::new(Game::new(Setup::new(seed, class).with_feats(Feats::NONE))),
            parked: None,
            records: Records::default(),
            daily: None,
            lesson: Lesson::ALL.first().copied(),
            class,
            rank: None,
            previews_all: false,
            has_the_board,
        }
    }

    /// The chosen rank, as far as it is open to the chosen hero.
    pub(super) fn chosen_rank(&self) -> Rank {
        let highest = self.records.open_rank(self.class);
        self.rank.map_or(highest, |rank| rank.min(highest))
    }

    /// The chosen hero and rank with everything unlocked, so that a seed is the same for everyone.
    pub(super) fn setup(&self, seed: Seed) -> Setup {
        Setup::new(seed, self.class).with_rank(self.chosen_rank())
    }

    /// A run that counts, with what the player has unlocked.
    pub(super) fn fresh_game(&self, context: &mut Context) -> Game {
        let seed = Seed::from_entropy(context.fresh_seed());
        Game::new(self.setup(seed).with_feats(self.records.feats))
    }

    pub(super) fn daily_game(&self, daily: &Arc<Daily>) -> Game {
        let is_practice = self.records.daily_score(daily.date).is_some();
        Game { daily: Some(Arc::clone(daily)), is_practice, ..Game::new(daily.setup) }
    }

    /// The daily of `date`, once it has been found.
    pub(super) fn daily_of(&self, date: NaiveDate) -> Option<&Arc<Daily>> {
        self.daily.as_ref().filter(|daily| daily.date == date)
    }

    fn games(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.game).chain(&self.parked).map(Arc::as_ref)
    }

    /// The run of this kind that has been begun and has not ended.
    pub(super) fn begun(&self, kind: Kind) -> Option<&Game> {
        self.games().find(|game| game.kind() == kind && game.is_under_way())
    }

    /// The run to go on with, if any is under way: the one on the board before the other.
    pub(super) fn under_way(&self) -> Option<&Game> {
        self.games().find(|game| game.is_under_way())
    }

    /// Puts the game of this kind on the board, and says whether it was parked.
    pub(super) fn resume(&mut self, kind: Kind) -> bool {
        let parked = self.parked.take_if(|game| game.kind() == kind);
        parked.map(|game| self.put_on_board(game)).is_some()
    }

    /// Begins a game. One of the same kind that is under way goes into the records as given up.
    pub(super) fn begin(&mut self, game: Game, context: &mut Context) {
        let kind = game.kind();
        if let Some(mut earlier) = self.begun(kind).cloned() {
            self.records.close(&mut earlier, context);
        }
        self.parked.take_if(|game| game.kind() == kind);
        self.put_on_board(Arc::new(game));
    }

    fn put_on_board(&mut self, game: Arc<Game>) {
        let earlier = std::mem::replace(&mut self.game, game);
        if earlier.is_live() && earlier.kind() != self.game.kind() {
            self.parked = Some(earlier);
        }
    }
}
