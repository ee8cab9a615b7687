//! Each level against the one below. Games are set by nodes and seeds, so load doesn't affect them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Game, Rule, Status, Stone};
use stonestairs_engine::coach::{Act, Effort, Level, act};
use stonestairs_engine::gomoku::{Goal, Limits, solve};

use super::simple_bot;
use crate::gomoku::journal::Journal;
use crate::progress::progress_bar;

/// From this level up, a win that so small a proof shows is sure to be played out, so it isn't.
const SURE_LEVEL: u8 = 7;
const ADJUDICATION_NODES: u64 = 2000;

/// Play each level against the one below, and level 1 against a simple bot.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Balanced freestyle openings, a move list on each line. Each is played from both sides.
    #[arg(long)]
    openings: PathBuf,
    /// Each game is added to this file, and a stopped run goes on from it. Start a new one after
    /// any change to the engine or the levels.
    #[arg(long)]
    results: PathBuf,
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8")]
    levels: Vec<u8>,
    /// For each pair.
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A game is drawn once so many stones have been played. Level 8 takes minutes to fill a board.
    #[arg(long, value_name = "STONES")]
    draw_at: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Played {
    level: Level,
    number: usize,
    /// For `level`: 1, 0.5 or 0.
    score: f64,
    stones: usize,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let text = fs::read_to_string(&self.openings);
        let text = text.with_context(|| format!("cannot read {}", self.openings.display()))?;
        let openings: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        ensure!(self.games <= 2 * openings.len(), "{} openings are too few", openings.len());
        let (mut journal, mut results) = Journal::open::<Played>(&self.results)?;
        println!("level  games  score against the level below, with its standard error");
        for &level in &self.levels {
            let level = Level::try_from(level)?;
            let bar = progress_bar(0, self.games).with_message(format!("level {}", level.number()));
            for number in bar.wrap_iter(0..self.games) {
                if !results.iter().any(|game| (game.level, game.number) == (level, number)) {
                    let opening = play_moves(openings[number / 2], Rule::Freestyle, 15)?;
                    results.push(play(opening, level, number, self.draw_at)?);
                    journal.append(&results.last())?;
                }
            }
            bar.finish_and_clear();
            report(level, &results);
        }
        Ok(())
    }
}

fn play(mut game: Game, level: Level, number: usize, draw_at: Option<usize>) -> Result<Played> {
    let colour = if number.is_multiple_of(2) { Stone::Black } else { Stone::White };
    let below = Level::new(level.number() - 1);
    let mut random = ChaCha8Rng::seed_from_u64(number as u64);
    while !game.is_over() && draw_at.is_none_or(|stones| game.moves().len() < stones) {
        let mover = if game.side() == colour { Some(level) } else { below };
        if mover.is_some_and(|mover| mover.number() >= SURE_LEVEL)
            && solve(&game, Goal::THREATS, &Limits::nodes(ADJUDICATION_NODES)).win().is_some()
        {
            game.resign(!game.side())?;
            break;
        }
        let next = match mover {
            Some(mover) => act(&game, mover, number as u64, Effort::FULL),
            None => simple_bot::choose(&game, &mut random).map(Act::Place),
        };
        next.context("a player made no move")?.apply(&mut game)?;
    }
    let score = match game.status() {
        Status::Won(winner) => f64::from(winner == colour),
        _ => 0.5,
    };
    Ok(Played { level, number, score, stones: game.moves().len() })
}

fn report(level: Level, results: &[Played]) {
    let scores = || results.iter().filter(|game| game.level == level).map(|game| game.score);
    let games = scores().count() as f64;
    let mean = scores().sum::<f64>() / games;
    let error = scores().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / games;
    println!("{:5}  {games:5}  {:.1}% ± {:.1}", level.number(), 100.0 * mean, 100.0 * error);
}
