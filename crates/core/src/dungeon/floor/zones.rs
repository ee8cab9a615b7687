//! The terrain of Adventure's three zones.

use crate::dungeon::chance::Chance;
use crate::dungeon::grid::SIDE;
use crate::dungeon::ground::Ground;
use crate::dungeon::{Cells, Terrain, Zone};

pub(super) fn lay(zone: Zone, chance: &mut Chance) -> Ground {
    match zone {
        Zone::Crypt => crypt(chance),
        Zone::Caves => caves(chance),
        Zone::Forge => forge(chance),
    }
}

/// Nine rooms, with a door, a gap, no wall or a whole wall between each two.
fn crypt(chance: &mut Chance) -> Ground {
    let mut ground = Ground::default();
    let mut cut = || {
        let (first, second) = *chance.pick(&[(3, 7), (3, 7), (2, 7), (3, 8), (4, 8), (2, 6)]);
        [(0, first), (first + 1, second), (second + 1, SIDE)]
    };
    let (columns, rows) = (cut(), cut());
    for (left, right) in columns {
        for (top, bottom) in rows {
            if right < SIDE {
                partition(&mut ground, chance, Cells::block(right, top, 1, bottom - top));
            }
            if bottom < SIDE {
                partition(&mut ground, chance, Cells::block(left, bottom, right - left, 1));
            }
            if right < SIDE && bottom < SIDE {
                ground.walls |= Cells::block(right, bottom, 1, 1);
            }
        }
    }
    ground.water = patch(chance, ground.cells(Terrain::Floor) - ground.doors.spread(), 2);
    ground.traps = scatter(chance, ground.cells(Terrain::Floor) - ground.doors.spread(), 4);
    ground
}

fn partition(ground: &mut Ground, chance: &mut Chance, wall: Cells) {
    let opening = scatter(chance, wall, 1);
    match chance.below(12) {
        0..2 => ground.walls |= wall,
        2..6 => {
            ground.walls |= wall - opening;
            ground.doors |= opening;
        }
        6..9 => ground.walls |= wall - opening,
        _ => {}
    }
}

/// Open ground between lumps of rock, with pools and meadows.
fn caves(chance: &mut Chance) -> Ground {
    let mut ground = Ground::default();
    let rim = Cells::ALL - Cells::block(1, 1, SIDE - 2, SIDE - 2);
    for _ in 0..4 {
        ground.walls |= patch(chance, rim, 4);
        ground.walls |= patch(chance, Cells::ALL - ground.walls.swell(), 3);
    }
    for _ in 0..3 {
        ground.water |= patch(chance, ground.cells(Terrain::Floor), 4);
        ground.grass |= patch(chance, ground.cells(Terrain::Floor), 8);
    }
    ground
}

/// A pillared hall that a stream of lava cuts in two, but for its bridges. Each zone has a
/// little water, and this one grass for its fires, so that no relic is useless for long.
fn forge(chance: &mut Chance) -> Ground {
    let mut ground = Ground::default();
    let (upright, mut course) = (chance.below(2) == 0, chance.within(3..=7));
    let bridges = [chance.within(0..=3), chance.within(4..=6), chance.within(7..=10)];
    for along in 0..SIDE {
        let next = (course + chance.within(0..=2) - 1).clamp(2, 8);
        let (first, width) = (course.min(next), course.abs_diff(next) + 1);
        course = next;
        ground.lava |= match upright {
            _ if bridges.contains(&along) => Cells::NONE,
            true => Cells::block(first, along, width, 1),
            false => Cells::block(along, first, 1, width),
        };
    }
    let lattice = Cells::ALL.iter().filter(|cell| cell.x() % 3 == 2 && cell.y() % 3 == 2);
    ground.walls = lattice.collect::<Cells>() - ground.lava;
    for _ in 0..4 {
        ground.walls |= patch(chance, Cells::ALL - ground.lava.swell(), 3);
    }
    ground.lava |= patch(chance, ground.cells(Terrain::Floor), 3);
    ground.water = patch(chance, ground.cells(Terrain::Floor) - ground.lava.swell(), 2);
    ground.grass = patch(chance, ground.cells(Terrain::Floor) - ground.lava.swell(), 6);
    ground.traps = scatter(chance, ground.cells(Terrain::Floor), 4);
    ground
}

fn scatter(chance: &mut Chance, among: Cells, count: u8) -> Cells {
    (0..count).filter_map(|_| chance.cell(among)).collect()
}

/// Up to `size` connected cells of `among`.
fn patch(chance: &mut Chance, among: Cells, size: u8) -> Cells {
    (1..size).fold(scatter(chance, among, 1), |patch, _| {
        patch | scatter(chance, (patch.spread() & among) - patch, 1)
    })
}
