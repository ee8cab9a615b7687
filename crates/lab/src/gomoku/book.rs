//! The engine's opening book, in the format that its `book.rs` describes.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Context, Result};
use clap::Args;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use stonestairs_core::gomoku::{Game, Opening, Point, Rule};
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, lab};

use super::openings::{canonical, is_even, random_opening, written};

const SIZE: u8 = 15;
/// The fourth moves that are followed up in each renju opening.
const FOURTH_MOVES: usize = 6;
/// No opening rule has Black offer more.
const FIFTH_MOVES: usize = 10;
/// For each rule, before symmetries.
const EVEN_OPENINGS: usize = 12;

/// Print the opening book, for `crates/engine/src/gomoku/book.txt`.
#[derive(Args)]
pub(crate) struct Arguments {
    /// The budget of a position.
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let openings: Vec<_> = Opening::all().collect();
        let renju = openings.into_par_iter().map(|opening| self.renju(opening));
        let swap2 = Rule::ALL.into_par_iter().map(|rule| self.swap2(rule));
        for lines in renju.chain(swap2).collect::<Result<Vec<_>>>()? {
            lines.iter().for_each(|line| println!("{line}"));
        }
        Ok(())
    }

    fn renju(&self, opening: Opening) -> Result<Vec<String>> {
        let (mut engine, mut game) = (Engine::with_memory(64 << 20), Game::new(Rule::Renju, SIZE)?);
        opening.moves(SIZE).into_iter().try_for_each(|point| game.play(point))?;
        let fourths = self.analyse(&mut engine, &game, FOURTH_MOVES)?;
        let mut lines = vec![entry(&game, &fourths)];
        for fourth in &fourths.lines {
            let next = after(&game, fourth.moves[0])?;
            lines.push(entry(&next, &self.analyse(&mut engine, &next, FIFTH_MOVES)?));
        }
        Ok(lines)
    }

    fn swap2(&self, rule: Rule) -> Result<Vec<String>> {
        let (mut engine, mut lines) = (Engine::new(), Vec::new());
        let random = &mut ChaCha8Rng::seed_from_u64(rule as u64);
        while lines.len() < EVEN_OPENINGS {
            let game = random_opening(&mut engine, Game::new(rule, SIZE)?, 2..=2, random, 0);
            if is_even(&mut engine, &game, self.nodes / 3, 50) {
                let analysis = engine.search(&game, &Limits::nodes(self.nodes / 30));
                lines.push(format!("*{}", entry(&game, &analysis)));
            }
        }
        Ok(lines)
    }

    /// The best moves that no symmetry makes the same, all from one depth.
    fn analyse(&self, engine: &mut Engine, game: &Game, count: usize) -> Result<Analysis> {
        let is_near = |point: &Point| game.moves().iter().any(|stone| stone.distance(*point) <= 3);
        let moves = game
            .legal_moves()
            .filter(is_near)
            .map(|point| Ok((canonical(&after(game, point)?), point)));
        let distinct: BTreeMap<_, _> = moves.collect::<Result<_>>()?;
        let distinct: Vec<_> = distinct.into_values().collect();
        let completed = Mutex::new(None);
        let keep =
            |analysis: &Analysis| *completed.lock().expect("one thread") = Some(analysis.clone());
        engine
            .search(game, &Limits::nodes(self.nodes).among(&distinct).lines(count).progress(&keep));
        completed.into_inner()?.context("the budget is too small for one depth")
    }
}

fn after(game: &Game, point: Point) -> Result<Game> {
    let mut next = game.clone();
    next.play(point)?;
    Ok(next)
}

fn entry(game: &Game, analysis: &Analysis) -> String {
    let moves =
        analysis.lines.iter().map(|line| format!(" {}={}", line.moves[0], lab::number(line.score)));
    format!("{} {}: {}{}", game.rule(), written(game), analysis.depth, moves.collect::<String>())
}
