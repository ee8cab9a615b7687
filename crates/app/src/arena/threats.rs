//! What the monsters and the ground will do this turn: the damage on each cell, and who aims where.

use stonestairs_core::adventure::{
    Action, Attack, Cell, Cells, Direction, Event, Intent, Monster, Phase, State, Terrain, figures,
};

use super::looks::{is_airborne, square};
use crate::view::{AimKind, AimLine, Danger, DangerKind};

pub(super) fn dangers(state: &State) -> Vec<Danger> {
    if state.phase() != Phase::Fight {
        return Vec::new();
    }
    let marked = state.monsters().iter().fold(Cells::NONE, |all, it| all | state.marks(it));
    let (events, harm) =
        state.preview(Action::Wait).map_or((Vec::new(), 0), |it| (it.events, it.harm));
    let blasts = chained_blasts(state, &events);
    let cells = blasts.iter().fold(state.threatened(), |all, &it| all | it);
    let danger = |cell: Cell| {
        let blasts = blasts.iter().filter(|it| it.has(cell)).count() as u8;
        let kind = match state.terrain(cell) {
            _ if marked.has(cell) => DangerKind::Attack,
            _ if blasts > 0 => DangerKind::Blast,
            Terrain::ArmedTrap => DangerKind::Trap,
            _ => DangerKind::Fire,
        };
        let damage = match cell == state.hero().cell {
            true => harm,
            false => state.danger(cell) + blasts * figures::BLAST,
        };
        Danger { at: square(cell), damage, kind }
    };
    cells.iter().map(danger).collect()
}

/// The blasts that no mark shows: of barrels and puffballs that something else will set off.
fn chained_blasts(state: &State, events: &[Event]) -> Vec<Cells> {
    let is_marked = |center| {
        let intent = state.monster_at(center).map(|it| it.intent);
        matches!(intent, Some(Intent::Attack(aim)) if aim.attack == Attack::Burst)
    };
    let blasts = events.iter().filter_map(|event| match *event {
        Event::Blasted { center, cells } if !is_marked(center) => Some(cells & state.walkable()),
        _ => None,
    });
    blasts.collect()
}

pub(super) fn aims(state: &State) -> Vec<AimLine> {
    let fighting = state.monsters().iter().filter(|_| state.phase() == Phase::Fight);
    fighting.flat_map(|monster| aims_of(monster, state)).collect()
}

fn aims_of(monster: &Monster, state: &State) -> Vec<AimLine> {
    let line = |kind, from: Cell, to: Cell| AimLine {
        piece: monster.id.number(),
        from: square(from),
        to: square(to),
        kind,
    };
    let from_nearest = |kind, to: Cell| {
        let nearest = monster.cells().iter().min_by_key(|cell| cell.distance(to));
        line(kind, nearest.unwrap_or(monster.cell), to)
    };
    match monster.intent {
        Intent::Step(to) => {
            // A boss's arrow leaves its leading edge.
            let shift = |cell: Cell| {
                let (x, y) = (cell.x() + to.x(), cell.y() + to.y());
                Cell::new(x - monster.cell.x(), y - monster.cell.y())
            };
            let moves = monster.cells().iter().filter_map(|cell| Some((cell, shift(cell)?)));
            let leading = moves.filter(|&(_, to)| !monster.cells().has(to));
            leading.map(|(from, to)| line(AimKind::Step, from, to)).collect()
        }
        Intent::Ward(piece) => {
            let warded = state.monsters().iter().filter(|it| it.id == piece);
            warded.map(|it| from_nearest(AimKind::Spell, it.cell)).collect()
        }
        Intent::Attack(aim) => {
            let rays = rays(monster.cells(), state.marks(monster));
            if is_airborne(aim.attack) || rays.is_empty() {
                let kind = if is_airborne(aim.attack) { AimKind::Arc } else { AimKind::Straight };
                aimed_cell(monster, state).map(|to| from_nearest(kind, to)).into_iter().collect()
            } else {
                rays.into_iter().map(|(from, to)| line(AimKind::Straight, from, to)).collect()
            }
        }
        _ => Vec::new(),
    }
}

/// The first and last cell of each straight run of `cells` that leaves `body`.
pub(super) fn rays(body: Cells, cells: Cells) -> Vec<(Cell, Cell)> {
    let ray = |from: Cell, direction| {
        let next = |cell: &Cell| cell.step(direction).filter(|&it| (cells - body).has(it));
        Some((from, std::iter::successors(next(&from), next).last()?))
    };
    body.iter()
        .flat_map(|from| Direction::ALL.iter().filter_map(move |&it| ray(from, it)))
        .collect()
}

/// The middle one of the cells that a monster has marked.
pub(super) fn aimed_cell(monster: &Monster, state: &State) -> Option<Cell> {
    let marks = state.marks(monster);
    let spread = |cell: Cell| marks.iter().map(|it| u32::from(it.distance(cell))).sum::<u32>();
    marks.iter().min_by_key(|&cell| (spread(cell), cell.distance(state.hero().cell)))
}
