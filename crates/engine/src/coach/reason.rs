//! What a move does, in the words of the rules.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Illegal, Point, Shape, ShapeKind, Stone};

use super::ForcedWin;
use super::proof::after;
use super::shapes::open_threes;
use crate::gomoku::{Goal, Limits, Verdict, solve};

/// The most telling thing that a move does. Moves are the winner's own, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It wins at once.
    MakesFive,
    /// It takes a point at which the opponent would make five.
    BlocksFour,
    /// It makes four in a row, open at both ends.
    MakesOpenFour,
    /// It makes two fours at once.
    MakesDoubleFour,
    /// It makes a four whose block is forbidden to Black.
    ForcesFoul,
    /// It makes a four and an open three at once.
    MakesFourThree,
    /// It makes two open threes at once.
    MakesDoubleThree,
    /// It wins against any defence.
    WinsByForce {
        /// In at most this many moves.
        moves: u16,
    },
    /// An open three of the opponent's is one no longer.
    BlocksOpenThree,
    /// It makes a four, which must be blocked.
    MakesFour,
    /// The opponent threatened to win by a run of fours, and now has no such win.
    StopsWinByFours,
    /// It makes an open three.
    MakesOpenThree,
    /// Left unanswered, it wins by a run of fours.
    ThreatensWinByFours {
        /// In at most this many more moves.
        moves: u16,
    },
    /// It takes a point at which the opponent would make an open three.
    PreventsOpenThree,
    /// It lines up with a stone, so that one more makes an open three.
    MakesOpenTwo,
    /// The engine likes it best, and the rules have nothing to add.
    EngineChoice,
}

/// A reason, and the points that show it. Those may repeat, or be empty as yet.
type Explained = (Reason, Vec<Point>);

pub(super) fn explain(
    before: &Game,
    after: &Game,
    point: Point,
    win: Option<&ForcedWin>,
    limits: &Limits<'_>,
) -> Explained {
    let side = before.side();
    let (made, denied) = (shapes(before, point, side), shapes(before, point, !side));
    let opponent_may = before.position(!side).check(point).is_ok();
    let proven = |win: &ForcedWin| {
        (Reason::WinsByForce { moves: win.moves }, stones_used(before, &win.line))
    };
    having(&made, ShapeKind::Five, Reason::MakesFive)
        .or_else(|| having(&denied, ShapeKind::Five, Reason::BlocksFour))
        // A fork is named only where it wins: a counter-four can undo one.
        .or_else(|| win.map(|win| fork(after, &made).unwrap_or_else(|| proven(win))))
        .or_else(|| blocked_threes(before, after))
        .or_else(|| having(&made, ShapeKind::Four, Reason::MakesFour))
        .or_else(|| stopped_win(before, after, limits))
        .or_else(|| having(&made, ShapeKind::OpenThree, Reason::MakesOpenThree))
        .or_else(|| threatened_win(after, limits))
        .or_else(|| {
            having(&denied, ShapeKind::OpenThree, Reason::PreventsOpenThree)
                .filter(|_| opponent_may)
        })
        .or_else(|| open_twos(after, point))
        .unwrap_or((Reason::EngineChoice, Vec::new()))
}

fn shapes(game: &Game, point: Point, stone: Stone) -> Vec<Shape> {
    game.board().shapes(point, stone, game.rule())
}

fn stones<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> Vec<Point> {
    shapes.into_iter().flat_map(|shape| shape.stones.iter().copied()).collect()
}

fn shown(reason: Reason, stones: Vec<Point>) -> Option<Explained> {
    (!stones.is_empty()).then_some((reason, stones))
}

fn having(shapes: &[Shape], kind: ShapeKind, reason: Reason) -> Option<Explained> {
    shown(reason, stones(shapes.iter().filter(|shape| shape.kind == kind)))
}

pub(super) fn fork(after: &Game, made: &[Shape]) -> Option<Explained> {
    let of = |kind| made.iter().filter(move |shape| shape.kind == kind);
    let (fours, threes) = (of(ShapeKind::Four), of(ShapeKind::OpenThree));
    let forbidden = |&block: &Point| matches!(after.check(block), Err(Illegal::Forbidden(..)));
    let unblockable = fours.clone().filter(|four| four.completions.iter().any(forbidden));
    having(made, ShapeKind::OpenFour, Reason::MakesOpenFour).or_else(|| {
        match (fours.clone().count(), threes.clone().count()) {
            (2.., _) => shown(Reason::MakesDoubleFour, stones(fours.clone())),
            (1, _) if unblockable.clone().count() > 0 => {
                shown(Reason::ForcesFoul, stones(unblockable))
            }
            (1, 1..) => shown(Reason::MakesFourThree, stones(fours.clone().chain(threes))),
            (0, 2..) => shown(Reason::MakesDoubleThree, stones(threes)),
            _ => None,
        }
    })
}

fn blocked_threes(before: &Game, after: &Game) -> Option<Explained> {
    let opponent = after.side();
    let (had, left) = (open_threes(before, opponent), open_threes(after, opponent));
    let gone = had.iter().filter(|three| left.iter().all(|other| other.stones != three.stones));
    shown(Reason::BlocksOpenThree, stones(gone))
}

fn stopped_win(before: &Game, after: &Game, limits: &Limits<'_>) -> Option<Explained> {
    let passed = before.position(after.side());
    let threat = solve(&passed, Goal::FOURS.shortest(), limits).win()?;
    (solve(after, Goal::FOURS, limits) == Verdict::NoWin)
        .then(|| (Reason::StopsWinByFours, stones_used(&passed, &threat.line)))
}

fn threatened_win(after: &Game, limits: &Limits<'_>) -> Option<Explained> {
    let passed = after.position(!after.side());
    let threat = solve(&passed, Goal::FOURS.shortest(), limits).win()?;
    Some((Reason::ThreatensWinByFours { moves: threat.moves }, stones_used(&passed, &threat.line)))
}

fn open_twos(after: &Game, point: Point) -> Option<Explained> {
    having(&threes_to_come(after, point), ShapeKind::OpenThree, Reason::MakesOpenTwo)
}

/// In how many lines one more stone would make an open three with the one just played on `point`.
pub(super) fn twos_made(after: &Game, point: Point) -> usize {
    let slope = |three: Shape| three.stones[0].row().cmp(&three.stones[1].row());
    let line = |three: Shape| (three.stones[0].column() == three.stones[1].column(), slope(three));
    BTreeSet::from_iter(threes_to_come(after, point).into_iter().map(line)).len()
}

fn threes_to_come(after: &Game, point: Point) -> Vec<Shape> {
    let again = after.position(!after.side());
    let next = again.legal_moves().filter(|next| next.distance(point) <= 3);
    let mut threes: Vec<_> = next.flat_map(|next| shapes(&again, next, again.side())).collect();
    threes.retain(|shape| shape.kind == ShapeKind::OpenThree && shape.stones.contains(&point));
    threes
}

/// The stones in the threats that the side to move makes along a winning line.
pub(super) fn stones_used(game: &Game, line: &[Point]) -> Vec<Point> {
    let (attacker, mut game, mut used) = (game.side(), game.clone(), Vec::new());
    for &point in line {
        if game.side() == attacker {
            let made = shapes(&game, point, attacker);
            used.extend(stones(made.iter().filter(|shape| shape.kind != ShapeKind::Overline)));
        }
        let Some(next) = after(&game, point) else { break };
        game = next;
    }
    used
}
