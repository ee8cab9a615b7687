//! A position as the bytes that `trainer/positions.py` reads.

use stonestairs_engine::gomoku::lab::{Board, Features};

/// Appends every point's four patterns (16 bits each), then every point's two offsets, then every
/// point's flags, and last one byte that is twice the rule plus the side to move.
pub(super) fn write_position(board: &mut Board, bytes: &mut Vec<u8>) {
    let features = board.features();
    let patterns: Vec<_> =
        features.iter().map(|point| point.patterns.map(u16::to_le_bytes)).collect();
    let offsets: Vec<_> = features.iter().map(|point| point.offsets).collect();
    bytes.extend(patterns.as_flattened().as_flattened());
    bytes.extend(offsets.as_flattened());
    bytes.extend(features.iter().map(flags));
    bytes.push(2 * board.rule() as u8 + (board.ply() % 2) as u8);
}

fn flags(point: &Features) -> u8 {
    let [is_black, is_white] = point.stones;
    let lowest_first = [is_black, is_white, point.is_near, point.is_move, point.looks_foul];
    lowest_first.into_iter().rfold(0, |flags, flag| flags << 1 | u8::from(flag))
}
