//! How good a position is for the hero. One HP is worth about 100.

use stonestairs_core::adventure::{Hero, Monster, Phase, State};

use super::route;

const DEAD: i32 = -1_000_000;
const CLEARED: i32 = 150;
const HP: i32 = 100;
/// Each HP below this is worth more than the one above it.
const LOW_HP: i32 = 6;
const LOW_HP_STEP: i32 = 10;
const MAX_HP: i32 = 40;
const SHIELD: i32 = 50;
const RESOURCE: i32 = 10;
const EMPOWERED: i32 = 32;
const EDGE: i32 = 10;
const HASTED: i32 = 15;
const BOMB: i32 = 130;
const SCROLL: i32 = 150;
const MONSTER: i32 = 40;
const MONSTER_HP: i32 = 20;
const MINION: i32 = 25;
const MINION_HP: i32 = 8;
const STUNNED: i32 = 10;
const BOSS_STUN_TURN: i32 = 20;
const STEP: i32 = 4;
const EXIT: i32 = 3;
const CAPTIVE: i32 = 200;
const CAPTIVE_STEP: i32 = 15;
/// Monsters count double by this turn, so that a long fight is ended at a price.
const PATIENCE: i32 = 50;

/// What a position holds, with no thought for the attacks that it shows.
pub(super) fn value(state: &State) -> i32 {
    let hero = hero(state.hero());
    match state.phase() {
        Phase::Dead => DEAD + i32::from(state.turn()),
        Phase::Fight => {
            let monsters: i32 = state.monsters().iter().map(monster).sum();
            let arrivals = state.arrivals().len() as i32 * MINION;
            let urgency = PATIENCE + i32::from(state.turn());
            hero + position(state) - (monsters + arrivals) * urgency / PATIENCE
        }
        _ => hero + CLEARED,
    }
}

/// The same, less what the hero will lose next turn if there is no safe cell to step to.
pub(super) fn wary_value(state: &State) -> i32 {
    let (hero, threatened) = (state.hero(), state.threatened());
    if !threatened.has(hero.cell) {
        return value(state);
    }
    let exits =
        (hero.cell.beside() & state.walkable()) - threatened - route::monsters(state, |_| true);
    let is_cornered = hero.webbed || exits.is_empty();
    value(state) - if is_cornered { i32::from(state.danger(hero.cell)) * HP / 2 } else { 0 }
}

fn hero(hero: &Hero) -> i32 {
    let lacking = (LOW_HP - i32::from(hero.hp)).max(0);
    i32::from(hero.hp) * HP - lacking * lacking * LOW_HP_STEP
        + i32::from(hero.max_hp) * MAX_HP
        + i32::from(hero.shield) * SHIELD
        + i32::from(hero.resource) * RESOURCE
        + i32::from(hero.empowered) * EMPOWERED
        + i32::from(hero.edge) * EDGE
        + i32::from(hero.hasted) * HASTED
        + i32::from(hero.bombs) * BOMB
        + i32::from(hero.scrolls) * SCROLL
}

fn monster(monster: &Monster) -> i32 {
    let hp = i32::from(monster.hp) + i32::from(monster.warded);
    let body = if monster.minion { MINION + hp * MINION_HP } else { MONSTER + hp * MONSTER_HP };
    let per_turn = if monster.kind.is_boss() { BOSS_STUN_TURN } else { STUNNED };
    body - i32::from(monster.stun) * per_turn
}

fn position(state: &State) -> i32 {
    let exits = (state.hero().cell.beside() & state.walkable()).count() as i32;
    match route::steps_to_captive(state) {
        Some(steps) => CAPTIVE - steps * CAPTIVE_STEP,
        None => exits * EXIT - route::steps_to_fight(state) * STEP,
    }
}
