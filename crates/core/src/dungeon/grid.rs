//! Cells, directions and sets of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::content::ids;

/// The side of the largest floor. Its 121 cells fit in one `u128`.
pub(super) const SIDE: u8 = 11;

ids! {
    /// A way to step. `y` grows downward.
    pub enum Direction {
        /// Towards the first row.
        Up = "up",
        /// Towards the last row.
        Down = "down",
        /// Towards the first column.
        Left = "left",
        /// Towards the last column.
        Right = "right",
    }
}

impl Direction {
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    const fn sideways(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }
}

/// A place on a floor. Serialised as `{"x": 4, "y": 2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Coordinates")]
pub struct Cell {
    x: u8,
    y: u8,
}

#[derive(Deserialize)]
struct Coordinates {
    x: u8,
    y: u8,
}

impl TryFrom<Coordinates> for Cell {
    type Error = &'static str;

    fn try_from(Coordinates { x, y }: Coordinates) -> Result<Self, Self::Error> {
        Self::new(x, y).ok_or("a cell is off the floor")
    }
}

impl Cell {
    pub(crate) const CORNER: Self = Self { x: 0, y: 0 };

    /// The cell in column `x` and row `y`, if the largest floor has one.
    pub const fn new(x: u8, y: u8) -> Option<Self> {
        if x < SIDE && y < SIDE { Some(Self { x, y }) } else { None }
    }

    /// The column, from 0 on the left.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from 0 at the top.
    pub const fn y(self) -> u8 {
        self.y
    }

    /// The next cell in a direction.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        match direction {
            Direction::Up => Self::new(self.x, self.y.wrapping_sub(1)),
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Left => Self::new(self.x.wrapping_sub(1), self.y),
            Direction::Right => Self::new(self.x + 1, self.y),
        }
    }

    /// The Manhattan distance.
    pub const fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The direction that leads most directly to `other`.
    pub const fn toward(self, other: Self) -> Direction {
        match (self.x.abs_diff(other.x) > self.y.abs_diff(other.y), other.x < self.x) {
            (true, true) => Direction::Left,
            (true, false) => Direction::Right,
            _ if other.y < self.y => Direction::Up,
            _ => Direction::Down,
        }
    }

    /// The cells beyond this one, out to the edge.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(self.step(direction), move |cell| cell.step(direction))
    }

    /// This cell and the two on either side of it, for someone who faces `direction`.
    pub(crate) fn with_sides(self, direction: Direction) -> Cells {
        direction.sideways().into_iter().filter_map(|side| self.step(side)).chain([self]).collect()
    }

    /// The four cells next to this one.
    pub fn beside(self) -> Cells {
        Cells::from(self).spread() - self
    }

    /// The eight cells around this one.
    pub fn around(self) -> Cells {
        Cells::from(self).swell() - self
    }
}

/// A set of cells, visited row by row. Serialised as hexadecimal text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cells(u128);

const FIRST_COLUMN: u128 = Cells::block(0, 0, 1, SIDE).0;
const LAST_COLUMN: u128 = FIRST_COLUMN << (SIDE - 1);

impl Cells {
    /// No cell.
    pub const NONE: Self = Self(0);
    /// Every cell of the largest floor.
    pub const ALL: Self = Self::block(0, 0, SIDE, SIDE);

    /// A rectangle, which must lie on the grid.
    pub(crate) const fn block(x: u8, y: u8, width: u8, height: u8) -> Self {
        let (mut bits, mut row) = (0, y);
        while row < y + height {
            bits |= ((1 << width) - 1) << (row * SIDE + x);
            row += 1;
        }
        Self(bits)
    }

    /// Whether the set holds `cell`.
    pub fn has(self, cell: Cell) -> bool {
        !(self & cell).is_empty()
    }

    /// Whether the set holds nothing.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cells the set holds.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The cells, row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = rest.trailing_zeros() as u8;
            rest &= rest.checked_sub(1)?;
            Cell::new(index % SIDE, index / SIDE)
        })
    }

    /// Each of these cells moved one step. Those that would leave the grid are dropped.
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self(self.0 >> SIDE),
            Direction::Down => Self(self.0 << SIDE) & Self::ALL,
            Direction::Left => Self((self.0 & !FIRST_COLUMN) >> 1),
            Direction::Right => Self((self.0 & !LAST_COLUMN) << 1),
        }
    }

    fn widen(self) -> Self {
        Self(self.0 | (self.0 & !LAST_COLUMN) << 1 | (self.0 & !FIRST_COLUMN) >> 1)
    }

    fn heighten(self) -> Self {
        Self(self.0 | self.0 << SIDE | self.0 >> SIDE) & Self::ALL
    }

    /// These cells and those next to them.
    #[doc(hidden)]
    pub fn spread(self) -> Self {
        self.widen() | self.heighten()
    }

    /// These cells and the eight around each.
    pub(crate) fn swell(self) -> Self {
        self.widen().heighten()
    }

    /// These cells, then ever larger sets: what one more step through `open` reaches.
    #[doc(hidden)]
    pub fn waves(self, open: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&reached| {
            Some(reached | reached.spread() & open).filter(|&next| next != reached)
        })
    }

    /// Everything that these cells reach through `open`.
    #[doc(hidden)]
    pub fn flood(self, open: Self) -> Self {
        self.waves(open).last().unwrap_or(self)
    }

    /// The cells next to `from` that start a shortest way through `open` to one of these.
    #[doc(hidden)]
    pub fn first_steps(self, from: Cell, open: Self) -> Self {
        let beside = from.beside();
        self.waves(open).map(|wave| wave & beside).find(|hit| !hit.is_empty()).unwrap_or_default()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << (cell.y * SIDE + cell.x))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl From<Cells> for String {
    fn from(cells: Cells) -> Self {
        format!("{:x}", cells.0)
    }
}

impl TryFrom<String> for Cells {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bits = u128::from_str_radix(&text, 16).ok().filter(|&bits| bits <= Self::ALL.0);
        bits.map(Self).ok_or("not a set of cells")
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Cells>> BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Cells>> SubAssign<T> for Cells {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}
