//! Calibrating the levels and mining puzzles.

pub(super) mod ladder;
pub(super) mod puzzles;
mod simple_bot;
