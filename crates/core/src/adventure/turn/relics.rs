//! Relics answer moments. This knows the words that they are written in, and no particular relic.

use arrayvec::ArrayVec;

use super::Turn;
use crate::adventure::board::step;
use crate::adventure::content::hook::{Condition, Effect, Hook, Limit, Moment, Target};
use crate::adventure::content::monster::Quirk;
use crate::adventure::content::relic::ANSWERING;
use crate::adventure::figures::MOST_EDGE;
use crate::adventure::state::MOST_MONSTERS;
use crate::adventure::{Cause, Cell, Cells, Event, Monster, Relic};

/// The hooks among `relics` that answer a moment.
fn hooks(
    relics: impl Iterator<Item = Relic>,
    moment: Moment,
) -> impl Iterator<Item = (Relic, Hook)> {
    let all = relics.flat_map(|relic| relic.hooks().iter().map(move |&hook| (relic, hook)));
    all.filter(move |(_, hook)| hook.moment == moment)
}

fn works_on(effect: Effect, monster: &Monster) -> bool {
    match effect {
        Effect::Stun(_) => monster.stun == 0 && !monster.kind.is_boss(),
        Effect::Push(..) => monster.is_movable(),
        Effect::Ignite(_) => monster.quirk() != Quirk::Fireproof,
        _ => true,
    }
}

