//! The engine's part in a Swap2 opening.

use stonestairs_core::gomoku::{Choice, Game, Phase, Point, Stone};

use super::position::{Cell, key};
use super::{Engine, Limits, book};

/// How many of the moves that look most even are searched.
const SHORTLIST: usize = 16;

impl Engine {
    /// The colour to take, or `None` when no choice is due.
    pub fn swap2_choice(&mut self, game: &Game, limits: &Limits) -> Option<Choice> {
        game.phase().choices().first()?;
        // White moves next, whoever takes it.
        Some(self.search(game, limits).score()?.better_colour(Stone::White).into())
    }

    /// The next stone of an opening to offer, or `None` when none is due.
    ///
    /// `seed` varies the opening, and its last stone leaves the game as even as the engine can.
    pub fn swap2_stone(&mut self, game: &Game, seed: u64, limits: &Limits) -> Option<Point> {
        if !matches!(game.phase(), Phase::PlaceThree | Phase::PlaceTwo) {
            return None;
        }
        if let Some(stone) = limits.uses_book.then(|| book::even_stone(game, seed)).flatten() {
            return Some(stone);
        }
        match game.moves() {
            [_, _] | [_, _, _, _] => self.balancing_move(game, limits),
            earlier => {
                let (anchor, reach) =
                    earlier.last().map_or((game.board().centre(), 5), |&last| (last, 2));
                let around = game.legal_moves().filter(|point| point.distance(anchor) <= reach);
                around.min_by_key(|&point| {
                    (key(earlier.len(), Cell::from(point)) ^ seed)
                        .wrapping_mul(key(0, Cell::NONE) | 1)
                })
            }
        }
    }

    /// The move after which neither side stands better, as nearly as one move can do that.
    pub(crate) fn balancing_move(&mut self, game: &Game, limits: &Limits) -> Option<Point> {
        let mut imbalance = |point: Point, nodes| {
            let mut after = game.clone();
            let score = after.play(point).ok().and_then(|()| {
                self.search(&after, &Limits::nodes(nodes).stop(limits.stop)).score()
            });
            score.map_or(u16::MAX, |score| score.winning_chance().abs_diff(500))
        };
        let is_close =
            |point: &Point| game.board().stones().any(|(stone, _)| stone.distance(*point) <= 4);
        let mut moves: Vec<_> = game.legal_moves().filter(is_close).collect();
        moves.sort_by_cached_key(
            |&point| if (limits.stop)() { u16::MAX } else { imbalance(point, 0) },
        );
        // Budgets grow, so that a stop at any time finds an answer in which all had a fair hearing.
        moves.truncate(SHORTLIST);
        let (mut nodes, mut left) = (64, limits.nodes);
        while let Some(rest) = left.checked_sub(nodes * SHORTLIST as u64) {
            let mut sorted = moves.clone();
            sorted.sort_by_cached_key(|&point| imbalance(point, nodes));
            if (limits.stop)() {
                break;
            }
            moves = sorted;
            nodes *= 3;
            left = rest;
        }
        moves.first().copied()
    }
}
