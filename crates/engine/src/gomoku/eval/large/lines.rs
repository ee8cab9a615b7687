//! The board's rows, columns and diagonals, numbered.

use crate::gomoku::position::{Cell, SLOTS};

/// Above the number of lines on the largest board, and a power of two.
pub(super) const MOST_LINES: usize = 128;

pub(super) struct Lines {
    pub(super) count: usize,
    /// A byte for each of a point's four lines. Shifts take a word apart faster than vector code does.
    through: [u32; SLOTS],
}

impl Lines {
    pub(super) fn new(size: usize) -> Self {
        let mut through = [0; SLOTS];
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            let lines = [y, size + x, 3 * size - 1 + x - y, 4 * size - 1 + x + y];
            through[Cell::at(x, y).index()] = u32::from_le_bytes(lines.map(|line| line as u8));
        }
        Self { count: 6 * size - 2, through }
    }

    /// The line through `cell` that goes with its pattern of this index.
    #[inline(always)]
    pub(super) fn through(&self, cell: Cell, index: usize) -> usize {
        (self.through[cell.index()] >> (index % 4 * 8)) as usize % MOST_LINES
    }
}
