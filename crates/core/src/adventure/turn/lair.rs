//! A boss's room keeps its weakness at hand, however the fight goes.

use super::Turn;
use crate::adventure::board::{BOARD, corners, step};
use crate::adventure::content::boss::Recovery;
use crate::adventure::figures::{BARREL_RANGE, BOSS_WARY_TURNS};
use crate::adventure::{Cell, Cells, Direction, Intent, Monster, Motion, Terrain};

impl Turn<'_> {
    /// A hero who has wasted the room's weapons can still win.
    pub(super) fn keep_room_armed(&mut self, index: usize, recovery: Recovery) {
        match recovery {
            Recovery::Renew(terrains) => self.restock(terrains),
            Recovery::Barrels => self.drop_barrel(self.state.monsters[index]),
            _ => {}
        }
    }

    /// Unless a barrel near the hero is in line with the boss, one lands there. It keeps clear of
    /// the hero, the boss and other barrels, so that one stray hit doesn't set it off on them.
    fn drop_barrel(&mut self, boss: Monster) {
        let (hero, barrels) = (self.state.hero.cell, self.state.board.barrels);
        let near = (0..BARREL_RANGE).fold(hero.into(), |all: Cells, _| all.spread());
        let lined_up = self.barrel_places(&boss) & near;
        if boss.wary > 0 || !(lined_up & barrels).is_empty() {
            return;
        }
        let crowded = (barrels | boss.cells() | hero).swell();
        let bare = self.unmarked_room() - self.state.fire() - crowded;
        let room = self.state.board.among(lined_up & bare, Terrain::Floor);
        if let Some(cell) = room.iter().min_by_key(|cell| cell.distance(hero)) {
            self.change(cell, Terrain::Barrel);
        }
    }

    /// The cells in a boss's rows and columns that have footing behind them, to roll a barrel from.
    fn barrel_places(&self, boss: &Monster) -> Cells {
        let has_footing = |cell: Cell, away| {
            step(cell, away).is_some_and(|behind| self.state.walkable().has(behind))
        };
        let line = |from: Cell, away| from.ray(away).filter(move |&cell| has_footing(cell, away));
        let lines = |from| Direction::ALL.iter().flat_map(move |&away| line(from, away));
        (boss.cells().iter().flat_map(lines).collect::<Cells>() & BOARD) - boss.cells()
    }

    fn restock(&mut self, terrains: &[Terrain]) {
        // Grass that grew next to a flame would keep one fire going for good.
        let room = self.unmarked_room() - self.state.fire().spread();
        for (cells, &terrain) in self.state.stock.into_iter().zip(terrains) {
            for cell in self.state.board.among(cells & room, Terrain::Floor).iter() {
                self.change(cell, terrain);
            }
        }
    }

    /// A boss that enters a phase comes out of its stun at once.
    pub(super) fn shake_off_stun(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        let Some(boss) = monster.kind.boss().filter(|_| monster.stun > 0) else { return };
        monster.stun = 0;
        monster.intent = Intent::Rest;
        // Planning is yet to count this turn off.
        monster.wary = BOSS_WARY_TURNS + 1;
        self.boss_recovers(index, boss.recovery);
    }

    pub(super) fn boss_recovers(&mut self, index: usize, recovery: Recovery) {
        let state = &self.state;
        match recovery {
            Recovery::Nothing | Recovery::Barrels => {}
            Recovery::Renew(terrains) => self.restock(terrains),
            Recovery::Dive => {
                let old = state.board.pool(state.monsters[index].cells());
                let water = state.board.among(BOARD - old, Terrain::Water);
                let dens = corners(water & state.free());
                if let Some(to) = dens.iter().max_by_key(|cell| cell.distance(state.hero.cell)) {
                    self.put_monster(index, to, Motion::Blink);
                }
            }
        }
    }
}
