//! The small network's inner loops.

use super::network::{Dense, Network, Vector};
use crate::gomoku::eval::simd::{Row, SUMS, Simd};
use crate::gomoku::position::{Cell, Change, Position};

/// One row of the vector of a point with these four line patterns.
#[inline(always)]
fn point<S: Simd>(simd: S, network: &Network, patterns: [u16; 4], row: usize) -> S::Lanes {
    let line = |line: usize| &network.pattern(patterns[line])[row];
    simd.relu(simd.sum([line(0), line(1), line(2), line(3)]))
}

/// The sum of every empty point's vector.
#[inline(always)]
pub(super) fn pool<S: Simd>(simd: S, network: &Network, position: &Position) -> Vector {
    let mut pool = Vector::default();
    for cell in position.empty() {
        for (row, total) in pool.iter_mut().enumerate() {
            let vector = point(simd, network, position.spots()[cell.index()].patterns, row);
            *total = simd.store(simd.add(simd.load(total), vector));
        }
    }
    pool
}

/// The pool after a move that covered one point and changed others.
#[inline(always)]
pub(super) fn update<S: Simd>(
    simd: S,
    network: &Network,
    pool: &Vector,
    covered: [u16; 4],
    changes: &[Change],
) -> Vector {
    let mut totals = [simd.load(&pool[0]), simd.load(&pool[1])];
    for (row, total) in totals.iter_mut().enumerate() {
        *total = simd.subtract(*total, point(simd, network, covered, row));
    }
    for change in changes {
        let before = |other: usize| network.pattern(change.before.patterns[change.line_at(other)]);
        let (old, new) = (before(0), network.pattern(change.pattern));
        for (row, total) in totals.iter_mut().enumerate() {
            let rest = simd.sum([&before(1)[row], &before(2)[row], &before(3)[row]]);
            let old = simd.add(rest, simd.load(&old[row]));
            let new = simd.add(rest, simd.load(&new[row]));
            *total = simd.add(*total, simd.gain(old, new));
        }
    }
    [simd.store(totals[0]), simd.store(totals[1])]
}

/// A layer's sums, without its biases.
#[inline(always)]
pub(super) fn dense<S: Simd, const PAIRS: usize, const PARTS: usize>(
    simd: S,
    layer: &Dense<PAIRS, PARTS>,
    inputs: &[Row],
) -> [[i32; SUMS]; PARTS] {
    let mut sums = [simd.load_sums(&[0; SUMS]); PARTS];
    for (row, weights) in inputs.iter().zip(layer.weights.as_chunks::<SUMS>().0) {
        for (&pair, weights) in row.0.as_chunks().0.iter().zip(weights) {
            for (sums, weights) in sums.iter_mut().zip(weights) {
                *sums = simd.multiply_add(*sums, simd.repeat(pair), simd.load(weights));
            }
        }
    }
    sums.map(|sums| simd.store_sums(sums))
}

/// Sets beside each move the product of its point's vector with `wanted`.
#[inline(always)]
pub(super) fn rate<S: Simd>(
    simd: S,
    network: &Network,
    wanted: &Vector,
    position: &Position,
    moves: &mut [(Cell, i32)],
) {
    for (cell, product) in moves {
        let mut sums = simd.load_sums(&[0; SUMS]);
        for (row, wanted) in wanted.iter().enumerate() {
            let vector = point(simd, network, position.spots()[cell.index()].patterns, row);
            sums = simd.multiply_add(sums, vector, simd.load(wanted));
        }
        *product = simd.total(sums);
    }
}
