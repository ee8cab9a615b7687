//! The hero's move: steps, attacks, skills and bombs.

use super::Turn;
use crate::dungeon::state::State;
use crate::dungeon::{
    Action, Actor, Cause, Cell, Cells, Class, Direction, Event, Motion, Relic, Skill,
};

const SHOVE_DISTANCE: u8 = 2;

impl State {
    pub(in crate::dungeon) fn cooldown(&self, skill: Skill) -> u8 {
        let full = self.rules.cooldown(skill);
        match skill {
            _ if !self.has(Relic::Hourglass) => full,
            _ if skill.counts_floors() => full.saturating_sub(1),
            _ => full / 2,
        }
    }
}

impl Turn<'_> {
    pub(super) fn hero_acts(&mut self, action: Action) {
        let target = self.state.target(action);
        self.state.hero.webbed = false;
        for (_, left) in self.state.skills.iter_mut().filter(|known| !known.0.counts_floors()) {
            *left = left.saturating_sub(1);
        }
        match action {
            Action::Move(direction) if self.state.monster_at(target).is_some() => {
                self.attack(target, direction);
            }
            Action::Move(direction) => self.advance(target, direction, Motion::Step),
            Action::Use(skill) | Action::Aim(skill, _) => self.use_skill(skill, target),
            Action::Bomb(_) => self.throw_bomb(target),
            _ => self.guarding = self.state.has(Relic::TowerShield),
        }
    }

    fn advance(&mut self, to: Cell, direction: Direction, motion: Motion) {
        self.move_hero(to, motion);
        if self.state.ground.stairs.has(to) {
            return self.take_stairs();
        }
        let facing = to.step(direction).filter(|&cell| self.state.monster_at(cell).is_some());
        if let (Some(cell), Some(Class::Rogue)) = (facing, self.state.class) {
            self.attack(cell, direction);
        }
    }

    pub(super) fn move_hero(&mut self, to: Cell, motion: Motion) {
        let from = std::mem::replace(&mut self.state.hero.at, to);
        if self.heros_move && self.state.has(Relic::MatadorCape) {
            self.state.hero.poised |= self.state.marks().has(from);
        }
        self.tell(Event::Moved { who: Actor::Hero, from, to, motion });
        if let Some(index) = self.state.items.iter().position(|item| item.at == to) {
            let item = self.state.items.remove(index);
            let value = self.gain_item(item.kind, item.value);
            self.tell(Event::Took { kind: item.kind, at: to, value });
        }
    }

    fn attack(&mut self, target: Cell, direction: Direction) {
        let sweeps = self.state.class == Some(Class::Knight);
        let mut cells = if sweeps { target.with_sides(direction) } else { target.into() };
        if self.state.has(Relic::LongSpear) {
            cells |= target.step(direction).into_iter().collect::<Cells>();
        }
        self.strike(cells);
        if self.state.has(Relic::Tinderbox) {
            self.state.ground.ignite(target.into());
        }
        if let (true, Some(index)) = (self.state.rules.is_classic(), self.state.monster_at(target))
        {
            self.monster_hits(index, self.state.hero.at);
        }
    }

    fn use_skill(&mut self, skill: Skill, target: Cell) {
        let (from, cooldown) = (self.state.hero.at, self.state.cooldown(skill));
        for known in self.state.skills.iter_mut().filter(|known| known.0 == skill) {
            known.1 = cooldown;
        }
        let cells = if skill == Skill::Whirlwind { from.around() } else { target.into() };
        self.tell(Event::Used { skill, from, cells: self.list(cells) });
        match (skill, self.state.monster_at(target)) {
            (Skill::Heal, _) => self.heal_hero(self.state.hero.max_hp / 2),
            (Skill::Empower, _) => self.state.hero.empowered = true,
            (Skill::Dash, _) => self.advance(target, from.toward(target), Motion::Leap),
            (Skill::Whirlwind, _) => {
                self.strike(cells);
                self.stun_all(from.beside());
            }
            (Skill::Firebolt, _) => {
                self.strike(cells);
                self.state.ground.ignite(cells);
            }
            (Skill::Shove, Some(index)) => self.shove(index, from.toward(target)),
            (Skill::Swap, Some(index)) => {
                self.move_hero(target, Motion::Leap);
                self.stun(index, 1);
                self.move_monster(index, from, Motion::Leap);
            }
            (Skill::Shove | Skill::Swap, None) => {}
        }
        let leapt = matches!(skill, Skill::Dash | Skill::Swap);
        if leapt && self.state.has(Relic::ThunderBoots) && self.goes_on() {
            self.stun_all(target.around());
        }
    }

    fn shove(&mut self, index: usize, direction: Direction) {
        let collided = self.push(self.state.monsters[index].at, direction, SHOVE_DISTANCE);
        self.stun(index, 1 + u8::from(collided));
        if collided {
            self.strike(self.state.monsters[index].at.into());
        }
    }

    fn throw_bomb(&mut self, at: Cell) {
        let (from, blast) = (self.state.hero.at, at.around() | at);
        self.state.hero.bombs -= 1;
        self.tell(Event::Exploded { from, at, cells: self.list(blast) });
        let ground = &mut self.state.ground;
        let opened = ground.walls & blast;
        ground.walls -= opened;
        // A pocket that only a leap could reach would be a prison, so it sinks.
        ground.lava |= opened - Cells::from(from).flood(ground.walkable());
        ground.doors -= blast;
        ground.ignite(blast & ground.grass);
        let spared = if self.state.has(Relic::PowderHorn) { from.into() } else { Cells::NONE };
        self.hazard(Cause::Bomb, blast - spared);
    }
}
