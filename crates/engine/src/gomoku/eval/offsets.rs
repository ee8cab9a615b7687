//! How a move lies to an earlier one. Both networks give a move a bonus for that.

use crate::gomoku::position::{Cell, Position, WIDTH};

/// The ways in which a move can lie to an earlier one: six distances on each axis, or no such move.
pub(crate) const OFFSETS: usize = 37;

/// A move's bonus, in 1/64, for where it lies to each of the last two.
pub(super) struct Bonuses(pub(super) [[i16; OFFSETS]; 2]);

impl Bonuses {
    /// Turns each move's product with the wanted vector, in 1/16384, into its logit.
    pub(super) fn add_to(&self, position: &Position, moves: &mut [(Cell, i32)]) {
        let offsets = position.recent().map(offset_from);
        for (cell, logit) in moves {
            let bonus = |back: usize| i32::from(self.0[back][offsets[back](*cell)]);
            *logit = (*logit >> 8) + bonus(0) + bonus(1);
        }
    }
}

/// The rows of `GRID` are wide enough that the difference of two places tells both distances.
const GRID_WIDTH: usize = 2 * WIDTH;
const GRID_CENTRE: usize = WIDTH * GRID_WIDTH + WIDTH;
/// Where `Cell::NONE` is looked up: far enough out that no real difference lands there.
const NOWHERE: usize = 2048;

/// The offset class of each difference of places.
static GRID: [u8; 2 * NOWHERE] = {
    let mut grid = [OFFSETS as u8 - 1; 2 * NOWHERE];
    let mut index = 0;
    while index < GRID_WIDTH * GRID_WIDTH {
        let (x, y) = ((index % GRID_WIDTH).abs_diff(WIDTH), (index / GRID_WIDTH).abs_diff(WIDTH));
        let (near, far) = if x < y { (x, y) } else { (y, x) };
        grid[index] = (if near < 5 { near } else { 5 } * 6 + if far < 5 { far } else { 5 }) as u8;
        index += 1;
    }
    grid
};

/// Tells how a move lies to `earlier`, as an index below `OFFSETS`.
pub(crate) fn offset_from(earlier: Cell) -> impl Fn(Cell) -> usize {
    let place = |cell: Cell| cell.index() + cell.y() * (GRID_WIDTH - WIDTH);
    let origin = if earlier == Cell::NONE { NOWHERE } else { GRID_CENTRE - place(earlier) };
    move |cell| GRID[(origin + place(cell)) % GRID.len()].into()
}
