//! The engine as its callers see it.

use stonestairs_core::gomoku::Game;

use super::eval::NetworkSize;
use super::position::Position;
use super::search::table::{Table, USUAL_MEMORY};
use super::search::tuning::Tuning;
use super::{Analysis, Limits, book, search};

/// A searcher with a memory of what it has searched, for any rule and size.
///
/// It costs nothing to make: its table is allocated by the first search, as large as that search's
/// budget can fill. No thread outlives a call.
pub struct Engine {
    table: Table,
    memory: usize,
    network: NetworkSize,
    pub(crate) tuning: Tuning,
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

    /// An engine whose table grows to at most this many bytes. All else takes about 4 MiB.
    pub fn with_memory(bytes: usize) -> Self {
        Self::with_network(NetworkSize::STRONGEST, bytes)
    }

    /// An engine with the small network, which plays the same in every release and in the mock.
    pub(crate) fn small() -> Self {
        Self::with_network(NetworkSize::Small, USUAL_MEMORY)
    }

    fn with_network(network: NetworkSize, memory: usize) -> Self {
        let tuning = match network {
            NetworkSize::Small => Tuning::SMALL,
            NetworkSize::Large => Tuning::LARGE,
        };
        Self { table: Table::default(), memory, network, tuning }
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
        if let Some(known) = limits.uses_book.then(|| book::look_up(game, limits)).flatten() {
            return known;
        }
        self.table.prepare(limits.nodes, self.memory);
        search::run(&Position::from_game(game), self.network, &self.tuning, &self.table, limits)
    }
}

#[cfg(test)]
mod tests {
    use stonestairs_core::gomoku::Rule;
    use stonestairs_core::gomoku::record::play_moves;

    use super::*;

    /// These are release 0.1.0's figures. The levels keep their strength while they hold.
    #[test]
    fn fingerprint_of_the_small_engine() {
        let prints = Rule::ALL.map(|rule| {
            let game = play_moves("h8 h7 k8 i9 f7 j10", rule, 15).unwrap();
            let found = Engine::small().search(&game, &Limits::nodes(1 << 20).depth(12));
            format!("{} {} {:?}", found.nodes, found.best().unwrap(), found.score().unwrap())
        });
        assert_eq!(
            prints,
            ["30464 g6 Estimate(962)", "25373 g6 Estimate(930)", "36939 g6 Estimate(821)"]
        );
    }
}
