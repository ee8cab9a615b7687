//! The evaluation: networks that are kept up to date move by move, in integers.

mod large;
pub(crate) mod offsets;
mod reader;
pub(crate) mod simd;
mod small;
#[cfg(test)]
mod tests;

#[cfg(feature = "lab")]
pub use large::bench::KernelBench;
use simd::Kernels;

use super::position::{Cell, Position};
use super::score::ESTIMATE_LIMIT;

/// Which network evaluates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NetworkSize {
    /// Never changes, so that the levels which play with it keep their strength.
    Small,
    Large,
}

impl NetworkSize {
    /// WebAssembly is only for the Previewer's mock, which has no room for the large network.
    pub(crate) const STRONGEST: Self =
        if cfg!(target_family = "wasm") { Self::Small } else { Self::Large };
}

pub(crate) enum Evaluator {
    Small(small::Evaluator<'static>),
    Large(large::Evaluator<'static>),
}

impl Evaluator {
    /// An evaluator for `position` and whatever is played from it, in a search of about `nodes`.
    pub(crate) fn new(size: NetworkSize, position: &Position, nodes: u64) -> Self {
        let (rule, kernels) = (position.rule(), Kernels::fastest());
        match (size, NetworkSize::STRONGEST) {
            (NetworkSize::Large, NetworkSize::Large) => {
                let network = large::Network::built_in(rule);
                Self::Large(large::Evaluator::new(network, kernels, position, nodes))
            }
            _ => Self::Small(small::Evaluator::new(
                small::Network::built_in(rule),
                kernels,
                position,
            )),
        }
    }

    /// The estimated score for the side to move.
    #[inline]
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        let value = match self {
            Self::Small(small) => small.value(position),
            Self::Large(large) => large.value(position),
        };
        value.clamp(-ESTIMATE_LIMIT, ESTIMATE_LIMIT)
    }

    /// Starts to fetch what is remembered of the position with this hash.
    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        if let Self::Large(large) = self {
            large.prefetch(hash);
        }
    }

    /// Sets the policy logit, in 1/64, beside each move.
    #[inline]
    pub(crate) fn rate(&mut self, position: &Position, moves: &mut [(Cell, i32)]) {
        match self {
            Self::Small(small) => small.rate(position, moves),
            Self::Large(large) => large.rate(position, moves),
        }
    }
}
