//! Making floors. A floor depends on the rules, the seed and its number, and on nothing else.

use super::chance::{Chance, Purpose};
use super::ground::Ground;
use super::{Cell, Cells, Intent, Item, Monster, MonsterKind, Offer, Rules, Seed, Ware};

mod adventure;
mod classic;
mod zones;

pub(super) struct Floor {
    pub ground: Ground,
    pub start: Cell,
    pub monsters: Vec<Monster>,
    pub items: Vec<Item>,
}

/// What making one floor draws on.
struct Builder {
    rules: Rules,
    floor: u8,
    map: Chance,
    monsters: Chance,
    loot: Chance,
}

/// Makes a floor again and again, until everything on it has a place.
pub(super) fn make(rules: Rules, seed: Seed, floor: u8) -> Floor {
    let [map, monsters, loot] =
        [Purpose::Map, Purpose::Monsters, Purpose::Loot].map(|why| Chance::new(seed, floor, why));
    let mut builder = Builder { rules, floor, map, monsters, loot };
    loop {
        if let Some(floor) =
            if rules.is_classic() { builder.classic() } else { builder.adventure() }
        {
            return floor;
        }
    }
}

impl Builder {
    /// How many monsters and random items this floor has.
    fn counts(&mut self) -> (u8, u8) {
        let (monsters, items) = &self.rules.table().counts[usize::from(self.floor) - 1];
        (self.monsters.within(monsters.clone()), self.loot.within(items.clone()))
    }

    fn kinds(&self) -> Vec<MonsterKind> {
        let here = self.rules.roster().filter(|(_, floors)| floors.contains(&self.floor));
        here.map(|(kind, _)| kind).collect()
    }

    fn monster(&self, kind: MonsterKind, at: Cell, intent: Intent) -> Option<Monster> {
        Some(Monster::new(kind, self.rules.monster(kind, self.floor)?, at, intent))
    }

    fn random_item(&mut self, at: Cell) -> Item {
        let (kind, values) = self.loot.pick(self.rules.table().loot);
        Item { kind: *kind, at, value: self.loot.within(values.clone()).into() }
    }
}

/// Picks a cell of `among` that is still `free`, and takes it.
fn claim(chance: &mut Chance, free: &mut Cells, among: Cells) -> Option<Cell> {
    let cell = chance.cell(*free & among)?;
    *free -= cell;
    Some(cell)
}

/// Whether every walkable cell can be reached without crossing the stairs.
fn is_connected(ground: &Ground, start: Cell) -> bool {
    let open = ground.walkable() - ground.stairs;
    let reached = Cells::from(start).flood(open);
    reached == open && ground.stairs & reached.spread() == ground.stairs
}

pub(super) fn has_shop(rules: Rules, floor: u8) -> bool {
    !rules.is_classic() && floor.is_multiple_of(3)
}

/// What a floor's shop or, where it has none, its chest offers. The relics are one deck, shuffled
/// once and dealt floor by floor, so none comes twice and no choice changes a later one.
pub(super) fn offers(rules: Rules, seed: Seed, floor: u8) -> Vec<Offer> {
    let table = rules.table();
    let mut deck: Vec<_> = table.relics.iter().map(|row| Ware::Relic(row.0)).collect();
    Chance::new(seed, 0, Purpose::Relics).shuffle(&mut deck);
    let hand = |floor| if has_shop(rules, floor) { 2 } else { 3 };
    let relics = deck.into_iter().skip((1..floor).map(hand).sum()).take(hand(floor));
    let offer = |ware, price| Offer { ware, price, sold: false };
    if has_shop(rules, floor) {
        let stock =
            table.stock.iter().map(|&(kind, value, price)| offer(Ware::Item(kind, value), price));
        relics.map(|ware| offer(ware, table.relic_price)).chain(stock).collect()
    } else {
        relics.map(|ware| offer(ware, 0)).collect()
    }
}
