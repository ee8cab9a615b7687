//! An attack that a monster has planned, and the cells that it marks.

use super::board::{BOARD, Board, ahead, square};
use super::content::attack::{Shape, SideEffect};
use super::figures::SIDE;
use super::{Attack, Cell, Cells, Direction, Terrain};

/// A planned attack. It is held relative to the attacker, so it moves when the attacker is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Aim {
    /// Which attack.
    pub attack: Attack,
    /// The way that the attacker faces.
    pub direction: Direction,
    /// What it deals, before water adds to lightning.
    pub damage: u8,
    /// From the attacker to the cell aimed at, or to the top left of a square.
    pub(super) offset: (i8, i8),
}

pub(super) fn offset(from: Cell, to: Cell) -> (i8, i8) {
    (to.x() as i8 - from.x() as i8, to.y() as i8 - from.y() as i8)
}

fn moved(cell: Cell, (right, down): (i8, i8)) -> Option<Cell> {
    let cell = Cell::new(cell.x().checked_add_signed(right)?, cell.y().checked_add_signed(down)?);
    cell.filter(|&cell| BOARD.has(cell))
}

impl Aim {
    /// The cell aimed at, by an attacker on `from`.
    pub(super) fn target(self, from: Cell) -> Option<Cell> {
        moved(from, self.offset)
    }

    /// A line is marked to its end, since whoever would stop a shot may be gone by then.
    pub(super) fn marks(self, from: Cell, body: Cells, board: &Board) -> Cells {
        let rule = self.attack.row();
        let beams = |direction| {
            let lines = body.iter().map(|cell| board.line(cell, direction, rule.far));
            lines.fold(Cells::NONE, |all, line| all | line) - body
        };
        let target = self.target(from);
        let at_target = |cells: &dyn Fn(Cell) -> Cells| target.map_or(Cells::NONE, cells);
        let cells = match rule.shape {
            Shape::Shot | Shape::Beam => return beams(self.direction),
            Shape::Cross => {
                return Direction::ALL.iter().fold(Cells::NONE, |all, &way| all | beams(way));
            }
            Shape::Lane => return lane(body, self.direction, board),
            Shape::Ring => body.swell() - body,
            Shape::Spot if rule.side_effect == SideEffect::Lightning => {
                at_target(&|cell| board.pool(cell.into()) | cell)
            }
            Shape::Spot | Shape::Corner => at_target(&Cells::from),
            Shape::Arc => at_target(&|cell| cell.with_sides(self.direction)),
            Shape::Square => at_target(&square),
            Shape::Row => at_target(&|cell| Cells::block(0, cell.y(), SIDE, 1)),
            Shape::Column => at_target(&|cell| Cells::block(cell.x(), 0, 1, SIDE)),
        };
        let coils = if rule.side_effect == SideEffect::Coils {
            board.among(cells, Terrain::Coil)
        } else {
            Cells::NONE
        };
        (cells & ((BOARD - board.solid) | board.barrels | coils)) - body
    }
}

/// The cells that a body can run over, up to a wall or the first gap.
fn lane(body: Cells, direction: Direction, board: &Board) -> Cells {
    let mut lane = Cells::NONE;
    let mut front = ahead(body, direction);
    while !front.is_empty() && (front & board.solid).is_empty() {
        lane |= front;
        if !(front & board.gaps).is_empty() {
            break;
        }
        front = ahead(front, direction);
    }
    lane
}
