//! The network's three kernels. Every version wraps on overflow alike, so all agree bit for bit.

#[cfg(target_arch = "x86_64")]
#[path = "avx2.rs"]
mod native;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[path = "neon.rs"]
mod native;
pub(crate) mod scalar;

#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
use scalar as native;

use super::network::{Dense, Patterns, Vector};
use crate::gomoku::position::{Cell, Change, SLOTS, Spot};

/// Which version of the kernels runs.
#[derive(Clone, Copy)]
pub(crate) struct Kernels {
    /// Set only where the processor has the instructions of `native`.
    native: bool,
}

macro_rules! dispatch {
    ($kernels:ident.$kernel:ident($($argument:expr),*)) => {
        if $kernels.native {
            // SAFETY: `Kernels::fastest` has seen that the processor has the instructions.
            #[allow(unsafe_code, unused_unsafe)]
            unsafe { native::$kernel($($argument),*) }
        } else {
            scalar::$kernel($($argument),*)
        }
    };
}

impl Kernels {
    #[cfg(any(test, feature = "lab"))]
    pub(crate) const SCALAR: Self = Self { native: false };

    pub(crate) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        let native = is_x86_feature_detected!("avx2");
        #[cfg(not(target_arch = "x86_64"))]
        let native = true;
        Self { native }
    }

    /// Brings `pool` past a move that covered one point and changed others.
    pub(crate) fn update(
        self,
        table: &Patterns,
        pool: &mut Vector,
        covered: [u16; 4],
        changes: &[Change],
    ) {
        dispatch!(self.update(table, pool, covered, changes))
    }

    /// A layer's sums, without its biases.
    pub(crate) fn dense<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        layer: &Dense<PAIRS, OUTPUTS>,
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        dispatch!(self.dense(layer, inputs.as_chunks().0))
    }

    /// Sets beside each move the product of its point's vector with `wanted`.
    pub(crate) fn rate(
        self,
        table: &Patterns,
        wanted: &Vector,
        spots: &[Spot; SLOTS],
        moves: &mut [(Cell, i32)],
    ) {
        dispatch!(self.rate(table, wanted, spots, moves))
    }
}

/// Starts to bring `value` into the cache.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect that a program can see, and every x86-64 processor has it.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: as above.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) value, options(nostack, readonly, preserves_flags));
    }
}

/// The vectors of a change: the three lines that stay, then the old one and the new one.
#[inline(always)]
fn lines_of<'a>(table: &'a Patterns, change: &Change) -> [&'a Vector; 5] {
    let before =
        |other: u8| table.get(change.before.patterns[usize::from(change.line ^ other) % 4]);
    [before(1), before(2), before(3), before(0), table.get(change.pattern)]
}
