//! Each opponent against one below it. Games are set by nodes and seeds, so load doesn't affect them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Game, Rule, Status, Stone};
use stonestairs_engine::coach::{Act, Effort, Opponent};
use stonestairs_engine::gomoku::{Goal, Limits, solve};

use super::habits::Habits;
use super::simple_bot;
use crate::gomoku::journal::Journal;
use crate::progress::progress_bar;

/// From this opponent up, a win that so small a proof shows is sure to be played out, so it isn't.
const FIRST_SURE: u8 = 12;
const ADJUDICATION_NODES: u64 = 2000;
/// From this opponent up nobody errs by chance, so an opening played again gives the same game.
const FIRST_STEADY: u8 = 10;

/// Play each opponent against one below it, and the weakest against a simple bot.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Balanced openings, a move list on each line, each played from both sides. Without them,
    /// games start on the empty board, and the opponent that is measured has Black.
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Each game is added to this file, and a stopped run goes on from it. Start a new one after
    /// any change to the engine, the opponents or the other flags.
    #[arg(long)]
    results: PathBuf,
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    #[arg(long, value_delimiter = ',', required = true)]
    opponents: Vec<u8>,
    /// How many steps below the other player is. 0 is the opponent itself.
    #[arg(long, default_value_t = 1)]
    gap: u8,
    /// For each pair.
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A game is drawn once so many stones have been played.
    #[arg(long, value_name = "STONES", default_value_t = 120)]
    draw_at: usize,
}

#[derive(Serialize, Deserialize)]
struct Played {
    opponent: Opponent,
    number: usize,
    /// For `opponent`: 1, 0.5 or 0.
    score: f64,
    habits: Habits,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let openings = self.read_openings()?;
        let (mut journal, mut results) = Journal::open::<Played>(&self.results)?;
        println!("opponent  games  score    Elo   95% interval  {}", Habits::HEADING);
        for &opponent in &self.opponents {
            let opponent = Opponent::try_from(opponent)?;
            let repeats = self.openings.is_some() && self.games > 2 * openings.len();
            let is_steady = opponent.number().saturating_sub(self.gap) >= FIRST_STEADY;
            ensure!(!(repeats && is_steady), "{} openings are too few", openings.len());
            let bar = progress_bar(0, self.games).with_message(opponent.number().to_string());
            for number in bar.wrap_iter(0..self.games) {
                if !results.iter().any(|game| (game.opponent, game.number) == (opponent, number)) {
                    let opening = openings[number / 2 % openings.len()].clone();
                    results.push(self.play(opening, opponent, number)?);
                    journal.append(&results.last())?;
                }
            }
            bar.finish_and_clear();
            report(opponent, &results);
        }
        Ok(())
    }

    fn read_openings(&self) -> Result<Vec<Game>> {
        let Some(path) = &self.openings else { return Ok(vec![Game::new(self.rule, 15)?]) };
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let games: Vec<_> =
            lines.map(|line| play_moves(line, self.rule, 15)).collect::<Result<_, _>>()?;
        ensure!(!games.is_empty(), "{} holds no opening", path.display());
        Ok(games)
    }

    fn play(&self, mut game: Game, opponent: Opponent, number: usize) -> Result<Played> {
        let has_black = self.openings.is_none() || number.is_multiple_of(2);
        let colour = if has_black { Stone::Black } else { Stone::White };
        let below = Opponent::new(opponent.number().saturating_sub(self.gap));
        let mut random = ChaCha8Rng::seed_from_u64(number as u64);
        let mut habits = Habits::default();
        while !game.is_over() && game.moves().len() < self.draw_at {
            let is_measured = game.side() == colour;
            let mover = if is_measured { Some(opponent) } else { below };
            if mover.is_some_and(|mover| mover.number() >= FIRST_SURE)
                && solve(&game, Goal::THREATS, &Limits::nodes(ADJUDICATION_NODES)).win().is_some()
            {
                game.resign(!game.side())?;
                break;
            }
            let next = match mover {
                Some(mover) => mover.act(&game, number as u64, Effort::FULL),
                None => simple_bot::choose(&game, &mut random).map(Act::Place),
            };
            let next = next.context("a player made no move")?;
            if is_measured && let Act::Place(point) = next {
                habits.note(&game, point);
            }
            next.apply(&mut game)?;
        }
        let score = match game.status() {
            Status::Won(winner) => f64::from(winner == colour),
            _ => 0.5,
        };
        Ok(Played { opponent, number, score, habits })
    }
}

fn report(opponent: Opponent, results: &[Played]) {
    let played = || results.iter().filter(|game| game.opponent == opponent);
    let games = played().count() as f64;
    let mean = played().map(|game| game.score).sum::<f64>() / games;
    let error = played().map(|game| (game.score - mean).powi(2)).sum::<f64>().sqrt() / games;
    let elo = |score: f64| -400.0 * (1.0 / score.clamp(0.001, 0.999) - 1.0).log10();
    let (low, high) = (elo(mean - 1.96 * error), elo(mean + 1.96 * error));
    let habits: Habits = played().map(|game| game.habits).sum();
    let (number, percent, step) = (opponent.number(), 100.0 * mean, elo(mean));
    println!(
        "{number:8}  {games:5}  {percent:4.1}%  {step:5.0}  {low:5.0} to {high:4.0}  {habits}"
    );
}
