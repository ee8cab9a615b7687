//! Gomocup's early `.rec`: Black's name, White's name, then `x,y,milliseconds` for each move, from 0
//! at the top left of a 20×20 board, and perhaps an end code.

use super::draft::Draft;
use super::{Cause, Part, ReadError, moves, text};

const SIZE: u8 = 20;

fn is_move(line: &str) -> bool {
    text::numbers(line).is_some_and(|fields| fields.len() == 3 && fields[0] < SIZE.into())
}

/// The game starts two lines above its first move.
pub(super) fn starts(source: &str) -> Vec<usize> {
    let Some(&first_move) = text::line_starts(source, is_move).first() else { return Vec::new() };
    let above = text::line_starts(&source[..first_move], |line| !text::is_blank(line));
    // Above a move list, the figures would be a date.
    let is_rec = above.len() >= 2 && !moves::has_point(&source[first_move..]);
    if is_rec { vec![above[above.len() - 2]] } else { Vec::new() }
}

pub(super) fn read(source: &str, first_line: usize, _: u8) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(SIZE)?;
    let lines = source.lines().zip(first_line..).filter(|(line, _)| !text::is_blank(line));
    let mut lines = lines.peekable();
    let mut name = || lines.next().map(|(line, _)| text::field(line)).unwrap_or_default();
    draft.tree.black = name();
    draft.tree.white = name();
    while let Some((line, number)) = lines.next() {
        let point = match text::numbers(line).as_deref() {
            Some(&[column, row, time]) => {
                if time != 0 {
                    draft.leave_out(Part::Times);
                }
                draft.point_from_top(column, row)
            }
            Some(&[_end_code]) if lines.peek().is_none() && !line.contains(',') => break,
            _ => None,
        };
        let refuse = || Cause::not_a_point(line).at_move(draft.next_number(), number);
        draft.add_move(Some(point.ok_or_else(refuse)?), number)?;
    }
    Ok(draft)
}
