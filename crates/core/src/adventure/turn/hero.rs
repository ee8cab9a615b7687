//! The hero's own part of a turn.

use super::Turn;
use crate::adventure::board::step;
use crate::adventure::content::hero::{Income, Talent};
use crate::adventure::content::hook::Moment;
use crate::adventure::content::terrain::DEVICE;
use crate::adventure::figures::{BLAST, MOST_SHIELD};
use crate::adventure::{Action, Cause, Cell, Cells, Direction, Event, Motion};

impl Turn<'_> {
    pub(super) fn hero_acts(&mut self, action: Action, target: Cell) {
        let here = self.state.hero.cell;
        match action {
            Action::Move(direction) if self.state.index_at(target).is_some() => {
                self.free = std::mem::take(&mut self.state.hero.hasted);
                self.attack(target, direction);
            }
            Action::Move(direction) if self.state.terrain(target).has(DEVICE) => {
                self.tell(Event::Swung { from: here, to: target, cells: target.into() });
                self.set_off(target, direction);
            }
            Action::Move(direction) => {
                self.hero_moves(target, Motion::Step);
                self.lunge(direction);
            }
            Action::Use(skill) => self.use_skill(skill, target, Direction::Up),
            Action::Aim(skill, direction) => self.use_skill(skill, target, direction),
            Action::Bomb(_) => {
                self.state.hero.bombs -= 1;
                self.tell(Event::Threw { from: here, to: target });
                self.blast(target, BLAST, Cause::Blast);
            }
            Action::Scroll => {
                self.state.hero.scrolls -= 1;
                self.tell(Event::Read);
                for index in self.state.indexes_in(self.state.cells()) {
                    self.renew_stun(index);
                }
            }
            _ => self.fire(Moment::Wait, here, None),
        }
    }

    /// Moves the hero by the hero's own will, which may be a dodge.
    pub(super) fn hero_moves(&mut self, to: Cell, motion: Motion) {
        let from = self.state.hero.cell;
        let marked = self.state.marked();
        self.put_hero(to, motion);
        if marked.has(from) && !marked.has(to) {
            self.tell(Event::Dodged { from });
            self.earn(Income::Dodge);
            self.fire(Moment::Dodge, from, None);
        }
    }

    pub(super) fn lunge(&mut self, direction: Direction) {
        let ahead = step(self.state.hero.cell, direction);
        if self.talent() == Talent::Lunge
            && let Some(cell) = ahead.filter(|&cell| self.state.index_at(cell).is_some())
        {
            self.attack(cell, direction);
        }
    }

    fn attack(&mut self, target: Cell, direction: Direction) {
        let from = self.state.hero.cell;
        let depth = self.bonus(Moment::AttackDepth, None);
        let mut cells = self.state.board.line(target, direction, depth) | target;
        if self.talent() == Talent::Cleave {
            cells |= target.with_sides(direction) & self.state.cells();
        }
        self.tell(Event::Swung { from, to: target, cells });
        let main = self.state.index_at(target);
        let others = self.state.indexes_in(cells).into_iter().filter(|&index| Some(index) != main);
        for index in main.into_iter().chain(others) {
            self.blow(index, self.state.hero.class.row().blow);
        }
        self.talent_pushes(target.into());
        self.earn(Income::Attack);
    }

    /// Pushes the monsters on `cells`, if the hero's attack does that.
    pub(super) fn talent_pushes(&mut self, cells: Cells) {
        if let Talent::Push(distance) = self.talent() {
            for index in self.state.indexes_in(cells) {
                self.push_away(index, distance);
            }
        }
    }

    pub(super) fn talent(&self) -> Talent {
        self.state.hero.class.row().talent
    }

    /// Gives a point of the resource, if this is how the hero earns it.
    pub(super) fn earn(&mut self, income: Income) {
        if self.state.hero.class.row().income == income {
            self.charge(1);
        }
    }

    pub(super) fn charge(&mut self, amount: u8) {
        let hero = &mut self.state.hero;
        let amount = amount.min(hero.class.most_resource() - hero.resource);
        hero.resource += amount;
        if amount > 0 {
            self.tell(Event::Charged { amount });
        }
    }

    pub(super) fn shield(&mut self, amount: u8) {
        let amount = amount.min(MOST_SHIELD - self.state.hero.shield);
        self.state.hero.shield += amount;
        if amount > 0 {
            self.tell(Event::Shielded { amount });
        }
    }

    pub(super) fn heal(&mut self, amount: u8) {
        let hero = &mut self.state.hero;
        let amount = amount.min(hero.max_hp - hero.hp);
        if amount > 0 && hero.hp > 0 {
            hero.hp += amount;
            self.tell(Event::Healed { amount });
        }
    }

    pub(super) fn toughen(&mut self, amount: u8) {
        self.state.hero.max_hp += amount;
        self.heal(amount);
    }
}
