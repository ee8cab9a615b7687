//! A floor's terrain and fire.

use super::content::terrain::{GAP, SOLID};
use super::figures::{FIRE_TURNS, SIDE};
use super::{Cell, Cells, Direction, Terrain};

/// Every cell of a floor.
pub(super) const BOARD: Cells = Cells::block(0, 0, SIDE, SIDE);

/// The next cell in a direction, unless that is off the floor.
pub(super) fn step(cell: Cell, direction: Direction) -> Option<Cell> {
    cell.step(direction).filter(|&next| BOARD.has(next))
}

/// The cells next to `cells` in a direction.
pub(super) fn ahead(cells: Cells, direction: Direction) -> Cells {
    (cells.shifted(direction) & BOARD) - cells
}

/// Two cells by two, from their top left.
pub(super) fn square(corner: Cell) -> Cells {
    let row = Cells::from(corner).shifted(Direction::Right) | corner;
    row | row.shifted(Direction::Down)
}

/// The top left of each square that lies within `cells`.
pub(super) fn corners(cells: Cells) -> Cells {
    let pairs = cells & cells.shifted(Direction::Left);
    pairs & pairs.shifted(Direction::Up)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    terrain: [Terrain; (SIDE * SIDE) as usize],
    /// The turns that each cell's fire has left.
    fuel: [u8; (SIDE * SIDE) as usize],
    // What every turn asks of those two, kept as sets so that it is not searched for.
    pub solid: Cells,
    pub gaps: Cells,
    pub armed: Cells,
    pub barrels: Cells,
    pub fire: Cells,
}

fn index(cell: Cell) -> usize {
    usize::from(cell.y() * SIDE + cell.x())
}

impl Board {
    pub(super) fn bare() -> Self {
        let (terrain, fuel) = ([Terrain::Floor; _], [0; _]);
        let none = Cells::NONE;
        Self { terrain, fuel, solid: none, gaps: none, armed: none, barrels: none, fire: none }
    }

    /// Beyond the floor is wall.
    pub(super) fn at(&self, cell: Cell) -> Terrain {
        if BOARD.has(cell) { self.terrain[index(cell)] } else { Terrain::Wall }
    }

    pub(super) fn set(&mut self, cell: Cell, terrain: Terrain) {
        self.terrain[index(cell)] = terrain;
        let keep = |set: Cells, is_in: bool| if is_in { set | cell } else { set - cell };
        self.solid = keep(self.solid, terrain.has(SOLID));
        self.gaps = keep(self.gaps, terrain.has(GAP));
        self.armed = keep(self.armed, terrain == Terrain::ArmedTrap);
        self.barrels = keep(self.barrels, terrain == Terrain::Barrel);
        if !terrain.is_walkable() {
            self.set_fuel(cell, 0);
        }
    }

    pub(super) fn walkable(&self) -> Cells {
        BOARD - self.solid - self.gaps
    }

    /// Those of `cells` that are of a terrain.
    pub(super) fn among(&self, cells: Cells, terrain: Terrain) -> Cells {
        cells.iter().filter(|&cell| self.at(cell) == terrain).collect()
    }

    /// Those of `cells` that have one of the flags.
    pub(super) fn flagged(&self, cells: Cells, flags: u8) -> Cells {
        cells.iter().filter(|&cell| self.at(cell).has(flags)).collect()
    }

    /// All the water that is joined to water in `cells`.
    pub(super) fn pool(&self, cells: Cells) -> Cells {
        let wet = self.among(cells, Terrain::Water);
        if wet.is_empty() { wet } else { wet.flood(self.among(BOARD, Terrain::Water)) }
    }

    pub(super) fn fuel(&self, cell: Cell) -> u8 {
        if self.fire.has(cell) { self.fuel[index(cell)] } else { 0 }
    }

    pub(super) fn light(&mut self, cell: Cell) {
        self.set_fuel(cell, FIRE_TURNS);
    }

    pub(super) fn set_fuel(&mut self, cell: Cell, turns: u8) {
        self.fuel[index(cell)] = turns;
        self.fire = if turns > 0 { self.fire | cell } else { self.fire - cell };
    }

    /// The cells that a line from `cell` crosses, and the barrel that ends it if one does.
    pub(super) fn line(&self, cell: Cell, direction: Direction, reach: u8) -> Cells {
        let open = BOARD - self.solid;
        let (mut line, mut front) = (Cells::NONE, Cells::from(cell));
        for _ in 0..reach {
            front = front.shifted(direction);
            if (front & open).is_empty() {
                return line | (front & self.barrels);
            }
            line |= front;
        }
        line
    }
}
