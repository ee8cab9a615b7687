//! How SGF spells points, results, rules and shapes.

use crate::gomoku::record::draft::Draft;
use crate::gomoku::record::{Cause, Outcome, text};
use crate::gomoku::{Point, Rule, Stone};

/// The shapes that SGF draws on points, and the labels that stand for them.
pub(super) const SHAPES: [(&str, &str); 4] = [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")];

/// `hh`, or `h8` as a few programs have it.
pub(super) fn point(value: &str, draft: &Draft) -> Result<Point, Cause> {
    match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            draft.point_from_top(column - b'a', row - b'a')
        }
        _ => value.parse().ok().filter(|&point| draft.setup.contains(point)),
    }
    .ok_or_else(|| Cause::not_a_point(value))
}

/// A point, or every point of a rectangle such as `aa:cc`.
pub(super) fn points(value: &str, draft: &Draft) -> Result<Vec<Point>, Cause> {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let (one, other) = (point(one, draft)?, point(other, draft)?);
    let span = |one: u8, other: u8| one.min(other)..=one.max(other);
    let column = |at| span(one.row(), other.row()).filter_map(move |row| Point::new(at, row));
    Ok(span(one.column(), other.column()).flat_map(column).collect())
}

pub(super) fn write_point(point: Point, size: u8) -> String {
    [point.column(), size - 1 - point.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// Tournament managers write the Gomocup protocol's number.
pub(super) fn rule(value: &str) -> Option<Rule> {
    match value {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" => Some(Rule::Renju),
        _ => text::named_rule(value),
    }
}

/// From folded text. ORC writes a draw as `B+Draw`.
pub(super) fn outcome(result: &str) -> Option<Outcome> {
    let (side, reason) = result.split_once('+').unwrap_or((result, result));
    let reason = reason.trim();
    if side == "0" || ["d", "draw", "jigo", "和棋"].contains(&reason) {
        return Some(Outcome::Draw);
    }
    let winner = match side.trim() {
        "b" | "black" => Stone::Black,
        "w" | "white" => Stone::White,
        _ => return crate::gomoku::record::moves::score(result),
    };
    Some(match reason {
        "r" | "resign" | "resignation" => Outcome::WonByResignation(winner),
        "t" | "time" | "timeout" => Outcome::WonOnTime(winner),
        "f" | "forfeit" => Outcome::WonByForfeit(winner),
        _ => Outcome::Won(winner),
    })
}

pub(super) fn write_outcome(outcome: Outcome) -> String {
    let reason = match outcome {
        Outcome::WonByResignation(_) => "R",
        Outcome::WonOnTime(_) => "T",
        Outcome::WonByForfeit(_) => "F",
        Outcome::Won(_) | Outcome::Draw => "",
    };
    outcome.winner().map_or("0".into(), |winner| format!("{}+{reason}", letter(winner)))
}

pub(super) fn letter(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
