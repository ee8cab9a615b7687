//! The weights, and the file that holds them.

#![cfg_attr(not(feature = "lab"), allow(unreachable_pub))]

use std::sync::{Arc, LazyLock};

use stonestairs_core::gomoku::Rule;

use crate::gomoku::position::ray::PATTERNS;

/// The length of a point's vector.
pub const CHANNELS: usize = 64;
/// The width of the layer that sums up the board.
pub const HIDDEN: usize = 32;
/// The ways in which a move can lie to an earlier one: six distances on each axis, or no such move.
pub const OFFSETS: usize = 37;

/// The format's name and version. Little-endian 16-bit numbers follow, in the order of the fields.
const MAGIC: &[u8; 8] = b"SSGNET\x01\x00";

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Vector(pub(crate) [i16; CHANNELS]);

/// A vector for each line pattern, in 1/64. Padding lets a mask replace the bounds check.
pub(crate) struct Patterns(Box<[Vector; PATTERNS.next_power_of_two()]>);

impl Patterns {
    #[inline(always)]
    pub(crate) fn get(&self, pattern: u16) -> &Vector {
        &self.0[usize::from(pattern) % self.0.len()]
    }
}

/// A fully connected layer. Inputs come in pairs, as the multiply-add instructions want them.
pub(crate) struct Dense<const PAIRS: usize, const OUTPUTS: usize> {
    pub(crate) weights: [[[i16; 2]; OUTPUTS]; PAIRS],
    pub(crate) biases: [i16; OUTPUTS],
}

/// The layers for one side to move. Weights count in 1/1024, biases and outputs in 1/256.
pub(crate) struct Head {
    pub(crate) hidden: Dense<{ CHANNELS / 2 }, HIDDEN>,
    /// Gives the vector against which each point is scored as a move.
    pub(crate) policy: Dense<{ HIDDEN / 2 }, CHANNELS>,
    pub(crate) value: [i16; HIDDEN],
    pub(crate) value_bias: i16,
    /// A move's bonus, in 1/64, for where it lies to each of the last two.
    pub(crate) offsets: [[i16; OFFSETS]; 2],
}

/// The evaluation's weights.
pub struct Network {
    pub(crate) patterns: Patterns,
    pub(crate) heads: [Head; 2],
}

impl Network {
    pub(crate) fn built_in(rule: Rule) -> Arc<Self> {
        fn load(bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::from_bytes(bytes).expect("the built-in weights are whole"))
        }
        static FREESTYLE: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("../../../weights/freestyle.bin")));
        static RENJU: LazyLock<Arc<Network>> =
            LazyLock::new(|| load(include_bytes!("../../../weights/renju.bin")));
        // An overline is too rare for the standard rule to need weights of its own.
        Arc::clone(if rule == Rule::Renju { &RENJU } else { &FREESTYLE })
    }

    /// Reads a weights file, unless it has another format or length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC)?);
        let mut vectors: Vec<_> =
            (0..PATTERNS).map(|_| reader.numbers().map(Vector)).collect::<Option<_>>()?;
        vectors.resize(PATTERNS.next_power_of_two(), Vector([0; CHANNELS]));
        let patterns = Patterns(vectors.try_into().ok()?);
        let heads = [reader.head()?, reader.head()?];
        reader.0.is_empty().then_some(Self { patterns, heads })
    }

    /// The weights file that holds `numbers`. A dense layer lists each input's weights in turn.
    #[cfg(feature = "lab")]
    pub fn file(numbers: impl IntoIterator<Item = i16>) -> Vec<u8> {
        MAGIC.iter().copied().chain(numbers.into_iter().flat_map(i16::to_le_bytes)).collect()
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn numbers<const COUNT: usize>(&mut self) -> Option<[i16; COUNT]> {
        let bytes = self.0.split_off(..2 * COUNT)?;
        Some(std::array::from_fn(|index| {
            i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]])
        }))
    }

    fn dense<const PAIRS: usize, const OUTPUTS: usize>(&mut self) -> Option<Dense<PAIRS, OUTPUTS>> {
        let mut weights = [[[0; 2]; OUTPUTS]; PAIRS];
        for pairs in &mut weights {
            let (even, odd) = (self.numbers::<OUTPUTS>()?, self.numbers::<OUTPUTS>()?);
            *pairs = std::array::from_fn(|output| [even[output], odd[output]]);
        }
        Some(Dense { weights, biases: self.numbers()? })
    }

    fn head(&mut self) -> Option<Head> {
        Some(Head {
            hidden: self.dense()?,
            policy: self.dense()?,
            value: self.numbers()?,
            value_bias: self.numbers::<1>()?[0],
            offsets: [self.numbers()?, self.numbers()?],
        })
    }
}
