//! The kernels for AArch64, where the phone runs them.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::lines_of;
use crate::gomoku::eval::network::{CHANNELS, Dense, Patterns, Vector};
use crate::gomoku::position::{Cell, Change, SLOTS, Spot};

const REGISTERS: usize = CHANNELS / 8;

#[inline(always)]
fn load(vector: &Vector) -> &[int16x8_t; REGISTERS] {
    // SAFETY: both are plain integers of one size, and a `Vector` is aligned to 64 bytes.
    unsafe { &*std::ptr::from_ref(vector).cast() }
}

#[inline]
#[target_feature(enable = "neon")]
fn point(table: &Patterns, patterns: [u16; 4]) -> [int16x8_t; REGISTERS] {
    let mut sums = [vdupq_n_s16(0); REGISTERS];
    for pattern in patterns {
        for (sum, &line) in sums.iter_mut().zip(load(table.get(pattern))) {
            *sum = vaddq_s16(*sum, line);
        }
    }
    sums.map(|sum| vmaxq_s16(sum, vdupq_n_s16(0)))
}

#[target_feature(enable = "neon")]
pub(super) fn update(table: &Patterns, pool: &mut Vector, covered: [u16; 4], changes: &[Change]) {
    let (mut totals, zero) = (*load(pool), vdupq_n_s16(0));
    for (total, lost) in totals.iter_mut().zip(point(table, covered)) {
        *total = vsubq_s16(*total, lost);
    }
    for change in changes {
        let [first, second, third, old, new] = lines_of(table, change).map(load);
        for (part, total) in totals.iter_mut().enumerate() {
            let rest = vaddq_s16(vaddq_s16(first[part], second[part]), third[part]);
            let with = |line| vmaxq_s16(vaddq_s16(rest, line), zero);
            *total = vaddq_s16(*total, vsubq_s16(with(new[part]), with(old[part])));
        }
    }
    // SAFETY: both are plain integers of one size.
    *pool = unsafe { transmute::<[int16x8_t; REGISTERS], Vector>(totals) };
}

#[target_feature(enable = "neon")]
pub(super) fn dense<const PAIRS: usize, const OUTPUTS: usize>(
    layer: &Dense<PAIRS, OUTPUTS>,
    inputs: &[[i16; 2]],
) -> [i32; OUTPUTS] {
    const { assert!(OUTPUTS.is_multiple_of(4) && OUTPUTS <= CHANNELS) };
    let mut totals = [vdupq_n_s32(0); CHANNELS / 4];
    for (&[even, odd], weights) in inputs.iter().zip(&layer.weights) {
        for (total, weights) in totals.iter_mut().zip(weights.as_chunks::<4>().0) {
            // SAFETY: the load reads eight numbers, and `weights` is four pairs.
            let int16x4x2_t(evens, odds) = unsafe { vld2_s16(weights.as_ptr().cast()) };
            *total = vmlal_n_s16(vmlal_n_s16(*total, evens, even), odds, odd);
        }
    }
    // SAFETY: both are plain integers of one size.
    let sums = unsafe { transmute::<[int32x4_t; CHANNELS / 4], [i32; CHANNELS]>(totals) };
    std::array::from_fn(|output| sums[output])
}

#[target_feature(enable = "neon")]
pub(super) fn rate(
    table: &Patterns,
    wanted: &Vector,
    spots: &[Spot; SLOTS],
    moves: &mut [(Cell, i32)],
) {
    let wanted = *load(wanted);
    for (cell, product) in moves {
        let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
        for (part, wanted) in point(table, spots[cell.index()].patterns).into_iter().zip(wanted) {
            low = vmlal_s16(low, vget_low_s16(part), vget_low_s16(wanted));
            high = vmlal_high_s16(high, part, wanted);
        }
        *product = vaddvq_s32(vaddq_s32(low, high));
    }
}
