//! The opening book: this engine's deep analysis of renju's 26 openings and of even ones for Swap2.
//!
//! `cargo lab book` writes `book.txt`. A line has a rule and a position's moves, a colon, the depth,
//! and the best moves with their scores. Of moves that are the same under a symmetry it lists one.

use std::sync::LazyLock;

use stonestairs_core::gomoku::{Game, Point, Rule, Stone};

use super::{Analysis, Limits, Line, Score};

const SIZE: u8 = 15;

struct Entry {
    /// Whether it is one to offer in Swap2. Its line starts with `*`.
    is_even: bool,
    rule: Rule,
    stones: Vec<Point>,
    depth: u16,
    /// Best first.
    moves: Vec<(Point, i32)>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = include_str!("book.txt").lines();
    lines.map(|line| Entry::parse(line).expect("the book is whole")).collect()
});

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let (position, analysis) = line.trim_start_matches('*').split_once(": ")?;
        let (rule, stones) = position.split_once(' ')?;
        let (depth, moves) = analysis.split_once(' ')?;
        let moves = moves.split(' ').map(|scored| {
            let (point, score) = scored.split_once('=')?;
            Some((point.parse().ok()?, score.parse().ok()?))
        });
        Some(Self {
            is_even: line.starts_with('*'),
            rule: rule.parse().ok()?,
            stones: stones.split(' ').map(|point| point.parse().ok()).collect::<Option<_>>()?,
            depth: depth.parse().ok()?,
            moves: moves.collect::<Option<_>>()?,
        })
    }

    /// The symmetries under which its first stones are all that `game` has on the board.
    fn symmetries(&self, game: &Game) -> impl Iterator<Item = u8> {
        let (board, count) = (game.board(), game.moves().len());
        let may_fit = self.rule == game.rule() && board.size() == SIZE && !game.has_setup();
        let first = self.stones.get(..count).filter(|_| may_fit);
        (0..8).filter(move |&symmetry| {
            let colours = [Stone::Black, Stone::White].into_iter().cycle();
            let is_there = |(stone, colour): (&Point, _)| {
                board.get(stone.turned(symmetry, SIZE)) == Some(colour)
            };
            first.is_some_and(|first| first.iter().zip(colours).all(is_there))
        })
    }
}

/// The book's answer, if it has the position and as many of the allowed moves as are asked for.
pub(super) fn look_up(game: &Game, limits: &Limits) -> Option<Analysis> {
    let mut entries = ENTRIES.iter().filter(|entry| entry.stones.len() == game.moves().len());
    let entry = entries.find(|entry| entry.symmetries(game).next().is_some())?;
    let mut lines: Vec<Line> = Vec::new();
    for &(point, score) in &entry.moves {
        for point in entry.symmetries(game).map(|symmetry| point.turned(symmetry, SIZE)) {
            let is_allowed = limits.among.is_none_or(|among| among.contains(&point));
            if is_allowed && lines.iter().all(|line| line.moves[0] != point) {
                lines.push(Line { score: Score::from_number(score), moves: vec![point] });
            }
        }
    }
    let lines = lines.get(..limits.lines)?.to_vec();
    Some(Analysis { lines, depth: entry.depth, ..Analysis::default() })
}

/// The next stone of one of the book's even openings, if `game` has begun as one does.
pub(super) fn even_stone(game: &Game, seed: u64) -> Option<Point> {
    let mut stones = Vec::new();
    for entry in ENTRIES.iter().filter(|entry| entry.is_even) {
        let next = entry.stones.get(game.moves().len())?;
        stones.extend(entry.symmetries(game).map(|symmetry| next.turned(symmetry, SIZE)));
    }
    Some(stones[seed.checked_rem(stones.len() as u64)? as usize])
}
