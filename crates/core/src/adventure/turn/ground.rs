//! What the floor itself does: traps, fire, arrivals, the captive's time and the roof.

use std::cmp::Reverse;

use super::Turn;
use crate::adventure::content::hero::{Income, Talent};
use crate::adventure::content::hook::Moment;
use crate::adventure::content::terrain::PLAIN;
use crate::adventure::figures::{
    FIRE, FULL_FLOOR, LEADER_DISTANCE, RESCUE_TURNS, RESERVE_DISTANCE, RESERVE_LEFT, ROOF,
    ROOF_TURN, TRAP, WAVE_TURNS,
};
use crate::adventure::{Arrival, Cause, Cell, Cells, Event, ItemKind, PieceId, Terrain};

impl Turn<'_> {
    pub(super) fn ground_acts(&mut self) {
        self.spring_traps();
        self.feed_fires();
        self.bring_arrivals();
        self.call_reserve();
        self.call_wave();
        let turn = self.state.turn;
        if let Income::Turns(every) = self.state.hero.class.row().income
            && turn.is_multiple_of(every)
        {
            self.charge(1);
        }
        if turn == RESCUE_TURNS
            && !self.is_decided()
            && let Some(item) = self.state.items.iter_mut().find(|it| it.kind == ItemKind::Captive)
        {
            // Else the floor would give nothing at all.
            item.kind = ItemKind::Bomb;
            let cell = item.cell;
            self.tell(Event::Lost { cell });
        }
        if turn >= ROOF_TURN {
            self.hurt_hero(ROOF, Cause::Roof, None);
        }
    }

    fn spring_traps(&mut self) {
        for cell in self.state.board.armed.iter() {
            self.tell(Event::Sprang { cell });
            self.change(cell, Terrain::Floor);
            match self.state.index_at(cell) {
                Some(index) if !self.state.monsters[index].kind.flies() => {
                    self.hurt(index, TRAP, Cause::Trap);
                }
                None if cell == self.state.hero.cell => {
                    self.hurt_hero(TRAP, Cause::Trap, None);
                }
                _ => {}
            }
        }
        let walkers = self.state.living().filter(|(_, monster)| !monster.kind.flies());
        let trodden =
            walkers.fold(self.state.hero.cell.into(), |all: Cells, (_, it)| all | it.cells());
        for cell in self.state.board.among(trodden, Terrain::Trap).iter() {
            self.change(cell, Terrain::ArmedTrap);
        }
    }

    /// Fire spreads after it burns, so a new flame is seen before it hurts.
    fn feed_fires(&mut self) {
        let fire = self.state.board.fire;
        if fire.is_empty() {
            return;
        }
        if fire.has(self.state.hero.cell)
            && self.talent() != Talent::Fireproof
            && !self.spares(Moment::HeroBurns)
        {
            self.hurt_hero(FIRE, Cause::Fire, None);
        }
        self.burn(fire, FIRE, Cause::Fire);
        for cell in fire.iter() {
            let fuel = self.state.board.fuel(cell);
            self.state.board.set_fuel(cell, fuel.saturating_sub(1));
        }
        self.ignite(self.state.board.among(fire.spread(), Terrain::Grass));
        // Else a webbed hero could only watch a fire come.
        if self.state.board.fire.spread().has(self.state.hero.cell) {
            self.state.hero.webbed = false;
        }
    }

    fn bring_arrivals(&mut self) {
        for mut arrival in std::mem::take(&mut self.state.arrivals) {
            let Arrival { kind, cell, elite, .. } = arrival;
            arrival.turns -= 1;
            if let Some(by) = self.piece_on(cell) {
                self.tell(Event::Stopped { by, cell });
            } else if arrival.turns > 0 {
                self.state.arrivals.push(arrival);
            } else if self.state.walkable().has(cell)
                && let Some(monster) = self.state.add(kind, cell, elite)
            {
                monster.minion = arrival.minion;
                // Several that aimed as they came could mark every way out, with no warning.
                monster.tired = kind.is_ranged();
                let (piece, hp) = (monster.id, monster.hp);
                self.tell(Event::Arrived { piece, kind, from: cell, cell, hp });
            }
        }
    }

    fn piece_on(&self, cell: Cell) -> Option<PieceId> {
        let hero = (cell == self.state.hero.cell).then_some(PieceId::HERO);
        hero.or_else(|| Some(self.state.monster_at(cell)?.id))
    }

    /// The reserve closes in from all sides: each is marked as far as can be from the others.
    /// Its strongest is marked within reach, so that the turns until it comes hold a choice.
    fn call_reserve(&mut self) {
        let on_board = self.state.monsters_left() - self.state.reserve.len();
        let is_due = |turns| turns == 0 || on_board <= RESERVE_LEFT.into();
        if !self.state.turns_to_reserve().is_some_and(is_due) {
            return;
        }
        // Else a fight would end with a long walk to those who slept through it.
        (0..self.state.monsters.len()).for_each(|index| self.wake(index));
        let hero = self.state.hero.cell;
        let present = self.state.living().count() + self.state.arrivals.len();
        let due = self.state.reserve.len().min(usize::from(FULL_FLOOR).saturating_sub(present));
        let threat = |&at: &usize| (self.state.reserve[at].row().threat, Reverse(at));
        // A reserve that has waited for room trickles in, and has no leader.
        let leader = (0..due).max_by_key(threat).filter(|_| due > 1);
        if let Some(leader) = leader {
            self.state.reserve.swap(0, leader);
        }
        for place in 0..due {
            let is_leader = place == 0 && leader.is_some();
            let distance = if is_leader { LEADER_DISTANCE } else { RESERVE_DISTANCE };
            let kind = self.state.reserve.remove(0);
            let room = self.state.board.flagged(self.unmarked_room() - self.state.fire(), PLAIN);
            let gap =
                |cell: Cell| self.state.arrivals.iter().map(|it| it.cell.distance(cell)).min();
            let best = |&cell: &Cell| (cell.distance(hero).abs_diff(distance), Reverse(gap(cell)));
            if let Some(cell) = room.iter().min_by_key(best) {
                self.announce(Arrival { minion: false, ..Arrival::minion(kind, cell) });
            }
        }
    }

    /// Each wave is a monster larger than the last. They come from about the stairs.
    fn call_wave(&mut self) {
        let Some(since) = self.state.turn.checked_sub(self.state.first_wave()) else { return };
        if !since.is_multiple_of(WAVE_TURNS) {
            return;
        }
        let kind = self.state.biome.row().reinforcement;
        for count in 0..=usize::from(since / WAVE_TURNS) {
            let stairs = self.state.stairs.iter().cycle().nth(count);
            let door = stairs.map_or(Cell::CORNER, |stairs| stairs.cell);
            let room = self.unmarked_room() - self.state.hero.cell.around();
            if let Some(cell) = room.iter().min_by_key(|cell| cell.distance(door)) {
                self.announce(Arrival::minion(kind, cell));
            }
        }
    }

    /// The free cells on which nothing is due to arrive.
    pub(super) fn unmarked_room(&self) -> Cells {
        self.state.arrivals.iter().fold(self.state.free(), |room, arrival| room - arrival.cell)
    }

    pub(super) fn announce(&mut self, arrival: Arrival) {
        if self.state.arrivals.try_push(arrival).is_ok() {
            self.tell(Event::Announced { kind: arrival.kind, cell: arrival.cell });
        }
    }
}
