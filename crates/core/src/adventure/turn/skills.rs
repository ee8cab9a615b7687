//! What each skill does. `legal` has found its target, and its row has the figures.

use super::{Turn, Who};
use crate::adventure::board::step;
use crate::adventure::content::hook::Moment;
use crate::adventure::content::skill::SkillRule;
use crate::adventure::{Cause, Cell, Cells, Direction, Event, Motion, Skill, Terrain};

impl Turn<'_> {
    /// `direction` means nothing to a skill that is not aimed.
    pub(super) fn use_skill(&mut self, skill: Skill, target: Cell, direction: Direction) {
        let here = self.state.hero.cell;
        let rule = self.state.hero.skill(skill);
        self.state.hero.resource -= rule.cost;
        self.free = rule.free;
        self.tell(Event::Used { skill, from: here, to: target });
        match (skill, self.state.index_at(target)) {
            (Skill::Guard, _) => self.guarding = true,
            (Skill::Empower, _) => self.state.hero.empowered = true,
            (Skill::Heal, _) => {
                self.state.hero.healed = true;
                self.heal(rule.power);
            }
            (Skill::Smoke, _) => self.hit_cells(here.around(), rule),
            (Skill::Whirlwind, _) => {
                self.hit_cells(here.around(), rule);
                self.talent_pushes(here.beside());
            }
            (Skill::Dash, _) => {
                let crossed = self.state.board.line(here, direction, rule.reach - 1);
                self.hero_moves(target, Motion::Leap);
                self.hit_cells(crossed, rule);
                self.lunge(direction);
            }
            (Skill::Knife | Skill::Firebolt, _) => self.bolt(target, direction, rule),
            (Skill::Spark, _) => self.spark(target, rule),
            (Skill::Keg, _) => self.change(target, Terrain::Barrel),
            (Skill::Snare, _) => {
                self.hero_moves(target, Motion::Step);
                self.change(here, Terrain::ArmedTrap);
                if rule.ignites {
                    self.ignite(here.into());
                }
            }
            (Skill::Shove, Some(index)) => {
                self.hit(index, rule);
                self.push(Who::Monster(index), direction, rule.reach, Motion::Push);
            }
            (Skill::Hook, Some(index)) => {
                let distance = here.distance(target) - 1;
                self.pull(index, direction.opposite(), distance);
                self.hit(index, rule);
            }
            (Skill::Throw, Some(index)) => {
                let behind = step(here, direction.opposite()).unwrap_or(target);
                self.put_monster(index, behind, Motion::Leap);
                self.hit(index, rule);
            }
            (Skill::Swap, Some(index)) => {
                self.swap(index);
                self.hit(index, rule);
            }
            (Skill::Shove | Skill::Hook | Skill::Throw | Skill::Swap, None) => {}
        }
        self.shield(rule.shield);
        self.fire(Moment::Skill, self.state.hero.cell, None);
    }

    /// A skill's blow and stun, if it has them.
    pub(super) fn hit(&mut self, index: usize, rule: SkillRule) {
        if rule.power > 0 {
            self.blow(index, rule.power);
        }
        if rule.stuns {
            self.stun(index);
        }
    }

    fn hit_cells(&mut self, cells: Cells, rule: SkillRule) {
        for index in self.state.indexes_in(cells) {
            self.hit(index, rule);
        }
    }

    fn bolt(&mut self, first: Cell, direction: Direction, rule: SkillRule) {
        let mut cells = Cells::from(first);
        if rule.pierces {
            let line = self.state.board.line(self.state.hero.cell, direction, rule.reach);
            cells |= line & self.state.monster_cells();
        }
        self.hit_cells(cells, rule);
        if rule.ignites {
            self.ignite(cells);
        }
    }

    fn spark(&mut self, first: Cell, rule: SkillRule) {
        let body = self.state.monster_at(first).map_or(first.into(), |monster| monster.cells());
        let chain = body.swell() & self.state.monster_cells();
        let struck = self.shock(self.state.hero.cell, first, chain, rule.power, Cause::Lightning);
        if rule.stuns {
            for index in self.state.indexes_in(struck) {
                self.stun(index);
            }
        }
    }

    /// The monster lands first, so that cracked floor falls in under it.
    fn swap(&mut self, index: usize) {
        let (here, there) = (self.state.hero.cell, self.state.monsters[index].cell);
        self.put_monster(index, here, Motion::Blink);
        self.hero_moves(there, Motion::Blink);
    }
}
