//! The kernels for x86-64 with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lines_of;
use crate::gomoku::eval::network::{CHANNELS, Dense, Patterns, Vector};
use crate::gomoku::position::{Cell, Change, SLOTS, Spot};

const REGISTERS: usize = CHANNELS / 16;

#[inline(always)]
fn load(vector: &Vector) -> &[__m256i; REGISTERS] {
    // SAFETY: both are plain integers of one size, and a `Vector` is aligned to 64 bytes.
    unsafe { &*std::ptr::from_ref(vector).cast() }
}

#[inline]
#[target_feature(enable = "avx2")]
fn point(table: &Patterns, patterns: [u16; 4]) -> [__m256i; REGISTERS] {
    let mut sums = [_mm256_setzero_si256(); REGISTERS];
    for pattern in patterns {
        for (sum, &line) in sums.iter_mut().zip(load(table.get(pattern))) {
            *sum = _mm256_add_epi16(*sum, line);
        }
    }
    for sum in &mut sums {
        *sum = _mm256_max_epi16(*sum, _mm256_setzero_si256());
    }
    sums
}

#[target_feature(enable = "avx2")]
pub(super) fn update(table: &Patterns, pool: &mut Vector, covered: [u16; 4], changes: &[Change]) {
    let (mut totals, zero) = (*load(pool), _mm256_setzero_si256());
    for (total, lost) in totals.iter_mut().zip(point(table, covered)) {
        *total = _mm256_sub_epi16(*total, lost);
    }
    for change in changes {
        let [first, second, third, old, new] = lines_of(table, change);
        for (part, total) in totals.iter_mut().enumerate() {
            let rest = _mm256_add_epi16(
                _mm256_add_epi16(load(first)[part], load(second)[part]),
                load(third)[part],
            );
            let gained = _mm256_max_epi16(_mm256_add_epi16(rest, load(new)[part]), zero);
            let lost = _mm256_max_epi16(_mm256_add_epi16(rest, load(old)[part]), zero);
            *total = _mm256_add_epi16(*total, _mm256_sub_epi16(gained, lost));
        }
    }
    // SAFETY: both are plain integers of one size.
    *pool = unsafe { transmute::<[__m256i; REGISTERS], Vector>(totals) };
}

#[target_feature(enable = "avx2")]
pub(super) fn dense<const PAIRS: usize, const OUTPUTS: usize>(
    layer: &Dense<PAIRS, OUTPUTS>,
    inputs: &[[i16; 2]],
) -> [i32; OUTPUTS] {
    const { assert!(OUTPUTS.is_multiple_of(8) && OUTPUTS <= CHANNELS) };
    let mut totals = [_mm256_setzero_si256(); CHANNELS / 8];
    for (&[even, odd], weights) in inputs.iter().zip(&layer.weights) {
        let pair = _mm256_set1_epi32(i32::from(odd) << 16 | i32::from(even as u16));
        for (total, &weights) in totals.iter_mut().zip(weights.as_chunks::<8>().0) {
            // SAFETY: both are plain integers of one size.
            let weights = unsafe { transmute::<[[i16; 2]; 8], __m256i>(weights) };
            *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pair, weights));
        }
    }
    // SAFETY: both are plain integers of one size.
    let sums = unsafe { transmute::<[__m256i; CHANNELS / 8], [i32; CHANNELS]>(totals) };
    std::array::from_fn(|output| sums[output])
}

#[target_feature(enable = "avx2")]
pub(super) fn rate(
    table: &Patterns,
    wanted: &Vector,
    spots: &[Spot; SLOTS],
    moves: &mut [(Cell, i32)],
) {
    let wanted = *load(wanted);
    for (cell, product) in moves {
        let mut sum = _mm256_setzero_si256();
        for (part, wanted) in point(table, spots[cell.index()].patterns).into_iter().zip(wanted) {
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(part, wanted));
        }
        let four = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        *product = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)));
    }
}
