//! Monsters do what they showed.

use super::Turn;
use crate::dungeon::content::Quirk;
use crate::dungeon::{Actor, Cell, Cells, Event, Intent, Monster, MonsterKind, Motion};

/// How long a monster stays open after a blow that costs it dear.
const RECOVERY: u8 = 2;

/// Missiles go last, so that whoever has stumbled into their way takes them.
fn initiative(intent: Intent) -> Option<u8> {
    match intent {
        Intent::Idle | Intent::Sleep | Intent::Stunned => None,
        Intent::Mend => Some(0),
        Intent::Strike => Some(1),
        Intent::Move => Some(2),
        _ => Some(3),
    }
}

impl Turn<'_> {
    pub(super) fn monsters_act(&mut self) {
        for wave in 0..4 {
            for index in 0..self.state.monsters.len() {
                let monster = &self.state.monsters[index];
                if initiative(monster.intent) == Some(wave) && monster.hp > 0 && self.goes_on() {
                    self.monster_acts(index);
                }
            }
        }
    }

    fn monster_acts(&mut self, index: usize) {
        let monster = self.state.monsters[index];
        let Monster { kind, at, intent, target, marks, .. } = monster;
        if !marks.is_empty() {
            self.tell(Event::Attacked { kind, attack: intent, from: at, cells: self.list(marks) });
        }
        let direction = at.toward(target);
        let line = || at.ray(direction).take_while(|&cell| marks.has(cell));
        let creatures = self.state.creature_cells();
        let first = || line().find(|&cell| creatures.has(cell));
        match intent {
            Intent::Move => self.walk(index, target),
            Intent::Strike => self.lunge(index, target),
            Intent::Shoot | Intent::Tongue => {
                let Some(cell) = first() else { return };
                self.monster_hits(index, cell);
                if intent == Intent::Tongue && self.is_occupied(cell) {
                    self.push(cell, cell.toward(at), at.distance(cell));
                }
            }
            Intent::Charge => {
                let free = self.state.ground.walkable() - creatures;
                let end = line().take_while(|&cell| free.has(cell)).last();
                if let Some(cell) = end {
                    self.move_monster(index, cell, Motion::Leap);
                }
                let ahead = end.unwrap_or(at).step(direction).filter(|&cell| marks.has(cell));
                if !ahead.is_some_and(|cell| self.monster_hits(index, cell)) {
                    self.stun(index, RECOVERY);
                }
            }
            Intent::Mend => self.mend(target),
            Intent::Summon if !creatures.has(target) => {
                self.spawn_minion(MonsterKind::Skeleton, target, None);
            }
            Intent::Stab | Intent::Burst | Intent::Hurl | Intent::Breathe | Intent::Slam => {
                self.sweep(index);
            }
            Intent::Idle | Intent::Sleep | Intent::Stunned | Intent::Summon => {}
        }
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.goes_on() && self.state.creature_cells().has(cell)
    }

    fn walk(&mut self, index: usize, to: Cell) {
        let crossable = self.state.ground.crossable(self.state.monsters[index].gait());
        let free = crossable - self.state.creature_cells();
        if self.state.monsters[index].hp > 0 && free.has(to) && !self.break_door(to) {
            self.move_monster(index, to, Motion::Step);
        }
    }

    fn lunge(&mut self, index: usize, target: Cell) {
        let monster = self.state.monsters[index];
        let hurts_hero = target == self.state.hero.at && !self.state.hero.warded;
        for cell in (monster.marks - target).iter() {
            self.monster_hits(index, cell);
        }
        let hit = self.monster_hits(index, target);
        if !hit {
            self.walk(index, target);
        }
        let can_steal = monster.loot == 0 && self.state.monsters[index].hp > 0;
        match monster.quirk() {
            Quirk::Stone => self.stun(index, RECOVERY),
            Quirk::Knocks(distance) if hit && self.is_occupied(target) => {
                self.push(target, monster.at.toward(target), distance);
            }
            _ if !hurts_hero || !self.goes_on() => {}
            Quirk::Webs => {
                self.state.hero.webbed = true;
                self.tell(Event::Webbed);
            }
            Quirk::Drains(turns) if self.state.torch > 1 => {
                // The last turn of light is left, for the end of this turn to use up.
                let turns = turns.min(self.state.torch as u32 - 1);
                self.state.torch -= turns as i32;
                self.tell(Event::Drained { turns });
            }
            Quirk::Steals(most) if can_steal && self.state.hero.gold > 0 => {
                let amount = self.state.hero.gold.min(most);
                self.state.hero.gold -= amount;
                self.state.monsters[index].loot = amount;
                self.tell(Event::Robbed { amount });
            }
            _ => {}
        }
    }

    /// An attack on every marked cell.
    fn sweep(&mut self, index: usize) {
        let monster = self.state.monsters[index];
        for cell in (monster.marks & self.state.creature_cells()).iter() {
            self.monster_hits(index, cell);
        }
        let lit = match monster.intent {
            Intent::Hurl | Intent::Breathe => monster.marks,
            Intent::Burst => monster.marks & self.state.ground.grass,
            _ => Cells::NONE,
        };
        self.state.ground.ignite(lit);
        if monster.intent == Intent::Burst && self.state.monsters[index].hp > 0 && self.goes_on() {
            self.kill(index);
        } else if monster.quirk() == Quirk::Reigns {
            self.stun(index, RECOVERY);
        }
    }

    fn mend(&mut self, at: Cell) {
        let Some(index) = self.state.monster_at(at) else { return };
        let patient = &mut self.state.monsters[index];
        let amount = (patient.max_hp / 2).min(patient.max_hp - patient.hp);
        patient.hp += amount;
        if amount > 0 {
            let who = Actor::Monster(patient.kind);
            self.show(at, Event::Healed { who, at, amount });
        }
    }
}
