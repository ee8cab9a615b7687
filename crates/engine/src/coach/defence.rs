//! Looking for a move that does not lose by force.

use stonestairs_core::gomoku::{Game, Point};

use super::Effort;
use super::proof::{Budget, after};
use super::symmetry::twins;
use crate::gomoku::{Engine, Goal, Score, Verdict, solve};

/// How many of the engine's choices are put to the test.
const TRIES: usize = 4;

/// What came of looking for a defence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defence {
    /// No win was found against this move. Its chance is in thousandths.
    Holds { point: Point, chance: u16 },
    /// Every move is proven to lose.
    Lost,
    /// The likeliest moves are proven to lose, and the others were not tried.
    NotFound,
}

/// The best move besides `rejected` and its twins that survives a search for the opponent's win.
/// `favourite` is tried first.
pub(super) fn defence(
    game: &Game,
    rejected: Option<Point>,
    mut favourite: Option<Point>,
    budget: Budget,
    effort: Effort<'_>,
) -> Defence {
    let mut moves: Vec<_> = game.legal_moves().collect();
    let mut failed = rejected;
    for _ in 0..TRIES {
        let failures = failed.map(|point| twins(game.board(), point)).unwrap_or_default();
        moves.retain(|point| !failures.contains(point));
        if moves.is_empty() {
            return Defence::Lost;
        }
        let point = match favourite.take().filter(|point| moves.contains(point)) {
            Some(point) => point,
            None => {
                let found = Engine::new().search(game, &effort.limits(budget.search).among(&moves));
                match found.score().zip(found.best()) {
                    None | Some((Score::Loss(_), _)) => return Defence::Lost,
                    Some((_, point)) => point,
                }
            }
        };
        match chance_after(game, point, budget, effort) {
            0 => failed = Some(point),
            chance => return Defence::Holds { point, chance },
        }
    }
    Defence::NotFound
}

/// The mover's chance in thousandths after a legal move. Only a proof gives 0.
pub(super) fn chance_after(game: &Game, point: Point, budget: Budget, effort: Effort<'_>) -> u16 {
    let Some(after) = after(game, point) else { return 0 };
    if solve(&after, Goal::THREATS, &effort.limits(budget.solver)).win().is_some() {
        return 0;
    }
    let ended = if after.winning_line().is_empty() { Score::Estimate(0) } else { Score::Win(1) };
    let reply = Engine::new().search(&after, &effort.limits(budget.search));
    reply.score().map_or(ended, |score| -score).winning_chance()
}

/// Whether the opponent is proven to have no win by the usual threats after a move.
pub(super) fn is_cleared(game: &Game, point: Point, budget: Budget, effort: Effort<'_>) -> bool {
    let limits = effort.limits(budget.solver);
    after(game, point).is_some_and(|it| solve(&it, Goal::USUAL_THREATS, &limits) == Verdict::NoWin)
}

/// A move after which the opponent is proven not to win within `moves`, which is 1 or 2. A block is
/// preferred to a four, which only puts the question off.
pub(super) fn resistance(
    game: &Game,
    moves: u16,
    budget: Budget,
    effort: Effort<'_>,
) -> Option<Point> {
    let is_block = |point: &Point| {
        let denied = game.board().shapes(*point, !game.side(), game.rule());
        !denied.is_empty()
    };
    let lasts = |point: &Point| {
        let goal = Goal::FOURS.within(moves);
        after(game, *point).is_some_and(|after| {
            solve(&after, goal, &effort.limits(budget.solver)) == Verdict::NoWin
        })
    };
    let blocks: Vec<_> = game.legal_moves().filter(is_block).filter(lasts).collect();
    if blocks.is_empty() {
        return None;
    }
    Engine::new().search(game, &effort.limits(budget.search).among(&blocks)).best()
}
