//! Yixin's `.sav`: the height, the width and the number of moves, a line each; then `row column`
//! for each move, from 0 at the top left.

use super::clean::excerpt;
use super::draft::Draft;
use super::{Cause, ReadError, text};

pub(super) fn starts(source: &str) -> Vec<usize> {
    let is_lone_number = |line: &str| text::numbers(line).is_some_and(|it| it.len() == 1);
    let mut start = text::line_starts(source, is_lone_number);
    start.truncate(1);
    start.retain(|&start| {
        let lines = source[start..].lines().filter(|line| !text::is_blank(line));
        lines.take(3).filter(|line| is_lone_number(line)).count() == 3
    });
    start
}

pub(super) fn read(source: &str, first_line: usize, _: u8) -> Result<Draft, ReadError> {
    let mut lines = source.lines().zip(first_line..).filter(|(line, _)| !text::is_blank(line));
    let mut figure = || lines.next().and_then(|(line, _)| text::numbers(line)?.pop()).unwrap_or(0);
    let (height, width, moves) = (figure(), figure(), figure());
    let size = text::board_size(&format!("{width}x{height}"));
    let mut draft = Draft::new(size.map_err(|cause| cause.on_line(first_line))?)?;
    for (line, number) in lines {
        let move_number = draft.next_number();
        if move_number as i64 > moves {
            return Err(Cause::Unexpected(excerpt(line)).on_line(number));
        }
        let point = match text::numbers(line).as_deref() {
            Some(&[row, column]) => draft.point_from_top(column, row),
            _ => None,
        };
        let point = point.ok_or_else(|| Cause::not_a_point(line).at_move(move_number, number))?;
        draft.add_move(Some(point), number)?;
    }
    if draft.next_number() as i64 <= moves {
        return Err(Cause::Truncated.at_number(draft.next_number()));
    }
    Ok(draft)
}
