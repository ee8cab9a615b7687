//! `.bdt`: a game a line, `tournament=[black,white,result,moves,5A,swap,comment]`. A move is two
//! hexadecimal digits, the column and the row, from 1 at the bottom left; `00` is a pass.

use super::clean::{excerpt, one_line};
use super::draft::Draft;
use super::{Cause, Outcome, ReadError, text};
use crate::gomoku::{Point, Stone};

/// The tournament, and what stands in the brackets.
fn parts(line: &str) -> Option<(&str, &str)> {
    let (tournament, rest) = text::split_once(line, '=')?;
    let (gap, fields) = text::split_once(rest, '[')?;
    gap.trim().is_empty().then_some((tournament, fields))
}

fn fields(bracketed: &str) -> impl Iterator<Item = &str> {
    bracketed.splitn(7, |sign| text::narrow(sign) == ',')
}

pub(super) fn starts(source: &str) -> Vec<usize> {
    let has_result = |line: &str| {
        let result = parts(line).and_then(|(_, bracketed)| fields(bracketed).nth(2));
        result.is_some_and(|result| matches!(text::fold(result).trim(), "+" | "-" | "=" | "" | "?"))
    };
    if !source.lines().any(has_result) {
        return Vec::new();
    }
    text::line_starts(source, |line| parts(line).is_some())
}

pub(super) fn read(source: &str, line: usize, _: u8) -> Result<Draft, ReadError> {
    let (game, below) = source.split_once('\n').unwrap_or((source, ""));
    let (tournament, rest) = parts(game).ok_or(Cause::NotARecord)?;
    let end = rest.rfind(|sign| text::narrow(sign) == ']');
    let mut fields = fields(&rest[..end.ok_or(Cause::Truncated.on_line(line))?]);
    let mut field = || fields.next().unwrap_or_default();
    let mut draft = Draft::renju()?;
    draft.add_tag("EV", tournament);
    draft.tree.black = one_line(field());
    draft.tree.white = one_line(field());
    draft.tree.details.outcome = match text::fold(field()).trim() {
        "+" => Some(Outcome::Won(Stone::Black)),
        "-" => Some(Outcome::Won(Stone::White)),
        "=" => Some(Outcome::Draw),
        "" | "?" => None,
        other => return Err(Cause::Unexpected(excerpt(other)).on_line(line)),
    };
    for pair in text::pairs(field()) {
        let refuse = || Cause::not_a_point(&pair).at_move(draft.next_number(), line);
        let point = if pair == "00" { None } else { Some(point(&pair).ok_or_else(refuse)?) };
        draft.add_move(point, line)?;
    }
    for pair in text::pairs(field()).filter(|pair| pair != "00") {
        draft.add_tag("OF", &point(&pair).map_or(pair, String::from));
    }
    draft.add_tag("SW", field());
    draft.tree.set_comment(super::Node::ROOT, field());
    if !text::is_blank(below) {
        draft.leave_out(super::Part::OtherText);
    }
    Ok(draft)
}

fn point(pair: &str) -> Option<Point> {
    let (column, row) = text::hexadecimal(pair)?;
    Point::new(column.checked_sub(1)?, row.checked_sub(1)?)
}
