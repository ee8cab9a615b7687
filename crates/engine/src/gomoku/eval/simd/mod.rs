//! Vector instructions behind one interface. A kernel is written once, against [`Simd`].
//!
//! Every version rounds and overflows alike, so all agree bit for bit.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(target_arch = "aarch64")]
pub(super) mod neon;
pub(super) mod scalar;

/// The numbers in a row.
pub(crate) const LANES: usize = 32;
/// The 32-bit sums in as many bytes.
pub(crate) const SUMS: usize = LANES / 2;

/// A cache line of 16-bit numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; LANES]);

/// A cache line of 8-bit weights: four for each of sixteen sums.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Block(pub(crate) [[i8; 4]; SUMS]);

/// Holding a value of such a type shows that the processor has its instructions.
pub(crate) trait Simd: Copy {
    /// A row in registers.
    type Lanes: Copy;
    type Sums: Copy;

    fn load(self, row: &Row) -> Self::Lanes;
    fn store(self, lanes: Self::Lanes) -> Row;
    fn add(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes;
    fn subtract(self, one: Self::Lanes, other: Self::Lanes) -> Self::Lanes;
    /// Cuts what is negative to zero.
    fn relu(self, lanes: Self::Lanes) -> Self::Lanes;
    /// Each product over 2¹⁵, rounded. `lanes` must not be negative.
    fn scale(self, lanes: Self::Lanes, factors: Self::Lanes) -> Self::Lanes;
    /// Two numbers, repeated along a row.
    fn repeat(self, pair: [i16; 2]) -> Self::Lanes;

    fn load_sums(self, sums: &[i32; SUMS]) -> Self::Sums;
    fn store_sums(self, sums: Self::Sums) -> [i32; SUMS];
    /// Adds the products of each pair of lanes to its sum.
    fn multiply_add(self, sums: Self::Sums, one: Self::Lanes, other: Self::Lanes) -> Self::Sums;
    /// Adds to each sum the products of its four weights with `inputs`, which are at most 127.
    fn dot_bytes(self, sums: Self::Sums, inputs: [u8; 4], weights: &Block) -> Self::Sums;
    fn total(self, sums: Self::Sums) -> i32;

    #[inline(always)]
    fn sum<const COUNT: usize>(self, rows: [&Row; COUNT]) -> Self::Lanes {
        let mut sum = self.load(rows[0]);
        for row in &rows[1..] {
            sum = self.add(sum, self.load(row));
        }
        sum
    }

    /// What an activation gains when its input goes from `old` to `new`.
    #[inline(always)]
    fn gain(self, old: Self::Lanes, new: Self::Lanes) -> Self::Lanes {
        self.subtract(self.relu(new), self.relu(old))
    }
}

/// Sees 64 bytes of integers as other integers.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! cast {
    ($integers:expr) => {
        // SAFETY: rows, blocks, sums and their registers are all 64 bytes, any of which are valid.
        unsafe { std::mem::transmute_copy($integers) }
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use cast;

/// Which version of the kernels runs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernels {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon<false>),
    #[cfg(target_arch = "aarch64")]
    NeonWithDot(neon::Neon<true>),
}

impl Kernels {
    /// The versions that this processor can run, slowest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        let versions = [
            Some(Self::Scalar),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::Neon),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::NeonWithDot),
        ];
        versions.into_iter().flatten()
    }

    pub(crate) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }

    #[cfg(feature = "lab")]
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Scalar => "plain Rust",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "NEON",
            #[cfg(target_arch = "aarch64")]
            Self::NeonWithDot(_) => "NEON with dot products",
        }
    }
}

/// Calls a kernel, whose first argument is a [`Simd`], in the version that `kernels` names.
macro_rules! dispatch {
    ($kernels:expr, $kernel:path, $($argument:expr),*) => {{
        use $crate::gomoku::eval::simd::{Kernels, scalar::Scalar};
        macro_rules! run {
            ($simd:expr) => { $simd.run(#[inline(always)] || $kernel($simd, $($argument),*)) };
        }
        match $kernels {
            Kernels::Scalar => run!(Scalar),
            #[cfg(target_arch = "x86_64")]
            Kernels::Avx2(simd) => run!(simd),
            #[cfg(target_arch = "x86_64")]
            Kernels::Avx512(simd) => run!(simd),
            #[cfg(target_arch = "aarch64")]
            Kernels::Neon(simd) => run!(simd),
            #[cfg(target_arch = "aarch64")]
            Kernels::NeonWithDot(simd) => run!(simd),
        }
    }};
}
pub(super) use dispatch;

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
