//! Points as array indices, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use stonestairs_core::gomoku::Point;

/// Every board is laid out on the largest one.
pub(crate) const WIDTH: usize = 20;
/// Arrays by cell have this length: a power of two, so that masking replaces bounds checks.
pub(crate) const SLOTS: usize = 512;
const WORDS: usize = (WIDTH * WIDTH).div_ceil(64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell(u16);

impl Cell {
    /// Stands for a pass, or for no move.
    pub(crate) const NONE: Self = Self(SLOTS as u16 - 1);

    pub(crate) const fn at(x: usize, y: usize) -> Self {
        Self((y * WIDTH + x) as u16)
    }

    /// Reads the low nine bits.
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self((bits as usize % SLOTS) as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % SLOTS
    }

    pub(crate) const fn x(self) -> usize {
        self.index() % WIDTH
    }

    pub(crate) const fn y(self) -> usize {
        self.index() / WIDTH
    }

    pub(crate) const fn shifted(self, offset: i16) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(point.column().into(), point.row().into())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Point::new(cell.x() as u8, cell.y() as u8).expect("a move lies on the board")
    }
}

/// A set of cells, which iterates in index order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// How many of the set's cells come before `cell`.
    pub(crate) fn rank(&self, cell: Cell) -> usize {
        let (word, bit) = (cell.index() / 64, cell.index() % 64);
        let earlier: u32 = self.0[..word].iter().map(|word| word.count_ones()).sum();
        (earlier + (self.0[word] & ((1 << bit) - 1)).count_ones()) as usize
    }

    pub(crate) fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        let occupied = (0..WORDS).fold(0, |mask, word| mask | u32::from(self.0[word] != 0) << word);
        Cells { words: self.0, occupied, word: 0, first: 0 }
    }
}

pub(crate) struct Cells {
    words: [u64; WORDS],
    /// A bit for each later word with cells, so that empty words cost no branch.
    occupied: u32,
    /// What is left of the current word, and the index of its lowest bit's cell.
    word: u64,
    first: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.word == 0 {
            let index = self.occupied.trailing_zeros();
            self.word = *self.words.get(index as usize)?;
            self.first = 64 * index;
            self.occupied &= self.occupied - 1;
        }
        let cell = Cell((self.first + self.word.trailing_zeros()) as u16);
        self.word &= self.word - 1;
        Some(cell)
    }
}
