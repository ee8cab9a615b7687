//! What a winning line turns on, as a teacher would name it.

use stonestairs_core::gomoku::{Game, Illegal, Point};

use super::proof::after;
use super::reason::{fork, stones_used};
use super::shapes::{fours, standing};
use super::{FindingKind, ForcedWin, Reason};

/// What a forced win is built on.
pub(super) struct Theme {
    pub(super) kind: FindingKind,
    /// The five, the fork or the forbidden point.
    pub(super) point: Option<Point>,
    /// Stones that are on the board already.
    pub(super) stones: Vec<Point>,
}

/// Names the win that the side to move has in `game`.
pub(super) fn theme(game: &Game, win: &ForcedWin) -> Theme {
    let (side, first) = (game.side(), win.line[0]);
    let made = game.board().shapes(first, side, game.rule());
    let forked = after(game, first).and_then(|after| fork(&after, &made));
    let (kind, point, stones) = match (forked, trapped_point(game, win)) {
        _ if win.moves == 1 => (FindingKind::UnansweredFour, Some(first), made[0].stones.clone()),
        (Some((Reason::MakesOpenFour, stones)), _) => (FindingKind::UnansweredThree, None, stones),
        (_, Some(foul)) => (FindingKind::FoulTrap, Some(foul), stones_used(game, &win.line)),
        (Some((_, stones)), None) => (FindingKind::AllowedFork, Some(first), stones),
        (None, None) => (FindingKind::AllowedWin, None, stones_used(game, &win.line)),
    };
    Theme { kind, point, stones: standing(game, stones) }
}

/// The point at which the line makes five, if that is White's only one and Black may not take it.
fn trapped_point(game: &Game, win: &ForcedWin) -> Option<Point> {
    let [lead @ .., _, five] = win.line.as_slice() else { return None };
    let end = lead.iter().try_fold(game.clone(), |game, &point| after(&game, point))?;
    let is_only = fours(&end, game.side()).iter().all(|four| four.completions == [*five]);
    (is_only && matches!(end.check(*five), Err(Illegal::Forbidden(..)))).then_some(*five)
}
