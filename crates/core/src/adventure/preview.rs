//! Taking an action on a state, or seeing what it would do.

use super::turn::Turn;
use super::{Action, ActionError, Cause, Cell, Event, Monster, Phase, State};

/// Exactly what an action would do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// As [`State::target`].
    pub target: Cell,
    /// The HP that the hero would lose.
    pub harm: u8,
    /// The hero would die.
    pub fatal: bool,
    /// What would happen.
    pub events: Vec<Event>,
    /// The floor afterwards.
    pub after: State,
}

impl State {
    /// Takes an action and tells what happened.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let target = self.checked(action)?;
        let mut events = Vec::new();
        Turn::new(self, Some(&mut events)).play(action, target);
        Ok(events)
    }

    /// Takes an action without recording events, and so without allocating: for searches.
    pub fn play(&mut self, action: Action) -> Result<(), ActionError> {
        let target = self.checked(action)?;
        Turn::new(self, None).play(action, target);
        Ok(())
    }

    /// What an action would do.
    pub fn preview(&self, action: Action) -> Result<Preview, ActionError> {
        let target = self.checked(action)?;
        let mut after = self.clone();
        let events = after.apply(action)?;
        let (harm, fatal) = (after.harm - self.harm, after.phase == Phase::Dead);
        Ok(Preview { target, harm, fatal, events, after })
    }

    /// The HP that a blow of the hero's attack would take from a monster, were it within reach.
    pub fn blow_on(&self, monster: &Monster) -> u8 {
        let (mut state, mut events) = (self.clone(), Vec::new());
        if let Some(index) = self.index_at(monster.cell) {
            Turn::new(&mut state, Some(&mut events)).blow(index, self.hero.class.row().blow);
        }
        let dealt = events.into_iter().find_map(|event| match event {
            Event::Hurt { amount, cause: Cause::Blow, .. } => Some(amount),
            _ => None,
        });
        dealt.unwrap_or(0)
    }

    fn checked(&self, action: Action) -> Result<Cell, ActionError> {
        if self.phase.is_over() {
            return Err(ActionError::Over);
        }
        self.target(action).ok_or(ActionError::Unavailable(action))
    }
}
