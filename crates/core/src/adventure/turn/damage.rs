//! Blows, wounds, stuns and deaths.

use super::{Turn, WindUp};
use crate::adventure::content::hero::Income;
use crate::adventure::content::hook::Moment;
use crate::adventure::content::monster::Quirk;
use crate::adventure::figures::{BOSS_ARMOR, ELITE_DAMAGE, OPENING};
use crate::adventure::{Arrival, Cause, Cells, Event, Intent, PieceId, Skill};

impl Turn<'_> {
    /// One of the hero's blows, of `power` before everything that adds to it.
    pub(in crate::adventure) fn blow(&mut self, index: usize, power: u8) {
        if let Quirk::Bursts(distance) = self.state.monsters[index].quirk() {
            self.push_away(index, distance);
        }
        let monster = self.state.monsters[index];
        if monster.hp == 0 {
            return;
        }
        let wind_up = self.wind_up();
        let empower = self.state.hero.skill(Skill::Empower);
        let opening = if monster.is_open() { OPENING } else { 0 };
        let mut amount =
            power + opening + wind_up.edge + self.bonus(Moment::BlowDamage, Some(index));
        if wind_up.empowered {
            amount *= empower.power;
        }
        if monster.quirk() == Quirk::Stone && monster.stun == 0 {
            self.tell(Event::Blocked { piece: monster.id, cell: monster.cell, amount });
            self.wake(index);
        } else {
            self.hurt(index, amount, Cause::Blow);
        }
        if wind_up.empowered && empower.stuns {
            self.stun(index);
        }
        self.fire(Moment::Blow, monster.nearest_cell(self.state.hero.cell), Some(index));
        self.split(index);
    }

    fn wind_up(&mut self) -> WindUp {
        let hero = &mut self.state.hero;
        *self.wind_up.get_or_insert_with(|| WindUp {
            edge: std::mem::take(&mut hero.edge),
            empowered: std::mem::take(&mut hero.empowered),
        })
    }

    fn split(&mut self, index: usize) {
        let parent = self.state.monsters[index];
        if parent.quirk() != Quirk::Splits || parent.has_split || parent.hp == 0 {
            return;
        }
        let hero = self.state.hero.cell;
        let room = parent.cell.beside() & self.state.free();
        let Some(cell) = room.iter().min_by_key(|cell| cell.distance(hero)) else { return };
        let Some(half) = self.state.add(parent.kind, cell, parent.elite) else { return };
        let hp = parent.hp.div_ceil(2);
        half.hp = hp;
        half.minion = true;
        half.has_split = true;
        let piece = half.id;
        self.state.monsters[index].hp = hp;
        self.state.monsters[index].has_split = true;
        self.tell(Event::Arrived { piece, kind: parent.kind, from: parent.cell, cell, hp });
    }

    /// Tells whether the monster lost HP.
    pub(super) fn hurt(&mut self, index: usize, amount: u8, cause: Cause) -> bool {
        let before = self.state.monsters[index];
        if before.hp == 0 || amount == 0 {
            return false;
        }
        let (piece, cell) = (before.id, before.cell);
        let boss = before.kind.boss().filter(|_| before.stun == 0);
        let felled = boss.filter(|boss| before.wary == 0 && boss.weakness.contains(&cause));
        let taken = match boss {
            _ if before.warded => 0,
            Some(_) if felled.is_none() => amount.min(BOSS_ARMOR),
            _ => amount,
        };
        // Else one stun and a strong build would skip a boss's later phases.
        let in_phase = before.hp_in_phase();
        let taken = if in_phase < before.hp { taken.min(in_phase) } else { taken };
        self.state.monsters[index].warded = false;
        self.wake(index);
        if taken < amount {
            self.tell(Event::Blocked { piece, cell, amount: amount - taken });
        }
        if taken == 0 {
            return false;
        }
        let left = before.hp.saturating_sub(taken);
        self.tell(Event::Hurt { piece, cell, amount: taken, left, cause });
        if left == 0 {
            self.slay(index, cause);
            return true;
        }
        let monster = &mut self.state.monsters[index];
        monster.hp = left;
        let phase = monster.phase();
        if phase > before.phase() {
            monster.next_move = 0;
            self.tell(Event::Enraged { piece, phase });
            // Else a fire that burns on its own could take the hero's opening away.
            if cause != Cause::Fire {
                self.shake_off_stun(index);
            }
        }
        if let Some(boss) = felled {
            self.stun_for(index, boss.stun_turns);
        }
        true
    }

    pub(super) fn slay(&mut self, index: usize, cause: Cause) {
        let monster = self.state.monsters[index];
        if monster.hp == 0 {
            return;
        }
        let (kind, cell, elite) = (monster.kind, monster.cell, monster.elite);
        self.state.monsters[index].hp = 0;
        self.tell(Event::Slain { piece: monster.id, kind, cell, cause });
        if !monster.minion {
            self.state.hero.kills += 1;
            self.state.hero.purse += 1;
        }
        self.earn(Income::Kill);
        match monster.quirk() {
            _ if cause == Cause::Fall => {}
            Quirk::Rises(turns) if !monster.minion => {
                self.announce(Arrival {
                    turns: turns + 1,
                    rises: true,
                    ..Arrival::minion(kind, cell)
                });
            }
            Quirk::Bursts(_) => {
                let damage = kind.damage() + if elite { ELITE_DAMAGE } else { 0 };
                self.blast(cell, damage, Cause::Monster(kind));
            }
            _ => {}
        }
        self.fire(Moment::Death, cell, Some(index));
    }

    pub(super) fn wake(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        if monster.intent == Intent::Sleep {
            monster.intent = Intent::Rest;
            let (piece, cell) = (monster.id, monster.cell);
            self.tell(Event::Woke { piece, cell });
        }
    }

    /// Stuns anything but a boss.
    pub(super) fn stun(&mut self, index: usize) {
        if !self.state.monsters[index].kind.is_boss() {
            self.stun_for(index, 1);
        }
    }

    /// The same, but one that is about to come out of a stun loses its next turn too.
    pub(super) fn renew_stun(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        if monster.stun == 1 && !monster.kind.is_boss() {
            monster.stun += 1;
        }
        self.stun(index);
    }

    fn stun_for(&mut self, index: usize, turns: u8) {
        let monster = self.state.monsters[index];
        if monster.hp == 0 || monster.stun > 0 {
            return;
        }
        // The rest of this turn is lost too, and planning counts it off.
        let turns = 1 + turns + self.bonus(Moment::StunTurns, Some(index));
        self.state.monsters[index].stun = turns;
        self.state.monsters[index].intent = Intent::Stunned;
        self.tell(Event::Stunned { piece: monster.id, cell: monster.cell });
        self.drop_if_unsupported(index);
        self.fire(Moment::Stun, monster.cell, Some(index));
    }

    /// Tells whether the hero was reached at all, which a guard prevents and a shield doesn't.
    pub(super) fn hurt_hero(&mut self, amount: u8, cause: Cause, by: Option<usize>) -> bool {
        let hero = &mut self.state.hero;
        let (piece, cell) = (PieceId::HERO, hero.cell);
        if hero.hp == 0 {
            return false;
        }
        if self.guarding && matches!(cause, Cause::Monster(_)) {
            self.tell(Event::Blocked { piece, cell, amount });
            return false;
        }
        let stopped = if cause == Cause::Roof { 0 } else { amount.min(hero.shield) };
        hero.shield -= stopped;
        let taken = (amount - stopped).min(hero.hp);
        hero.hp -= taken;
        let left = hero.hp;
        if stopped > 0 {
            self.tell(Event::Blocked { piece, cell, amount: stopped });
        }
        if taken > 0 {
            self.state.harm = self.state.harm.saturating_add(taken);
            self.tell(Event::Hurt { piece, cell, amount: amount - stopped, left, cause });
            if left == 0 {
                self.fire(Moment::Dying, cell, None);
            }
            if self.state.hero.hp == 0 {
                self.state.death = Some(cause);
            } else {
                self.fire(Moment::Hurt, cell, by);
            }
        }
        true
    }

    /// Hurts the monsters on `cells`, and sets off the barrels there.
    pub(super) fn hurt_cells(&mut self, cells: Cells, amount: u8, cause: Cause) {
        for index in self.state.indexes_in(cells) {
            let discord = match cause {
                Cause::Monster(_) => self.bonus(Moment::FriendlyFire, Some(index)),
                _ => 0,
            };
            self.hurt(index, amount + discord, cause);
        }
        self.burst_barrels(cells);
    }
}
