//! Reviews that are worked out once and kept, and the finished games that still wait for theirs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Game;
use stonestairs_engine::coach::{Report, Reviewer};

use crate::feature::Context;
use crate::gomoku::table::Matchup;
use crate::store::Document;

const QUEUE: &str = "gomoku-reviews";
/// A player who never pauses between games would otherwise pile them up without end.
const MOST_WAITING: usize = 10;

/// A game's review. Each is a document of its own, so none is read until its game is opened.
#[derive(Serialize, Deserialize)]
struct SavedReview {
    game: Game,
    report: Arc<Report>,
}

impl Document for SavedReview {
    const VERSION: u32 = 1;
}

fn name(game: &Game) -> String {
    let json = serde_json::to_vec(game).expect("a game can be written");
    format!("gomoku-review-{:08x}", crc32fast::hash(&json))
}

/// The whole review of `game`, if it has been worked out.
pub(super) fn load(game: &Game, context: &mut Context) -> Option<Arc<Report>> {
    let kept: SavedReview = context.store.load(&name(game))?;
    let (moves, report) = (game.moves().len(), &kept.report);
    let fits = (report.positions.len(), report.grades.len()) == (moves + 1, moves)
        && report.findings.iter().all(|finding| finding.index < moves);
    (kept.game == *game && fits).then_some(kept.report)
}

/// The games that are reviewed while nothing else is to be done.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::gomoku) struct Queue {
    /// Oldest first.
    waiting: Vec<Matchup>,
    /// How far the newest has got.
    #[serde(skip)]
    work: Option<Arc<Reviewer>>,
}

impl Document for Queue {
    const VERSION: u32 = 1;
}

impl Queue {
    pub(in crate::gomoku) fn load(context: &mut Context) -> Self {
        let mut queue: Self = context.store.load(QUEUE).unwrap_or_default();
        queue.take_up_newest();
        queue
    }

    pub(in crate::gomoku) fn push(&mut self, matchup: Matchup, context: &mut Context) {
        if load(&matchup.game, context).is_none() && self.work_on(&matchup.game).is_none() {
            self.waiting.push(matchup);
            self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
            self.take_up_newest();
            context.store.save(QUEUE, self.clone());
        }
    }

    pub(in crate::gomoku) fn work(&self) -> Option<&Arc<Reviewer>> {
        self.work.as_ref()
    }

    pub(super) fn work_on(&self, game: &Game) -> Option<&Arc<Reviewer>> {
        self.work().filter(|work| work.game() == game)
    }

    /// Takes a step's outcome, whoever asked for it. A review that is done is kept, and its game
    /// is given back if it was waiting.
    pub(super) fn advance(
        &mut self,
        work: &Arc<Reviewer>,
        context: &mut Context,
    ) -> Option<Matchup> {
        if self.work_on(work.game()).is_some() {
            self.work = Some(Arc::clone(work));
        }
        if !work.is_done() {
            return None;
        }
        let (game, report) = (work.game().clone(), Arc::new(work.report().clone()));
        context.store.save(&name(&game), SavedReview { game, report });
        let place = self.waiting.iter().position(|matchup| matchup.game == *work.game())?;
        let matchup = self.waiting.remove(place);
        self.take_up_newest();
        context.store.save(QUEUE, self.clone());
        Some(matchup)
    }

    fn take_up_newest(&mut self) {
        self.work =
            self.waiting.last().map(|matchup| Arc::new(Reviewer::new(matchup.game.clone())));
    }
}
