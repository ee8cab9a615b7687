//! Where the hero wants to be, and how far that is.

use stonestairs_core::adventure::{Cells, ItemKind, Monster, MonsterKind, State, Terrain};

/// Further than any walk on a floor.
const OUT_OF_REACH: i32 = 20;

/// The hero's steps to the nearest of `goals`, whoever stands in the way.
pub(super) fn steps_to(state: &State, goals: Cells) -> i32 {
    let here = state.hero().cell;
    let steps = goals.waves(state.walkable()).position(|reached| reached.has(here));
    steps.map_or(OUT_OF_REACH, |steps| steps as i32)
}

/// The cells of the monsters that pass a test.
pub(super) fn monsters(state: &State, test: impl Fn(&Monster) -> bool) -> Cells {
    state.monsters().iter().filter(|it| test(it)).fold(Cells::NONE, |all, it| all | it.cells())
}

/// The steps to a captive who can still be reached in time.
pub(super) fn steps_to_captive(state: &State) -> Option<i32> {
    let turns = state.turns_to_rescue()?;
    let captive = state.items().iter().find(|item| item.kind == ItemKind::Captive)?;
    Some(steps_to(state, captive.cell.into())).filter(|&steps| steps <= turns.into())
}

/// The steps to the fight. Against a boss that is not stunned, that is behind whatever stuns it.
pub(super) fn steps_to_fight(state: &State) -> i32 {
    let boss = state.monsters().iter().find(|it| it.kind.is_boss() && it.stun == 0);
    match boss.map(|boss| ambushes(state, boss)).filter(|cells| !cells.is_empty()) {
        Some(cells) => steps_to(state, cells) + 1,
        None => steps_to(state, monsters(state, |it| !it.minion)),
    }
}

/// The cells with a boss's weakness between them and it. A player reads the weakness on its card.
fn ambushes(state: &State, boss: &Monster) -> Cells {
    let (weakness, near) = match boss.kind {
        MonsterKind::Colossus => (Terrain::Trap, state.cells()),
        MonsterKind::Broodmother => (Terrain::Brazier, state.cells()),
        MonsterKind::Kraken => (Terrain::Coil, boss.cells().spread().spread()),
        MonsterKind::Mammoth => (Terrain::Wall, state.cells()),
        _ => (Terrain::Barrel, state.cells()),
    };
    let mut cells = Cells::NONE;
    for tool in near.iter().filter(|&cell| state.terrain(cell) == weakness) {
        cells |= match (boss.kind, tool.toward(boss.cell)) {
            (MonsterKind::Kraken, _) => tool.beside(),
            // It has to run into the pillar, so the hero waits on its own side.
            (MonsterKind::Mammoth, way) => tool.step(way).into_iter().collect(),
            (_, way) => tool.beside().iter().filter(|cell| cell.toward(tool) == way).collect(),
        };
    }
    cells & state.walkable()
}