impl Turn<'_> {
    /// Lets every relic answer a moment that happens on `cell`, to the monster `subject`.
    pub(super) fn fire(&mut self, moment: Moment, cell: Cell, subject: Option<usize>) {
        self.fire_among(self.answering(moment), moment, cell, subject);
    }

    fn answering(&self, moment: Moment) -> impl Iterator<Item = Relic> + use<> {
        self.state.hero.relics_among(ANSWERING[moment as usize])
    }

    pub(super) fn fire_among(
        &mut self,
        relics: impl Iterator<Item = Relic>,
        moment: Moment,
        cell: Cell,
        subject: Option<usize>,
    ) {
        for (relic, hook) in hooks(relics, moment) {
            if self.firing.contains(&(relic, moment)) || !self.holds(hook.condition, subject) {
                continue;
            }
            let reach = self.reach(hook, cell, subject);
            if !self.count(relic, hook.limit, self.is_wasted(hook.effect, reach)) {
                continue;
            }
            self.firing.push((relic, moment));
            self.tell(Event::Fired { relic });
            self.take_effect(relic, hook.effect, cell, reach);
            self.firing.pop();
        }
    }

    /// What relics add to a number.
    pub(super) fn bonus(&mut self, moment: Moment, subject: Option<usize>) -> u8 {
        let mut total = 0;
        for (relic, hook) in hooks(self.answering(moment), moment) {
            if self.holds(hook.condition, subject) {
                self.tell(Event::Fired { relic });
                total += hook.amount_and_target().0;
            }
        }
        total
    }

    /// Whether a relic spares the hero.
    pub(super) fn spares(&mut self, moment: Moment) -> bool {
        let first = self.answering(moment).next();
        first.inspect(|&relic| self.tell(Event::Fired { relic })).is_some()
    }

    pub(super) fn cool_relics(&mut self) {
        let hero = &mut self.state.hero;
        for relic in hero.relics() {
            if matches!(relic.hooks()[0].limit, Limit::Cooldown(_)) {
                hero.counters[relic as usize] = hero.counters[relic as usize].saturating_sub(1);
            }
        }
    }

    /// Counts one more occasion, and tells whether the relic acts on it. A relic that is due
    /// when it would be wasted stays due.
    fn count(&mut self, relic: Relic, limit: Limit, is_wasted: bool) -> bool {
        let counter = &mut self.state.hero.counters[relic as usize];
        match limit {
            Limit::Every(times) if is_wasted => {
                *counter = (*counter + 1).min(times - 1);
                return false;
            }
            _ if is_wasted => return false,
            Limit::None => return true,
            Limit::Every(times) => {
                *counter = (*counter + 1) % times;
                return *counter == 0;
            }
            _ if *counter > 0 => return false,
            Limit::Cooldown(turns) => *counter = turns,
            Limit::Once => *counter = 1,
        }
        true
    }

    fn holds(&self, condition: Condition, subject: Option<usize>) -> bool {
        let state = &*self.state;
        let hero = &state.hero;
        let monster = match (condition, subject) {
            (Condition::Always, _) => return true,
            (Condition::HeroAtHalf, _) => return hero.hp * 2 <= hero.max_hp,
            (Condition::HeroShielded, _) => return hero.shield > 0,
            (Condition::Unscathed, _) => return state.harm == 0,
            (Condition::NoBomb, _) => return hero.bombs == 0,
            (_, Some(index)) => &state.monsters[index],
            (_, None) => return false,
        };
        match condition {
            Condition::Stunned => monster.stun > 0,
            Condition::Unhurt => monster.hp == monster.max_hp,
            Condition::InFire => !(monster.cells() & state.fire()).is_empty(),
            Condition::Outplayed => self.firing.is_empty() && !monster.kind.is_boss(),
            Condition::Kill => !monster.minion,
            Condition::Weak(hp) => (1..=hp).contains(&monster.hp) && !monster.kind.is_boss(),
            Condition::Backed => {
                let blocked = state.board.solid | (state.monster_cells() - monster.cells());
                let near = monster.nearest_cell(hero.cell);
                step(near, hero.cell.toward(near)).is_none_or(|behind| blocked.has(behind))
            }
            Condition::Alone(range) => {
                let is_far =
                    |it: &Monster| it.id == monster.id || it.distance(monster.cell) > range;
                monster.hp > 0
                    && !monster.kind.is_boss()
                    && state.living().all(|(_, it)| is_far(it))
            }
            _ => monster.hp > 0,
        }
    }

    /// The cells that an effect reaches. The nearest monster is the nearest that it can work on.
    fn reach(&self, hook: Hook, cell: Cell, subject: Option<usize>) -> Cells {
        let state = &*self.state;
        let hero = state.hero.cell;
        let own = subject.map_or(Cells::NONE, |index| state.monsters[index].cells());
        let nearest = |from: Cell, except: Option<usize>, range: u8, count: u8| {
            let others = state.living().filter(|&(index, _)| Some(index) != except);
            let others = others.filter(|(_, it)| works_on(hook.effect, it));
            let mut near: ArrayVec<_, MOST_MONSTERS> =
                others.map(|(index, it)| (it.distance(from), index)).collect();
            near.sort_unstable();
            let near =
                near.into_iter().filter(|&(distance, _)| distance <= range).take(count.into());
            near.map(|(_, index)| state.monsters[index].nearest_cell(from)).collect()
        };
        match (hook.amount_and_target().1, subject) {
            // An earlier relic may have moved the subject.
            (Target::There, Some(index)) => state.monsters[index].nearest_cell(hero).into(),
            (Target::There, None) if hook.moment == Moment::Hurt => Cells::NONE,
            (Target::There, None) => cell.into(),
            (Target::BesideThere, _) => cell.beside(),
            (Target::AroundThere, _) => cell.around() - own,
            (Target::NearThere(range), _) => nearest(cell, subject, range, 1),
            (Target::BesideHero, _) => hero.beside(),
            (Target::WithinOfHero(range), _) => nearest(hero, None, range, u8::MAX),
            (Target::Nearest(count), _) => nearest(hero, None, u8::MAX, count),
        }
    }

    /// An effect on monsters is wasted if it reaches none that it can work on.
    fn is_wasted(&self, effect: Effect, reach: Cells) -> bool {
        use Effect::*;
        let is_reached = |it: &Monster| works_on(effect, it) && !(it.cells() & reach).is_empty();
        match effect {
            Damage(..) | Lightning(..) | Stun(_) | Push(..) | Ignite(Target::Nearest(_)) => {
                !self.state.living().any(|(_, monster)| is_reached(monster))
            }
            _ => false,
        }
    }

    fn take_effect(&mut self, relic: Relic, effect: Effect, from: Cell, reach: Cells) {
        let monsters = self.state.indexes_in(reach);
        let hero = &mut self.state.hero;
        match effect {
            Effect::Damage(_, amount) => {
                for index in monsters {
                    self.hurt(index, amount, Cause::Relic(relic));
                }
            }
            Effect::Lightning(_, amount) => {
                let first = reach.iter().next().unwrap_or(from);
                self.shock(from, first, reach, amount, Cause::Lightning);
            }
            // Barrels are left alone, since their blast could reach the hero.
            Effect::Ignite(_) => self.ignite(reach - self.state.hero.cell - self.state.board.solid),
            Effect::Stun(_) => monsters.into_iter().for_each(|index| self.stun(index)),
            Effect::Push(_, distance) => {
                monsters.into_iter().for_each(|index| self.push_away(index, distance));
            }
            Effect::Slay => {
                monsters.into_iter().for_each(|index| self.slay(index, Cause::Relic(relic)))
            }
            Effect::Heal(amount) => self.heal(amount),
            Effect::MaxHp(amount) => self.toughen(amount),
            Effect::Shield(amount) => self.shield(amount),
            Effect::Resource(amount) => self.charge(amount),
            Effect::Edge(amount) => hero.edge = (hero.edge + amount).min(MOST_EDGE),
            Effect::Bomb(amount) => hero.bombs += amount,
            Effect::Haste => hero.hasted = true,
            Effect::Revive(amount) => {
                hero.hp = amount;
                self.tell(Event::Healed { amount });
            }
            Effect::Add(_) | Effect::Spare => {}
        }
    }
}
