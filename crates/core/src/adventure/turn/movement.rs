//! Moving pieces: steps, pushes, slides, slams and falls.

use super::{Turn, Who};
use crate::adventure::board::step;
use crate::adventure::content::hero::Income;
use crate::adventure::content::hook::Moment;
use crate::adventure::figures::{FALL, SLAM};
use crate::adventure::{Cause, Cell, Direction, Event, Intent, Motion, PieceId, Terrain};

/// Where a push ends, and why.
enum Stop {
    Spent,
    /// At this cell, or at the edge of the floor.
    Obstacle(Option<Cell>),
    /// The hero, at the edge of a gap.
    Brink,
}

impl Turn<'_> {
    pub(super) fn put_hero(&mut self, to: Cell, motion: Motion) {
        let from = self.state.hero.cell;
        if from == to {
            return;
        }
        self.state.hero.cell = to;
        self.tell(Event::Moved { piece: PieceId::HERO, from, to, motion });
        if self.state.terrain(from) == Terrain::Cracked {
            self.change(from, Terrain::Pit);
            if let Some(index) = self.state.index_at(from) {
                self.drop_if_unsupported(index);
            }
        }
        self.pick_up(to.into());
    }

    pub(super) fn put_monster(&mut self, index: usize, to: Cell, motion: Motion) {
        let monster = &mut self.state.monsters[index];
        let (piece, from) = (monster.id, monster.cell);
        if from == to {
            return;
        }
        monster.cell = to;
        if matches!(monster.intent, Intent::Step(_)) {
            monster.intent = Intent::Rest;
        }
        self.tell(Event::Moved { piece, from, to, motion });
        self.drop_if_unsupported(index);
    }

    pub(super) fn drop_if_unsupported(&mut self, index: usize) {
        let monster = self.state.monsters[index];
        let is_flying = monster.kind.flies() && monster.stun == 0;
        if monster.hp > 0 && !is_flying && self.state.board.gaps.has(monster.cell) {
            self.earn(Income::Slam);
            self.slay(index, Cause::Fall);
        }
    }

    /// Pushes a monster straight away from the hero.
    pub(super) fn push_away(&mut self, index: usize, distance: u8) {
        let direction = self.state.hero.cell.toward(self.state.monsters[index].cell);
        self.push(Who::Monster(index), direction, distance, Motion::Push);
    }

    /// Moves a monster along a line that is known to be clear, or as far as the first gap.
    pub(super) fn pull(&mut self, index: usize, direction: Direction, distance: u8) {
        let (to, _) = self.slide(Who::Monster(index), direction, distance);
        self.put_monster(index, to, Motion::Push);
    }

    pub(super) fn push(&mut self, who: Who, direction: Direction, distance: u8, motion: Motion) {
        if matches!(who, Who::Monster(index) if !self.state.monsters[index].is_movable()) {
            return;
        }
        let (to, stop) = self.slide(who, direction, distance);
        match who {
            Who::Hero => self.put_hero(to, motion),
            Who::Monster(index) => self.put_monster(index, to, motion),
        }
        match stop {
            Stop::Spent => {}
            Stop::Brink => {
                self.hurt_hero(FALL, Cause::Fall, None);
            }
            Stop::Obstacle(toward) => self.collide(who, to, toward),
        }
    }

    fn slide(&self, who: Who, direction: Direction, distance: u8) -> (Cell, Stop) {
        let state = &self.state;
        let (mut at, flies) = match who {
            Who::Hero => (state.hero.cell, false),
            Who::Monster(index) => {
                let monster = &state.monsters[index];
                (monster.cell, monster.kind.flies() && monster.stun == 0)
            }
        };
        let blocked = state.occupied() | state.board.solid;
        let mut moved = 0;
        while moved < distance || moved > 0 && !flies && state.terrain(at) == Terrain::Ice {
            match step(at, direction) {
                Some(next) if !blocked.has(next) => match (state.board.gaps.has(next), who) {
                    (true, Who::Hero) => return (at, Stop::Brink),
                    (true, _) if !flies => return (next, Stop::Spent),
                    _ => at = next,
                },
                obstacle => return (at, Stop::Obstacle(obstacle)),
            }
            moved += 1;
        }
        (at, Stop::Spent)
    }

    fn collide(&mut self, who: Who, cell: Cell, toward: Option<Cell>) {
        let other = toward.and_then(|toward| match self.state.index_at(toward) {
            None if toward == self.state.hero.cell => Some(Who::Hero),
            index => index.map(Who::Monster),
        });
        let piece = match who {
            Who::Hero => PieceId::HERO,
            Who::Monster(index) => self.state.monsters[index].id,
        };
        self.tell(Event::Slammed { piece, cell, toward });
        for each in [who].into_iter().chain(other) {
            match each {
                Who::Hero => {
                    self.hurt_hero(SLAM, Cause::Slam, None);
                }
                Who::Monster(index) => self.slam(index),
            }
        }
        if let Some(toward) = toward {
            self.burst_barrels(toward.into());
        }
    }

    fn slam(&mut self, index: usize) {
        if self.state.monsters[index].hp == 0 {
            return;
        }
        let amount = SLAM + self.bonus(Moment::SlamDamage, Some(index));
        self.hurt(index, amount, Cause::Slam);
        self.stun(index);
        self.earn(Income::Slam);
        self.fire(Moment::Slam, self.state.monsters[index].cell, Some(index));
    }
}
