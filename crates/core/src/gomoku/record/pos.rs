//! `.pos`: a byte for the number of moves, then one for each move, counting along the rows from the
//! top left.

use super::draft::Draft;
use super::{Cause, ReadError};

const SIZE: u8 = 15;

/// The format has no signature but its length and its distinct points.
pub(super) fn fits(bytes: &[u8]) -> bool {
    let Some((&count, moves)) = bytes.split_first() else { return false };
    let is_new_point = |(index, byte)| !moves[..index].contains(byte) && *byte < SIZE * SIZE;
    count > 0 && usize::from(count) == moves.len() && moves.iter().enumerate().all(is_new_point)
}

pub(super) fn read(bytes: &[u8]) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(SIZE)?;
    for &byte in bytes.iter().skip(1) {
        let point = draft.point_from_top(byte % SIZE, byte / SIZE).ok_or(Cause::NotARecord)?;
        draft.add_move(Some(point), None)?;
    }
    Ok(draft)
}
