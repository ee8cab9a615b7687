//! Whether a game reaches a position, under any symmetry and in any order of moves.
//!
//! A game reaches a position of `n` stones if each of its first `n` stones is one of them. For each
//! point and colour, a table holds the symmetries under which that is so. Most games run out of
//! symmetries within three stones, so trying every game takes milliseconds and needs no index.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Board, Game, Point, Stone};

const SIDE: u16 = Board::MAX_SIZE as u16;
const SYMMETRIES: u8 = 8;

/// A stone on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Placed(u16);

impl Placed {
    const KINDS: usize = 2 * (SIDE * SIDE) as usize;

    fn new(column: u8, row: u8, stone: Stone) -> Self {
        Self(2 * (u16::from(row) * SIDE + u16::from(column)) + u16::from(stone == Stone::White))
    }

    fn of(point: Point, stone: Stone) -> Self {
        Self::new(point.column(), point.row(), stone)
    }

    fn parts(self) -> (u8, u8, Stone) {
        let stone = if self.0.is_multiple_of(2) { Stone::Black } else { Stone::White };
        ((self.0 / 2 % SIDE) as u8, (self.0 / 2 / SIDE) as u8, stone)
    }

    /// Bit 0 of a symmetry mirrors the columns, bit 1 the rows, and bit 2 then exchanges the two.
    fn image(self, symmetry: u8, size: u8) -> Self {
        let (column, row, stone) = self.parts();
        let mirror = |place: u8, bit| if symmetry & bit == 0 { place } else { size - 1 - place };
        let (column, row) = (mirror(column, 1), mirror(row, 2));
        if symmetry & 4 == 0 {
            Self::new(column, row, stone)
        } else {
            Self::new(row, column, stone)
        }
    }
}

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Start {
    size: u8,
    /// How many stones were set up rather than played.
    setup: u16,
    first: Stone,
}

impl Start {
    /// Who moves once so many stones are on the board, unless that is within the setup.
    fn side_after(self, stones: usize) -> Option<Stone> {
        let moves = stones.checked_sub(self.setup.into())?;
        Some(if moves.is_multiple_of(2) { self.first } else { !self.first })
    }
}

/// A game's stones in order. As a position, it stands for the one at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub(crate) start: Start,
    pub(crate) stones: Vec<Placed>,
}

impl Line {
    /// The stones of a game.
    pub fn of(game: &Game) -> Self {
        let mut stones = Vec::with_capacity(game.moves().len());
        if game.has_setup() {
            let start = game.rewound(0);
            stones.extend(start.board().stones().map(|(point, stone)| Placed::of(point, stone)));
        }
        let start =
            Start { size: game.board().size(), setup: stones.len() as u16, first: game.side_at(0) };
        let moves = game.moves().iter().enumerate();
        stones.extend(moves.map(|(index, &point)| Placed::of(point, game.side_at(index))));
        Self { start, stones }
    }
}

/// A position that is looked for.
pub(crate) struct Position {
    size: u8,
    stones: usize,
    side: Option<Stone>,
    /// For each stone, a bit for each symmetry that takes it to a stone of the position.
    symmetries: [u8; Placed::KINDS],
}

impl Position {
    pub(crate) fn after(line: &Line) -> Self {
        let Line { start, stones } = line;
        let size = start.size;
        let mut is_there = [false; Placed::KINDS];
        stones.iter().for_each(|stone| is_there[usize::from(stone.0)] = true);
        let symmetries = std::array::from_fn(|index| {
            let stone = Placed(index as u16);
            let (column, row, _) = stone.parts();
            let fits = |&symmetry: &u8| {
                column.max(row) < size && is_there[usize::from(stone.image(symmetry, size).0)]
            };
            (0..SYMMETRIES).filter(fits).map(|symmetry| 1 << symmetry).sum()
        });
        Self { size, stones: stones.len(), side: start.side_after(stones.len()), symmetries }
    }

    /// A bit for each symmetry that takes a game's position to this one, if there is any.
    pub(crate) fn reached_by(&self, start: Start, stones: &[Placed]) -> Option<u8> {
        if start.size != self.size || start.side_after(self.stones) != self.side {
            return None;
        }
        stones.get(..self.stones)?.iter().try_fold(u8::MAX, |left, stone| {
            Some(left & self.symmetries.get(usize::from(stone.0))?).filter(|&left| left != 0)
        })
    }

    /// A game's next move, as it lies on this board. Where the position is symmetrical, the
    /// highest of the equal points stands for them all.
    pub(crate) fn next_move(&self, stones: &[Placed], symmetries: u8) -> Option<Point> {
        let next = stones.get(self.stones)?;
        let fitting = (0..SYMMETRIES).filter(|symmetry| symmetries >> symmetry & 1 == 1);
        let (column, row, _) = fitting.map(|it| next.image(it, self.size)).max()?.parts();
        Point::new(column, row)
    }
}
