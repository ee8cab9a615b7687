//! Games of the engine against itself, with what it thought of each position.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use clap::Args;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::Game;
use stonestairs_engine::gomoku::{Analysis, Engine, Limits, Score};

use super::games::{CERTAIN, Place, Record, SHARES, Turn, Writer};
use super::{CARELESS_MOVES, RULES, SIZE, longest_game, random_numbers};
use crate::gomoku::openings::random_opening;

/// Play the engine against itself under all three rules, and add the games to a file.
#[derive(Args)]
pub(crate) struct Arguments {
    /// If it has games already, the run goes on after them.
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
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let (mut writer, done) = Writer::open(&self.file)?;
        let bar = crate::progress::progress_bar(done, self.games);
        for number in done..self.games {
            writer
                .append(&self.play(&mut Engine::new(), &mut random_numbers(self.seed, number))?)?;
            bar.inc(1);
        }
        Ok(())
    }

    fn play(&self, engine: &mut Engine, random: &mut ChaCha8Rng) -> Result<Record> {
        let rule = RULES[random.random_range(0..RULES.len())];
        let mut game = random_opening(engine, Game::new(rule, SIZE)?, 2..=7, random, 0);
        let mut record = Record::new(rule, game.moves());
        let longest = longest_game(random);
        while game.moves().len() < longest {
            let Some(line) = self.think(engine, &game).lines.into_iter().next() else { break };
            let mut played = line.moves[0];
            if matches!(line.score, Score::Estimate(_)) && random.random_ratio(1, CARELESS_MOVES) {
                let likely = engine.search(&game, &Limits::nodes(0).lines(10)).lines;
                played = likely[random.random_range(0..likely.len())].moves[0];
            }
            let chance = line.score.winning_chance() * (CERTAIN / 1000);
            let policy =
                if chance > 0 { vec![(Place::of(line.moves[0]), SHARES)] } else { Vec::new() };
            record.turns.push(Turn { played: Place::of(played), chance, policy });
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
