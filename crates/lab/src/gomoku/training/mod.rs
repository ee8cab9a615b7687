//! The Rust half of training: self-play, and the positions that the PyTorch trainer learns from.

mod encoding;
pub(super) mod games;
pub(super) mod guided;
pub(super) mod samples;
pub(super) mod selfplay;
mod tree;

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::Rule;
use stonestairs_engine::gomoku::lab::{self, Board};

/// Training is on the usual board. The network's sums carry over to larger ones.
const SIZE: u8 = 15;
const POINTS: usize = SIZE as usize * SIZE as usize;
/// Each game draws its rule from these. The standard rule learns much from freestyle.
const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Freestyle, Rule::Renju, Rule::Renju, Rule::Standard];
/// One move in so many is a careless one, since a search mostly meets positions that follow those.
const CARELESS_MOVES: u32 = 20;

/// The random numbers of a run that starts after `games` games of the file with this seed.
fn random_numbers(seed: u64, games: usize) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(games as u64);
    random
}

/// The stones at which a game is left. Most that last so long are drawn, and teach little.
fn longest_game(random: &mut ChaCha8Rng) -> usize {
    if random.random_ratio(1, 5) { 180 } else { 80 }
}

pub(super) fn print_patterns() -> Result<()> {
    let points = Board::new(Rule::Freestyle, SIZE).features();
    let empty_board: Vec<_> = points.iter().map(|point| point.patterns).collect();
    let both = serde_json::json!({ "patterns": lab::patterns(), "empty_board": empty_board });
    Ok(serde_json::to_writer(std::io::stdout(), &both)?)
}
