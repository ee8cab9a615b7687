//! A quick sieve for renju: which points have enough black stones in line to be a foul.
//!
//! A set of points is a mask for each column, with row 0 in its lowest bit, so that a whole column
//! is tested at once. A *window* is a few cells in line, and is named by its first point.

use super::line::DIRECTIONS;
use super::{Board, Point, Stone};

/// Empty columns on each side of the board, so that a window can stick out of it.
const MARGIN: usize = 4;
const COLUMNS: usize = Board::MAX_SIZE as usize + 2 * MARGIN;

/// For each point of a column, how many of some masks hold it, up to `MOST`.
#[derive(Clone, Copy)]
struct Tally<const MOST: usize>([u32; MOST]);

impl<const MOST: usize> Tally<MOST> {
    const ZERO: Self = Self([0; MOST]);

    fn add(&mut self, mask: u32) {
        for count in (1..MOST).rev() {
            self.0[count] |= self.0[count - 1] & mask;
        }
        self.0[0] |= mask;
    }

    fn at_least(self, count: usize) -> u32 {
        self.0[count - 1]
    }
}

/// The free points that may be fouls, in order. Every foul is among them.
pub(super) fn possible_fouls(board: &Board) -> impl Iterator<Item = Point> + use<> {
    let (black, free) = (masks(board, Some(Stone::Black)), masks(board, None));
    let (mut threes, mut fours) = ([Tally::<2>::ZERO; COLUMNS], [Tally::<2>::ZERO; COLUMNS]);
    let mut overlines = [0; COLUMNS];
    for (columns, rows) in DIRECTIONS {
        let mut threes_this_way = [0; COLUMNS];
        for first in MARGIN..MARGIN + usize::from(board.size()) {
            // Where the windows that begin in this column are after so many steps.
            let column = |steps: i8| first.wrapping_add_signed((columns * steps).into());
            let rise = |steps: i8| i32::from(rows * steps).cast_unsigned();
            let read = |set: &[u32], steps| set[column(steps)].rotate_right(rise(steps));

            let (mut stones, mut unblocked) = (Tally::<4>::ZERO, u32::MAX);
            for steps in 0..4 {
                stones.add(read(&black, steps));
                unblocked &= read(&black, steps) | read(&free, steps);
            }
            if unblocked & stones.at_least(2) == 0 {
                continue;
            }
            // A move makes a three in a window of four with two stones, and a free cell at each end.
            let three = unblocked & stones.at_least(2) & read(&free, -1) & read(&free, 4);
            for steps in 0..4 {
                threes_this_way[column(steps)] |= three.rotate_left(rise(steps));
            }
            // It makes a four in a window of five with three stones. An overline needs one more.
            stones.add(read(&black, 4));
            unblocked &= read(&black, 4) | read(&free, 4);
            let (four, overline) = (unblocked & stones.at_least(3), unblocked & stones.at_least(4));
            for steps in 0..5 {
                fours[column(steps)].add(four.rotate_left(rise(steps)));
                overlines[column(steps)] |= overline.rotate_left(rise(steps));
            }
        }
        // Two fours can share a line, but two threes count only in different lines.
        threes.iter_mut().zip(threes_this_way).for_each(|(tally, mask)| tally.add(mask));
    }
    (0..board.size()).flat_map(move |column| {
        let at = MARGIN + usize::from(column);
        let mut mask = free[at] & (threes[at].at_least(2) | fours[at].at_least(2) | overlines[at]);
        std::iter::from_fn(move || {
            let lowest = Point::new(column, mask.trailing_zeros() as u8)?;
            mask &= mask - 1;
            Some(lowest)
        })
    })
}

/// The points of the board that hold `content`.
fn masks(board: &Board, content: Option<Stone>) -> [u32; COLUMNS] {
    let mut masks = [0; COLUMNS];
    for column in 0..board.size() {
        let points = (0..Board::MAX_SIZE).filter_map(|row| Point::new(column, row));
        let bits = points.map(|point| u32::from(board.get(point) == content) << point.row());
        masks[MARGIN + usize::from(column)] = bits.sum::<u32>() & ((1 << board.size()) - 1);
    }
    masks
}
