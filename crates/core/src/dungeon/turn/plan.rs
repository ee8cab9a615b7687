//! Monsters choose what they will do next. Only one that the hero sees may plan an attack.

use super::Turn;
use crate::dungeon::content::{Gait, Quirk};
use crate::dungeon::grid::SIDE;
use crate::dungeon::state::State;
use crate::dungeon::{Cell, Cells, Direction, Event, Intent, Monster};

const WAKING_DISTANCE: u8 = 4;
/// A monster that wakes rouses those this near, so that a pack fights together.
const ALARM_DISTANCE: u8 = 3;
const MENDING_DISTANCE: u8 = 4;
/// The boss summons only while the floor holds fewer monsters than this.
const COURT_SIZE: usize = 4;

type Plan = (Intent, Cell, Cells);

impl Turn<'_> {
    pub(in crate::dungeon) fn plan(&mut self) {
        for index in 0..self.state.monsters.len() {
            let Monster { at, intent, .. } = self.state.monsters[index];
            let near = at.distance(self.state.hero.at) <= WAKING_DISTANCE;
            if intent == Intent::Sleep && near && self.state.sees(at) {
                self.wake(index);
            }
        }
        self.state.plan_attacks();
        self.state.plan_moves();
    }

    pub(super) fn wake(&mut self, index: usize) {
        let monster = &mut self.state.monsters[index];
        if monster.intent != Intent::Sleep || monster.hp == 0 {
            return;
        }
        monster.intent = Intent::Idle;
        let Monster { kind, at, .. } = *monster;
        self.show(at, Event::Woke { kind, at });
        for other in 0..self.state.monsters.len() {
            if self.state.monsters[other].at.distance(at) <= ALARM_DISTANCE {
                self.wake(other);
            }
        }
    }
}

