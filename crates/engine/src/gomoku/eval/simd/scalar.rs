//! Plain Rust: what the other versions must equal, and what runs in WebAssembly.

use std::array::from_fn;

use super::{Block, LANES, Row, SUMS, Simd};

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Scalar {
    #[inline(never)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        kernel()
    }
}

impl Simd for Scalar {
    type Lanes = [i16; LANES];
    type Sums = [i32; SUMS];

    #[inline(always)]
    fn load(self, row: &Row) -> Self::Lanes {
        row.0
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Row {
        Row(lanes)
    }

    #[inline(always)]
    fn add(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| one[lane].wrapping_add(other[lane]))
    }

    #[inline(always)]
    fn subtract(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| one[lane].wrapping_sub(other[lane]))
    }

    #[inline(always)]
    fn relu(self, lanes: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| lanes[lane].max(0))
    }

    #[inline(always)]
    fn scale(self, lanes: Self::Lanes, factors: Self::Lanes) -> Self::Lanes {
        from_fn(|lane| {
            ((i32::from(lanes[lane]) * i32::from(factors[lane]) + (1 << 14)) >> 15) as i16
        })
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Self::Lanes {
        from_fn(|lane| pair[lane % 2])
    }

    #[inline(always)]
    fn load_sums(self, sums: &[i32; SUMS]) -> Self::Sums {
        *sums
    }

    #[inline(always)]
    fn store_sums(self, sums: Self::Sums) -> [i32; SUMS] {
        sums
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, one: Self::Lanes, other: Self::Lanes) -> Self::Sums {
        let product = |lane: usize| i32::from(one[lane]) * i32::from(other[lane]);
        from_fn(|sum| sums[sum].wrapping_add(product(2 * sum).wrapping_add(product(2 * sum + 1))))
    }

    #[inline(always)]
    fn dot_bytes(self, sums: Self::Sums, inputs: [u8; 4], weights: &Block) -> Self::Sums {
        from_fn(|sum| {
            let product =
                |input: usize| i32::from(inputs[input]) * i32::from(weights.0[sum][input]);
            sums[sum].wrapping_add(product(0) + product(1) + product(2) + product(3))
        })
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
