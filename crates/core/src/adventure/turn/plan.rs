//! Monsters choose what they will do next: first those that can attack, and then the rest.

use arrayvec::ArrayVec;

use super::Turn;
use crate::adventure::aim::offset;
use crate::adventure::board::{BOARD, corners, square};
use crate::adventure::content::attack::{Miss, Shape};
use crate::adventure::content::monster::{Move, Quirk};
use crate::adventure::figures::{BOSS_WARY_TURNS, ELITE_DAMAGE, WAKE_RANGE};
use crate::adventure::state::MOST_MONSTERS;
use crate::adventure::{Aim, Attack, Cell, Cells, Direction, Intent, Monster, State};

/// When this many of a pack are left, none aims from further than [`LAST_RANGE`], and each that
/// is further away than that takes one more step a turn.
const LAST_FEW: usize = 4;
const LAST_RANGE: u8 = 2;

impl Turn<'_> {
    pub(super) fn plan(&mut self) {
        self.wake_sleepers();
        let mut walkers = ArrayVec::<usize, MOST_MONSTERS>::new();
        for index in 0..self.state.monsters.len() {
            if !self.recover(index) {
                self.give_room(index);
                continue;
            }
            let intent = self.state.choose_move(index);
            self.state.monsters[index].intent = intent.unwrap_or(Intent::Rest);
            if intent.is_none() {
                walkers.push(index);
            }
        }
        let hero = self.state.hero.cell;
        let is_cornered = self.state.marked().has(hero);
        // The nearest choose first, so that those behind follow them.
        walkers.sort_unstable_by_key(|&index| (self.state.monsters[index].distance(hero), index));
        // Monsters keep off the marks of their own side's arrivals.
        let mut claimed: Cells = self.state.arrivals.iter().map(|arrival| arrival.cell).collect();
        for index in walkers {
            let mut monster = self.state.monsters[index];
            let Some(to) = self.state.choose_step(&monster, claimed) else {
                // A boss that can't get into place for one move goes on to its next.
                self.state.monsters[index].next_move = monster.next_move.wrapping_add(1);
                continue;
            };
            let cut_off = cut_off(&monster, to).filter(|_| is_cornered && to.distance(hero) == 1);
            self.state.monsters[index].intent = cut_off.map_or(Intent::Step(to), Intent::Attack);
            monster.cell = to;
            claimed |= monster.cells();
        }
    }

    /// A boss that has shut the hero in backs off, when it would else rest.
    fn give_room(&mut self, index: usize) {
        let (monster, hero) = (self.state.monsters[index], self.state.hero.cell);
        let rests = monster.intent == Intent::Rest && monster.kind.row().speed > 0;
        if !monster.kind.is_boss() || !rests || !(hero.beside() & self.state.free()).is_empty() {
            return;
        }
        let frees = |&to: &Cell| self.fits(index, to) && (square(to) & hero.beside()).is_empty();
        if let Some(to) = monster.cell.beside().iter().find(frees) {
            self.state.monsters[index].intent = Intent::Step(to);
        }
    }

    fn wake_sleepers(&mut self) {
        let hero = self.state.hero.cell;
        let is_quiet = self.state.monsters.iter().all(|it| it.minion || it.intent == Intent::Sleep);
        for index in 0..self.state.monsters.len() {
            if is_quiet || self.state.monsters[index].distance(hero) <= WAKE_RANGE {
                self.wake(index);
            }
        }
    }

    /// Counts off a monster's turns, and tells whether it may plan.
    fn recover(&mut self, index: usize) -> bool {
        let monster = &mut self.state.monsters[index];
        monster.spell_wait = monster.spell_wait.saturating_sub(1);
        monster.wary = monster.wary.saturating_sub(1);
        let is_tired = std::mem::take(&mut monster.tired);
        if monster.stun == 0 {
            let is_ready = !is_tired && monster.intent != Intent::Sleep;
            if let Some(boss) = monster.kind.boss() {
                self.keep_room_armed(index, boss.recovery);
            }
            return is_ready;
        }
        monster.stun -= 1;
        if monster.stun > 0 {
            return false;
        }
        if let Some(boss) = monster.kind.boss() {
            monster.wary = BOSS_WARY_TURNS;
            self.boss_recovers(index, boss.recovery);
        }
        true
    }
}

