//! Calibrating the levels, mining puzzles and checking reviews.

mod habits;
pub(super) mod ladder;
pub(super) mod puzzles;
pub(super) mod reviews;
mod simple_bot;
