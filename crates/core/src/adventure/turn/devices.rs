//! Blasts, lightning and fire, and the barrels, coils and braziers that make them.

use super::Turn;
use crate::adventure::board::{BOARD, step};
use crate::adventure::content::hero::Talent;
use crate::adventure::content::hook::Moment;
use crate::adventure::content::monster::Quirk;
use crate::adventure::content::terrain::BURNS;
use crate::adventure::figures::{BLAST, BRAZIER, BRAZIER_REACH, COIL, WET};
use crate::adventure::{Cause, Cell, Cells, Direction, Event, Terrain};

impl Turn<'_> {
    /// The hero attacks the device on `cell`.
    pub(super) fn set_off(&mut self, cell: Cell, direction: Direction) {
        match self.state.terrain(cell) {
            Terrain::Barrel => self.roll(cell, direction),
            Terrain::Brazier => {
                let cells = self.state.board.line(cell, direction, BRAZIER_REACH);
                self.change(cell, Terrain::Floor);
                self.ignite(cells);
                self.burn(cells, BRAZIER, Cause::Brazier);
            }
            _ => self.discharge(cell),
        }
    }

    pub(super) fn discharge(&mut self, coil: Cell) {
        let water = self.state.board.among(coil.beside(), Terrain::Water);
        self.shock(coil, coil, water, COIL, Cause::Coil);
    }

    fn roll(&mut self, from: Cell, direction: Direction) {
        let free = self.state.free();
        let mut to = from;
        while let Some(next) = step(to, direction).filter(|&next| free.has(next)) {
            to = next;
        }
        self.change(from, Terrain::Floor);
        self.tell(Event::Rolled { from, to });
        self.blast(to, BLAST, Cause::Blast);
    }

    pub(super) fn blast(&mut self, center: Cell, amount: u8, cause: Cause) {
        let cells = Cells::from(center).swell() & BOARD;
        self.tell(Event::Blasted { center, cells });
        if cells.has(self.state.hero.cell) && self.talent() != Talent::Blastproof {
            self.hurt_hero(amount, cause, None);
        }
        self.hurt_cells(cells, amount, cause);
        self.ignite(self.state.board.among(cells, Terrain::Grass));
    }

    pub(super) fn burst_barrels(&mut self, cells: Cells) {
        for cell in (cells & self.state.board.barrels).iter() {
            // An earlier blast may have set it off.
            if self.state.terrain(cell) == Terrain::Barrel {
                self.change(cell, Terrain::Floor);
                self.blast(cell, BLAST, Cause::Blast);
            }
        }
    }

    /// Lightning strikes `cells` and the pools that they are in, all of which it returns.
    pub(super) fn shock(
        &mut self,
        from: Cell,
        to: Cell,
        cells: Cells,
        amount: u8,
        cause: Cause,
    ) -> Cells {
        let pool = self.state.board.pool(cells);
        let cells = cells | pool;
        let amount_on = |body: Cells| amount + if (body & pool).is_empty() { 0 } else { WET };
        self.tell(Event::Shocked { from, to, cells });
        let hero = self.state.hero.cell;
        let is_relic = !self.firing.is_empty();
        if cells.has(hero) && !is_relic && !self.spares(Moment::HeroShocked) {
            self.hurt_hero(amount_on(hero.into()), cause, None);
        }
        for index in self.state.indexes_in(cells) {
            let monster = self.state.monsters[index];
            let mut amount = amount_on(monster.cells());
            amount += self.bonus(Moment::LightningDamage, Some(index));
            if matches!(cause, Cause::Monster(_)) {
                amount += self.bonus(Moment::FriendlyFire, Some(index));
            }
            if self.hurt(index, amount, cause) {
                self.fire(Moment::Shock, monster.cell, Some(index));
            }
        }
        cells
    }

    /// Fire hurts the monsters on `cells`.
    pub(super) fn burn(&mut self, cells: Cells, amount: u8, cause: Cause) {
        for index in self.state.indexes_in(cells) {
            let monster = self.state.monsters[index];
            if monster.quirk() == Quirk::Fireproof {
                continue;
            }
            let amount = amount + self.bonus(Moment::FireDamage, Some(index));
            if self.hurt(index, amount, cause) {
                self.fire(Moment::Burn, monster.cell, Some(index));
            }
        }
    }

    pub(super) fn ignite(&mut self, cells: Cells) {
        let cells = cells & BOARD;
        let lit = self.state.board.flagged(cells, BURNS);
        if !lit.is_empty() {
            self.tell(Event::Ignited { cells: lit });
        }
        for cell in cells.iter() {
            match self.state.terrain(cell) {
                Terrain::Grass => self.change(cell, Terrain::Floor),
                Terrain::Ice => self.change(cell, Terrain::Water),
                _ => {}
            }
            if lit.has(cell) {
                self.state.board.light(cell);
            }
        }
        self.burst_barrels(cells);
    }

    pub(super) fn change(&mut self, cell: Cell, to: Terrain) {
        let from = self.state.terrain(cell);
        self.state.board.set(cell, to);
        self.tell(Event::Changed { cell, from, to });
    }
}
