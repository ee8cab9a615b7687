//! The kernels, one at a time, for a benchmark.

use std::hint::black_box;

use stonestairs_core::gomoku::Game;

use super::{Evaluator, Network, kernels};
use crate::gomoku::eval::simd::{Kernels, dispatch};
use crate::gomoku::position::Position;

/// The large network's kernels, ready to be timed on one position.
pub struct KernelBench(Position);

impl KernelBench {
    /// The kernels' names.
    pub const KERNELS: [&str; 4] = ["update", "pool", "layer", "rate"];

    /// The names of the versions that this processor can run. Plain Rust is the first.
    pub fn versions() -> Vec<&'static str> {
        Kernels::available().map(Kernels::name).collect()
    }

    /// A benchmark on the last position of `game`.
    pub fn new(game: &Game) -> Self {
        Self(Position::from_game(game))
    }

    /// Runs one version of a kernel `times` times, and gives a sum of its results.
    pub fn run(&self, kernel: usize, version: usize, times: u32) -> i64 {
        let (position, network) = (&self.0, Network::built_in(self.0.rule()));
        let kernels = Kernels::available().nth(version).expect("it is one of the versions");
        let mut evaluator = Evaluator::new(network, kernels, position, 0);
        let hidden = evaluator.hidden(position);
        let (lines, sums) = (&*evaluator.lines, &mut evaluator.frames[0].sums);
        let pools = dispatch!(kernels, kernels::pool, network, lines, position, sums);
        let mut moves: Vec<_> = position.near().into_iter().map(|cell| (cell, 0)).collect();
        let mut once = || -> i64 {
            let sums = black_box(&mut *sums);
            match Self::KERNELS[kernel] {
                "update" => {
                    dispatch!(
                        kernels,
                        kernels::update,
                        network,
                        lines,
                        position,
                        position.ply(),
                        sums
                    );
                    sums.points[0].0[0].into()
                }
                "pool" => {
                    black_box(dispatch!(kernels, kernels::pool, network, lines, position, sums))[0]
                        [0]
                    .into()
                }
                "layer" => {
                    let (layer, inputs) =
                        (&network.heads[0].hidden, black_box(pools.as_flattened()));
                    black_box(dispatch!(kernels, kernels::layer, layer, inputs))[0][0].into()
                }
                _ => {
                    let known = (&*sums, hidden.as_flattened());
                    dispatch!(kernels, kernels::rate, network, lines, position, known, &mut moves);
                    moves[0].1.into()
                }
            }
        };
        (0..times).map(|_| once()).sum()
    }
}
