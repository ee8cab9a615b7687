//! Games of the engine against itself, with what it thought of each position.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule};
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, Score, lab};

use super::journal::Journal;
use super::openings::random_opening;

pub(super) const VERSION: u32 = 1;
/// A game this long is all but drawn, and teaches little for its cost.
const LONGEST_GAME: usize = 150;

/// Play the engine against itself, and add the games to a data file.
#[derive(Args)]
pub(crate) struct Arguments {
    /// The data file. If it has games already, the run goes on after them.
    file: PathBuf,
    /// Give every file its own, and files from any number of machines can be trained on together.
    #[arg(long)]
    seed: u64,
    /// How many games the file should hold.
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The budget of a move.
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    /// Weights to play with instead of the built-in ones.
    #[arg(long)]
    weights: Option<PathBuf>,
}

/// One game.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) version: u32,
    pub(super) rule: Rule,
    pub(super) size: u8,
    pub(super) opening: Vec<Point>,
    /// The move played, the best move found, and the mover's chance in thousandths.
    pub(super) turns: Vec<(Point, Point, u16)>,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let (mut journal, done) = Journal::open::<serde::de::IgnoredAny>(&self.file)?;
        let network = self.weights.as_deref().map(super::read_network).transpose()?;
        let bar = crate::progress::progress_bar(done.len(), self.games);
        for number in done.len()..self.games {
            let mut random = ChaCha8Rng::seed_from_u64(self.seed);
            random.set_stream(number as u64);
            let mut engine = network.clone().map_or_else(Engine::new, lab::engine_with);
            journal.append(&self.play(&mut engine, &mut random)?)?;
            bar.inc(1);
        }
        Ok(())
    }

    fn play(&self, engine: &mut Engine, random: &mut ChaCha8Rng) -> Result<Record> {
        // The network sums over the board, so it has to meet the larger ones too.
        let size = if random.random_ratio(1, 8) { random.random_range(16..=20) } else { 15 };
        let mut game = random_opening(engine, Game::new(self.rule, size)?, random, self.nodes);
        let mut record = Record {
            version: VERSION,
            rule: self.rule,
            size,
            opening: game.moves().to_vec(),
            turns: Vec::new(),
        };
        while game.moves().len() < LONGEST_GAME {
            let Some(line) = self.think(engine, &game).lines.into_iter().next() else { break };
            let mut played = line.moves[0];
            // A search meets mostly positions that follow a poor move, so some are played.
            if matches!(line.score, Score::Estimate(_)) && random.random_ratio(1, 14) {
                let likely = engine.search(&game, &Limits::nodes(0).lines(10)).lines;
                played = likely[random.random_range(0..likely.len())].moves[0];
            }
            record.turns.push((played, line.moves[0], line.score.winning_chance()));
            game.play(played)?;
            if matches!(line.score, Score::Win(..=5)) {
                break;
            }
        }
        Ok(record)
    }

    fn think(&self, engine: &mut Engine, game: &Game) -> Analysis {
        let is_settled = AtomicBool::new(false);
        let watch = |analysis: &Analysis| {
            let is_proven = !matches!(analysis.score(), Some(Score::Estimate(_)));
            is_settled.store(is_proven || analysis.is_forced && analysis.depth >= 3, Relaxed);
        };
        engine.search(
            game,
            &Limits::nodes(self.nodes).progress(&watch).stop(&|| is_settled.load(Relaxed)),
        )
    }
}
