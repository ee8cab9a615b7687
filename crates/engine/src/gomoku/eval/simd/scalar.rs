//! The kernels in plain Rust: what the others must equal, and what runs in WebAssembly.

use super::lines_of;
use crate::gomoku::eval::network::{CHANNELS, Dense, Patterns, Vector};
use crate::gomoku::position::{Cell, Change, SLOTS, Spot};

/// The vector of a point with these four line patterns.
pub(crate) fn point(table: &Patterns, patterns: [u16; 4]) -> [i16; CHANNELS] {
    let lines = patterns.map(|pattern| table.get(pattern));
    std::array::from_fn(|channel| {
        lines.iter().fold(0_i16, |sum, line| sum.wrapping_add(line.0[channel])).max(0)
    })
}

pub(crate) fn dot(one: &[i16], other: &[i16]) -> i32 {
    one.iter()
        .zip(other)
        .fold(0, |sum, (&one, &other)| sum.wrapping_add(i32::from(one) * i32::from(other)))
}

pub(super) fn update(table: &Patterns, pool: &mut Vector, covered: [u16; 4], changes: &[Change]) {
    for (total, lost) in pool.0.iter_mut().zip(point(table, covered)) {
        *total = total.wrapping_sub(lost);
    }
    for change in changes {
        let [first, second, third, old, new] = lines_of(table, change);
        for (channel, total) in pool.0.iter_mut().enumerate() {
            let rest =
                first.0[channel].wrapping_add(second.0[channel]).wrapping_add(third.0[channel]);
            let with = |line: &Vector| rest.wrapping_add(line.0[channel]).max(0);
            *total = total.wrapping_add(with(new) - with(old));
        }
    }
}

pub(super) fn dense<const PAIRS: usize, const OUTPUTS: usize>(
    layer: &Dense<PAIRS, OUTPUTS>,
    inputs: &[[i16; 2]],
) -> [i32; OUTPUTS] {
    let mut sums = [0_i32; OUTPUTS];
    for (pair, weights) in inputs.iter().zip(&layer.weights) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = sum.wrapping_add(dot(pair, weights));
        }
    }
    sums
}

pub(super) fn rate(
    table: &Patterns,
    wanted: &Vector,
    spots: &[Spot; SLOTS],
    moves: &mut [(Cell, i32)],
) {
    for (cell, product) in moves {
        *product = dot(&point(table, spots[cell.index()].patterns), &wanted.0);
    }
}
