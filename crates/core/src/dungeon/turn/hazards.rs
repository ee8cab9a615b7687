//! The end of a turn: spikes, fire, bones and the torch.

use super::Turn;
use crate::dungeon::content::Gait;
use crate::dungeon::{Cause, Cells, Event, ItemKind, MonsterKind, Relic};

/// The dark deals 1, and 1 more after each this many turns.
const DARKNESS_STEP: i32 = 4;

impl Turn<'_> {
    pub(super) fn ground_acts(&mut self, burning: Cells) {
        if self.goes_on() {
            self.traps();
            self.fire(burning);
            self.bones();
        }
        if self.goes_on() {
            self.torch();
        }
    }

    /// Deals a hazard's damage to everyone in `cells`.
    pub(super) fn hazard(&mut self, cause: Cause, cells: Cells) {
        let damage = self.state.rules.hazard(cause, self.state.floor);
        let fanned = cause != Cause::Trap && self.state.has(Relic::Bellows);
        if cells.has(self.state.hero.at) {
            self.hurt_hero(damage, cause, self.state.hero.at);
        }
        for at in (cells & self.state.monster_cells()).iter() {
            self.hurt_monsters(at.into(), damage << u32::from(fanned), cause, at);
        }
    }

    /// Where everyone stands but monsters of one gait, and a hero with one relic.
    fn exposed(&self, gait: Gait, relic: Relic) -> Cells {
        let monsters = self.state.monsters.iter().filter(|m| m.hp > 0 && m.gait() != gait);
        let hero = Some(self.state.hero.at).filter(|_| !self.state.has(relic));
        monsters.map(|monster| monster.at).chain(hero).collect()
    }

    fn traps(&mut self) {
        let sprung = std::mem::take(&mut self.state.ground.armed);
        let exposed = self.exposed(Gait::Fly, Relic::TrapperKit);
        for at in sprung.iter() {
            self.show(at, Event::TrapSprung { at });
            self.hazard(Cause::Trap, exposed & at);
        }
        if self.state.has(Relic::TrapperKit) {
            self.state.ground.traps |= sprung;
        }
        let trodden = self.state.ground.traps & (exposed | self.state.hero.at);
        self.state.ground.traps -= trodden;
        self.state.ground.armed = trodden;
        for at in trodden.iter() {
            self.show(at, Event::TrapArmed { at });
        }
    }

    fn fire(&mut self, burning: Cells) {
        if !burning.is_empty() {
            self.hazard(Cause::Fire, burning & self.exposed(Gait::Blaze, Relic::EmberRing));
        }
        let ground = &mut self.state.ground;
        let caught = burning.spread() & ground.grass;
        ground.grass -= caught;
        ground.fire = [caught, ground.fire[0], ground.fire[1]];
    }

    fn bones(&mut self) {
        for index in (0..self.state.items.len()).rev() {
            let item = &mut self.state.items[index];
            if item.kind != ItemKind::Bones {
                continue;
            }
            let (at, due) = (item.at, item.value <= 1);
            item.value = (item.value - 1).max(1);
            if due && !self.state.creature_cells().has(at) {
                self.state.items.remove(index);
                self.spawn_minion(MonsterKind::Skeleton, at, None);
            }
        }
    }

    fn torch(&mut self) {
        self.state.torch -= 1;
        match -self.state.torch {
            ..0 => {}
            0 => self.tell(Event::TorchOut),
            dark => self.hurt_hero(1 + dark / DARKNESS_STEP, Cause::Darkness, self.state.hero.at),
        }
    }
}
