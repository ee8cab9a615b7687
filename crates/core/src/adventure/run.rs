//! A run, from the first floor to its end.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use super::turn::Turn;
use super::{
    Action, ActionError, Class, Event, Feat, Feats, Handicap, Hero, Phase, Rank, Route, Seed, State,
};

/// Everything that decides a run, besides its actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Decides the floors and offers.
    pub seed: Seed,
    /// The hero, whether or not `feats` has unlocked it.
    pub class: Class,
    /// How hard the run is.
    pub rank: Rank,
    /// Which biomes, relics and upgrades may come up.
    pub feats: Feats,
}

impl Setup {
    /// Rank 0, with everything unlocked.
    pub fn new(seed: Seed, class: Class) -> Self {
        Self { seed, class, rank: Rank::default(), feats: Feats::ALL }
    }

    /// The same at another rank.
    pub fn with_rank(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// The same with only what these feats unlock.
    pub fn with_feats(self, feats: Feats) -> Self {
        Self { feats, ..self }
    }
}

/// One run. It is serialised as its replay code, and loading plays that again and checks it.
///
/// ```
/// use stonestairs_core::adventure::{Action, Class, Run, Setup};
///
/// let mut run = Run::new(Setup::new(3.into(), Class::Witch));
/// run.apply(Action::Wait)?;
/// let restored: Run = serde_json::from_str(&serde_json::to_string(&run)?)?;
/// assert_eq!(restored, run);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Run {
    setup: Setup,
    state: State,
    history: Vec<Action>,
    tally: Tally,
}

impl Run {
    /// Starts a run.
    pub fn new(setup: Setup) -> Self {
        let hp = setup.class.row().hp - setup.rank.amount(Handicap::Frail);
        let outside = State::new(Hero::new(setup.class, hp), setup.rank);
        let mut state = outside.next_floor(setup, 1, Route::Entrance);
        Turn::new(&mut state, None).arrive();
        Self { setup, state, history: Vec::new(), tally: Tally::default() }
    }

    /// Takes an action and tells what happened.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let before = self.state.clone();
        let mut events = self.state.apply(action)?;
        if let Some(&Event::Descended { floor, route }) = events.last() {
            self.state = self.state.next_floor(self.setup, floor, route);
            Turn::new(&mut self.state, Some(&mut events)).arrive();
        }
        let was_fighting = before.phase == Phase::Fight || before.floor < self.state.floor;
        if was_fighting && self.state.phase == Phase::Stairs {
            self.state.open_reward(self.setup);
        }
        self.tally.count(&events, &before, &self.state);
        self.history.push(action);
        Ok(events)
    }

    /// The floor as the player sees it.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// How the run began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Every action taken.
    pub fn history(&self) -> &[Action] {
        &self.history
    }

    /// The run as it was after its first `actions` actions.
    pub fn rewound(&self, actions: usize) -> Self {
        let taken = &self.history[..actions.min(self.history.len())];
        Self::played(self.setup, taken).expect("a run's own actions can be taken again")
    }

    /// The feats that this run has done so far.
    pub fn feats(&self) -> Feats {
        Feat::ALL.iter().copied().filter(|&feat| self.progress(feat) == feat.goal()).collect()
    }

    /// How far this run is toward a feat, up to [`Feat::goal`].
    pub fn progress(&self, feat: Feat) -> u16 {
        self.tally.progress(feat)
    }

    /// [`State::fingerprint`], as 16 hexadecimal digits.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.state.fingerprint())
    }

    pub(super) fn played(setup: Setup, actions: &[Action]) -> Result<Self, ActionError> {
        let mut run = Self::new(setup);
        for &action in actions {
            run.apply(action)?;
        }
        Ok(run)
    }
}
