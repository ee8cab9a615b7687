//! Arriving on a floor, clearing it, its loot and offers, and leaving it.

use super::Turn;
use crate::adventure::content::hook::{Limit, Moment};
use crate::adventure::figures::{
    BOSS_HEAL, CAPSTONE_RELICS, DECLINE_GOLD, DECLINE_HP, FLOOR_SCORE, FLOORS, GOLD, POTION,
    RESCUE_HP, UNHURT_SCORE,
};
use crate::adventure::{Action, Cells, Event, Handicap, ItemKind, Phase, Route, Ware};

impl Turn<'_> {
    /// Readies the hero for a floor that has just been laid out, and lets its monsters plan.
    pub(in crate::adventure) fn arrive(&mut self) {
        let hero = &mut self.state.hero;
        hero.resource = hero.class.row().start;
        hero.healed = false;
        for relic in hero.relics() {
            if matches!(relic.hooks()[0].limit, Limit::Cooldown(_)) {
                hero.counters[relic as usize] = 0;
            }
        }
        self.fire(Moment::Arrival, self.state.hero.cell, None);
        self.settle();
        if self.state.phase == Phase::Fight {
            self.plan();
        }
    }

    /// Removes the dead, and ends the fight if it is decided.
    pub(super) fn settle(&mut self) {
        self.state.monsters.retain(|monster| monster.hp > 0);
        if let Some(cause) = self.state.death {
            self.state.phase = Phase::Dead;
            self.tell(Event::Died { cause });
        } else if self.is_decided() {
            self.clear();
        }
    }

    fn clear(&mut self) {
        for monster in std::mem::take(&mut self.state.monsters) {
            self.tell(Event::Fled { piece: monster.id, cell: monster.cell });
        }
        self.state.arrivals.clear();
        for cell in self.state.fire().iter() {
            self.state.board.set_fuel(cell, 0);
        }
        let unhurt = self.state.harm == 0;
        self.state.floor_score += FLOOR_SCORE + if unhurt { UNHURT_SCORE } else { 0 };
        self.tell(Event::Cleared { unhurt });
        if self.state.has_pack && self.state.route != Route::Boss {
            // It goes by the HP lost and not the HP left, so that no other healing is wasted.
            let second_wind = self.state.harm.div_ceil(2);
            self.heal(second_wind.saturating_sub(self.state.rank.amount(Handicap::Scars)));
        }
        self.pick_up(self.state.cells());
        self.fire(Moment::Cleared, self.state.hero.cell, None);
        let hero = &mut self.state.hero;
        hero.shield = 0;
        hero.edge = 0;
        hero.empowered = false;
        hero.hasted = false;
        hero.webbed = false;
        if self.state.floor == FLOORS {
            self.state.phase = Phase::Won;
            return self.tell(Event::Won);
        }
        if self.state.route == Route::Boss {
            self.heal(BOSS_HEAL - self.state.rank.amount(Handicap::Scars));
        }
        self.state.phase = Phase::Stairs;
    }

    pub(super) fn pick_up(&mut self, cells: Cells) {
        while let Some(index) = self.state.items.iter().position(|item| cells.has(item.cell)) {
            let item = self.state.items.remove(index);
            self.tell(Event::Picked { item: item.kind, cell: item.cell });
            match item.kind {
                ItemKind::Gold => self.state.hero.gold += u16::from(GOLD),
                ItemKind::Potion => self.heal(POTION),
                ItemKind::Bomb => self.state.hero.bombs += 1,
                ItemKind::Scroll => self.state.hero.scrolls += 1,
                ItemKind::Captive => self.toughen(RESCUE_HP),
            }
        }
    }

    /// Answers an offer, a shop or the stairs.
    pub(super) fn choose(&mut self, action: Action) {
        match action {
            Action::Descend(index) => {
                let route = self.state.stairs[usize::from(index)].route;
                self.state.phase = Phase::Left;
                return self.tell(Event::Descended { floor: self.state.floor + 1, route });
            }
            Action::Buy(index) => {
                let shelf = &mut self.state.offers[usize::from(index)];
                let offer = *shelf;
                match offer.price.checked_mul(2).filter(|_| offer.ware.is_restocked()) {
                    Some(doubled) => shelf.price = doubled,
                    None => shelf.sold = true,
                }
                self.state.hero.purse -= u16::from(offer.price);
                return self.gain(offer.ware, offer.price);
            }
            Action::Take(index) => self.gain(self.state.offers[usize::from(index)].ware, 0),
            _ if self.state.phase == Phase::Offer => {
                self.tell(Event::Declined);
                self.state.hero.gold += u16::from(DECLINE_GOLD);
                self.heal(DECLINE_HP);
            }
            _ => {}
        }
        self.state.offers.clear();
        self.state.phase = Phase::Stairs;
    }

    pub(in crate::adventure) fn gain(&mut self, ware: Ware, price: u8) {
        self.tell(Event::Gained { ware, price });
        let hero = &mut self.state.hero;
        match ware {
            Ware::Heal(amount) => self.heal(amount),
            Ware::Bomb => hero.bombs += 1,
            Ware::Scroll => hero.scrolls += 1,
            Ware::Upgrade(upgrade) => {
                let slot = hero.class.skills().iter().position(|&skill| skill == upgrade.skill());
                if let Some(slot) = slot {
                    hero.upgrades[slot] = Some(upgrade);
                }
            }
            Ware::Relic(relic) => {
                hero.relics |= 1 << relic as u32;
                let (cell, family) = (hero.cell, relic.family());
                let completes =
                    hero.family_count(family) >= CAPSTONE_RELICS && !hero.has(family.capstone());
                self.fire_among([relic].into_iter(), Moment::Gained, cell, None);
                if completes {
                    self.gain(Ware::Relic(family.capstone()), 0);
                }
            }
        }
    }
}
