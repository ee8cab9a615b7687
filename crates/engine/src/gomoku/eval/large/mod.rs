//! The large network. Points that share a line hear of each other, so it sees threats that connect.
//!
//! 1. Each empty point has a vector of its own, from its four line patterns.
//! 2. It sends a message to each of its four lines. A line's vector is the sum of its messages.
//! 3. Each point near a stone hears its four lines, as far as its patterns let it.
//! 4. The sums of all three, the pools, go through a hidden layer. That gives the value, and a vector
//!    whose product with a point's own and with what it hears says how likely a move there is.
//!
//! The first two steps are updated move by move. They count only what has changed since the empty
//! board, so that they mean the same on a board of any size.

#[cfg(feature = "lab")]
pub(super) mod bench;
mod kernels;
mod lines;
mod network;

use lines::{Lines, MOST_LINES};
pub(super) use network::Network;
use network::{HIDDEN, LineVector, POINT_ROWS};

use super::simd::{Kernels, Row, SUMS, dispatch, prefetch};
use crate::gomoku::position::{Cell, Position};
use crate::gomoku::score::LOGIT;

/// The most values that are remembered. A search meets many positions again.
const MOST_REMEMBERED: u64 = 1 << 16;

/// What is updated move by move.
#[derive(Clone)]
struct Sums {
    points: [Row; POINT_ROWS],
    lines: [LineVector; MOST_LINES],
}

/// What is known of the position at one ply.
#[derive(Clone)]
struct Frame {
    hash: u64,
    hidden: Option<[[u8; SUMS]; HIDDEN / SUMS]>,
    sums: Sums,
}

pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    kernels: Kernels,
    lines: Box<Lines>,
    first_ply: usize,
    /// Most nodes are fours that are never evaluated, so frames are brought up to date on demand.
    frames: Vec<Frame>,
    /// A hash, with the value in place of its low 16 bits, which choose the slot.
    values: Vec<u64>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(
        network: &'a Network,
        kernels: Kernels,
        position: &Position,
        nodes: u64,
    ) -> Self {
        let lines = Box::new(Lines::new(position.size()));
        let mut sums = Sums { points: Default::default(), lines: [network.line_bias; MOST_LINES] };
        for ply in (1..=position.ply()).filter(|&ply| position.move_at(ply) != Cell::NONE) {
            dispatch!(kernels, kernels::update, network, &lines, position, ply, &mut sums);
        }
        let frames = vec![Frame { hash: position.hash(), hidden: None, sums }];
        let values = vec![0; nodes.clamp(1, MOST_REMEMBERED).next_power_of_two() as usize];
        Self { network, kernels, lines, first_ply: position.ply(), frames, values }
    }

    /// Brings the position's frame up to date, and gives its hidden layer.
    fn hidden(&mut self, position: &Position) -> [[u8; SUMS]; HIDDEN / SUMS] {
        let Self { network, kernels, ref lines, first_ply, ref mut frames, .. } = *self;
        let last = position.ply() - first_ply;
        while frames.len() <= last {
            frames.push(Frame { hash: 0, ..frames[0].clone() });
        }
        for ply in position.stale_plies(first_ply, |index| frames[index].hash) {
            let [before, frame, ..] = &mut frames[ply - first_ply - 1..] else { unreachable!() };
            frame.hash = position.hash_at(ply);
            frame.hidden = None;
            frame.sums.points = before.sums.points;
            frame.sums.lines[..lines.count].copy_from_slice(&before.sums.lines[..lines.count]);
            if position.move_at(ply) != Cell::NONE {
                dispatch!(kernels, kernels::update, network, lines, position, ply, &mut frame.sums);
            }
        }
        let Frame { hidden, sums, .. } = &mut frames[last];
        *hidden.get_or_insert_with(|| {
            let pools = dispatch!(kernels, kernels::pool, network, lines, position, sums);
            let layer = &network.heads[position.side()].hidden;
            dispatch!(kernels, kernels::layer, layer, pools.as_flattened())
        })
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.values.len() - 1)
    }

    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.values[self.slot(hash)]);
    }

    pub(super) fn value(&mut self, position: &Position) -> i32 {
        let (hash, slot) = (position.hash(), self.slot(position.hash()));
        if self.values[slot] >> 16 == hash >> 16 {
            return (self.values[slot] as i16).into();
        }
        let (hidden, head) = (self.hidden(position), &self.network.heads[position.side()]);
        let units =
            dispatch!(self.kernels, kernels::layer, &head.value_hidden, hidden.as_flattened());
        let units = units.as_flattened().iter().zip(head.value);
        let sum: i32 = units.map(|(&unit, weight)| i32::from(unit) * i32::from(weight)).sum();
        let logit = i64::from(sum) + i64::from(head.value_bias);
        let value =
            ((logit * i64::from(LOGIT)) >> 10).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        self.values[slot] = hash >> 16 << 16 | u64::from(value as u16);
        value.into()
    }

    pub(super) fn rate(&mut self, position: &Position, moves: &mut [(Cell, i32)]) {
        let hidden = self.hidden(position);
        let known = (&self.frames[position.ply() - self.first_ply].sums, hidden.as_flattened());
        dispatch!(self.kernels, kernels::rate, self.network, &self.lines, position, known, moves);
        self.network.bonuses.add_to(position, moves);
    }
}
