//! Monsters do what they showed.

use super::{Turn, Who};
use crate::adventure::board::{BOARD, ahead, step};
use crate::adventure::content::attack::{Miss, Shape, SideEffect};
use crate::adventure::content::hook::Moment;
use crate::adventure::content::monster::{Quirk, SPELL_TURNS};
use crate::adventure::figures::{ARRIVAL_TURNS, CRASH, LONE_SUMMONS};
use crate::adventure::{
    Aim, Arrival, Cause, Cell, Cells, Event, Handicap, Intent, Monster, MonsterKind, Motion,
    PieceId, Skill, Terrain,
};

impl Turn<'_> {
    pub(super) fn monsters_attack(&mut self) {
        for index in 0..self.state.monsters.len() {
            let monster = self.state.monsters[index];
            if monster.hp == 0 || self.is_decided() {
                continue;
            }
            match monster.intent {
                Intent::Attack(aim) => self.carry_out(index, aim),
                Intent::Ward(other) => self.ward(index, other),
                Intent::Summon(kind) => self.summon(index, kind),
                _ => {}
            }
        }
    }

    pub(super) fn monsters_step(&mut self) {
        for index in 0..self.state.monsters.len() {
            let monster = self.state.monsters[index];
            if let Intent::Step(to) = monster.intent
                && monster.hp > 0
                && self.fits(index, to)
            {
                self.put_monster(index, to, Motion::Step);
            }
        }
    }

    /// Whether a monster could stand on `cell` by its own will.
    pub(super) fn fits(&self, index: usize, cell: Cell) -> bool {
        let mut moved = self.state.monsters[index];
        let own = moved.cells();
        moved.cell = cell;
        let gaps = if moved.kind.flies() { self.state.board.gaps } else { Cells::NONE };
        let room = (self.state.walkable() | gaps) - (self.state.occupied() - own);
        (moved.cells() - room).is_empty()
    }

    fn carry_out(&mut self, index: usize, aim: Aim) {
        let rule = aim.attack.row();
        let monster = &mut self.state.monsters[index];
        monster.intent = Intent::Rest;
        monster.tired = rule.miss == Miss::Rest;
        let monster = *monster;
        let from = monster.cell;
        let marks = aim.marks(monster.cell, monster.cells(), &self.state.board);
        let farthest = || marks.iter().max_by_key(|cell| cell.distance(from)).unwrap_or(from);
        let (to, cells) = match rule.shape {
            Shape::Shot => {
                let to = self.state.first_in_line(from, aim.direction, rule.far);
                (to.unwrap_or_else(farthest), to.map_or(Cells::NONE, Cells::from))
            }
            Shape::Beam | Shape::Lane => (farthest(), marks),
            _ => (aim.target(from).unwrap_or(from), marks),
        };
        self.tell(Event::Attacked { piece: monster.id, attack: aim.attack, from, to, cells });
        let cells = if rule.shape == Shape::Lane { self.run(index, aim) } else { cells };
        let found_hero = cells.has(self.state.hero.cell);
        self.land(index, aim, to, cells);
        if found_hero {
            // Else a boss could pin the hero in a corner for good.
            self.state.monsters[index].tired |= monster.kind.is_boss();
            self.meet_guard(index);
        } else {
            self.miss(index, aim);
        }
    }

    fn land(&mut self, index: usize, aim: Aim, to: Cell, cells: Cells) {
        let monster = self.state.monsters[index];
        let cause = Cause::Monster(monster.kind);
        let side_effect = aim.attack.row().side_effect;
        match side_effect {
            SideEffect::Burst => return self.slay(index, cause),
            SideEffect::Lightning => {
                self.shock(monster.cell, to, cells, aim.damage, cause);
                return;
            }
            _ => {}
        }
        let mut others = cells;
        if side_effect == SideEffect::Fire {
            let fireproof = self.state.living().filter(|(_, it)| it.quirk() == Quirk::Fireproof);
            others = fireproof.fold(cells, |rest, (_, it)| rest - it.cells());
        }
        let found_hero = cells.has(self.state.hero.cell);
        self.hurt_cells(others, aim.damage, cause);
        if found_hero && self.hurt_hero(aim.damage, cause, Some(index)) && self.state.hero.hp > 0 {
            self.afflict(monster.cell, aim);
        }
        match side_effect {
            SideEffect::Fire => self.ignite(cells),
            SideEffect::Coils => {
                let coils = self.state.board.among(cells, Terrain::Coil);
                coils.iter().for_each(|coil| self.discharge(coil));
            }
            _ => {}
        }
    }

    /// What an attack from `from` does to the hero besides its damage.
    fn afflict(&mut self, from: Cell, aim: Aim) {
        match aim.attack.row().side_effect {
            SideEffect::Web if !self.was_webbed => {
                self.state.hero.webbed = true;
                self.tell(Event::Webbed);
            }
            SideEffect::Drain => {
                self.state.hero.resource = 0;
                self.tell(Event::Drained);
            }
            SideEffect::Knock(distance) => {
                self.push(Who::Hero, aim.direction, distance, Motion::Push)
            }
            SideEffect::Drag => {
                let distance = from.distance(self.state.hero.cell) - 1;
                self.push(Who::Hero, aim.direction.opposite(), distance, Motion::Push);
            }
            _ => {}
        }
    }

    fn meet_guard(&mut self, index: usize) {
        let is_near =
            !(self.state.monsters[index].cells() & self.state.hero.cell.around()).is_empty();
        if self.guarding && is_near {
            self.hit(index, self.state.hero.skill(Skill::Guard));
            self.stun(index);
        }
    }

    /// Runs a charge, and gives the cells of whoever stopped it.
    fn run(&mut self, index: usize, aim: Aim) -> Cells {
        if self.state.monsters[index].kind.is_boss() {
            self.trample(index, aim);
        }
        let mut runner = self.state.monsters[index];
        // A relic may have answered a trampled monster's death.
        if runner.hp == 0 {
            return Cells::NONE;
        }
        let (board, occupied) = (&self.state.board, self.state.occupied());
        let obstacles = occupied | board.solid | board.gaps;
        let mut front = ahead(runner.cells(), aim.direction);
        while !front.is_empty() && (front & obstacles).is_empty() {
            runner.cell = step(runner.cell, aim.direction).unwrap_or(runner.cell);
            front = ahead(front, aim.direction);
        }
        let (walls, is_boss) = (front & board.solid, runner.kind.is_boss());
        let brink = (front - occupied).iter().find(|&cell| !is_boss && board.gaps.has(cell));
        self.put_monster(index, brink.unwrap_or(runner.cell), Motion::Charge);
        // A boss is stunned only by the room's pillars, not by its edge.
        if !walls.is_empty() || front.is_empty() && !is_boss {
            let toward = walls.iter().next();
            self.tell(Event::Slammed { piece: runner.id, cell: runner.cell, toward });
            self.hurt(index, CRASH, Cause::Crash);
            self.stun(index);
            self.burst_barrels(walls);
            return Cells::NONE;
        }
        front & occupied
    }

    /// Kills the monsters in a boss's way, which would else hold it in one place for good.
    fn trample(&mut self, index: usize, aim: Aim) {
        let boss = self.state.monsters[index];
        let lane = aim.marks(boss.cell, boss.cells(), &self.state.board);
        let mut front = ahead(boss.cells(), aim.direction) & lane;
        while !front.is_empty() && !front.has(self.state.hero.cell) {
            for other in self.state.indexes_in(front) {
                self.slay(other, Cause::Monster(boss.kind));
            }
            front = ahead(front, aim.direction) & lane;
        }
    }

    fn miss(&mut self, index: usize, aim: Aim) {
        let miss = aim.attack.row().miss;
        if matches!(miss, Miss::Advance | Miss::Stumble) {
            self.advance(
                index,
                aim,
                if miss == Miss::Advance { Motion::Step } else { Motion::Stumble },
            );
        }
        let monster = self.state.monsters[index];
        if self.state.rank.has(Handicap::Relentless) && !monster.kind.is_boss() {
            self.state.monsters[index].tired = false;
        }
        let is_steady =
            monster.kind.is_boss() || monster.elite && self.state.rank.has(Handicap::Steady);
        if matches!(miss, Miss::Stun | Miss::Stumble) && monster.hp > 0 && !is_steady {
            self.stun(index);
            self.fire(Moment::Miss, monster.cell, Some(index));
        }
    }

    fn advance(&mut self, index: usize, aim: Aim, motion: Motion) {
        let monster = self.state.monsters[index];
        let leaps = matches!(aim.attack.row().shape, Shape::Spot | Shape::Corner);
        let to = if leaps { aim.target(monster.cell) } else { step(monster.cell, aim.direction) };
        let open = BOARD - self.state.board.solid - self.state.occupied();
        match to {
            _ if monster.hp == 0 => {}
            Some(to) if motion == Motion::Step && self.fits(index, to) => {
                self.put_monster(index, to, motion)
            }
            Some(to) if motion == Motion::Stumble && open.has(to) && leaps => {
                self.put_monster(index, to, motion);
            }
            Some(to) if motion == Motion::Stumble && open.has(to) => {
                self.push(Who::Monster(index), aim.direction, 1, motion);
            }
            _ => {}
        }
    }

    fn ward(&mut self, index: usize, piece: PieceId) {
        let by = self.state.monsters[index].id;
        self.state.monsters[index].spell_wait = SPELL_TURNS;
        if let Some(other) = self.state.monsters.iter_mut().find(|it| it.id == piece && it.hp > 0) {
            other.warded = true;
            let cell = other.cell;
            self.tell(Event::Warded { piece, cell, by });
        }
    }

    fn summon(&mut self, index: usize, kind: MonsterKind) {
        let caster = self.state.monsters[index];
        self.state.monsters[index].spell_wait = SPELL_TURNS;
        let is_alone = caster.kind.is_boss() && self.state.living().count() == 1;
        for _ in 0..if is_alone { LONE_SUMMONS } else { 1 } {
            self.mark_summons(caster, kind);
        }
    }

    fn mark_summons(&mut self, caster: Monster, kind: MonsterKind) {
        let hero = self.state.hero.cell;
        let room = (caster.cells().swell() & self.unmarked_room()) - hero.around();
        if let Some(cell) = room.iter().min_by_key(|cell| cell.distance(hero)) {
            let elite = caster.kind.is_boss() && self.state.rank.has(Handicap::Bosses);
            // The ground is yet to count this turn off.
            self.announce(Arrival {
                turns: ARRIVAL_TURNS + 1,
                elite,
                ..Arrival::minion(kind, cell)
            });
        }
    }
}
