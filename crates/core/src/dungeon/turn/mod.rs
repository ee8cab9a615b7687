//! One turn: the hero acts, the monsters do what they showed, the ground bites, and the monsters
//! show what they will do next.

use super::chance::Dice;
use super::state::State;
use super::{Action, Cell, Cells, Event, Seed, Status};

mod combat;
mod hazards;
mod hero;
mod legal;
mod monsters;
mod plan;
mod progress;

pub(super) struct Turn<'a> {
    state: &'a mut State,
    dice: Dice,
    /// None in a turn that is only imagined, which opens no chest, shop or new floor.
    seed: Option<Seed>,
    log: Option<&'a mut Vec<Event>>,
    /// The damage that the hero has taken.
    pub harm: i32,
    /// The hero waited behind a tower shield.
    guarding: bool,
    /// It is still the hero's own move.
    heros_move: bool,
    /// The hero has left the floor, so nothing else happens on it.
    left: bool,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        state: &'a mut State,
        dice: Dice,
        seed: Option<Seed>,
        log: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self { state, dice, seed, log, harm: 0, guarding: false, heros_move: true, left: false }
    }

    /// Plays a legal action.
    pub(super) fn play(&mut self, action: Action) {
        let passed = self.resolve(action);
        self.state.monsters.retain(|monster| monster.hp > 0);
        if passed && self.goes_on() {
            self.plan();
        }
    }

    /// Plays a legal action up to the monsters' next plans, leaving the dead in the list. Tells
    /// whether the monsters had a turn.
    pub(super) fn resolve(&mut self, action: Action) -> bool {
        if self.choose(action) {
            return false;
        }
        self.state.turn = self.state.turn.wrapping_add(1);
        self.hero_acts(action);
        self.heros_move = false;
        if self.state.rules.is_classic() || !self.goes_on() {
            return false;
        }
        // Fire that a monster lights this turn has not been shown yet, so it doesn't burn yet.
        let burning = self.state.ground.burning();
        self.monsters_act();
        self.ground_acts(burning);
        true
    }

    fn goes_on(&self) -> bool {
        self.state.status == Status::Playing && !self.left
    }

    fn tell(&mut self, event: Event) {
        if let Some(log) = &mut self.log {
            log.push(event);
        }
    }

    /// Tells an event if the hero sees where it happens.
    fn show(&mut self, at: Cell, event: Event) {
        if self.log.is_some() && self.state.sees(at) {
            self.tell(event);
        }
    }

    /// Cells for an event. A turn that nobody watches is spared the allocation.
    fn list(&self, cells: Cells) -> Vec<Cell> {
        if self.log.is_some() { cells.iter().collect() } else { Vec::new() }
    }
}
