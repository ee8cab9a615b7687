//! What training and benchmarks need of the engine's insides. No part of the stable interface.

use std::sync::Arc;

use stonestairs_core::gomoku::{Game, Point, Rule};

pub use super::eval::network::{CHANNELS, HIDDEN, Network, OFFSETS};
use super::eval::simd::Kernels;
use super::eval::{Evaluator, offset_from};

use super::position::ray::{PATTERN_REACH, Ray, pattern};
use super::position::shape::{Shapes, Terms};
use super::position::{Cell, Position, Threat};
use super::{Engine, Limits};

/// The number of line patterns.
pub const PATTERNS: usize = super::position::ray::PATTERNS;

/// An engine that evaluates with `network`.
pub fn engine_with(network: Arc<Network>) -> Engine {
    let mut engine = Engine::new();
    engine.network = Some(network);
    engine
}

/// The move that leaves the game most even.
pub fn balancing_move(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Point> {
    engine.balancing_move(game, limits)
}

/// What line patterns have in common, so that they can learn from each other.
#[derive(Clone, Default)]
pub struct Kinship {
    /// For each colour, a number below 1024 for what it sees of the line.
    pub views: [usize; 2],
    /// For each colour, a number below 16 for the shape that it would make.
    pub shapes: [usize; 2],
    /// For each colour, the stones in each run of five that is open to it.
    pub windows: [Vec<u32>; 2],
    /// The pattern with the colours exchanged.
    pub twin: usize,
}

/// The kinship of each pattern.
pub fn kinships() -> Vec<Kinship> {
    let (rays, shapes) = (Ray::all(PATTERN_REACH), Shapes::new(Terms::FiveOrMore));
    let twin = |ray: &Ray| rays.partition_point(|&other| other < Ray([ray.0[1], ray.0[0]]));
    let mut kinships = vec![Kinship::default(); PATTERNS];
    for (index, left) in rays.iter().enumerate() {
        for (other, right) in rays.iter().enumerate() {
            let views = [0, 1]
                .map(|side| (left.0[side].min(right.0[side]), left.0[side].max(right.0[side])));
            kinships[usize::from(pattern(index, other))] = Kinship {
                views: views.map(|(low, high)| usize::from(low.0) * 32 + usize::from(high.0)),
                shapes: views.map(|(low, high)| shapes.get(low, high) as usize),
                windows: views.map(|(low, high)| {
                    let count = |stones: u8, reach: u32| (stones & ((1 << reach) - 1)).count_ones();
                    (4 - high.reach()..=low.reach())
                        .map(|reach| count(low.stones(), reach) + count(high.stones(), 4 - reach))
                        .collect()
                }),
                twin: pattern(twin(left), twin(right)).into(),
            };
        }
    }
    kinships
}

/// An empty point as the network sees it.
#[derive(Clone, Copy)]
pub struct Input {
    /// Its four lines.
    pub patterns: [u16; 4],
    /// How it lies to the last two moves, if the search would consider a move there.
    pub offsets: Option<[u8; 2]>,
}

/// A board that gives the network's inputs as a game is played over it.
pub struct Inputs(Position);

impl Inputs {
    /// An empty board.
    pub fn new(rule: Rule, size: u8) -> Self {
        Self(Position::new(rule, size.into()))
    }

    /// Plays a legal move.
    pub fn play(&mut self, point: Point) {
        self.0.play(point.into());
    }

    /// Whether a search evaluates such a position: one with no four, and no win in two.
    pub fn is_evaluated(&self) -> bool {
        let side = self.0.side();
        self.0.count(side, Threat::Five)
            + self.0.count(side ^ 1, Threat::Five)
            + self.0.count(side, Threat::Win)
            == 0
    }

    /// Every empty point.
    pub fn points(&self) -> impl Iterator<Item = (Point, Input)> {
        let (candidates, recent) = (self.0.candidates(), self.0.recent());
        self.0.empty().into_iter().map(move |cell| {
            let offsets = candidates
                .contains(cell)
                .then(|| recent.map(|earlier| offset_from(earlier)(cell) as u8));
            (cell.into(), Input { patterns: self.0.spots()[cell.index()].patterns, offsets })
        })
    }
}

/// One of the network's kernels, ready to be timed on the moves of a game.
pub struct KernelBench {
    position: Position,
    network: Arc<Network>,
    moves: Vec<(Cell, i32)>,
}

impl KernelBench {
    /// The kernels' names.
    pub const KERNELS: [&str; 3] = ["update", "dense", "rate"];

    /// A benchmark on the last position of `game`.
    pub fn new(game: &Game) -> Self {
        let position = Position::from_game(game);
        let moves = position.near().into_iter().map(|cell| (cell, 0)).collect();
        Self { position, network: Network::built_in(game.rule()), moves }
    }

    /// Runs a kernel `times` times, and gives a sum of its results.
    pub fn run(&mut self, kernel: usize, scalar: bool, times: u32) -> i64 {
        let kernels = if scalar { Kernels::SCALAR } else { Kernels::fastest() };
        let (table, position) = (&self.network.patterns, &self.position);
        let changes = position.changes_at(position.ply());
        let covered = position.spots()[position.recent()[0].index()].patterns;
        let mut vector = *table.get(covered[0]);
        let mut once = || match kernel {
            0 => {
                kernels.update(table, std::hint::black_box(&mut vector), covered, changes);
                vector.0[0].into()
            }
            1 => std::hint::black_box(
                kernels.dense(&self.network.heads[0].hidden, std::hint::black_box(&vector.0)),
            )[0],
            _ => {
                kernels.rate(
                    table,
                    &vector,
                    position.spots(),
                    std::hint::black_box(&mut self.moves),
                );
                self.moves[0].1
            }
        };
        (0..times).map(|_| i64::from(once())).sum()
    }
}

/// The network's value of a position in 1/200 logits, without any search.
pub fn estimate(network: &Network, game: &Game) -> i32 {
    let position = Position::from_game(game);
    let mut evaluator = Evaluator::new(network, Kernels::fastest(), &position);
    let summary = evaluator.summarise(&position);
    evaluator.value(&position, &summary)
}
