//! The large network's inner loops.

use super::Sums;
use super::lines::Lines;
use super::network::{Code, Dense, LINE_ROWS, MOVE_ROWS, Network, POINT_ROWS, POOL_ROWS};
use crate::gomoku::eval::simd::{LANES, Row, SUMS, Simd};
use crate::gomoku::position::{Cell, Position};

/// The codes of the four lines through a point.
#[inline(always)]
fn codes<'a>(network: &'a Network, position: &Position, cell: Cell) -> [&'a Code; 4] {
    let [first, second, third, fourth] = &position.spots()[cell.index()].patterns;
    [network.code(*first), network.code(*second), network.code(*third), network.code(*fourth)]
}

/// Adds up one row of some codes.
macro_rules! sum {
    ($simd:ident, [$($code:expr),*].$field:ident[$row:expr]) => {
        $simd.sum([$(&$code.$field[$row]),*])
    };
}

/// Brings `sums` past the move at `ply`, which covered one point and changed one line of others.
#[inline(always)]
pub(super) fn update<S: Simd>(
    simd: S,
    network: &Network,
    lines: &Lines,
    position: &Position,
    ply: usize,
    sums: &mut Sums,
) {
    let mut points = [simd.load(&Row::default()); POINT_ROWS];
    let covered = position.move_at(ply);
    let [a, b, c, d] = codes(network, position, covered);
    for (row, total) in points.iter_mut().enumerate() {
        let lost = simd.relu(sum!(simd, [a, b, c, d].point[row]));
        *total = simd.subtract(simd.load(&sums.points[row]), lost);
    }
    for row in 0..LINE_ROWS {
        let sent = sum!(simd, [a, b, c, d].sends[row]);
        for (index, code) in [a, b, c, d].into_iter().enumerate() {
            let line = &mut sums.lines[lines.through(covered, index)][row];
            let lost = simd.relu(simd.add(sent, simd.load(&code.sends_along[row])));
            *line = simd.store(simd.subtract(simd.load(line), lost));
        }
    }

    for change in position.changes_at(ply) {
        let before = |other: usize| network.code(change.before.patterns[change.line_at(other)]);
        let (old, new) = (before(0), network.code(change.pattern));
        let (b, c, d) = (before(1), before(2), before(3));
        for (row, total) in points.iter_mut().enumerate() {
            let rest = sum!(simd, [b, c, d].point[row]);
            let was = simd.add(rest, simd.load(&old.point[row]));
            let is = simd.add(rest, simd.load(&new.point[row]));
            *total = simd.add(*total, simd.gain(was, is));
        }
        for row in 0..LINE_ROWS {
            let rest = sum!(simd, [b, c, d].sends[row]);
            let was = simd.add(rest, simd.load(&old.sends[row]));
            let is = simd.add(rest, simd.load(&new.sends[row]));
            for (other, (old, new)) in [(old, new), (b, b), (c, c), (d, d)].into_iter().enumerate()
            {
                let was = simd.add(was, simd.load(&old.sends_along[row]));
                let is = simd.add(is, simd.load(&new.sends_along[row]));
                let line = &mut sums.lines[lines.through(change.cell, change.line_at(other))][row];
                *line = simd.store(simd.add(simd.load(line), simd.gain(was, is)));
            }
        }
    }
    for (row, total) in sums.points.iter_mut().zip(points) {
        *row = simd.store(total);
    }
}

/// One row of what a point hears from its four lines.
#[inline(always)]
fn heard<S: Simd>(
    simd: S,
    lines: &Lines,
    sums: &Sums,
    (cell, [a, b, c, d]): (Cell, [&Code; 4]),
    row: usize,
) -> S::Lanes {
    let mut heard = sum!(simd, [a, b, c, d].hears[row]);
    for (index, code) in [a, b, c, d].into_iter().enumerate() {
        let line = simd.relu(simd.load(&sums.lines[lines.through(cell, index)][row]));
        heard = simd.add(heard, simd.scale(line, simd.load(&code.hears_along[row])));
    }
    simd.relu(heard)
}

