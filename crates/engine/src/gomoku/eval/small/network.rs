//! The small network's weights, and the file that holds them.

use std::sync::LazyLock;

use stonestairs_core::gomoku::Rule;

use crate::gomoku::eval::offsets::Bonuses;
use crate::gomoku::eval::reader::{Reader, unpacked};
use crate::gomoku::eval::simd::{LANES, Row, SUMS};
use crate::gomoku::position::ray::PATTERNS;

/// The rows in a point's vector. The hidden layer is one row.
pub(super) const ROWS: usize = 2;

/// The format's name and version. Little-endian 16-bit numbers follow, in the order of the fields.
const MAGIC: &[u8; 8] = b"SSGNET\x01\x00";

pub(super) type Vector = [Row; ROWS];

/// A fully connected layer with `16 * PARTS` outputs.
pub(super) struct Dense<const PAIRS: usize, const PARTS: usize> {
    /// For each pair of inputs, each output's two weights side by side.
    pub(super) weights: [[Row; PARTS]; PAIRS],
    pub(super) biases: [[i16; SUMS]; PARTS],
}

/// The layers for one side to move. Weights count in 1/1024, biases and outputs in 1/256.
pub(super) struct Head {
    pub(super) hidden: Dense<{ ROWS * SUMS }, 2>,
    /// Gives the vector against which each point is scored as a move.
    pub(super) policy: Dense<SUMS, { 2 * ROWS }>,
    pub(super) value: [i16; LANES],
    pub(super) value_bias: i16,
    pub(super) bonuses: Bonuses,
}

pub(crate) struct Network {
    /// A vector for each line pattern, in 1/64. Padding lets a mask replace the bounds check.
    patterns: Box<[Vector; PATTERNS.next_power_of_two()]>,
    pub(super) heads: [Head; 2],
}

impl Network {
    pub(crate) fn built_in(rule: Rule) -> &'static Self {
        fn load(bytes: &[u8]) -> Network {
            Network::from_bytes(&unpacked(bytes)).expect("the built-in weights are whole")
        }
        static FREESTYLE: LazyLock<Network> =
            LazyLock::new(|| load(include_bytes!("../../../../weights/small/freestyle.bin.gz")));
        static RENJU: LazyLock<Network> =
            LazyLock::new(|| load(include_bytes!("../../../../weights/small/renju.bin.gz")));
        // An overline is too rare for this network to tell the standard rule from freestyle.
        if rule == Rule::Renju { &RENJU } else { &FREESTYLE }
    }

    /// Reads a weights file, unless it has another format or length.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC)?);
        let mut vectors: Vec<Vector> =
            (0..PATTERNS).map(|_| reader.array(|it| it.i16s().map(Row))).collect::<Option<_>>()?;
        vectors.resize(PATTERNS.next_power_of_two(), Vector::default());
        let network = Self { patterns: vectors.try_into().ok()?, heads: reader.array(Head::read)? };
        reader.0.is_empty().then_some(network)
    }

    #[inline(always)]
    pub(super) fn pattern(&self, pattern: u16) -> &Vector {
        &self.patterns[usize::from(pattern) % self.patterns.len()]
    }
}

impl Head {
    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            hidden: Dense::read(reader)?,
            policy: Dense::read(reader)?,
            value: reader.i16s()?,
            value_bias: reader.i16s::<1>()?[0],
            bonuses: reader.bonuses()?,
        })
    }
}

impl<const PAIRS: usize, const PARTS: usize> Dense<PAIRS, PARTS> {
    /// The file lists each input's weights in turn.
    fn read(reader: &mut Reader) -> Option<Self> {
        let weights = reader.array(|reader| {
            let pair: [[[i16; SUMS]; PARTS]; 2] = reader.array(|it| it.array(Reader::i16s))?;
            Some(std::array::from_fn(|part| {
                Row(std::array::from_fn(|lane| pair[lane % 2][part][lane / 2]))
            }))
        })?;
        Some(Self { weights, biases: reader.array(Reader::i16s)? })
    }
}
