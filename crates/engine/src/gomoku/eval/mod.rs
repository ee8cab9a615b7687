//! The evaluation: a small network that is kept up to date move by move, in integers.
//!
//! An empty point's vector is the sum of its four lines' vectors, with what is negative cut off.
//! The sum over all empty points, the pool, goes through one hidden layer. That gives the value of
//! the position, and a vector whose product with a point's own says how likely a move there is.

pub(crate) mod network;
pub(crate) mod simd;
#[cfg(test)]
mod tests;

use network::{CHANNELS, HIDDEN, Network, OFFSETS, Vector};
use simd::Kernels;

use super::position::{Cell, Position, WIDTH};
use super::score::{ESTIMATE_LIMIT, LOGIT};

/// The hidden layer's output for one position.
pub(crate) type Summary = [i16; HIDDEN];

pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    kernels: Kernels,
    first_ply: usize,
    /// The pool at each ply from the first, with the hash of the position that it was made for.
    /// Most nodes are fours that are never evaluated, so pools are brought up to date on demand.
    pools: Vec<(u64, Vector)>,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for `position` and whatever is played from it.
    pub(crate) fn new(network: &'a Network, kernels: Kernels, position: &Position) -> Self {
        let mut pool = Vector([0; CHANNELS]);
        for cell in position.empty() {
            let vector =
                simd::scalar::point(&network.patterns, position.spots()[cell.index()].patterns);
            pool.0 = std::array::from_fn(|channel| pool.0[channel].wrapping_add(vector[channel]));
        }
        Self { network, kernels, first_ply: position.ply(), pools: vec![(position.hash(), pool)] }
    }

    pub(crate) fn summarise(&mut self, position: &Position) -> Summary {
        let last = position.ply() - self.first_ply;
        if self.pools.len() <= last {
            self.pools.resize(last + 1, (0, Vector([0; CHANNELS])));
        }
        let is_current =
            |&index: &usize| self.pools[index].0 == position.hash_at(self.first_ply + index);
        let current = (1..=last).rfind(is_current).unwrap_or(0);
        for index in current + 1..=last {
            let ply = self.first_ply + index;
            let played = position.move_at(ply);
            self.pools[index] = (position.hash_at(ply), self.pools[index - 1].1);
            if played != Cell::NONE {
                let covered = position.spots()[played.index()].patterns;
                let pool = &mut self.pools[index].1;
                self.kernels.update(
                    &self.network.patterns,
                    pool,
                    covered,
                    position.changes_at(ply),
                );
            }
        }
        let layer = &self.network.heads[position.side()].hidden;
        let sums = self.kernels.dense(layer, &self.pools[last].1.0);
        std::array::from_fn(|unit| {
            ((sums[unit] >> 12) + i32::from(layer.biases[unit])).clamp(0, 8191) as i16
        })
    }

    /// The estimated score for the side to move.
    pub(crate) fn value(&self, position: &Position, summary: &Summary) -> i32 {
        let head = &self.network.heads[position.side()];
        let logit = (simd::scalar::dot(summary, &head.value) >> 10) + i32::from(head.value_bias);
        (logit * LOGIT / 256).clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT)
    }

    /// Sets the policy logit beside each move.
    pub(crate) fn rate(&self, position: &Position, summary: &Summary, moves: &mut [(Cell, i32)]) {
        let head = &self.network.heads[position.side()];
        let sums = self.kernels.dense(&head.policy, summary);
        let wanted = Vector(std::array::from_fn(|channel| {
            ((sums[channel] >> 10) + i32::from(head.policy.biases[channel])).clamp(-8191, 8191)
                as i16
        }));
        self.kernels.rate(&self.network.patterns, &wanted, position.spots(), moves);
        let offsets = position.recent().map(offset_from);
        for (cell, logit) in moves {
            let bonus = |back: usize| i32::from(head.offsets[back][offsets[back](*cell)]);
            *logit = (*logit >> 8) + bonus(0) + bonus(1);
        }
    }
}

/// The rows of `GRID` are wide enough that the difference of two places tells both distances.
const GRID_WIDTH: usize = 2 * WIDTH;
const GRID_CENTRE: usize = WIDTH * GRID_WIDTH + WIDTH;
/// Where `Cell::NONE` is looked up: far enough out that no real difference lands there.
const NOWHERE: usize = 2048;

/// The offset class of each difference of places.
static GRID: [u8; 2 * NOWHERE] = {
    let mut grid = [OFFSETS as u8 - 1; 2 * NOWHERE];
    let mut index = 0;
    while index < GRID_WIDTH * GRID_WIDTH {
        let (x, y) = ((index % GRID_WIDTH).abs_diff(WIDTH), (index / GRID_WIDTH).abs_diff(WIDTH));
        let (near, far) = if x < y { (x, y) } else { (y, x) };
        grid[index] = (if near < 5 { near } else { 5 } * 6 + if far < 5 { far } else { 5 }) as u8;
        index += 1;
    }
    grid
};

/// Tells how a move lies to `earlier`, as an index below `OFFSETS`.
pub(crate) fn offset_from(earlier: Cell) -> impl Fn(Cell) -> usize {
    let place = |cell: Cell| cell.index() + cell.y() * (GRID_WIDTH - WIDTH);
    let origin = if earlier == Cell::NONE { NOWHERE } else { GRID_CENTRE - place(earlier) };
    move |cell| GRID[(origin + place(cell)) % GRID.len()].into()
}
