//! The analysis board's engine. It keeps its table from move to move, and uses several cores.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::available_parallelism;

use stonestairs_core::gomoku::Game;
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, Score};

const LINES: usize = 3;
/// A phone has about this many fast cores. Tests need the same answer every time.
const MOST_THREADS: usize = if cfg!(test) { 1 } else { 4 };

/// Its clones share one engine.
#[derive(Clone, Default)]
pub(crate) struct Analyst(Arc<Mutex<Engine>>);

impl PartialEq for Analyst {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Analyst {
    /// The best moves, in the order of their scores.
    pub(crate) fn best_lines(&self, game: &Game, limits: Limits) -> Analysis {
        let threads = available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let completed = Mutex::new(None);
        let keep =
            |analysis: &Analysis| *completed.lock().expect("one thread") = Some(analysis.clone());
        // A search that was cancelled lets go within 256 nodes.
        let mut engine = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let last = engine.search(game, &limits.lines(LINES).threads(threads).progress(&keep));
        // A search that ends in the middle of a depth has scores from two depths, which don't compare.
        let has_win = matches!(last.score(), Some(Score::Win(_)));
        let mut found = completed.into_inner().ok().flatten().filter(|_| !has_win).unwrap_or(last);
        found.lines.sort_by_key(|line| Reverse(line.score));
        found
    }
}
