//! The large network's weights, and the file that holds them. `trainer/student.py` writes it.

use std::sync::LazyLock;

use stonestairs_core::gomoku::Rule;

use crate::gomoku::eval::offsets::Bonuses;
use crate::gomoku::eval::reader::{Reader, unpacked};
use crate::gomoku::eval::simd::{Block, LANES, Row, SUMS};
use crate::gomoku::position::ray::PATTERNS;

/// The rows in a point's own vector.
pub(super) const POINT_ROWS: usize = 2;
/// The rows in a line's vector, and so in what a point sends to it and hears from it.
pub(super) const LINE_ROWS: usize = 1;
pub(super) const HIDDEN: usize = 64;
/// The units of the value's second layer.
pub(super) const VALUE_HIDDEN: usize = 32;
/// The rows that sum up the board: the points' own vectors, the lines', and what the points hear.
pub(super) const POOL_ROWS: usize = POINT_ROWS + 2 * LINE_ROWS;
/// The rows by which a move is scored: its point's own vector, and what it hears.
pub(super) const MOVE_ROWS: usize = POINT_ROWS + LINE_ROWS;

/// The format's name and version. The three sizes follow, and then the fields in their order.
const MAGIC: &[u8; 8] = b"SSGNET\x02\x00";

pub(super) type LineVector = [Row; LINE_ROWS];

/// A line pattern's entry in the codebook, in 1/64.
#[repr(C)]
pub(super) struct Code {
    /// Its part of the point's own vector.
    pub(super) point: [Row; POINT_ROWS],
    /// Its part of what the point sends to all four lines…
    pub(super) sends: LineVector,
    /// …and what is added for this line alone.
    pub(super) sends_along: LineVector,
    /// Its part of what the point hears, whatever the lines say…
    pub(super) hears: LineVector,
    /// …and the factors by which it hears this line, in 1/16384.
    pub(super) hears_along: LineVector,
}

/// A fully connected layer with `4 * GROUPS` inputs and `16 * PARTS` outputs. Inputs count in
/// 1/32, weights in 1/64, and biases in 1/2048.
pub(super) struct Dense<const GROUPS: usize, const PARTS: usize> {
    pub(super) weights: [[Block; PARTS]; GROUPS],
    pub(super) biases: [[i32; SUMS]; PARTS],
}

/// The layers for one side to move.
pub(super) struct Head {
    pub(super) hidden: Dense<{ POOL_ROWS * LANES / 4 }, { HIDDEN / SUMS }>,
    pub(super) value_hidden: Dense<{ HIDDEN / 4 }, { VALUE_HIDDEN / SUMS }>,
    /// Gives the vector against which each move is scored.
    pub(super) policy: Dense<{ HIDDEN / 4 }, { MOVE_ROWS * LANES / SUMS }>,
    pub(super) value: [i8; VALUE_HIDDEN],
    pub(super) value_bias: i32,
}

pub(crate) struct Network {
    codebook: Box<[Code; PATTERNS]>,
    /// Every line's vector on the empty board, in 1/128.
    pub(super) line_bias: LineVector,
    /// The pools on the empty board.
    pub(super) pool_biases: [Row; POOL_ROWS],
    pub(super) bonuses: Bonuses,
    pub(super) heads: [Head; 2],
}

impl Network {
    pub(crate) fn built_in(rule: Rule) -> &'static Self {
        macro_rules! load {
            ($file:literal) => {{
                static NETWORK: LazyLock<Box<Network>> = LazyLock::new(|| {
                    let bytes = include_bytes!(concat!("../../../../weights/large/", $file));
                    Box::new(
                        Network::from_bytes(&unpacked(bytes))
                            .expect("the built-in weights are whole"),
                    )
                });
                &NETWORK
            }};
        }
        match rule {
            Rule::Freestyle => load!("freestyle.bin.gz"),
            Rule::Standard => load!("standard.bin.gz"),
            Rule::Renju => load!("renju.bin.gz"),
        }
    }

    /// Reads a weights file, unless it has another format, other sizes or another length.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC)?);
        if reader.i16s()? != [POINT_ROWS * LANES, LINE_ROWS * LANES, HIDDEN].map(|it| it as i16) {
            return None;
        }
        let codebook: Vec<_> =
            (0..PATTERNS).map(|_| Code::read(&mut reader)).collect::<Option<_>>()?;
        let network = Self {
            codebook: codebook.try_into().ok()?,
            line_bias: reader.array(|it| it.i16s().map(Row))?,
            pool_biases: reader.array(|it| it.i16s().map(Row))?,
            bonuses: reader.bonuses()?,
            heads: reader.array(Head::read)?,
        };
        reader.0.is_empty().then_some(network)
    }

    #[inline(always)]
    pub(super) fn code(&self, pattern: u16) -> &Code {
        &self.codebook[usize::from(pattern)]
    }
}

impl Code {
    /// The file has eight bits a number.
    fn read(reader: &mut Reader) -> Option<Self> {
        let row = |reader: &mut Reader| Some(Row(reader.i8s()?.map(i16::from)));
        Some(Self {
            point: reader.array(row)?,
            sends: reader.array(row)?,
            hears: reader.array(row)?,
            sends_along: reader.array(row)?,
            hears_along: reader.array(|it| Some(Row(row(it)?.0.map(|factor| factor << 8))))?,
        })
    }
}

impl Head {
    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            hidden: Dense::read(reader)?,
            value_hidden: Dense::read(reader)?,
            policy: Dense::read(reader)?,
            value: reader.i8s()?,
            value_bias: reader.i32s::<1>()?[0],
        })
    }
}

impl<const GROUPS: usize, const PARTS: usize> Dense<GROUPS, PARTS> {
    fn read(reader: &mut Reader) -> Option<Self> {
        let block = |reader: &mut Reader| reader.array(Reader::i8s).map(Block);
        Some(Self {
            weights: reader.array(|it| it.array(block))?,
            biases: reader.array(Reader::i32s)?,
        })
    }
}
