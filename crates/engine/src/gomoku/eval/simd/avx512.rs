//! x86-64 with AVX-512 and its dot products (VNNI). A row is one register.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Block, Row, SUMS, Simd, cast};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let has_both =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni");
        has_both.then_some(Self(()))
    }

    /// The kernel is compiled for AVX-512, since it is inlined into a function that is.
    #[inline]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vnni")]
        fn with_avx512<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `self` shows that the processor has both.
        unsafe { with_avx512(kernel) }
    }
}

macro_rules! avx512 {
    ($instructions:expr) => {
        // SAFETY: this is used only in methods of `Avx512`, which shows that the processor has them.
        unsafe { $instructions }
    };
}

impl Simd for Avx512 {
    type Lanes = __m512i;
    type Sums = __m512i;

    #[inline(always)]
    fn load(self, row: &Row) -> __m512i {
        cast!(row)
    }

    #[inline(always)]
    fn store(self, lanes: __m512i) -> Row {
        cast!(&lanes)
    }

    #[inline(always)]
    fn add(self, one: __m512i, other: __m512i) -> __m512i {
        avx512!(_mm512_add_epi16(one, other))
    }

    #[inline(always)]
    fn subtract(self, one: __m512i, other: __m512i) -> __m512i {
        avx512!(_mm512_sub_epi16(one, other))
    }

    #[inline(always)]
    fn relu(self, lanes: __m512i) -> __m512i {
        avx512!(_mm512_max_epi16(lanes, _mm512_setzero_si512()))
    }

    #[inline(always)]
    fn scale(self, lanes: __m512i, factors: __m512i) -> __m512i {
        avx512!(_mm512_mulhrs_epi16(lanes, factors))
    }

    #[inline(always)]
    fn repeat(self, [even, odd]: [i16; 2]) -> __m512i {
        avx512!(_mm512_set1_epi32(i32::from(odd) << 16 | i32::from(even as u16)))
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; SUMS]) -> __m512i {
        cast!(sums)
    }

    #[inline(always)]
    fn store_sums(self, sums: __m512i) -> [i32; SUMS] {
        cast!(&sums)
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m512i, one: __m512i, other: __m512i) -> __m512i {
        avx512!(_mm512_add_epi32(sums, _mm512_madd_epi16(one, other)))
    }

    #[inline(always)]
    fn dot_bytes(self, sums: __m512i, inputs: [u8; 4], weights: &Block) -> __m512i {
        let weights = cast!(weights);
        avx512!(_mm512_dpbusd_epi32(sums, _mm512_set1_epi32(i32::from_le_bytes(inputs)), weights))
    }

    #[inline(always)]
    fn total(self, sums: __m512i) -> i32 {
        avx512!(_mm512_reduce_add_epi32(sums))
    }
}