/// The three pools, as the hidden layer's inputs.
#[inline(always)]
pub(super) fn pool<S: Simd>(
    simd: S,
    network: &Network,
    lines: &Lines,
    position: &Position,
    sums: &Sums,
) -> [[u8; LANES]; POOL_ROWS] {
    let mut pools = [simd.load(&Row::default()); POOL_ROWS];
    for (pool, bias) in pools.iter_mut().zip(&network.pool_biases) {
        *pool = simd.load(bias);
    }
    for (pool, points) in pools.iter_mut().zip(&sums.points) {
        *pool = simd.add(*pool, simd.load(points));
    }
    for line in &sums.lines[..lines.count] {
        for row in 0..LINE_ROWS {
            let gained = simd.gain(simd.load(&network.line_bias[row]), simd.load(&line[row]));
            pools[POINT_ROWS + row] = simd.add(pools[POINT_ROWS + row], gained);
        }
    }
    for cell in position.near() {
        let point = (cell, codes(network, position, cell));
        for row in 0..LINE_ROWS {
            let pool = &mut pools[POINT_ROWS + LINE_ROWS + row];
            *pool = simd.add(*pool, heard(simd, lines, sums, point, row));
        }
    }
    let mut inputs = [[0; LANES]; POOL_ROWS];
    for (row, (inputs, pool)) in inputs.iter_mut().zip(pools).enumerate() {
        let is_of_lines = (POINT_ROWS..POINT_ROWS + LINE_ROWS).contains(&row);
        for (input, total) in inputs.iter_mut().zip(simd.store(pool).0) {
            *input = (total >> (5 + u8::from(is_of_lines))).clamp(0, 127) as u8;
        }
    }
    inputs
}

/// A layer's sums.
#[inline(always)]
fn dense<S: Simd, const GROUPS: usize, const PARTS: usize>(
    simd: S,
    layer: &Dense<GROUPS, PARTS>,
    inputs: &[u8],
) -> [[i32; SUMS]; PARTS] {
    let mut sums = [simd.load_sums(&[0; SUMS]); PARTS];
    for (sums, biases) in sums.iter_mut().zip(&layer.biases) {
        *sums = simd.load_sums(biases);
    }
    for (&inputs, weights) in inputs.as_chunks().0.iter().zip(&layer.weights) {
        for (sums, weights) in sums.iter_mut().zip(weights) {
            *sums = simd.dot_bytes(*sums, inputs, weights);
        }
    }
    let mut outputs = [[0; SUMS]; PARTS];
    for (outputs, sums) in outputs.iter_mut().zip(sums) {
        *outputs = simd.store_sums(sums);
    }
    outputs
}

/// A layer's outputs, as the inputs of the next.
#[inline(always)]
pub(super) fn layer<S: Simd, const GROUPS: usize, const PARTS: usize>(
    simd: S,
    layer: &Dense<GROUPS, PARTS>,
    inputs: &[u8],
) -> [[u8; SUMS]; PARTS] {
    let (sums, mut outputs) = (dense(simd, layer, inputs), [[0; SUMS]; PARTS]);
    for (output, sum) in outputs.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        *output = (sum >> 6).clamp(0, 127) as u8;
    }
    outputs
}

/// Sets beside each move the product of its point's vectors with those that the position wants.
#[inline(always)]
pub(super) fn rate<S: Simd>(
    simd: S,
    network: &Network,
    lines: &Lines,
    position: &Position,
    (sums, hidden): (&Sums, &[u8]),
    moves: &mut [(Cell, i32)],
) {
    let outputs = dense(simd, &network.heads[position.side()].policy, hidden);
    let mut wanted = [Row::default(); MOVE_ROWS];
    for (row, outputs) in wanted.iter_mut().zip(outputs.as_flattened().as_chunks::<LANES>().0) {
        for (lane, output) in row.0.iter_mut().zip(outputs) {
            *lane = (output >> 3).clamp(-8191, 8191) as i16;
        }
    }
    for (cell, product) in moves {
        let [a, b, c, d] = codes(network, position, *cell);
        let mut products = simd.load_sums(&[0; SUMS]);
        for (row, wanted) in wanted[..POINT_ROWS].iter().enumerate() {
            let own = simd.relu(sum!(simd, [a, b, c, d].point[row]));
            products = simd.multiply_add(products, own, simd.load(wanted));
        }
        for (row, wanted) in wanted[POINT_ROWS..].iter().enumerate() {
            let heard = heard(simd, lines, sums, (*cell, [a, b, c, d]), row);
            products = simd.multiply_add(products, heard, simd.load(wanted));
        }
        *product = simd.total(products);
    }
}