/// The top left of each square that holds any of `cells`.
fn corners_touching(cells: Cells) -> Cells {
    let pairs = cells | cells.shifted(Direction::Left);
    pairs | pairs.shifted(Direction::Up)
}

fn with_elite(monster: &Monster, damage: u8) -> u8 {
    damage + if monster.elite { ELITE_DAMAGE } else { 0 }
}

/// The attack on `to` that a monster makes in place of its step there, if it fights hand to hand.
fn cut_off(monster: &Monster, to: Cell) -> Option<Aim> {
    let Some(&Move::Hit(attack, damage)) = monster.kind.row().moves.first() else { return None };
    let is_close = matches!(attack.row().miss, Miss::Stumble | Miss::Stun);
    (is_close && monster.cell.distance(to) == 1).then(|| Aim {
        attack: Attack::CutOff,
        direction: monster.cell.toward(to),
        damage: with_elite(monster, damage),
        offset: offset(monster.cell, to),
    })
}

/// What a monster may plan, the most wanted first.
fn moves(monster: &Monster) -> &'static [Move] {
    monster.kind.boss().map_or(monster.kind.row().moves, |boss| {
        let round = boss.phases[usize::from(monster.phase() - 1)];
        std::slice::from_ref(&round[usize::from(monster.next_move) % round.len()])
    })
}

impl State {
    /// The first of a monster's moves that it can make from where it stands.
    fn choose_move(&mut self, index: usize) -> Option<Intent> {
        let monster = self.monsters[index];
        let may_cast = monster.spell_wait == 0 || monster.kind.is_boss();
        let minions = self.monsters.iter().filter(|it| it.minion).count();
        let is_crowded = monster.kind.boss().is_some_and(|boss| minions >= boss.company.into());
        let intent = moves(&monster).iter().find_map(|&each| match each {
            Move::Hit(attack, damage) => self.aim(&monster, attack, damage).map(Intent::Attack),
            Move::Summon(_) if is_crowded => Some(Intent::Rest),
            Move::Summon(kind) => may_cast.then_some(Intent::Summon(kind)),
            Move::Ward if may_cast && self.monsters.iter().all(|it| !it.warded) => {
                let others = self.monsters.iter().filter(|it| it.id != monster.id);
                let others = others.filter(|it| !it.kind.is_boss());
                let foremost = others.min_by_key(|it| it.distance(self.hero.cell));
                foremost.map(|it| Intent::Ward(it.id))
            }
            Move::Ward => None,
        })?;
        self.monsters[index].next_move = monster.next_move.wrapping_add(1);
        Some(intent)
    }

    /// An attack that would hit the hero as things stand.
    fn aim(&self, monster: &Monster, attack: Attack, damage: u8) -> Option<Aim> {
        let (rule, hero) = (attack.row(), self.hero.cell);
        let from = monster.nearest_cell(hero);
        // Nothing shoots from over a pit, where the hero might never reach it.
        let is_hovering = attack.is_ranged() && self.board.gaps.has(from);
        if !(rule.near..=self.range(monster, attack)).contains(&from.distance(hero)) || is_hovering
        {
            return None;
        }
        let direction = from.toward(hero);
        let target = match rule.shape {
            Shape::Corner if from.x() == hero.x() || from.y() == hero.y() => return None,
            Shape::Shot if self.first_in_line(from, direction, rule.far) != Some(hero) => {
                return None;
            }
            Shape::Square => self.best_square(monster)?,
            _ => hero,
        };
        let damage = with_elite(monster, damage);
        let aim = Aim { attack, direction, damage, offset: offset(monster.cell, target) };
        aim.marks(monster.cell, monster.cells(), &self.board).has(hero).then_some(aim)
    }

    /// The last few monsters come close before they shoot, so that no floor ends in a chase.
    fn range(&self, monster: &Monster, attack: Attack) -> u8 {
        let far = attack.row().far;
        if far > LAST_RANGE && self.is_straggler(monster) { LAST_RANGE } else { far }
    }

