//! Calibrating the levels, mining puzzles and checking reviews.

pub(super) mod ladder;
pub(super) mod puzzles;
pub(super) mod reviews;
mod simple_bot;
