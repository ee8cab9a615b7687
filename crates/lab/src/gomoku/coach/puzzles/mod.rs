//! Puzzles from the engine's own games. A game gives at most one win by fours, one by threats, one
//! defence and one foul, so that no two are alike.

mod candidate;
mod difficulty;
mod find;

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Rule;
use stonestairs_engine::coach::PuzzleTheme::{self, *};
use stonestairs_engine::coach::{catalogue, puzzles};

use self::candidate::Candidate;
use crate::gomoku::journal::Journal;
use crate::gomoku::openings::canonical;
use crate::gomoku::training::games;
use crate::progress::progress_bar;

/// How many puzzles are wanted of each theme, from such a length up to the next row's.
const QUOTAS: [(PuzzleTheme, u16, usize); 18] = [
    (ShortFours, 2, 30),
    (ShortFours, 3, 390),
    (ShortFours, 4, 290),
    (LongFours, 5, 190),
    (LongFours, 6, 120),
    (LongFours, 7, 80),
    (LongFours, 8, 90),
    (Threats, 3, 140),
    (Threats, 4, 230),
    (Threats, 5, 190),
    (Threats, 6, 130),
    (Threats, 7, 120),
    (Defence, 2, 290),
    (Defence, 3, 150),
    (Foul, 1, 280),
    (Trap, 2, 70),
    (Trap, 3, 90),
    (Trap, 4, 120),
];
/// A crowded board hides a puzzle without making it better.
const MOST_STONES: usize = 56;

/// Mine puzzles from self-play until each theme has its share. Prove and grade those and the shipped
/// ones, replace any that fail but the released, and print the file that the engine embeds.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Files from `selfplay`, read in turns. Games under the standard rule are passed over.
    files: Vec<PathBuf>,
    /// Each game is added to this file, and a stopped run goes on from it.
    #[arg(long)]
    results: PathBuf,
    /// Give up after this many more games, and print what there is.
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    games: usize,
}

#[derive(Serialize, Deserialize)]
struct Mined {
    /// A data file, and a game's place in it.
    source: (PathBuf, usize),
    puzzles: Vec<Candidate>,
}

/// The puzzles so far.
#[derive(Default)]
struct Collection {
    puzzles: Vec<Candidate>,
    /// The places of shipped puzzles that failed. A new one takes the place, so the rest keep theirs.
    vacancies: Vec<usize>,
    positions: HashSet<Vec<(u8, u8, usize)>>,
    /// By row of [`QUOTAS`].
    counts: BTreeMap<usize, usize>,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<()> {
        let mut collection = Collection::default();
        for (index, entry) in catalogue().iter().enumerate() {
            let shipped = Candidate::from(entry);
            if shipped.is_proven() {
                collection.count(&shipped);
            } else {
                ensure!(index >= puzzles().len(), "released puzzle {index} has no proof");
                eprintln!("shipped puzzle {index} has no proof");
                collection.vacancies.push(index);
            }
            collection.puzzles.push(shipped);
        }
        let (mut journal, mined) = Journal::open::<Mined>(&self.results)?;
        let mut done = HashSet::new();
        for Mined { source, puzzles } in mined {
            done.insert(source);
            puzzles.into_iter().for_each(|puzzle| collection.offer(puzzle));
        }
        let mut records = Vec::new();
        for file in &self.files {
            let games = games::read(file)?.into_iter().enumerate();
            records.extend(games.map(|(number, record)| ((file.clone(), number), record)));
        }
        records.retain(|(source, record)| record.rule != Rule::Standard && !done.contains(source));
        records.sort_by_key(|((_, number), _)| *number);
        let total = QUOTAS.iter().map(|(.., quota)| quota).sum();
        let bar = progress_bar(collection.len(), total);
        for (source, record) in records.into_iter().take(self.games) {
            if collection.len() >= total {
                break;
            }
            let is_wanted = |theme, moves| collection.wants(theme, moves);
            let mined = Mined {
                source,
                puzzles: find::puzzles(&record.first_moves(MOST_STONES)?, &is_wanted),
            };
            journal.append(&mined)?;
            mined.puzzles.into_iter().for_each(|puzzle| collection.offer(puzzle));
            bar.set_position(collection.len() as u64);
        }
        bar.finish_and_clear();
        ensure!(
            collection.vacancies.is_empty(),
            "too few games to replace the puzzles that failed"
        );
        for puzzle in &collection.puzzles {
            println!("{}", puzzle.written(difficulty::of(puzzle)));
        }
        Ok(())
    }
}

impl Collection {
    fn len(&self) -> usize {
        self.puzzles.len() - self.vacancies.len()
    }

    fn wants(&self, theme: PuzzleTheme, moves: u16) -> bool {
        let has_room = |row| self.counts.get(&row).unwrap_or(&0) < &QUOTAS[row].2;
        row(theme, moves).is_some_and(has_room)
    }

    /// A puzzle from a stopped run is proven again, since the solver may have changed.
    fn offer(&mut self, puzzle: Candidate) {
        let is_new = !self.positions.contains(&canonical(&puzzle.game));
        if is_new && self.wants(puzzle.theme, puzzle.length()) && puzzle.is_proven() {
            self.count(&puzzle);
            match self.vacancies.pop() {
                Some(index) => self.puzzles[index] = puzzle,
                None => self.puzzles.push(puzzle),
            }
        }
    }

    fn count(&mut self, puzzle: &Candidate) {
        if let Some(row) = row(puzzle.theme, puzzle.length()) {
            *self.counts.entry(row).or_default() += 1;
        }
        self.positions.insert(canonical(&puzzle.game));
    }
}

fn row(theme: PuzzleTheme, moves: u16) -> Option<usize> {
    QUOTAS.iter().rposition(|&(other, fewest, _)| other == theme && fewest <= moves)
}