    fn is_straggler(&self, monster: &Monster) -> bool {
        let few = if self.has_pack { LAST_FEW } else { 1 };
        !monster.kind.is_boss() && !monster.minion && self.monsters_left() <= few
    }

    /// The square on the hero that takes the most of the hero's free cells, and spares its thrower.
    fn best_square(&self, monster: &Monster) -> Option<Cell> {
        let hero = self.hero.cell;
        let exits = hero.beside() & self.free();
        (corners_touching(hero.into()) & corners(BOARD)).iter().max_by_key(|&corner| {
            ((square(corner) & exits).count(), u8::MAX - monster.distance(corner))
        })
    }

    /// The cells from which a monster of one cell could aim an attack at the hero.
    fn posts(&self, attack: Attack, range: u8) -> Cells {
        let (rule, hero) = (attack.row(), self.hero.cell);
        let within = |steps: u8| (0..steps).fold(hero.into(), |all: Cells, _| all.spread());
        let lines = || {
            let lines = Direction::ALL.iter().map(|&way| self.board.line(hero, way, range));
            lines.fold(Cells::NONE, |all, line| all | line)
        };
        let cells = match rule.shape {
            Shape::Lane => Cells::from(hero).flood(lines() - self.board.gaps),
            Shape::Shot | Shape::Beam | Shape::Cross => lines(),
            Shape::Ring if rule.far > 1 => hero.around(),
            Shape::Corner => hero.around() - hero.beside(),
            _ => within(range),
        };
        let footing = if attack.is_ranged() { self.walkable() } else { BOARD };
        (cells & footing) - within(rule.near - 1)
    }

    /// Where a monster steps to get into place, keeping off the cells that others have `claimed`.
    fn choose_step(&self, monster: &Monster, claimed: Cells) -> Option<Cell> {
        let species = monster.kind.row();
        let Move::Hit(attack, _) = *moves(monster).first()? else { return None };
        let gaps = if species.flies { self.board.gaps } else { Cells::NONE };
        let ground = (self.walkable() | gaps) - self.hero.cell;
        let others = (self.monster_cells() - monster.cells()) | claimed;
        let mut goals = self.posts(attack, self.range(monster, attack));
        let mut open = ground - others;
        let mut ways = [open, ground];
        if monster.kind.is_boss() {
            goals = corners_touching(goals);
            // Else it could be led away from its weakness, and chipped to death there.
            let lawn = if self.stock[1].is_empty() { BOARD } else { self.stock[1] };
            ways = ways.map(|way| corners(way) & corners_touching(lawn));
            open = ways[0];
            if lawn != BOARD && (goals & ways[1]).is_empty() {
                let gap =
                    |&corner: &Cell| Monster { cell: corner, ..*monster }.distance(self.hero.cell);
                goals = ways[1].iter().min_by_key(gap).into_iter().collect();
            }
        } else {
            let fire = if species.quirk == Quirk::Fireproof { Cells::NONE } else { self.fire() };
            open -= fire | self.board.armed;
            ways[0] = open;
        }
        let hero = self.hero.cell;
        let mut at = monster.cell;
        let hurries =
            self.has_pack && monster.distance(hero) > LAST_RANGE && self.is_straggler(monster);
        for _ in 0..species.speed + u8::from(hurries) {
            // With no clear way, it queues behind the others.
            let steps = ways
                .into_iter()
                .map(|way| ((goals & way) - monster.cell).first_steps(at, way) & open);
            let steps = steps.into_iter().find(|steps| !steps.is_empty()).unwrap_or_default();
            // Closing the longer gap first brings a pack in from more sides.
            let longer_gap =
                |cell: &Cell| cell.x().abs_diff(hero.x()).max(cell.y().abs_diff(hero.y()));
            let Some(next) = steps.iter().min_by_key(longer_gap) else { break };
            at = next;
            if goals.has(at) {
                break;
            }
        }
        (at != monster.cell).then_some(at)
    }
}
