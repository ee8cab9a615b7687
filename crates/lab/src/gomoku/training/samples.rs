//! An endless stream of positions from self-play games, for the trainer.

use std::collections::{BTreeMap, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_engine::gomoku::lab::{Board, Outlook};

use super::encoding::write_position;
use super::games::{self, CERTAIN, Place, Record, Turn};
use super::{POINTS, SIZE, random_numbers};

/// How much of a position's value comes from the rest of its game, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// A longer game is drawn no more often than one of this many turns.
const USUAL_TURNS: usize = 50;
/// Bytes written between two looks for new games.
const CHUNK: usize = 1 << 20;

/// For the trainer: write random positions of the games in a folder to standard output, each with
/// its policy (a byte a point) and value (24 bits), until the output is closed.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Its `.games` files are read in the order of their names, and then followed as they grow.
    folder: PathBuf,
    #[arg(long)]
    seed: u64,
    /// Use only this many games, the last that were read.
    #[arg(long, default_value_t = usize::MAX)]
    newest: usize,
    /// Play on for up to this many moves, as a search might. The targets are then of no use.
    #[arg(long, default_value_t = 0)]
    stray: usize,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let random = &mut random_numbers(self.seed, 0);
        let (mut folder, mut bytes) = (Folder::default(), Vec::new());
        loop {
            folder.read_on(&self.folder, self.newest)?;
            ensure!(!folder.games.is_empty(), "{} holds no games", self.folder.display());
            bytes.clear();
            while bytes.len() < CHUNK {
                self.draw(&folder.games, random, &mut bytes);
            }
            if io::stdout().write_all(&bytes).is_err() {
                return Ok(());
            }
        }
    }

    /// Writes one sample, unless the position drawn is one that a search would not evaluate.
    fn draw(&self, games: &VecDeque<Record>, random: &mut ChaCha8Rng, bytes: &mut Vec<u8>) {
        let game = &games[random.random_range(0..games.len())];
        let index = random.random_range(0..game.turns.len().max(USUAL_TURNS));
        let Some(turn) = game.turns.get(index) else { return };
        let (mut board, symmetry) = (Board::new(game.rule, SIZE), random.random_range(0..8));
        for place in game.moves().take(game.opening.len() + index) {
            board.play(place.point(symmetry));
        }
        if !stray(&mut board, random.random_range(0..=self.stray), random) {
            return;
        }
        write_position(&mut board, bytes);
        let mut policy = [0; POINTS];
        for &(place, share) in &turn.policy {
            policy[Place::of(place.point(symmetry)).index()] = share;
        }
        bytes.extend(policy);
        let value = (value(&game.turns[index..]) * 0xff_ffff as f32) as u32;
        bytes.extend(&value.to_le_bytes()[..3]);
    }
}

/// Plays moves that the small network finds likely, and says whether they led to an open position.
fn stray(board: &mut Board, moves: usize, random: &mut ChaCha8Rng) -> bool {
    for _ in 0..moves {
        let point = match board.outlook() {
            Outlook::Won | Outlook::Lost => return false,
            Outlook::Forced(block) => block,
            Outlook::Open => {
                let mut noise = || -64.0 * (-random.random::<f32>().ln()).ln();
                let drawn = board.rated_moves().into_iter();
                let drawn = drawn.max_by_key(|&(_, logit)| (logit as f32 + noise()) as i32);
                drawn.expect("an open position has a move").0
            }
        };
        board.play(point);
    }
    board.outlook() == Outlook::Open
}

/// The first turn's chance, blended with those that followed and so in the end with the result.
fn value(turns: &[Turn]) -> f32 {
    let (turn, later) = (&turns[0], &turns[1..]);
    let own = f32::from(turn.chance) / f32::from(CERTAIN);
    // A proof needs no hindsight, and what followed a lesser move says nothing.
    let played_best = turn.policy.first().is_some_and(|&(best, _)| best == turn.played);
    if played_best && turn.chance < CERTAIN && !later.is_empty() {
        own + HINDSIGHT * (1.0 - value(later) - own)
    } else {
        own
    }
}

#[derive(Default)]
struct Folder {
    games: VecDeque<Record>,
    /// How many bytes of each file have been read.
    lengths: BTreeMap<PathBuf, u64>,
}

impl Folder {
    fn read_on(&mut self, folder: &Path, newest: usize) -> Result<()> {
        let entries = fs::read_dir(folder);
        for entry in entries.with_context(|| format!("cannot read {}", folder.display()))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "games") {
                self.lengths.entry(path).or_default();
            }
        }
        for (path, length) in &mut self.lengths {
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            file.seek(SeekFrom::Start(*length))?;
            file.read_to_end(&mut bytes)?;
            let (games, read) = games::parse(&mut bytes).with_context(|| games::refusal(path))?;
            *length += read as u64;
            self.games.extend(games);
            self.games.drain(..self.games.len().saturating_sub(newest));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hindsight_stops_at_a_proof_and_at_a_lesser_move() {
        let [best, other] = ["h8", "a1"].map(|point| Place::of(point.parse().unwrap()));
        let turn = |played, chance| Turn { played, chance, policy: vec![(best, 64)] };
        assert_eq!(value(&[turn(best, 5000), turn(best, CERTAIN), turn(best, CERTAIN)]), 0.125);
        assert_eq!(value(&[turn(other, 5000), turn(best, CERTAIN)]), 0.5);
    }
}
