//! Balanced openings, made from random stones and one balancing move.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Game, Point, Rule};
use stonestairs_engine::gomoku::{Engine, Limits, lab};

/// Print distinct balanced openings for 15×15, one a line.
#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// Different seeds give different sets.
    #[arg(long)]
    seed: u64,
    /// The search that must give each side a chance of 42% to 58%.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut engine, mut seen) = (Engine::new(), BTreeSet::new());
        let bar = crate::progress::progress_bar(0, self.count);
        while seen.len() < self.count {
            let empty = Game::new(self.rule, 15)?;
            let game = random_opening(&mut engine, empty, 2..=7, &mut random, 0);
            if is_even(&mut engine, &game, self.nodes, 80) && seen.insert(canonical(&game)) {
                bar.suspend(|| println!("{}", written(&game)));
                bar.inc(1);
            }
        }
        Ok(())
    }
}

pub(super) fn written(game: &Game) -> String {
    game.moves().iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Whether a search of `nodes` gives a chance within `margin` thousandths of even. Shorter searches
/// go first, to rule most openings out cheaply.
pub(super) fn is_even(engine: &mut Engine, game: &Game, nodes: u64, margin: u16) -> bool {
    [nodes / 64, nodes / 8, nodes].into_iter().all(|nodes| {
        let score = engine.search(game, &Limits::nodes(nodes)).score();
        score.is_some_and(|score| score.winning_chance().abs_diff(500) <= margin)
    })
}

/// Random stones somewhere on an empty board, and one more that roughly evens them out.
pub(super) fn random_opening(
    engine: &mut Engine,
    empty: Game,
    stones: RangeInclusive<usize>,
    random: &mut ChaCha8Rng,
    nodes: u64,
) -> Game {
    let mut game = random_stones(empty, stones, random);
    if let Some(point) = lab::balancing_move(engine, &game, &Limits::nodes(nodes)) {
        game.play(point).expect("the engine's moves are legal");
    }
    game
}

/// A cluster of stones anywhere on an empty board.
pub(super) fn random_stones(
    mut game: Game,
    stones: RangeInclusive<usize>,
    random: &mut ChaCha8Rng,
) -> Game {
    let size = game.board().size();
    let margin = random.random_range(1..=6);
    let [column, row] = [(); 2].map(|()| random.random_range(margin..size - margin));
    let centre = Point::new(column, row).expect("it is on the board");
    let (stones, reach) = (random.random_range(stones), random.random_range(2..=4));
    while game.moves().len() < stones && !game.is_over() {
        place_near(&mut game, centre, reach, random);
    }
    game
}

/// One of renju's 26 openings, and up to three more stones around it.
pub(super) fn central_stones(mut game: Game, random: &mut ChaCha8Rng) -> Game {
    let (centre, stones) = (game.board().centre(), random.random_range(3..=6));
    while game.moves().len() < stones {
        let reach = game.moves().len().min(3) as i8;
        place_near(&mut game, centre, reach, random);
    }
    game
}

/// Tries one random point. If it is taken or off the board, nothing is played.
fn place_near(game: &mut Game, centre: Point, reach: i8, random: &mut ChaCha8Rng) {
    let [right, up] = [(); 2].map(|()| random.random_range(-reach..=reach));
    if let Some(point) = centre.offset(right, up) {
        let _ = game.play(point);
    }
}

/// The same for openings that are reflections or rotations of each other.
pub(super) fn canonical(game: &Game) -> Vec<(u8, u8, usize)> {
    let image = |symmetry: u8| {
        let stone = |(index, point): (usize, &Point)| {
            let point = point.turned(symmetry, game.board().size());
            (point.column(), point.row(), index % 2)
        };
        BTreeSet::from_iter(game.moves().iter().enumerate().map(stone)).into_iter().collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
