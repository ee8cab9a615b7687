//! The solver, as the coach asks it.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point};

use crate::gomoku::{Goal, Limits, Win, solve};

/// A proven win for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// No defence holds out for more than so many of the winner's moves, the five included.
    pub moves: u16,
    /// Both sides' stones against the best defence, from the winner's first to the five.
    pub line: Vec<Point>,
}

impl ForcedWin {
    /// For a line that no defence can make longer.
    pub(super) fn of(line: Vec<Point>) -> Self {
        Self { moves: line.len().div_ceil(2) as u16, line }
    }
}

impl From<Win> for ForcedWin {
    fn from(win: Win) -> Self {
        Self { moves: win.moves, line: win.line }
    }
}

/// The nodes that the solver and the search may each spend on one question.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) solver: u64,
    pub(super) search: u64,
}

/// The shortest win that the limits allow to be found.
pub(super) fn forced_win(game: &Game, limits: &Limits<'_>) -> Option<ForcedWin> {
    solve(game, Goal::THREATS.shortest(), limits).win().map(Into::into)
}

/// The game after a move, if that is legal.
pub(super) fn after(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point).ok().map(|()| after)
}
