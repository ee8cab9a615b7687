use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Phase, Point};

use super::proof::{after, forced_win};
use super::reason::explain;
use super::shapes::standing;
use super::{Effort, ForcedWin, Reason};
use crate::gomoku::{Engine, Goal, solve_move};

const SEARCH_NODES: u64 = 600_000;
const SOLVER_NODES: u64 = 100_000;

/// A move, and why. The choice of move may be the engine's judgement; all that is said of it comes
/// from the rules or a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// Where to play.
    pub point: Point,
    /// What that does.
    pub reason: Reason,
    /// The stones on the board that the reason speaks of, in order.
    pub stones: Vec<Point>,
    /// The win that this move begins, if it is proven to win.
    pub win: Option<ForcedWin>,
    /// The opponent's win after it, if even this move is proven to lose.
    pub loss: Option<ForcedWin>,
}

/// A hint for the side to move, or `None` when the game is over or Swap2 is not settled.
pub fn hint(game: &Game, effort: Effort<'_>) -> Option<Hint> {
    if game.phase() != Phase::Play {
        return None;
    }
    let solver = effort.limits(SOLVER_NODES);
    let (point, win) = match first_choice(game, effort)? {
        (point, Some(win)) => (point, Some(win)),
        (point, None) => {
            // With its first move given, a longer win comes within the solver's reach.
            (
                point,
                solve_move(game, point, Goal::THREATS.shortest(), &solver).win().map(Into::into),
            )
        }
    };
    let after = after(game, point)?;
    let loss = if win.is_some() { None } else { forced_win(&after, &solver) };
    let (reason, stones) = explain(game, &after, point, win.as_ref(), &solver);
    let stones = standing(game, stones);
    effort.unless_stopped(Hint { point, reason, stones, win, loss })
}

/// The move that a hint gives, and the win that it was chosen for, if any.
pub(super) fn first_choice(game: &Game, effort: Effort<'_>) -> Option<(Point, Option<ForcedWin>)> {
    match forced_win(game, &effort.limits(SOLVER_NODES)) {
        Some(win) => Some((win.line[0], Some(win))),
        None => Some((best_move(game, effort)?, None)),
    }
}

fn best_move(game: &Game, effort: Effort<'_>) -> Option<Point> {
    let mut engine = Engine::new();
    let glance = engine.search(game, &effort.limits(0));
    if glance.is_forced { glance } else { engine.search(game, &effort.limits(SEARCH_NODES)) }.best()
}
