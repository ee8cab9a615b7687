//! What a cleared floor offers.

use super::content::loot::REST;
use super::figures::CAPSTONE_RELICS;
use super::{Handicap, Offer, Phase, Relic, Route, Setup, State, Unlock, Upgrade, Ware};
use crate::dungeon::chance::{Chance, Purpose};

impl State {
    /// Opens the reward of a floor that has just been cleared.
    pub(super) fn open_reward(&mut self, setup: Setup) {
        let mut chance = Chance::new(setup.seed, self.floor, Purpose::Relics);
        let relics = self.relics_to_offer(setup, &mut chance).into_iter().map(Ware::Relic);
        let upgrades = self.upgrades_to_offer(setup, &mut chance).into_iter().map(Ware::Upgrade);
        let wares: Vec<Ware> = match self.route {
            Route::Entrance | Route::Elite | Route::Boss => relics.take(3).collect(),
            Route::Shrine => upgrades.take(3).chain([REST]).collect(),
            Route::Shop => {
                let goods = [REST, Ware::Bomb, Ware::Scroll];
                relics.take(2).chain(upgrades.take(1)).chain(goods).collect()
            }
            Route::Rescue => return,
        };
        let is_shop = self.route == Route::Shop;
        let markup = self.rank.amount(Handicap::Prices);
        self.offers.extend(wares.into_iter().map(|ware| Offer {
            ware,
            price: if is_shop { ware.price() + markup } else { 0 },
            sold: false,
        }));
        self.phase = if is_shop { Phase::Shop } else { Phase::Offer };
    }

    /// One of each family, in a random order. A family that is nearest to its capstone comes first,
    /// but once the hero has a capstone, not after an elite.
    fn relics_to_offer(&self, setup: Setup, chance: &mut Chance) -> Vec<Relic> {
        let mut all = Relic::ALL.to_vec();
        chance.shuffle(&mut all);
        let mut relics: Vec<Relic> = Vec::new();
        for relic in all {
            let is_open = !relic.is_capstone() && setup.feats.allows(Unlock::Relic(relic));
            let is_new = relics.iter().all(|other| other.family() != relic.family());
            if is_open && is_new && !self.hero.has(relic) {
                relics.push(relic);
            }
        }
        let held = |relic: &Relic| self.hero.family_count(relic.family());
        let nearest = (0..relics.len())
            .filter(|&at| held(&relics[at]) < CAPSTONE_RELICS)
            .max_by_key(|&at| held(&relics[at]));
        let is_guided = self.route != Route::Elite || !self.hero.relics().any(Relic::is_capstone);
        if let Some(nearest) = nearest.filter(|_| is_guided) {
            relics.swap(0, nearest);
        }
        relics
    }

    fn upgrades_to_offer(&self, setup: Setup, chance: &mut Chance) -> Vec<Upgrade> {
        let bare =
            self.hero.class.skills().into_iter().filter(|&it| self.hero.upgrade(it).is_none());
        let mut upgrades: Vec<Upgrade> = bare.flat_map(|skill| skill.upgrades()).collect();
        upgrades.retain(|&upgrade| setup.feats.allows(Unlock::Upgrade(upgrade)));
        chance.shuffle(&mut upgrades);
        upgrades
    }
}
