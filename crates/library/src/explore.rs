//! What was played from a position, and how it went.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use stonestairs_core::gomoku::{Point, Rule, Stone};

use crate::catalogue::{Catalogue, Row};
use crate::position::Position;
use crate::{Line, Query, Score};

/// The games that reach a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exploration {
    /// All of them, with those that end there.
    pub total: Tally,
    /// The rules that they were played under.
    pub rules: Vec<Rule>,
    /// The most played first. Moves that a symmetry of the position makes equal count as one.
    pub moves: Vec<Continuation>,
}

/// A move, and the games in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// Where it lies in the position that was asked about.
    pub point: Point,
    /// How those games ended.
    pub tally: Tally,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many there are, with those that have no result.
    pub games: u32,
    /// How many Black won.
    pub black: u32,
    /// How many White won.
    pub white: u32,
    /// How many were drawn.
    pub draws: u32,
    /// How many the player won against the computer.
    pub won: u32,
    /// How many the player lost to it.
    pub lost: u32,
}

impl Tally {
    fn add(&mut self, row: &Row) {
        self.games += 1;
        match row.score {
            Score::Won(Stone::Black) => self.black += 1,
            Score::Won(Stone::White) => self.white += 1,
            Score::Draw => self.draws += 1,
            Score::Unknown => {}
        }
        match row.origin.player_won(row.score) {
            Some(true) => self.won += 1,
            Some(false) => self.lost += 1,
            None => {}
        }
    }
}

impl Exploration {
    pub(crate) fn new(line: &Line, among: &Query, catalogue: &Catalogue) -> Self {
        let position = Position::after(line);
        let (mut found, mut moves) = (Self::default(), BTreeMap::<Point, Tally>::new());
        for row in among.rows(catalogue) {
            let stones = catalogue.stones(row);
            let Some(symmetries) = position.reached_by(row.start, stones) else { continue };
            found.total.add(row);
            if !found.rules.contains(&row.rule) {
                found.rules.push(row.rule);
            }
            if let Some(point) = position.next_move(stones, symmetries) {
                moves.entry(point).or_default().add(row);
            }
        }
        found.moves.extend(moves.into_iter().map(|(point, tally)| Continuation { point, tally }));
        found.moves.sort_by_key(|next| Reverse(next.tally.games));
        found
    }
}
