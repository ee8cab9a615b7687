//! AArch64, where the phone runs. A row is four registers.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::{Block, Row, SUMS, Simd, cast};

/// With `DOT` it also uses the dot-product instruction, which came with Armv8.2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon<const DOT: bool>(());

impl<const DOT: bool> Neon<DOT> {
    pub(super) fn detect() -> Option<Self> {
        let has_enough = !DOT || is_aarch64_feature_detected!("dotprod");
        (is_aarch64_feature_detected!("neon") && has_enough).then_some(Self(()))
    }

    #[inline(never)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        kernel()
    }
}

/// An expression of NEON instructions, for each register of a row.
macro_rules! each {
    (|$register:ident| $instructions:expr) => {
        // SAFETY: this is used only in methods of `Neon`, which shows that the processor has them.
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
                {
                    let $register = 2;
                    $instructions
                },
                {
                    let $register = 3;
                    $instructions
                },
            ]
        }
    };
}

impl<const DOT: bool> Simd for Neon<DOT> {
    type Lanes = [int16x8_t; 4];
    type Sums = [int32x4_t; 4];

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
        each!(|part| vaddq_s16(one[part], other[part]))
    }

    #[inline(always)]
    fn subtract(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes {
        each!(|part| vsubq_s16(one[part], other[part]))
    }

    #[inline(always)]
    fn relu(self, lanes: Self::Lanes) -> Self::Lanes {
        each!(|part| vmaxq_s16(lanes[part], vdupq_n_s16(0)))
    }

    #[inline(always)]
    fn scale(self, lanes: Self::Lanes, factors: Self::Lanes) -> Self::Lanes {
        each!(|part| vqrdmulhq_s16(lanes[part], factors[part]))
    }

    #[inline(always)]
    fn repeat(self, [even, odd]: [i16; 2]) -> Self::Lanes {
        let pair = i32::from(odd) << 16 | i32::from(even as u16);
        each!(|_part| vreinterpretq_s16_s32(vdupq_n_s32(pair)))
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
        each!(|part| {
            let low = vmull_s16(vget_low_s16(one[part]), vget_low_s16(other[part]));
            vaddq_s32(sums[part], vpaddq_s32(low, vmull_high_s16(one[part], other[part])))
        })
    }

    #[inline(always)]
    fn dot_bytes(self, sums: Self::Sums, inputs: [u8; 4], weights: &Block) -> Self::Sums {
        let weights: [int8x16_t; 4] = cast!(weights);
        each!(|part| {
            let inputs = vreinterpretq_s8_s32(vdupq_n_s32(i32::from_le_bytes(inputs)));
            let (mut sum, weights) = (sums[part], weights[part]);
            if DOT {
                // Its intrinsic is not in stable Rust.
                asm!(
                    ".arch_extension dotprod",
                    "sdot {sum:v}.4s, {inputs:v}.16b, {weights:v}.16b",
                    sum = inout(vreg) sum,
                    inputs = in(vreg) inputs,
                    weights = in(vreg) weights,
                    options(pure, nomem, nostack, preserves_flags),
                );
                sum
            } else {
                let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
                vpadalq_s16(sum, vpaddq_s16(low, vmull_high_s8(inputs, weights)))
            }
        })
    }

    #[inline(always)]
    fn total(self, [first, second, third, fourth]: Self::Sums) -> i32 {
        // SAFETY: `self` shows that the processor has NEON.
        unsafe { vaddvq_s32(vaddq_s32(vaddq_s32(first, second), vaddq_s32(third, fourth))) }
    }
}
