//! Damage, death, stuns and pushes.

use super::Turn;
use crate::dungeon::chance::Dice;
use crate::dungeon::content::{Gait, Quirk};
use crate::dungeon::state::State;
use crate::dungeon::{
    Actor, Cause, Cell, Cells, Class, Direction, Event, Intent, Item, ItemKind, Monster,
    MonsterKind, Motion, Relic, Status,
};

/// Turns that bones lie for, the one in which they fall included.
const BONES_TURNS: i32 = 4;

impl State {
    /// What a blow from the hero deals: bonuses are added first, then come doublings.
    pub(in crate::dungeon) fn blow_damage(&self, monster: &Monster, dice: Dice) -> i32 {
        let (hero, ground) = (&self.hero, &self.ground);
        if !self.rules.is_classic() && monster.is_stone() {
            return 1;
        }
        let pinned = || {
            let behind = monster.at.step(hero.at.toward(monster.at));
            behind.is_none_or(|cell| ground.walls.has(cell) || self.monster_at(cell).is_some())
        };
        let (mut bonus, mut doublings) = (0, u32::from(hero.empowered));
        let mut halved = ground.water.has(hero.at);
        for &relic in &self.relics {
            let (adds, doubles) = match relic {
                Relic::HunterKnife => (monster.hp == monster.max_hp, false),
                Relic::WarHammer => (pinned(), false),
                Relic::MatadorCape => (hero.poised, false),
                Relic::BerserkerMask => (hero.hp * 2 <= hero.max_hp, false),
                Relic::EmberRing => (ground.burning().has(hero.at), false),
                Relic::EelSkin => (false, std::mem::take(&mut halved)),
                Relic::CruelDagger => {
                    (false, matches!(monster.intent, Intent::Stunned | Intent::Sleep))
                }
                _ => (false, false),
            };
            bonus += if adds { self.rules.amount(relic) } else { 0 };
            doublings += u32::from(doubles);
        }
        let damage = (hero.atk + bonus - monster.def + dice.hero).max(1) << doublings;
        if halved { half(damage) } else { damage }
    }

    /// What a monster's attack deals to the hero.
    pub(in crate::dungeon) fn attack_damage(&self, monster: &Monster, dice: Dice) -> i32 {
        let bonus = match monster.quirk() {
            Quirk::Pack(each) => {
                each * ((self.hero.at.around() - monster.at) & self.monster_cells()).count() as i32
            }
            _ => 0,
        };
        (monster.atk + bonus - self.hero.def + dice.monster).max(1)
    }
}

/// Rounded up, so that a hit never deals nothing.
fn half(damage: i32) -> i32 {
    (damage + 1) / 2
}

