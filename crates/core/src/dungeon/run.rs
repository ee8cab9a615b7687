//! A run of the dungeon, from the first floor to its end.

use serde::{Deserialize, Serialize};

use super::chance::Dice;
use super::state::State;
use super::turn::Turn;
use super::{
    Action, ActionError, Cell, Class, Damage, Event, Guess, Halt, Mode, Phase, Rules, Scene, Seed,
    Skill, Status,
};

/// One run, in either mode. It can be saved at any point, and loading checks every invariant.
///
/// ```
/// use stonestairs_core::dungeon::{Class, Mode, Run, Seed};
///
/// let mut run = Run::new(Mode::Classic, Class::Knight, Seed::from(7));
/// run.act(run.actions()[0])?;
/// let restored: Run = serde_json::from_str(&serde_json::to_string(&run)?)?;
/// assert_eq!(restored.hash(), run.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub(super) seed: Seed,
    #[serde(deserialize_with = "super::check::deserialize")]
    pub(super) state: State,
    #[serde(with = "super::packed")]
    pub(super) history: Vec<Action>,
}

/// What an action would do, over every roll of the dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// The cell to tap for it: where a step, leap or bomb lands, the monster that it is aimed at,
    /// or the hero's own.
    pub target: Cell,
    /// The damage that the hero would take this turn.
    pub harm: Damage,
    /// Some roll would kill the hero.
    pub may_die: bool,
    /// Every roll would kill the hero.
    pub sure_to_die: bool,
    /// Every roll would kill the monster on the target.
    pub sure_to_slay: bool,
}

impl Run {
    /// Starts a run under the mode's newest rules. Classic ignores `class`.
    pub fn new(mode: Mode, class: Class, seed: Seed) -> Self {
        Self::under(Rules::newest(mode), class, seed)
    }

    /// Starts a run under any version of the rules.
    pub fn under(rules: Rules, class: Class, seed: Seed) -> Self {
        let mut state = State::new(rules, class);
        Turn::new(&mut state, Dice::LOWEST, Some(seed), None).arrive();
        state.seen |= state.visible();
        Self { seed, state, history: Vec::new() }
    }

    /// Takes an action and tells what happened. A step into a wall is not an error: it gives
    /// [`Event::Blocked`] and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let state = &mut self.state;
        if state.status != Status::Playing {
            return Err(ActionError::Over);
        }
        if !state.allows(action) {
            return match (action, state.phase()) {
                (Action::Move(_), Phase::Explore) => Ok(vec![Event::Blocked]),
                _ => Err(ActionError::Unavailable(action)),
            };
        }
        let mut events = Vec::new();
        let dice = Dice::roll(self.seed, state.floor, state.turn);
        Turn::new(state, dice, Some(self.seed), Some(&mut events)).play(action);
        state.seen |= state.visible();
        self.history.push(action);
        Ok(events)
    }

    /// Every action that would advance the game now. It is empty only once the run is over.
    pub fn actions(&self) -> Vec<Action> {
        self.state.actions()
    }

    /// What the player sees and remembers.
    pub fn scene(&self) -> Scene {
        self.state.scene()
    }

    /// What one of [`Run::actions`] would do. It gives away no roll.
    pub fn forecast(&self, action: Action) -> Option<Forecast> {
        if !self.state.allows(action) {
            return None;
        }
        let target = self.state.target(action);
        let victim = self.state.monster_at(target).filter(|_| self.state.sees(target));
        let mut forecast = Forecast {
            target,
            harm: Damage { least: i32::MAX, most: 0 },
            may_die: false,
            sure_to_die: true,
            sure_to_slay: victim.is_some(),
        };
        for dice in Dice::every() {
            let mut state = self.state.clone();
            let mut turn = Turn::new(&mut state, dice, None, None);
            turn.resolve(action);
            let harm = turn.harm;
            forecast.harm.least = forecast.harm.least.min(harm);
            forecast.harm.most = forecast.harm.most.max(harm);
            forecast.may_die |= state.status == Status::Dead;
            forecast.sure_to_die &= state.status == Status::Dead;
            forecast.sure_to_slay &=
                victim.and_then(|index| state.monsters.get(index)).is_some_and(|m| m.hp == 0);
        }
        Some(forecast)
    }

    /// The turns that a skill needs between uses, or for Heal the floors, with the hero's relics.
    pub fn cooldown(&self, skill: Skill) -> u8 {
        self.state.cooldown(skill)
    }

    /// The first step of the best known way to `cell`, or the attack on a monster next to the hero,
    /// whatever threatens. This is one deliberate tap; [`Run::travel`] is for the steps after it.
    pub fn step_toward(&self, cell: Cell) -> Result<Action, Halt> {
        self.state.step_toward(cell)
    }

    /// The next step to `cell`, unless anything threatens. It never attacks.
    pub fn travel(&self, cell: Cell) -> Result<Action, Halt> {
        self.unless_threatened(self.state.step_toward(cell))
    }

    /// The next step to the nearest loot or unseen cell, unless anything threatens. It never takes
    /// the stairs, nor a potion that would be partly wasted.
    pub fn explore(&self) -> Result<Action, Halt> {
        self.unless_threatened(self.state.step_to_explore())
    }

    fn unless_threatened(&self, step: Result<Action, Halt>) -> Result<Action, Halt> {
        if step != Err(Halt::Busy) && step != Err(Halt::Arrived) && self.state.is_hunted() {
            return Err(Halt::Threat);
        }
        let forecast = self.forecast(step?).ok_or(Halt::NoWay)?;
        let attacks = self.state.monster_at(forecast.target).is_some();
        if attacks || forecast.harm.most > 0 { Err(Halt::Threat) } else { step }
    }

    /// The floor as the player knows it, to try actions on.
    #[doc(hidden)]
    pub fn guess(&self) -> Guess {
        Guess::new(&self.state)
    }

    /// A guess that knows the whole floor and every roll. It is for looking back over a run that has
    /// ended, and would be cheating in one that goes on.
    #[doc(hidden)]
    pub fn hindsight(&self) -> Guess {
        Guess::in_hindsight(&self.state, self.seed)
    }

    /// A fingerprint of the seed and the whole state, as 16 hexadecimal digits. It is the same on
    /// every target.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.fingerprint())
    }

    pub(super) fn fingerprint(&self) -> u64 {
        super::hash::of(self.seed, &self.state)
    }

    /// Whether the run goes on.
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// The rules, and so the mode.
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// The hero's class. None in Classic.
    pub fn class(&self) -> Option<Class> {
        self.state.class
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Every action taken.
    pub fn history(&self) -> &[Action] {
        &self.history
    }
}
