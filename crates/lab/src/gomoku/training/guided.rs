//! Self-play that the teacher network guides: many games at once, so that a GPU has a batch to judge.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::gomoku::lab::Board;

use super::encoding::write_position;
use super::games::{CERTAIN, Place, Record, SHARES, Turn, Writer};
use super::tree::{Node, position_of_greatest};
use super::{CARELESS_MOVES, POINTS, RULES, SIZE, longest_game, random_numbers};
use crate::gomoku::openings::{central_stones, random_stones};

/// A 32-bit logit for each point, and then one for the chance of the side to move.
type Judgement = [[u8; 4]; POINTS + 1];

/// For the trainer: play games by a tree search, writing batches of positions to standard output
/// and reading their judgements from standard input, until that ends.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Finished games are added to it.
    file: PathBuf,
    #[arg(long)]
    seed: u64,
    /// Games at once, and so positions in a batch.
    #[arg(long)]
    batch: usize,
    /// The visits of a move in an even game. It gets fewer as the game is decided.
    #[arg(long)]
    visits: f32,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let (mut writer, done) = Writer::open(&self.file)?;
        let random = &mut random_numbers(self.seed, done);
        let mut games: Vec<_> = (0..self.batch).map(|_| GuidedGame::new(random)).collect();
        let (mut positions, mut judgements) = (Vec::new(), vec![[[0; 4]; POINTS + 1]; self.batch]);
        loop {
            positions.clear();
            for game in &mut games {
                while !game.go_to_next_question(self.visits, random) {
                    let finished = std::mem::replace(game, GuidedGame::new(random)).record;
                    if !finished.turns.is_empty() {
                        writer.append(&finished)?;
                    }
                }
                write_position(&mut game.board, &mut positions);
            }
            let exchange = io::stdout().write_all(&positions).and_then(|()| {
                io::stdout().flush()?;
                io::stdin().read_exact(judgements.as_flattened_mut().as_flattened_mut())
            });
            if exchange.is_err() {
                return Ok(());
            }
            for (game, judgement) in games.iter_mut().zip(&judgements) {
                game.take(judgement)?;
            }
        }
    }
}

struct GuidedGame {
    board: Board,
    record: Record,
    root: Node,
    /// The way from the root to the position that is being judged.
    path: Vec<usize>,
    /// How many positions have been judged for this move, since the root had its noise.
    questions: f32,
    longest: usize,
}

impl GuidedGame {
    fn new(random: &mut ChaCha8Rng) -> Self {
        let rule = RULES[random.random_range(0..RULES.len())];
        let empty = Game::new(rule, SIZE).expect("the size is allowed");
        let opening = match random.random_ratio(1, 4) {
            true => central_stones(empty, random),
            false => random_stones(empty, 1..=10, random),
        };
        let mut board = Board::new(rule, SIZE);
        opening.moves().iter().for_each(|&point| board.play(point));
        Self {
            root: Node::new(&mut board),
            board,
            record: Record::new(rule, opening.moves()),
            path: Vec::new(),
            questions: 0.0,
            longest: longest_game(random),
        }
    }

    /// Plays on until the board shows a position to be judged. It returns false if the game ends.
    fn go_to_next_question(&mut self, most_visits: f32, random: &mut ChaCha8Rng) -> bool {
        loop {
            let root = &mut self.root;
            if root.is_proven && !root.has_moves() || self.board.ply() >= self.longest {
                return false;
            }
            let evenness = 4.0 * root.value * (1.0 - root.value);
            if self.questions == 0.0 && root.has_moves() {
                let is_opening = self.record.turns.is_empty();
                if is_opening && random.random::<f32>() > evenness.powi(3).max(0.03) {
                    return false;
                }
                root.add_noise(random);
            }
            let visits = most_visits * (0.3 + 0.7 * evenness.sqrt());
            let is_enough =
                self.questions >= visits || root.visits >= visits && self.questions >= visits / 4.0;
            self.questions += f32::from(root.has_moves());
            self.path.clear();
            if !is_enough && root.descend(&mut self.board, &mut self.path) {
                return true;
            }
            self.play(random);
        }
    }

    fn take(&mut self, judgement: &Judgement) -> Result<()> {
        let logits = judgement.map(f32::from_le_bytes);
        ensure!(logits.iter().all(|logit| logit.is_finite()), "a judgement is not a number");
        let value = 1.0 / (1.0 + (-logits[POINTS]).exp());
        self.root
            .judge(&mut self.board, &self.path, value, &|point| logits[Place::of(point).index()]);
        Ok(())
    }

    fn play(&mut self, random: &mut ChaCha8Rng) {
        let mut policy = self.root.improved_policy();
        let chance = (self.root.improved_value(&policy) * f32::from(CERTAIN)).round() as u16;
        let chance = if self.root.is_proven { chance } else { chance.clamp(1, CERTAIN - 1) };
        let careless = policy[random.random_range(0..policy.len().min(12))].0;
        let best = position_of_greatest(policy.iter().map(|(_, weight)| *weight));
        policy.swap(0, best);
        let drawn = draw_evenly(&policy, random);
        let played = match () {
            () if random.random_ratio(1, CARELESS_MOVES) => careless,
            () if random.random_ratio(1, 4) => drawn[random.random_range(0..drawn.len())],
            () => policy[0].0,
        };
        let shares = drawn.chunk_by(PartialEq::eq).filter(|_| chance > 0);
        let policy = shares.map(|same| (Place::of(same[0]), same.len() as u8)).collect();
        self.record.turns.push(Turn { played: Place::of(played), chance, policy });
        self.root.advance(&mut self.board, played);
        self.questions = 0.0;
    }
}

/// Draws `SHARES` moves at even steps through the weights, so that rounding favours no move.
fn draw_evenly(weights: &[(Point, f32)], random: &mut ChaCha8Rng) -> Vec<Point> {
    let total: f32 = weights.iter().map(|(_, weight)| weight).sum();
    let (mut drawn, mut due) = (Vec::new(), random.random::<f32>());
    for &(point, weight) in weights {
        due += weight / total * f32::from(SHARES);
        drawn.resize((due as usize).min(SHARES.into()), point);
    }
    drawn
}
