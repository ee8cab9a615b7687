use std::fmt;

use super::{Illegal, Point, Stone};

const CELLS: usize = Board::MAX_SIZE as usize * Board::MAX_SIZE as usize;

/// Stones on a square grid, with no history and no side to move.
///
/// ```
/// use stonestairs_core::gomoku::{Board, Illegal, Stone};
///
/// let mut board = Board::new(15)?;
/// let centre = board.centre();
/// board.place(centre, Stone::Black)?;
/// assert_eq!(board.get(centre), Some(Stone::Black));
/// assert_eq!(board.place(centre, Stone::White), Err(Illegal::Taken(centre)));
/// # Ok::<(), Illegal>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    cells: [Option<Stone>; CELLS],
}

impl Board {
    /// The smallest size, which is also the usual one.
    pub const MIN_SIZE: u8 = 15;
    /// The largest size.
    pub const MAX_SIZE: u8 = super::point::MAX_SIZE;

    /// An empty board of `size` lines each way.
    pub fn new(size: u8) -> Result<Self, Illegal> {
        if (Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            Ok(Self { size, ..Self::default() })
        } else {
            Err(Illegal::Size(size))
        }
    }

    /// A board that holds these stones.
    pub fn with_stones(size: u8, black: &[Point], white: &[Point]) -> Result<Self, Illegal> {
        let mut board = Self::new(size)?;
        black.iter().try_for_each(|&point| board.place(point, Stone::Black))?;
        white.iter().try_for_each(|&point| board.place(point, Stone::White))?;
        Ok(board)
    }

    /// The number of lines each way.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The middle point; on an even board, the upper right of the four.
    pub fn centre(&self) -> Point {
        Point::new(self.size / 2, self.size / 2).expect("half a size is on the board")
    }

    /// Whether `point` lies on this board.
    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size && point.row() < self.size
    }

    /// The stone on `point`, if there is one.
    pub fn get(&self, point: Point) -> Option<Stone> {
        self.cells[index(point)]
    }

    /// Whether `point` lies on this board and holds no stone.
    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && self.get(point).is_none()
    }

    /// Puts a stone on a free point, whatever the rule and whoever's turn it is.
    pub fn place(&mut self, point: Point, stone: Stone) -> Result<(), Illegal> {
        self.require_free(point)?;
        self.set(point, stone);
        Ok(())
    }

    /// Lifts the stone on `point`, if there is one.
    pub fn remove(&mut self, point: Point) -> Option<Stone> {
        self.cells[index(point)].take()
    }

    /// Every point, in order: `a1`, `a2`, …
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |column| (0..size).filter_map(move |row| Point::new(column, row)))
    }

    /// Every free point, in order.
    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.get(point).is_none())
    }

    /// Every stone, in the order of its point.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// The points that hold one colour, in order.
    pub fn points_of(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.get(point) == Some(stone))
    }

    /// The side to move, going by the stones alone: White if Black has more.
    pub fn side_by_count(&self) -> Stone {
        let count = |stone| self.points_of(stone).count();
        if count(Stone::Black) > count(Stone::White) { Stone::White } else { Stone::Black }
    }

    pub(super) fn require_free(&self, point: Point) -> Result<(), Illegal> {
        if !self.contains(point) {
            Err(Illegal::OffBoard(point))
        } else if self.get(point).is_some() {
            Err(Illegal::Taken(point))
        } else {
            Ok(())
        }
    }

    pub(super) fn set(&mut self, point: Point, stone: Stone) {
        self.cells[index(point)] = Some(stone);
    }
}

fn index(point: Point) -> usize {
    usize::from(point.column()) * usize::from(Board::MAX_SIZE) + usize::from(point.row())
}

impl Default for Board {
    fn default() -> Self {
        Self { size: Self::MIN_SIZE, cells: [None; CELLS] }
    }
}

/// A diagram, so that a failed test shows its position.
impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size).rev() {
            write!(formatter, "\n{:2}", row + 1)?;
            for point in (0..self.size).filter_map(|column| Point::new(column, row)) {
                formatter.write_str(match self.get(point) {
                    Some(Stone::Black) => " X",
                    Some(Stone::White) => " O",
                    None => " .",
                })?;
            }
        }
        formatter.write_str("\n  ")?;
        (0..self.size).try_for_each(|column| write!(formatter, " {}", char::from(b'a' + column)))
    }
}
