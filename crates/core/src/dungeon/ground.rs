//! A floor's terrain, and what it lets anyone see and cross.

use serde::{Deserialize, Serialize};

use super::content::Gait;
use super::{Cell, Cells, Direction, Terrain};

/// The square of how far anyone sees: five cells along a row.
const SIGHT_SQUARED: u8 = 29;

/// One set of cells for each terrain. No two overlap, and the rest is floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ground {
    pub walls: Cells,
    pub stairs: Cells,
    pub doors: Cells,
    pub water: Cells,
    pub grass: Cells,
    pub traps: Cells,
    pub armed: Cells,
    pub lava: Cells,
    /// Fire by age, the newest first.
    pub fire: [Cells; 3],
}

/// The signs of a drawn map, each with its cell.
pub(super) fn signs(map: &str) -> impl Iterator<Item = (Cell, char)> {
    map.split_whitespace().zip(0..).flat_map(|(row, y)| {
        row.chars().zip(0..).filter_map(move |(sign, x)| Some((Cell::new(x, y)?, sign)))
    })
}

impl Ground {
    /// Reads a map drawn in terrain signs. Any other sign is floor, and the undrawn rest is wall.
    pub(super) fn drawn(map: &str) -> Self {
        let of = |terrain: Terrain| -> Cells {
            signs(map).filter(|sign| sign.1 == terrain.sign()).map(|sign| sign.0).collect()
        };
        let undrawn = Cells::ALL - signs(map).map(|sign| sign.0).collect::<Cells>();
        Self {
            walls: of(Terrain::Wall) | undrawn,
            stairs: of(Terrain::Stairs),
            doors: of(Terrain::Door),
            water: of(Terrain::Water),
            grass: of(Terrain::Grass),
            traps: of(Terrain::Trap),
            armed: of(Terrain::ArmedTrap),
            lava: of(Terrain::Lava),
            fire: [of(Terrain::Fire), Cells::NONE, Cells::NONE],
        }
    }

    pub(super) fn cells(&self, terrain: Terrain) -> Cells {
        match terrain {
            Terrain::Wall => self.walls,
            Terrain::Stairs => self.stairs,
            Terrain::Door => self.doors,
            Terrain::Water => self.water,
            Terrain::Grass => self.grass,
            Terrain::Trap => self.traps,
            Terrain::ArmedTrap => self.armed,
            Terrain::Fire => self.burning(),
            Terrain::Lava => self.lava,
            Terrain::Floor => {
                let features = self.stairs | self.doors | self.water | self.grass | self.traps;
                self.walkable() - features - self.armed - self.burning()
            }
        }
    }

    pub(super) fn terrain(&self, cell: Cell) -> Terrain {
        let here = Terrain::ALL.iter().copied().find(|&terrain| self.cells(terrain).has(cell));
        here.unwrap_or(Terrain::Floor)
    }

    /// The ground as a player knows it: unseen cells are wall, and fire shows only in sight.
    pub(super) fn as_known(&self, seen: Cells, visible: Cells) -> Self {
        Self {
            walls: self.walls | (Cells::ALL - seen),
            stairs: self.stairs & seen,
            doors: self.doors & seen,
            water: self.water & seen,
            grass: self.grass & seen,
            traps: (self.traps | (self.armed - visible)) & seen,
            armed: self.armed & visible,
            lava: self.lava & seen,
            fire: self.fire.map(|fire| fire & visible),
        }
    }

    pub(super) fn burning(&self) -> Cells {
        self.fire[0] | self.fire[1] | self.fire[2]
    }

    /// Lights those of `cells` that can burn: floor and grass.
    pub(super) fn ignite(&mut self, cells: Cells) {
        let lit = cells & (self.cells(Terrain::Floor) | self.grass | self.burning());
        self.grass -= lit;
        self.fire = [self.fire[0] | lit, self.fire[1] - lit, self.fire[2] - lit];
    }

    pub(super) fn walkable(&self) -> Cells {
        Cells::ALL - self.walls - self.lava
    }

    pub(super) fn crossable(&self, gait: Gait) -> Cells {
        match gait {
            Gait::Walk | Gait::Swim => self.walkable(),
            Gait::Fly | Gait::Blaze => Cells::ALL - self.walls,
        }
    }

    pub(super) fn opaque(&self) -> Cells {
        self.walls | self.doors
    }

    /// The cells that a missile passes, up to a wall or door.
    pub(super) fn line(
        &self,
        from: Cell,
        direction: Direction,
        range: u8,
    ) -> impl Iterator<Item = Cell> + use<> {
        let opaque = self.opaque();
        from.ray(direction).take(range.into()).take_while(move |&cell| !opaque.has(cell))
    }

    /// Whether two cells see each other. It is symmetric, so whatever aims at the hero is in view.
    pub(super) fn in_sight(&self, from: Cell, to: Cell) -> bool {
        let (across, down) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
        let (length, opaque) = (across.max(down), self.opaque());
        // A line that passes exactly between two cells may take either side.
        let clear = |lean: u8| {
            (1..length).all(|step| {
                let mix =
                    |a, b| (2 * (a * (length - step) + b * step) + length - lean) / (2 * length);
                Cell::new(mix(from.x(), to.x()), mix(from.y(), to.y()))
                    .is_some_and(|cell| !opaque.has(cell))
            })
        };
        across * across + down * down <= SIGHT_SQUARED && (clear(0) || clear(1))
    }

    /// The cells in sight, and the walls that border them.
    pub(super) fn view(&self, from: Cell) -> Cells {
        let open = Cells::ALL - self.walls;
        let seen: Cells = open.iter().filter(|&cell| self.in_sight(from, cell)).collect();
        seen | ((seen - self.doors) | from).swell() & self.walls
    }
}
