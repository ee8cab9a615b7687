//! x86-64 with AVX2. A row is two registers.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Block, Row, SUMS, Simd, cast};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// The kernel is compiled for AVX2, since it is inlined into a function that is.
    #[inline]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `self` shows that the processor has AVX2.
        unsafe { with_avx2(kernel) }
    }
}

/// An expression of AVX2 instructions, for each register of a row.
macro_rules! each {
    (|$register:ident| $instructions:expr) => {
        // SAFETY: this is used only in methods of `Avx2`, which shows that the processor has AVX2.
        unsafe {
            [
                {
                    let $register = 0;
                    $instructions
                },
                {
                    let $register = 1;
                    $instructions
                },
            ]
        }
    };
}

impl Simd for Avx2 {
    type Lanes = [__m256i; 2];
    type Sums = [__m256i; 2];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Lanes {
        cast!(row)
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Row {
        cast!(&lanes)
    }

    #[inline(always)]
    fn add(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes {
        each!(|half| _mm256_add_epi16(one[half], other[half]))
    }

    #[inline(always)]
    fn subtract(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes {
        each!(|half| _mm256_sub_epi16(one[half], other[half]))
    }

    #[inline(always)]
    fn relu(self, lanes: Self::Lanes) -> Self::Lanes {
        each!(|half| _mm256_max_epi16(lanes[half], _mm256_setzero_si256()))
    }

    #[inline(always)]
    fn scale(self, lanes: Self::Lanes, factors: Self::Lanes) -> Self::Lanes {
        each!(|half| _mm256_mulhrs_epi16(lanes[half], factors[half]))
    }

    #[inline(always)]
    fn repeat(self, [even, odd]: [i16; 2]) -> Self::Lanes {
        each!(|_half| _mm256_set1_epi32(i32::from(odd) << 16 | i32::from(even as u16)))
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; SUMS]) -> Self::Sums {
        cast!(sums)
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums) -> [i32; SUMS] {
        cast!(&sums)
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, one: Self::Lanes, other: Self::Lanes) -> Self::Sums {
        each!(|half| _mm256_add_epi32(sums[half], _mm256_madd_epi16(one[half], other[half])))
    }

    #[inline(always)]
    fn dot_bytes(self, sums: Self::Sums, inputs: [u8; 4], weights: &Block) -> Self::Sums {
        let weights: [__m256i; 2] = cast!(weights);
        each!(|half| {
            // With inputs of seven bits, a pair of products never saturates.
            let pairs =
                _mm256_maddubs_epi16(_mm256_set1_epi32(i32::from_le_bytes(inputs)), weights[half]);
            _mm256_add_epi32(sums[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
        })
    }

    #[inline(always)]
    fn total(self, [low, high]: Self::Sums) -> i32 {
        // SAFETY: `self` shows that the processor has AVX2.
        unsafe {
            let eight = _mm256_add_epi32(low, high);
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
