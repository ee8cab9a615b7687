//! One line through a point, as bit masks. Fives, fours and threes are defined here and only here.

use super::{Board, Point, Rule, Stone};

pub(super) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A five through the centre spans at most four cells each way, and one more shows an overline.
const REACH: u32 = 5;
const CENTRE: u16 = 1 << REACH;

/// The cells within reach of a point in one direction, with a stone supposed on that point.
#[derive(Clone, Copy)]
pub(super) struct Line {
    centre: Point,
    direction: (i8, i8),
    own: u16,
    free: u16,
    overline_wins: bool,
}

impl Line {
    /// The four lines through `centre`, whether or not the stone is there yet.
    pub(super) fn through(board: &Board, centre: Point, stone: Stone, rule: Rule) -> [Self; 4] {
        let overline_wins = rule.overline_wins(stone);
        let line = |direction: (i8, i8)| Self { centre, direction, own: 0, free: 0, overline_wins };
        let mut lines = DIRECTIONS.map(line);
        for line in &mut lines {
            for bit in 0..2 * REACH + 1 {
                let Some(point) = line.point(bit).filter(|&it| board.contains(it)) else {
                    continue;
                };
                line.own |= u16::from(board.get(point) == Some(stone)) << bit;
                line.free |= u16::from(board.get(point).is_none()) << bit;
            }
            *line = line.with(CENTRE);
        }
        lines
    }

    /// How many stones follow the centre without a break, below it and above it.
    fn run(self) -> (u32, u32) {
        let below = (self.own << (u16::BITS - REACH)).leading_ones();
        (below, (self.own >> (REACH + 1)).trailing_ones())
    }

    /// The unbroken row of stones through the centre.
    pub(super) fn row(self) -> u16 {
        ((1 << self.length()) - 1) << (REACH - self.run().0)
    }

    /// How many stones that row has.
    fn length(self) -> u32 {
        let (below, above) = self.run();
        below + 1 + above
    }

    pub(super) fn is_five(self) -> bool {
        self.length() == 5 || (self.overline_wins && self.is_overline())
    }

    pub(super) fn is_overline(self) -> bool {
        self.length() > 5
    }

    /// The cells at which one more stone makes five.
    pub(super) fn five_cells(self) -> u16 {
        self.ends(self.row()).filter(|&cell| self.with(cell).is_five()).sum()
    }

    /// Four in a row, with a five at either end.
    pub(super) fn is_open_four(self) -> bool {
        self.length() == 4 && self.five_cells().count_ones() == 2
    }

    /// An open four is one four. Two fives from different stones, as in `X.XXX.X`, are two.
    pub(super) fn fours(self) -> u32 {
        if self.is_open_four() { 1 } else { self.five_cells().count_ones() }
    }

    /// The cells at which one more stone makes an open four.
    pub(super) fn open_four_cells(self) -> u16 {
        self.ends(self.row()).filter(|&cell| self.with(cell).is_open_four()).sum()
    }

    pub(super) fn with(self, cell: u16) -> Self {
        Self { own: self.own | cell, free: self.free & !cell, ..self }
    }

    /// The free cells that touch `row`.
    pub(super) fn ends(self, row: u16) -> impl Iterator<Item = u16> {
        cells((row << 1 | row >> 1) & self.free)
    }

    pub(super) fn points(self, mask: u16) -> impl Iterator<Item = Point> {
        cells(mask).filter_map(move |cell| self.point(cell.trailing_zeros()))
    }

    /// The whole unbroken row, which can be longer than the masks reach.
    pub(super) fn whole_row(self, board: &Board, stone: Stone) -> Vec<Point> {
        let walk = |sign: i8| {
            let (columns, rows) = (self.direction.0 * sign, self.direction.1 * sign);
            std::iter::successors(Some(self.centre), move |point| point.offset(columns, rows))
                .skip(1)
                .take_while(move |&point| board.get(point) == Some(stone))
        };
        let mut row: Vec<_> = walk(-1).chain([self.centre]).chain(walk(1)).collect();
        row.sort();
        row
    }

    fn point(self, bit: u32) -> Option<Point> {
        let steps = bit as i8 - REACH as i8;
        self.centre.offset(self.direction.0 * steps, self.direction.1 * steps)
    }
}

/// Each set bit of `mask`, as a mask of its own.
pub(super) fn cells(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let cell = mask & mask.wrapping_neg();
        mask ^= cell;
        (cell != 0).then_some(cell)
    })
}
