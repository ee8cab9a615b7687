//! A turn: the hero acts, monsters do what they showed, the ground acts, and monsters plan.

mod damage;
mod devices;
mod ground;
mod hero;
mod lair;
mod monsters;
mod movement;
mod plan;
mod progress;
mod relics;
mod skills;

use arrayvec::ArrayVec;

use super::content::hook::Moment;
use super::{Action, Cell, Event, Phase, Relic, Stage, State};

/// The hero, or a monster by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Who {
    Hero,
    Monster(usize),
}

/// What the hero has stored up for one action's blows.
#[derive(Clone, Copy)]
struct WindUp {
    edge: u8,
    empowered: bool,
}

/// One action being carried out.
pub(super) struct Turn<'a> {
    state: &'a mut State,
    events: Option<&'a mut Vec<Event>>,
    /// The relics' effects that are under way, and which may not set themselves off.
    firing: ArrayVec<(Relic, Moment), { 2 * Relic::ALL.len() }>,
    /// Taken from the hero by the action's first blow.
    wind_up: Option<WindUp>,
    guarding: bool,
    /// The hero has lost this turn's step to a web, and can't lose the next.
    was_webbed: bool,
    /// The hero's action takes no turn.
    free: bool,
}

impl<'a> Turn<'a> {
    pub(super) fn new(state: &'a mut State, events: Option<&'a mut Vec<Event>>) -> Self {
        Self {
            state,
            events,
            firing: ArrayVec::new(),
            wind_up: None,
            guarding: false,
            was_webbed: false,
            free: false,
        }
    }

    /// `action` must be legal, and `target` its target.
    pub(super) fn play(&mut self, action: Action, target: Cell) {
        if self.state.phase != Phase::Fight {
            return self.choose(action);
        }
        self.hero_acts(action, target);
        if !self.free {
            self.pass_time();
        }
        self.settle();
        if !self.free && self.state.phase == Phase::Fight {
            self.plan();
            self.settle();
        }
    }

    fn pass_time(&mut self) {
        self.was_webbed = std::mem::take(&mut self.state.hero.webbed);
        self.state.turn += 1;
        self.stage(Stage::Attacks, Self::monsters_attack);
        self.stage(Stage::Steps, Self::monsters_step);
        self.stage(Stage::Ground, Self::ground_acts);
        if !self.is_decided() {
            self.cool_relics();
            self.fire(Moment::TurnEnd, self.state.hero.cell, None);
        }
    }

    fn stage(&mut self, stage: Stage, run: fn(&mut Self)) {
        if !self.is_decided() {
            self.tell(Event::Began { stage });
            run(self);
        }
    }

    /// The hero is dead, or the floor's own monsters are beaten.
    fn is_decided(&self) -> bool {
        self.state.hero.hp == 0 || self.state.is_beaten()
    }

    fn tell(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }
}
