//! The small network.
//!
//! An empty point's vector is the sum of its four lines' vectors, with what is negative cut off.
//! The sum over all empty points, the pool, goes through one hidden layer. That gives the value of
//! the position, and a vector whose product with a point's own says how likely a move there is.

mod kernels;
mod network;

use std::array::from_fn;

pub(super) use network::Network;
use network::Vector;

use super::simd::{Kernels, LANES, Row, dispatch};
use crate::gomoku::position::{Cell, Position};
use crate::gomoku::score::LOGIT;

/// What is known of the position at one ply.
#[derive(Clone, Copy, Default)]
struct Frame {
    hash: u64,
    pool: Vector,
    hidden: Option<Row>,
}

pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    kernels: Kernels,
    first_ply: usize,
    /// Most nodes are fours that are never evaluated, so frames are brought up to date on demand.
    frames: Vec<Frame>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, kernels: Kernels, position: &Position) -> Self {
        let pool = dispatch!(kernels, kernels::pool, network, position);
        let frames = vec![Frame { hash: position.hash(), pool, hidden: None }];
        Self { network, kernels, first_ply: position.ply(), frames }
    }

    fn hidden(&mut self, position: &Position) -> Row {
        let last = position.ply() - self.first_ply;
        if self.frames.len() <= last {
            self.frames.resize(last + 1, Frame::default());
        }
        let stale = position.stale_plies(self.first_ply, |index| self.frames[index].hash);
        for ply in stale {
            let index = ply - self.first_ply;
            let mut pool = self.frames[index - 1].pool;
            if position.move_at(ply) != Cell::NONE {
                let covered = position.spots()[position.move_at(ply).index()].patterns;
                let changes = position.changes_at(ply);
                pool =
                    dispatch!(self.kernels, kernels::update, self.network, &pool, covered, changes);
            }
            self.frames[index] = Frame { hash: position.hash_at(ply), pool, hidden: None };
        }
        let (frame, layer) = (&mut self.frames[last], &self.network.heads[position.side()].hidden);
        *frame.hidden.get_or_insert_with(|| {
            let sums = dispatch!(self.kernels, kernels::dense, layer, &frame.pool);
            let (sums, biases) = (sums.as_flattened(), layer.biases.as_flattened());
            Row(from_fn(|unit| {
                ((sums[unit] >> 12) + i32::from(biases[unit])).clamp(0, 8191) as i16
            }))
        })
    }

    pub(super) fn value(&mut self, position: &Position) -> i32 {
        let (hidden, head) = (self.hidden(position), &self.network.heads[position.side()]);
        let products = hidden
            .0
            .iter()
            .zip(head.value)
            .map(|(&unit, weight)| i32::from(unit) * i32::from(weight));
        let logit = (products.fold(0, i32::wrapping_add) >> 10) + i32::from(head.value_bias);
        logit * LOGIT / 256
    }

    pub(super) fn rate(&mut self, position: &Position, moves: &mut [(Cell, i32)]) {
        let (hidden, head) = (self.hidden(position), &self.network.heads[position.side()]);
        let sums = dispatch!(self.kernels, kernels::dense, &head.policy, &[hidden]);
        let (sums, biases) = (sums.as_flattened(), head.policy.biases.as_flattened());
        let wanted = from_fn(|row| {
            Row(from_fn(|lane| {
                let channel = LANES * row + lane;
                ((sums[channel] >> 10) + i32::from(biases[channel])).clamp(-8191, 8191) as i16
            }))
        });
        dispatch!(self.kernels, kernels::rate, self.network, &wanted, position, moves);
        head.bonuses.add_to(position, moves);
    }
}
