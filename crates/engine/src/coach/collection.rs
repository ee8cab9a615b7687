//! The puzzles that ship. `cargo lab puzzles` writes the file: on each line a rule, the moves of a
//! game so far, and the winning line.

use std::sync::LazyLock;

use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Board, Point};

use super::{ForcedWin, Puzzle};

/// A prime above the number of puzzles, so that stepping by it meets each before any repeats.
const DAILY_STRIDE: i64 = 7919;
/// A win in two is too slight for a whole day.
const DAILY_MIN_MOVES: u16 = 3;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let parse = |line| parse(line).expect("a test proves every shipped puzzle");
    include_str!("puzzles.txt").lines().map(parse).collect()
});

/// Every shipped puzzle, from a win in two upward. A puzzle's index is its lasting name: any that
/// are added later go at the end.
pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// The index in [`puzzles`] of the puzzle for a day, counted from any fixed date.
pub fn daily_puzzle(day: i64) -> usize {
    let worthy = |&index: &usize| PUZZLES[index].solution().moves >= DAILY_MIN_MOVES;
    let indices: Vec<_> = (0..PUZZLES.len()).filter(worthy).collect();
    let count = indices.len() as i64;
    indices[(day.rem_euclid(count) * DAILY_STRIDE % count) as usize]
}

fn parse(text: &str) -> Option<Puzzle> {
    let (rule, moves) = text.split_once(' ')?;
    let (played, line) = moves.split_once(' ')?;
    let game = play_moves(played, rule.parse().ok()?, Board::MIN_SIZE).ok()?;
    let line: Vec<Point> =
        line.split(' ').map(|point| point.parse().ok()).collect::<Option<_>>()?;
    Puzzle::new(&game, ForcedWin::of(line))
}
