//! The board's rows, columns and diagonals, numbered.

use crate::gomoku::position::{Cell, SLOTS};

/// Above the number of lines on the largest board, and a power of two.
pub(super) const MOST_LINES: usize = 128;

pub(super) struct Lines {
    pub(super) count: usize,
    through: [[u8; 4]; SLOTS],
}

impl Lines {
    pub(super) fn new(size: usize) -> Self {
        let mut through = [[0; 4]; SLOTS];
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            let lines = [y, size + x, 3 * size - 1 + x - y, 4 * size - 1 + x + y];
            through[Cell::at(x, y).index()] = lines.map(|line| line as u8);
        }
        Self { count: 6 * size - 2, through }
    }

    /// The line through `cell` that goes with its pattern of this index.
    #[inline(always)]
    pub(super) fn through(&self, cell: Cell, index: usize) -> usize {
        usize::from(self.through[cell.index()][index % 4]) % MOST_LINES
    }
}
