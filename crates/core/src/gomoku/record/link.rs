//! Links to two sites that hold the moves in the address. They are only parsed, never opened.
//!
//! gomocalc has a move list after `#/`. Renju Portal has two hexadecimal digits for each move, the
//! column and the row from 0 at the top left, after `mv=` or `mvs=`.

use super::draft::Draft;
use super::{Cause, ReadError, moves, text};
use crate::gomoku::Board;

const GOMOCALC: &str = "gomocalc.com";
const RENJU_PORTAL: &str = "renjuportal.com";

fn is_link(word: &str) -> bool {
    let folded = text::fold(word);
    (folded.contains(GOMOCALC) && folded.contains("#/"))
        || (folded.contains(RENJU_PORTAL) && portal_moves(&folded).is_some())
}

fn portal_moves(link: &str) -> Option<&str> {
    let mut fields = link.split(['?', '&']).skip(1);
    fields.find_map(|field| field.strip_prefix("mvs=").or(field.strip_prefix("mv=")))
}

pub(super) fn starts(source: &str) -> Vec<usize> {
    let (mut starts, mut others, mut offset) = (Vec::new(), String::new(), 0);
    for word in source.split_inclusive(char::is_whitespace) {
        if is_link(word) {
            starts.push(offset);
            others.extend(word.chars().last().filter(|last| last.is_whitespace()));
        } else {
            others.push_str(word);
        }
        offset += word.len();
    }
    // Beside a move list, a link only says where the game came from.
    if starts.is_empty() || moves::read(&others, 1, Board::MAX_SIZE).is_ok() {
        return Vec::new();
    }
    starts
}

pub(super) fn read(source: &str, line: usize, size: u8) -> Result<Draft, ReadError> {
    let link = text::fold(source.split_whitespace().next().unwrap_or_default());
    // A link in a message may have a bracket or a full stop after it.
    let letters = |text| text::take_while(text, |sign| sign.is_ascii_alphanumeric()).0;
    let Some(digits) = portal_moves(&link).filter(|_| link.contains(RENJU_PORTAL)) else {
        let list = link.split_once("#/").map_or("", |(_, list)| list);
        return moves::read(letters(list), line, size);
    };
    let mut draft = Draft::renju()?;
    for pair in text::pairs(letters(digits)) {
        let point = text::hexadecimal(&pair).and_then(|(x, y)| draft.point_from_top(x, y));
        let refuse = || Cause::not_a_point(&pair).at_move(draft.next_number(), line);
        draft.add_move(Some(point.ok_or_else(refuse)?), line)?;
    }
    if draft.next_number() == 1 { Err(Cause::NotARecord.into()) } else { Ok(draft) }
}

/// A gomocalc link to these points.
pub(super) fn write(points: &[String]) -> String {
    format!("https://www.{GOMOCALC}/#/{}\n", points.concat())
}