impl State {
    fn plan_attacks(&mut self) {
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            let (intent, target, marks) = match monster.intent {
                Intent::Sleep => continue,
                _ if monster.stun > 0 => (Intent::Stunned, monster.at, Cells::NONE),
                _ => {
                    self.attack_of(&mut monster).unwrap_or((Intent::Idle, monster.at, Cells::NONE))
                }
            };
            monster.stun = monster.stun.saturating_sub(1);
            monster.intend(intent, target, marks);
            self.monsters[index] = monster;
        }
    }

    fn attack_of(&self, monster: &mut Monster) -> Option<Plan> {
        let (species, hero) = (monster.kind.species(), self.hero.at);
        let spent = species.far.is_some_and(|far| far.0 == monster.intent && far.0 != Intent::Stab);
        if !self.sees(monster.at) || monster.loot > 0 && !self.escapes(monster).is_empty() {
            return None;
        }
        let special = match species.quirk {
            Quirk::Mends => self.patient(monster),
            Quirk::Reigns => self.plan_boss(monster),
            _ => None,
        };
        let far = || self.far_attack(monster, species.far.filter(|_| !spent)?);
        let near = || match species.near.filter(|_| monster.at.distance(hero) == 1)? {
            Intent::Burst => Some((Intent::Burst, hero, monster.at.around() - self.ground.walls)),
            intent if species.quirk == Quirk::Reigns => Some((intent, hero, self.swath(monster))),
            intent => Some((intent, hero, hero.into())),
        };
        special.or_else(far).or_else(near)
    }

    fn far_attack(&self, monster: &Monster, (intent, range): (Intent, u8)) -> Option<Plan> {
        let (at, hero) = (monster.at, self.hero.at);
        if !self.vantage(intent, range).has(at) {
            return None;
        }
        let direction = at.toward(hero);
        let marks = match intent {
            Intent::Stab => hero.into(),
            Intent::Hurl => self.swath(monster),
            _ => {
                let length = if intent == Intent::Tongue { range } else { SIDE };
                let stops = if intent == Intent::Charge { self.ground.lava } else { Cells::NONE };
                let line = self.ground.line(at, direction, length);
                line.take_while(|&cell| !stops.has(cell)).collect()
            }
        };
        marks.has(hero).then_some((intent, hero, marks))
    }

    /// The hero's cell and the two on either side of it, as a monster faces it.
    fn swath(&self, monster: &Monster) -> Cells {
        self.hero.at.with_sides(monster.at.toward(self.hero.at)) - self.ground.walls
    }

    /// The cells from which an attack could reach the hero.
    fn vantage(&self, intent: Intent, range: u8) -> Cells {
        let hero = self.hero.at;
        let lines = |through: Cells| {
            let mut cells = Cells::NONE;
            for &direction in Direction::ALL {
                for cell in self.ground.line(hero, direction, range) {
                    cells |= cell;
                    if !through.has(cell) {
                        break;
                    }
                }
            }
            cells
        };
        let clear = Cells::ALL - self.monster_cells();
        match intent {
            Intent::Stab => hero.around() - hero.beside(),
            Intent::Hurl => {
                let reach = (0..range).fold(Cells::from(hero), |cells, _| cells.spread());
                reach - hero.beside()
            }
            Intent::Breathe => lines(Cells::ALL),
            Intent::Charge => lines(clear - self.ground.lava),
            _ => lines(clear) - hero.beside(),
        }
    }

    fn patient(&self, healer: &Monster) -> Option<Plan> {
        let hero = self.hero.at;
        let patients = self.monsters.iter().filter(|other| {
            (other.hp < other.max_hp || other.at.distance(hero) == 1)
                && other.quirk() != Quirk::Mends
                && other.at.distance(healer.at) <= MENDING_DISTANCE
        });
        let nearest = patients.min_by_key(|other| other.at.distance(hero))?;
        Some((Intent::Mend, nearest.at, Cells::NONE))
    }

    /// The boss's rhythm: two plain turns, then a great attack. From his second phase, the first
    /// plain turn is a summons.
    fn plan_boss(&self, boss: &mut Monster) -> Option<Plan> {
        let (phase, hero) = (boss.phase()?, self.hero.at);
        let beat = boss.count;
        boss.count = beat.saturating_add(1).min(2);
        if beat == 0 && phase > 1 && self.monsters.len() < COURT_SIZE {
            let free = (hero.around() & self.ground.walkable()) - self.creature_cells();
            let behind = free.iter().max_by_key(|cell| cell.distance(boss.at))?;
            return Some((Intent::Summon, behind, Cells::NONE));
        }
        let (intent, marks) = if phase < 3 {
            (Intent::Slam, boss.at.around() - self.ground.walls)
        } else {
            let lines = Direction::ALL.iter().flat_map(|&way| self.ground.line(boss.at, way, SIDE));
            (Intent::Breathe, lines.collect())
        };
        (beat >= 2 && marks.has(hero)).then(|| {
            boss.count = 0;
            (intent, hero, marks)
        })
    }

    /// The steps that would take a thief farther from the hero.
    fn escapes(&self, thief: &Monster) -> Cells {
        let free = (thief.at.beside() & self.ground.walkable()) - self.creature_cells();
        let distance = thief.at.distance(self.hero.at);
        free.iter().filter(|cell| cell.distance(self.hero.at) > distance).collect()
    }

    fn plan_moves(&mut self) {
        let besieged = self.marks().has(self.hero.at);
        let mut taken = self.creature_cells() | self.marks();
        for index in 0..self.monsters.len() {
            let monster = &self.monsters[index];
            if monster.intent != Intent::Idle {
                continue;
            }
            let Some(mut to) = self.next_step(monster, monster.at, taken) else { continue };
            if monster.quirk() == Quirk::Swift && !self.ground.doors.has(to) {
                let further = self.next_step(monster, to, taken | self.ground.doors);
                to = further.unwrap_or(to);
            }
            taken |= to;
            let cuts_off = besieged && self.can_cut_off(monster, to);
            let (intent, marks) =
                if cuts_off { (Intent::Strike, to.into()) } else { (Intent::Move, Cells::NONE) };
            self.monsters[index].intend(intent, to, marks);
        }
    }

    /// Whether a monster that would step next to the hero can strike that cell instead, and so close a
    /// way of dodging another's attack. This is what makes a pack worse than its members in turn.
    fn can_cut_off(&self, monster: &Monster, to: Cell) -> bool {
        monster.kind.species().near == Some(Intent::Strike)
            && (monster.at.beside() & self.hero.at.beside()).has(to)
            && monster.loot == 0
            && self.sees(monster.at)
    }

    fn next_step(&self, monster: &Monster, from: Cell, taken: Cells) -> Option<Cell> {
        let (species, hero) = (monster.kind.species(), self.hero.at);
        if monster.loot > 0 {
            return (self.escapes(monster) - taken).iter().next();
        }
        let goal = match (species.near, species.far) {
            (None, Some((intent, range))) => self.vantage(intent, range),
            _ => hero.beside(),
        };
        if goal.has(from) {
            return None;
        }
        let fire = if species.gait == Gait::Blaze { Cells::NONE } else { self.ground.burning() };
        let crossable = self.ground.crossable(species.gait) - hero;
        let open = crossable - taken - fire;
        // With no free way round, it queues behind whoever is in front.
        let mut steps = (goal & open).first_steps(from, open);
        if steps.is_empty() {
            steps = (hero.beside() & crossable).first_steps(from, crossable) & open;
        }
        let slant = |cell: &Cell| cell.x().abs_diff(hero.x()).max(cell.y().abs_diff(hero.y()));
        steps.iter().min_by_key(slant)
    }
}
