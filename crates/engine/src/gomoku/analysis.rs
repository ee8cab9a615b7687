//! What a search finds.

use stonestairs_core::gomoku::Point;

use super::Score;

/// A first move, what is expected to follow, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side that plays the first move.
    pub score: Score,
    /// Never empty. A winning line may stop short of the five: [`solve`](super::solve) goes on.
    pub moves: Vec<Point>,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. Empty only when there is no legal move, as when the game is over.
    pub lines: Vec<Line>,
    /// The last depth that was searched in full.
    pub depth: u16,
    /// The positions visited.
    pub nodes: u64,
    /// Whether there was only one move to consider.
    pub is_forced: bool,
}

impl Analysis {
    /// The move to play.
    pub fn best(&self) -> Option<Point> {
        self.lines.first().map(|line| line.moves[0])
    }

    /// The position's score for the side to move.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }
}
