//! The puzzles that ship. `cargo lab puzzles` writes the file: on each line a theme, a difficulty,
//! a rule's initial, the moves of a game so far, and the solution.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule};

use super::{Exercise, Puzzle, Task};

/// The puzzles of release 0.1.0, which are all wins.
const FIRST_PUZZLES: usize = 366;
/// A prime above the number of puzzles, so that stepping by it meets each before any repeats.
const DAILY_STRIDE: i64 = 7919;
/// A win in two is too slight for a whole day.
const DAILY_MIN_MOVES: u16 = 3;
const CHECKED: &str = "a test reads every shipped puzzle";

static CATALOGUE: LazyLock<Vec<PuzzleEntry>> = LazyLock::new(|| {
    let parse = |line| PuzzleEntry::parse(line).expect(CHECKED);
    include_str!("puzzles.txt").lines().map(parse).collect()
});

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let puzzle = |entry: &PuzzleEntry| entry.exercise().puzzle().expect(CHECKED);
    CATALOGUE[..FIRST_PUZZLES].iter().map(puzzle).collect()
});

/// What a puzzle trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    /// A win by fours in up to four moves.
    ShortFours,
    /// A longer win by fours.
    LongFours,
    /// A win that needs an open three or a quiet threat.
    Threats,
    /// Every move but one is proven to lose, or is a four that only puts the question off.
    Defence,
    /// One point is forbidden to Black.
    Foul,
    /// White wins with a four that Black may not block.
    Trap,
}

impl PuzzleTheme {
    /// Every theme.
    pub const ALL: &[Self] =
        &[Self::ShortFours, Self::LongFours, Self::Threats, Self::Defence, Self::Foul, Self::Trap];

    /// Its name in the file of puzzles.
    pub fn name(self) -> &'static str {
        match self {
            Self::ShortFours => "short",
            Self::LongFours => "long",
            Self::Threats => "vct",
            Self::Defence => "defence",
            Self::Foul => "foul",
            Self::Trap => "trap",
        }
    }

    /// What its puzzles ask.
    pub fn task(self) -> Task {
        match self {
            Self::Defence => Task::Defend,
            Self::Foul => Task::FindFoul,
            _ => Task::Win,
        }
    }
}

/// A shipped puzzle. Its position is read only when asked for, so that choosing one is quick.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleEntry {
    theme: PuzzleTheme,
    difficulty: u16,
    rule: Rule,
    played: &'static str,
    solution: &'static str,
}

impl PuzzleEntry {
    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split(' ');
        let name = fields.next()?;
        Some(Self {
            theme: *PuzzleTheme::ALL.iter().find(|theme| theme.name() == name)?,
            difficulty: fields.next()?.parse().ok()?,
            rule: if fields.next()? == "r" { Rule::Renju } else { Rule::Freestyle },
            played: fields.next()?,
            solution: fields.next()?,
        })
    }

    /// What it trains.
    pub fn theme(&self) -> PuzzleTheme {
        self.theme
    }

    /// An estimate of the [`Rating`](super::Rating) that solves it every other time.
    pub fn difficulty(&self) -> u16 {
        self.difficulty
    }

    /// Freestyle or renju.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How many moves the solver makes.
    pub fn moves(&self) -> u16 {
        self.solution.bytes().filter(u8::is_ascii_lowercase).count().div_ceil(2) as u16
    }

    /// The game that it comes from, up to its position.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.rule, 15).expect("15 is a size");
        points(self.played).try_for_each(|point| game.play(point)).expect(CHECKED);
        game
    }

    /// Its position, task and solution.
    pub fn exercise(&self) -> Exercise {
        let solution = points(self.solution).collect();
        Exercise::new(&self.game(), self.theme.task(), solution, Vec::new()).expect(CHECKED)
    }
}

/// Reads points that are written with nothing between them.
fn points(text: &str) -> impl Iterator<Item = Point> {
    let chunks = text.as_bytes().chunk_by(|_, next| next.is_ascii_digit());
    chunks.map(|name| String::from_utf8_lossy(name).parse().expect(CHECKED))
}

/// Every shipped puzzle. A puzzle's index is its lasting name: any that are added go at the end.
pub fn catalogue() -> &'static [PuzzleEntry] {
    &CATALOGUE
}

/// The first 366 of the [`catalogue`], which are wins, from a win in two upward.
pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// The index in [`puzzles`] of the puzzle for a day, counted from any fixed date.
pub fn daily_puzzle(day: i64) -> usize {
    let worthy = |&index: &usize| CATALOGUE[index].moves() >= DAILY_MIN_MOVES;
    let indices: Vec<_> = (0..FIRST_PUZZLES).filter(worthy).collect();
    let count = indices.len() as i64;
    indices[(day.rem_euclid(count) * DAILY_STRIDE % count) as usize]
}
