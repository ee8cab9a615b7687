//! Balanced openings, made from random stones and one balancing move.

use std::collections::BTreeSet;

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
            let game =
                random_opening(&mut engine, Game::new(self.rule, 15)?, &mut random, self.nodes / 4);
            let score = engine.search(&game, &Limits::nodes(self.nodes)).score();
            if score.is_some_and(|score| score.winning_chance().abs_diff(500) <= 80)
                && seen.insert(canonical(&game))
            {
                let moves: Vec<_> = game.moves().iter().map(Point::to_string).collect();
                bar.suspend(|| println!("{}", moves.join(" ")));
                bar.inc(1);
            }
        }
        Ok(())
    }
}

/// Three to eight stones somewhere on an empty board, roughly even.
pub(super) fn random_opening(
    engine: &mut Engine,
    mut game: Game,
    random: &mut ChaCha8Rng,
    nodes: u64,
) -> Game {
    let size = game.board().size();
    let margin = random.random_range(1..=6);
    let [column, row] = [(); 2].map(|()| random.random_range(margin..size - margin));
    let (stones, reach) = (random.random_range(2..=7), random.random_range(2..=4));
    while game.moves().len() < stones {
        let [right, up] = [(); 2].map(|()| random.random_range(-reach..=reach));
        if let Some(point) = Point::new(column, row).and_then(|centre| centre.offset(right, up)) {
            // A point that is taken or off the board is simply drawn again.
            let _ = game.play(point);
        }
    }
    if let Some(point) = lab::balancing_move(engine, &game, &Limits::nodes(nodes)) {
        game.play(point).expect("the engine's moves are legal");
    }
    game
}

/// The same for openings that are reflections or rotations of each other.
pub(super) fn canonical(game: &Game) -> Vec<(u8, u8, usize)> {
    let last = game.board().size() - 1;
    let image = |symmetry: u8| {
        let flip = |place: u8, bit: u8| if symmetry & bit == 0 { place } else { last - place };
        let stone = |(index, point): (usize, &Point)| {
            let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
            if symmetry & 4 == 0 { (column, row, index % 2) } else { (row, column, index % 2) }
        };
        BTreeSet::from_iter(game.moves().iter().enumerate().map(stone)).into_iter().collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
