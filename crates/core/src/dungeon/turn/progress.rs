//! What the hero gains: items, levels, skills, relics and floors.

use super::Turn;
use crate::dungeon::state::State;
use crate::dungeon::{
    Action, Actor, Cells, Event, ItemKind, Relic, Rules, Skill, Status, Ware, floor,
};

impl State {
    pub(in crate::dungeon) fn full_torch(&self) -> i32 {
        self.rules.table().torch + self.bonus(Relic::Lantern)
    }

    /// Tells how much was really restored.
    fn restore(&mut self, amount: i32) -> i32 {
        let restored = amount.min(self.hero.max_hp - self.hero.hp);
        self.hero.hp += restored;
        restored
    }
}

impl Turn<'_> {
    /// Settles a choice, which takes no time. Tells whether the action was one.
    pub(super) fn choose(&mut self, action: Action) -> bool {
        match action {
            Action::Learn(skill) => {
                self.state.hero.points -= 1;
                self.learn(skill);
            }
            Action::Take(index) | Action::Buy(index) => {
                let offer = &mut self.state.offers[usize::from(index)];
                offer.sold = true;
                let (ware, price) = (offer.ware, offer.price);
                self.state.hero.purse -= price;
                self.tell(Event::Gained { ware, price });
                match ware {
                    Ware::Relic(relic) => self.gain_relic(relic),
                    Ware::Item(kind, value) => _ = self.gain_item(kind, value),
                }
                if matches!(action, Action::Take(_)) {
                    self.state.offers.clear();
                }
            }
            Action::Leave => self.descend(),
            _ => return false,
        }
        true
    }

    fn learn(&mut self, skill: Skill) {
        if self.state.ready_in(skill).is_none() {
            self.state.skills.push((skill, 0));
            self.tell(Event::Learnt { skill });
        }
    }

    /// A relic that works on arrival also works on the floor where it is found.
    pub(in crate::dungeon) fn gain_relic(&mut self, relic: Relic) {
        if self.state.has(relic) {
            return;
        }
        self.state.relics.push(relic);
        match relic {
            Relic::ThunderBoots => self.learn(Skill::Dash),
            Relic::Lantern => self.state.torch += self.state.bonus(relic),
            _ => {}
        }
        self.renew(relic);
    }

    fn renew(&mut self, relic: Relic) {
        match relic {
            Relic::Lantern => self.state.seen = Cells::ALL,
            Relic::PowderHorn => self.state.hero.bombs += 1,
            Relic::GlassAmulet => self.state.hero.warded = true,
            _ => {}
        }
    }

    /// Tells what the item really gave.
    pub(super) fn gain_item(&mut self, kind: ItemKind, value: i32) -> i32 {
        let state = &mut *self.state;
        match kind {
            ItemKind::Health => {
                state.hero.max_hp += state.bonus(Relic::HerbPouch);
                return state.restore(value);
            }
            ItemKind::Weapon => state.hero.atk += value,
            ItemKind::Armor => state.hero.def += value,
            ItemKind::Scroll => state.seen = Cells::ALL,
            ItemKind::Bomb => state.hero.bombs += value,
            ItemKind::Gold => state.hero.gold += value,
            ItemKind::Chest => {
                if let Some(seed) = self.seed {
                    state.offers = floor::offers(state.rules, seed, state.floor);
                }
            }
            ItemKind::Bones => {}
        }
        value
    }

    pub(super) fn heal_hero(&mut self, amount: i32) {
        let amount = self.state.restore(amount);
        if amount > 0 {
            self.tell(Event::Healed { who: Actor::Hero, at: self.state.hero.at, amount });
        }
    }

    pub(super) fn gain_xp(&mut self, xp: i32) {
        let (table, classic) = (self.state.rules.table(), self.state.rules.is_classic());
        self.state.hero.xp += xp;
        while self.state.hero.xp >= self.state.hero.xp_to_next {
            let hero = &mut self.state.hero;
            hero.xp -= hero.xp_to_next;
            hero.xp_to_next += hero.xp_to_next / 2;
            hero.level += 1;
            hero.max_hp += table.level_gain.hp;
            hero.atk += table.level_gain.atk;
            hero.def += table.level_gain.def;
            hero.points += i32::from(!classic && hero.level % 2 == 0);
            self.state.restore(table.level_heal);
            self.tell(Event::Levelled { level: self.state.hero.level });
        }
    }

    pub(super) fn take_stairs(&mut self) {
        let state = &mut *self.state;
        match self.seed.filter(|_| floor::has_shop(state.rules, state.floor)) {
            Some(seed) => {
                self.left = true;
                state.monsters.clear();
                state.offers = floor::offers(state.rules, seed, state.floor);
                self.tell(Event::ShopOpened);
            }
            None => self.descend(),
        }
    }

    fn descend(&mut self) {
        self.left = true;
        let state = &mut *self.state;
        state.floor += 1;
        state.offers.clear();
        let (floor, healed) = (state.floor, state.restore(state.rules.stairs_heal()));
        for (skill, left) in &mut state.skills {
            *left = if skill.counts_floors() { left.saturating_sub(1) } else { 0 };
        }
        self.tell(Event::Descended { floor, healed });
        if self.state.rules.is_classic() && floor == Rules::LAST_FLOOR {
            self.win();
        } else {
            self.arrive();
        }
    }

    /// Puts the hero on the state's floor.
    pub(in crate::dungeon) fn arrive(&mut self) {
        let state = &mut *self.state;
        (state.turn, state.torch) = (0, state.full_torch());
        let Some(seed) = self.seed else { return state.monsters.clear() };
        let floor = floor::make(state.rules, seed, state.floor);
        state.ground = floor.ground;
        state.monsters = floor.monsters;
        state.items = floor.items;
        state.hero.at = floor.start;
        state.seen = Cells::NONE;
        for index in 0..self.state.relics.len() {
            self.renew(self.state.relics[index]);
        }
        if !self.state.rules.is_classic() {
            self.plan();
        }
    }

    pub(super) fn win(&mut self) {
        self.state.status = Status::Won;
        self.tell(Event::Won);
    }
}