impl Turn<'_> {
    /// One blow of the hero's, on every monster in `cells`.
    pub(super) fn strike(&mut self, cells: Cells) {
        let from = self.state.hero.at;
        let victims = cells & self.state.monster_cells();
        for at in victims.iter() {
            let Some(index) = self.state.monster_at(at) else { continue };
            let damage = self.state.blow_damage(&self.state.monsters[index], self.dice);
            self.hurt_monster(index, damage, Cause::Hero, from);
            let sparks = self.state.bonus(Relic::StormCharm);
            if sparks > 0 {
                self.hurt_monsters(at.around(), sparks, Cause::Relic(Relic::StormCharm), at);
            }
        }
        for at in victims.iter() {
            self.split(at);
        }
        self.state.hero.empowered = false;
        self.state.hero.poised = false;
    }

    fn split(&mut self, at: Cell) {
        let Some(index) = self.state.monster_at(at) else { return };
        let parent = self.state.monsters[index];
        let whole = parent.quirk() == Quirk::Splits && parent.count == 0 && parent.xp > 0;
        if !whole || parent.hp < 2 || self.state.rules.is_classic() {
            return;
        }
        let free = (at.beside() & self.state.ground.walkable()) - self.state.creature_cells();
        let room = (free - self.state.ground.doors).iter();
        if let Some(cell) = room.min_by_key(|cell| cell.distance(self.state.hero.at)) {
            let parent = &mut self.state.monsters[index];
            let (kind, share) = (parent.kind, parent.hp / 2);
            parent.hp -= share;
            parent.count = 1;
            self.spawn_minion(kind, cell, Some(share));
        }
    }

    /// Adds a monster that is worth nothing, so that nothing can be farmed.
    pub(super) fn spawn_minion(&mut self, kind: MonsterKind, at: Cell, hp: Option<i32>) {
        if let Some(mut stats) = self.state.rules.monster(kind, self.state.floor) {
            stats.hp = hp.unwrap_or(stats.hp);
            stats.xp = 0;
            self.state.monsters.push(Monster::new(kind, stats, at, Intent::Idle));
            self.show(at, Event::Appeared { kind, at });
        }
    }

    /// A monster's attack lands on `cell`. Tells whether anyone was there.
    pub(super) fn monster_hits(&mut self, index: usize, cell: Cell) -> bool {
        let attacker = self.state.monsters[index];
        let cause = Cause::Monster(attacker.kind);
        if cell == self.state.hero.at {
            self.monster_hits_hero(index);
        } else if let Some(victim) = self.state.monster_at(cell) {
            let damage =
                (attacker.atk - self.state.monsters[victim].def + self.dice.monster).max(1);
            let times = if self.state.has(Relic::DiscordBell) { 3 } else { 1 };
            self.hurt_monster(victim, damage * times, cause, attacker.at);
        } else {
            return false;
        }
        true
    }

    fn monster_hits_hero(&mut self, index: usize) {
        let attacker = self.state.monsters[index];
        if std::mem::take(&mut self.state.hero.warded) {
            return self.tell(Event::Saved { relic: Relic::GlassAmulet });
        }
        let damage = self.state.attack_damage(&attacker, self.dice);
        let damage = if self.guarding { half(damage) } else { damage };
        self.hurt_hero(damage, Cause::Monster(attacker.kind), attacker.at);
        let (at, thorns) = (self.state.hero.at, self.state.bonus(Relic::ThornMail));
        if thorns > 0 && attacker.at.distance(at) == 1 {
            self.hurt_monster(index, thorns, Cause::Relic(Relic::ThornMail), at);
        }
        if self.guarding {
            self.stun(index, 1);
        }
    }

    pub(super) fn hurt_hero(&mut self, amount: i32, cause: Cause, from: Cell) {
        if !self.goes_on() {
            return;
        }
        self.harm += amount;
        self.state.hero.hp = (self.state.hero.hp - amount).max(0);
        self.tell(Event::Hit { cause, target: Actor::Hero, from, at: self.state.hero.at, amount });
        if self.state.hero.hp > 0 {
            return;
        }
        let relic = Relic::PhoenixFeather;
        if self.state.has(relic) {
            self.state.hero.hp = self.state.bonus(relic).min(self.state.hero.max_hp);
            self.state.relics.retain(|&each| each != relic);
            self.tell(Event::Saved { relic });
        } else {
            self.state.status = Status::Dead;
            self.state.death = Some(cause);
            self.tell(Event::Died { cause });
        }
    }

    pub(super) fn hurt_monsters(&mut self, cells: Cells, amount: i32, cause: Cause, from: Cell) {
        for index in 0..self.state.monsters.len() {
            if cells.has(self.state.monsters[index].at) {
                self.hurt_monster(index, amount, cause, from);
            }
        }
    }

    pub(super) fn hurt_monster(&mut self, index: usize, amount: i32, cause: Cause, from: Cell) {
        if self.state.monsters[index].hp == 0 || !self.goes_on() {
            return;
        }
        let monster = &mut self.state.monsters[index];
        let (kind, at, phase) = (monster.kind, monster.at, monster.phase());
        monster.hp = (monster.hp - amount).max(0);
        let (hp, new_phase) = (monster.hp, monster.phase());
        self.show(at, Event::Hit { cause, target: Actor::Monster(kind), from, at, amount });
        if hp == 0 {
            return self.kill(index);
        }
        self.wake(index);
        if let Some(phase) = new_phase.filter(|_| new_phase != phase) {
            self.tell(Event::Enraged { phase });
        }
    }

    /// However a monster dies, the hero has the credit.
    pub(super) fn kill(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        monster.hp = 0;
        monster.marks = Cells::NONE;
        let Monster { kind, at, xp, loot, .. } = *monster;
        let quirk = monster.quirk();
        self.tell(Event::Killed { kind, at, xp });
        if loot > 0 {
            let value = self.gain_item(ItemKind::Gold, 2 * loot);
            self.tell(Event::Took { kind: ItemKind::Gold, at, value });
        }
        if xp == 0 {
            return;
        }
        self.state.hero.kills += 1;
        self.gain_xp(xp);
        if self.state.rules.is_classic() {
            return;
        }
        self.state.hero.purse += 1;
        self.heal_hero(self.state.bonus(Relic::VampireFang));
        if self.state.class == Some(Class::Witch) {
            let skills = self.state.skills.iter_mut().filter(|known| !known.0.counts_floors());
            skills.for_each(|known| known.1 = 0);
        }
        if self.heros_move && self.state.has(Relic::DreadMask) {
            self.stun_all(self.state.hero.at.around());
        }
        let bare = (self.state.ground.walkable() - self.state.ground.stairs).has(at)
            && self.state.items.iter().all(|item| item.at != at);
        match quirk {
            Quirk::Rises if bare => {
                self.state.items.push(Item { kind: ItemKind::Bones, at, value: BONES_TURNS });
            }
            Quirk::Reigns => self.win(),
            _ => {}
        }
    }

    /// Makes a monster miss its next `turns` actions. On the hero's move, the first of them is the
    /// one that it has shown.
    pub(super) fn stun(&mut self, index: usize, turns: u8) {
        let monster = &mut self.state.monsters[index];
        if monster.hp == 0 {
            return;
        }
        let (kind, at) = (monster.kind, monster.at);
        monster.stun = monster.stun.max(turns - u8::from(self.heros_move));
        monster.intend(Intent::Stunned, at, Cells::NONE);
        self.show(at, Event::Stunned { kind, at });
    }

    pub(super) fn stun_all(&mut self, cells: Cells) {
        for index in 0..self.state.monsters.len() {
            if cells.has(self.state.monsters[index].at) {
                self.stun(index, 1);
            }
        }
    }

    /// Forces whoever is on `from` along a line. Tells whether something stopped them short. The
    /// hero is never forced into lava or down the stairs.
    pub(super) fn push(&mut self, from: Cell, direction: Direction, distance: u8) -> bool {
        let (ground, index) = (&self.state.ground, self.state.monster_at(from));
        let mut free = Cells::ALL - ground.opaque() - self.state.creature_cells();
        let deadly = match index {
            Some(index) => ground.lava - ground.crossable(self.state.monsters[index].gait()),
            None => Cells::NONE,
        };
        if index.is_none() {
            free -= ground.lava | ground.stairs;
        }
        let path = || from.ray(direction).take(distance.into()).take_while(|&cell| free.has(cell));
        let to = path().find(|&cell| deadly.has(cell)).or_else(|| path().last()).unwrap_or(from);
        match index {
            _ if to == from => {}
            Some(index) => {
                self.stun(index, 1);
                self.move_monster(index, to, Motion::Forced);
            }
            None => self.move_hero(to, Motion::Forced),
        }
        from.distance(to) < distance && !deadly.has(to)
    }

    pub(super) fn move_monster(&mut self, index: usize, to: Cell, motion: Motion) {
        let monster = &mut self.state.monsters[index];
        let from = std::mem::replace(&mut monster.at, to);
        let (who, gait, hp) = (Actor::Monster(monster.kind), monster.gait(), monster.hp);
        if self.log.is_some() && (self.state.sees(from) || self.state.sees(to)) {
            self.tell(Event::Moved { who, from, to, motion });
        }
        self.break_door(to);
        if !self.state.ground.crossable(gait).has(to) {
            self.hurt_monster(index, hp, Cause::Lava, to);
        } else if self.state.ground.water.has(to) && matches!(gait, Gait::Walk | Gait::Blaze) {
            self.stun(index, 1);
        }
    }

    /// Tells whether there was a door.
    pub(super) fn break_door(&mut self, at: Cell) -> bool {
        let door = self.state.ground.doors.has(at);
        if door {
            self.state.ground.doors -= at;
            self.show(at, Event::DoorBroken { at });
        }
        door
    }
}
