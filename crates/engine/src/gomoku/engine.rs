//! The engine as its callers see it.

use std::sync::Arc;

use stonestairs_core::gomoku::{Game, Point};

use super::eval::network::Network;
use super::position::Position;
use super::search;
use super::search::table::{Table, USUAL_MEMORY};
use super::{Limits, Score};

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

/// A searcher with a memory of what it has searched, for any rule and size.
///
/// It costs nothing to make: its table is allocated by the first search, as large as that search's
/// budget can fill. No thread outlives a call.
pub struct Engine {
    table: Table,
    memory: usize,
    /// Replaces the built-in weights in training.
    pub(crate) network: Option<Arc<Network>>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine whose table grows to at most 16 MiB.
    pub fn new() -> Self {
        Self::with_memory(USUAL_MEMORY)
    }

    /// An engine whose table grows to at most this many bytes. All else takes about 2 MiB.
    pub fn with_memory(bytes: usize) -> Self {
        Self { table: Table::default(), memory: bytes, network: None }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Looks for the best moves of the side to move.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Analysis {
        if game.is_over() {
            return Analysis::default();
        }
        self.table.prepare(limits.nodes, self.memory);
        let network = self.network.clone().unwrap_or_else(|| Network::built_in(game.rule()));
        search::run(&Position::from_game(game), &network, &self.table, limits)
    }
}
