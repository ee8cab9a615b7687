//! The coach at the player's elbow.

use stonestairs_core::gomoku::{Game, Phase, Point};

use super::defence::{Defence, defence, resistance};
use super::proof::{Budget, after, forced_win};
use super::theme::theme;
use super::{Effort, Finding};

const BUDGET: Budget = Budget { solver: 40_000, search: 40_000 };

/// What is wrong with `point` as the next move: it is proven to lose, and there is a better one.
///
/// In a position that is lost anyway, only a four or an open three that could be blocked is worth a
/// warning. The outer `None` means that the work was stopped.
pub fn warning(game: &Game, point: Point, effort: Effort<'_>) -> Option<Option<Finding>> {
    let find = || {
        let after = after(game, point).filter(|_| game.phase() == Phase::Play)?;
        let win = forced_win(&after, &effort.limits(BUDGET.solver))?;
        let (better, was_lost) = match defence(game, Some(point), None, BUDGET, effort) {
            Defence::Holds { point, .. } => (point, false),
            _ if win.moves > 2 => return None,
            other => (resistance(game, win.moves, BUDGET, effort)?, other == Defence::Lost),
        };
        let theme = theme(&after, &win);
        Some(Finding {
            index: game.moves().len(),
            kind: theme.kind,
            better: Some(better),
            point: theme.point,
            stones: theme.stones,
            win: Some(win),
            was_lost,
        })
    };
    effort.unless_stopped(find())
}
