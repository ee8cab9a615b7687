//! What Adventure keeps on disk. It is one document, so a run's end and its record land together.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::adventure::{Class, Feats, Lesson, Rank, Seed, Setup};

use super::game::{Daily, Game};
use super::records::Records;
use crate::dungeon::Kind;
use crate::feature::Context;
use crate::store::Document;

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
