//! What training and benchmarks need of the engine's insides. No part of the stable interface.

mod board;
mod patterns;

use stonestairs_core::gomoku::{Game, Point};

pub use super::eval::KernelBench;
use super::score::WIN;
pub use super::search::tuning::Tuning;
use super::{Engine, Limits, Score};
pub use board::{Board, Features, Outlook};
pub use patterns::{Pattern, patterns};

/// An engine that searches with other parameters.
pub fn tuned_engine(tuning: Tuning) -> Engine {
    let mut engine = Engine::new();
    engine.tuning = tuning;
    engine
}

/// The engine that the opponents play with.
pub fn small_engine() -> Engine {
    Engine::small()
}

/// A score as the search and the book hold it.
pub fn number(score: Score) -> i32 {
    match score {
        Score::Win(stones) => WIN - i32::from(stones),
        Score::Loss(stones) => i32::from(stones) - WIN,
        Score::Estimate(estimate) => estimate.into(),
    }
}

/// The move that leaves the game most even.
pub fn balancing_move(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Point> {
    engine.balancing_move(game, limits)
}
