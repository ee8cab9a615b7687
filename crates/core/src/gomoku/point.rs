use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The side of the largest board.
pub(super) const MAX_SIZE: u8 = 20;

/// A crossing of the largest board. Whether it lies on a given board is that board's to say.
///
/// It is written and stored as a column letter and a row number. `a1` is bottom left, and `i` is a
/// column like any other.
///
/// ```
/// use stonestairs_core::gomoku::Point;
///
/// let point: Point = "I10".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 9));
/// assert_eq!(point.to_string(), "i10");
/// # Ok::<(), stonestairs_core::gomoku::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in `column` from the left and `row` from the bottom, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < MAX_SIZE && row < MAX_SIZE { Some(Self { column, row }) } else { None }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point so many columns to the right and rows up.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(self.column.checked_add_signed(columns)?, self.row.checked_add_signed(rows)?)
    }

    /// The point under one of the eight symmetries of a board of this size. Bit 0 of `symmetry`
    /// mirrors the columns, bit 1 the rows, and bit 2 then exchanges the two. A point off that board
    /// stays where it is.
    pub fn turned(self, symmetry: u8, size: u8) -> Self {
        if self.column.max(self.row) >= size {
            return self;
        }
        let mirrored = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { size - 1 - line };
        let (column, row) = (mirrored(self.column, 1), mirrored(self.row, 2));
        let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
        Self::new(column, row).unwrap_or(self)
    }

    /// The number of steps to `other`, a diagonal step counting as one.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

/// The text is not a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point from a1 to t20")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, digits) = text.trim().as_bytes().split_first()?;
            let row = match *digits {
                [units @ b'0'..=b'9'] => units - b'0',
                [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => (tens - b'0') * 10 + (units - b'0'),
                _ => return None,
            };
            Self::new(letter.to_ascii_lowercase().checked_sub(b'a')?, row.checked_sub(1)?)
        };
        parse().ok_or_else(|| ParsePointError(text.chars().take(20).collect()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

impl TryFrom<String> for Point {
    type Error = ParsePointError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
