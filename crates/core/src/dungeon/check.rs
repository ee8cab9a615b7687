//! The invariants of a state. A loaded one must hold them all, so that play on it can't panic.

use serde::{Deserialize, Deserializer, de::Error};

use super::action::MOST_OFFERS;
use super::state::State;
use super::{Cells, Intent, Rules, Status, Terrain, Ware};

/// Far above any figure that play reaches, and far below any that overflows.
const LIMIT: i32 = 100_000;

pub(super) fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<State, D::Error> {
    let state = State::deserialize(source)?;
    match state.broken() {
        Some(what) => Err(D::Error::custom(format_args!("the run's {what} can't be right"))),
        None => Ok(state),
    }
}

fn in_range<const N: usize>(figures: [i32; N]) -> bool {
    figures.iter().all(|figure| (0..=LIMIT).contains(figure))
}

fn all_differ<T: Ord>(things: impl Iterator<Item = T>) -> bool {
    let mut things: Vec<T> = things.collect();
    things.sort();
    things.windows(2).all(|pair| pair[0] != pair[1])
}

impl State {
    /// The first part that breaks an invariant.
    pub(super) fn broken(&self) -> Option<&'static str> {
        let parts = [
            ("progress", self.progress_holds()),
            ("hero", self.hero_holds()),
            ("skills and relics", self.gear_holds()),
            ("terrain", self.ground_holds()),
            ("monsters", self.monsters_hold()),
            ("items", self.items_hold()),
            ("offers", self.offers_hold()),
        ];
        parts.into_iter().find(|(_, holds)| !holds).map(|(part, _)| part)
    }

    fn progress_holds(&self) -> bool {
        let (dead, last) = (self.status == Status::Dead, self.floor == Rules::LAST_FLOOR);
        (1..=Rules::LAST_FLOOR).contains(&self.floor)
            && dead == (self.hero.hp == 0)
            && dead == self.death.is_some()
            && (self.status != Status::Won || last)
            && (!self.rules.is_classic() || last == (self.status == Status::Won))
            && (-LIMIT..=LIMIT).contains(&self.torch)
            && self.class.is_none() == self.rules.is_classic()
    }

    fn hero_holds(&self) -> bool {
        let hero = &self.hero;
        in_range([hero.hp, hero.max_hp, hero.atk, hero.def, hero.level, hero.xp, hero.xp_to_next])
            && in_range([hero.kills, hero.purse, hero.gold, hero.bombs, hero.points])
            && hero.hp <= hero.max_hp
            && hero.xp < hero.xp_to_next
            && hero.xp_to_next >= 2
            && hero.purse <= hero.kills
            && self.ground.walkable().has(hero.at)
            && !(self.rules.is_classic() && (hero.webbed || hero.bombs > 0))
    }

    fn gear_holds(&self) -> bool {
        let table = self.rules.table();
        let known =
            |&(skill, left)| table.cooldowns.iter().any(|row| row.0 == skill && left <= row.1);
        self.skills.iter().all(known)
            && self.relics.iter().all(|&relic| table.relics.iter().any(|row| row.0 == relic))
            && all_differ(self.skills.iter().map(|known| known.0))
            && all_differ(self.relics.iter())
    }

    fn ground_holds(&self) -> bool {
        let ground = &self.ground;
        let covered: u32 = Terrain::ALL.iter().map(|&terrain| ground.cells(terrain).count()).sum();
        let boss_floor = !self.rules.is_classic() && self.floor == Rules::LAST_FLOOR;
        covered == Cells::ALL.count()
            && (ground.walkable() - self.rules.area()).is_empty()
            && ground.stairs.count() == u32::from(!boss_floor)
            && (ground.stairs - Cells::from(self.hero.at).flood(ground.walkable())).is_empty()
    }

    fn monsters_hold(&self) -> bool {
        let cells = self.monster_cells();
        cells.count() as usize == self.monsters.len()
            && !cells.has(self.hero.at)
            && self.monsters.iter().all(|monster| {
                in_range([monster.hp, monster.max_hp, monster.atk, monster.def, monster.xp])
                    && in_range([monster.loot])
                    && monster.hp <= monster.max_hp
                    && self.rules.monster(monster.kind, self.floor).is_some()
                    && self.ground.crossable(monster.gait()).has(monster.at)
                    && (monster.intent != Intent::Summon
                        || self.ground.walkable().has(monster.target))
            })
    }

    fn items_hold(&self) -> bool {
        let cells: Cells = self.items.iter().map(|item| item.at).collect();
        cells.count() as usize == self.items.len()
            && (cells & self.ground.stairs).is_empty()
            && self.items.iter().all(|item| in_range([item.value]))
    }

    fn offers_hold(&self) -> bool {
        let in_shop = self.ground.stairs.has(self.hero.at);
        self.offers.len() <= usize::from(MOST_OFFERS)
            && (self.offers.is_empty() || !self.rules.is_classic())
            && (!in_shop || !self.offers.is_empty() || self.status == Status::Won)
            && self.offers.iter().all(|offer| {
                let value = if let Ware::Item(_, value) = offer.ware { value } else { 0 };
                in_range([offer.price, value]) && (in_shop || offer.price == 0)
            })
    }
}
