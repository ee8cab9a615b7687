//! The hash that ends a replay code of rules version 1.
//!
//! Released codes carry it, so these fields and their order never change, whatever a [`State`]
//! gains. It is FNV-1a of their `postcard` encoding, in which a member of an enum is its position.

use serde::Serialize;

use super::ground::Ground;
use super::seed::fingerprint;
use super::state::State;
use super::{Cell, Cells, Hero, Item, Monster, Offer, Seed};

pub(super) fn of(seed: Seed, state: &State) -> u64 {
    let rules = (state.rules.mode(), state.rules.version());
    let progress = (state.class, state.status, state.death, state.floor, state.turn, state.torch);
    let fields = (
        seed.number().to_string(),
        rules,
        progress,
        hero(&state.hero),
        &state.skills,
        &state.relics,
        ground(&state.ground),
        cells(state.seen),
        state.monsters.iter().map(monster).collect::<Vec<_>>(),
        state.items.iter().map(item).collect::<Vec<_>>(),
        state.offers.iter().map(offer).collect::<Vec<_>>(),
    );
    fingerprint(&postcard::to_allocvec(&fields).expect("these are plain data of known length"))
}

fn hero(hero: &Hero) -> impl Serialize {
    (
        cell(hero.at),
        [hero.hp, hero.max_hp, hero.atk, hero.def, hero.level, hero.xp, hero.xp_to_next],
        [hero.kills, hero.purse, hero.gold, hero.bombs, hero.points],
        [hero.empowered, hero.poised, hero.warded, hero.webbed],
    )
}

fn ground(ground: &Ground) -> impl Serialize {
    let &Ground { walls, stairs, doors, water, grass, traps, armed, lava, fire, .. } = ground;
    ([walls, stairs, doors, water, grass, traps, armed, lava].map(cells), fire.map(cells))
}

fn monster(monster: &Monster) -> impl Serialize {
    (
        (monster.kind, cell(monster.at)),
        [monster.hp, monster.max_hp, monster.atk, monster.def, monster.xp],
        (monster.intent, cell(monster.target), cells(monster.marks)),
        (monster.stun, monster.loot, monster.count),
    )
}

fn item(item: &Item) -> impl Serialize {
    (item.kind, cell(item.at), item.value)
}

fn offer(offer: &Offer) -> impl Serialize {
    (offer.ware, offer.price, offer.sold)
}

fn cell(cell: Cell) -> [u8; 2] {
    [cell.x(), cell.y()]
}

/// Hexadecimal text, with a bit for each cell of a floor that is eleven wide.
fn cells(cells: Cells) -> String {
    let bits: u128 = cells.iter().map(|cell| 1 << (cell.y() * 11 + cell.x())).sum();
    format!("{bits:x}")
}
