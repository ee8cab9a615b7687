//! The floor as a player knows it, for thinking ahead.

use super::chance::Dice;
use super::state::State;
use super::turn::Turn;
use super::{
    Action, Cells, Hero, Item, Monster, Offer, Phase, Relic, Rules, Seed, Skill, Status, Terrain,
};

/// The hero's worst luck.
const WORST: Dice = Dice { hero: Dice::LOWEST.hero, monster: Dice::HIGHEST.monster };

/// A copy of a run that holds only what its player knows: no seed, no monster out of sight, and wall
/// for every unseen cell. A bot that is given this can't cheat. It is cheap to clone.
///
/// It serves `stonestairs-engine`, and is not a stable interface.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    state: State,
    /// Known only in hindsight.
    seed: Option<Seed>,
}

impl Guess {
    pub(super) fn new(real: &State) -> Self {
        let (mut state, visible) = (real.clone(), real.visible());
        state.ground = real.ground.as_known(real.seen, visible);
        state.monsters.retain(|monster| visible.has(monster.at));
        state.items.retain(|item| real.seen.has(item.at));
        Self { state, seed: None }
    }

    pub(super) fn in_hindsight(real: &State, seed: Seed) -> Self {
        Self { state: real.clone(), seed: Some(seed) }
    }

    /// The guess after one of [`Guess::actions`], with the hero's worst luck. No choice opens in it,
    /// and the stairs lead to an empty floor.
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut state = self.state.clone();
        if state.allows(action) {
            let dice = self.seed.map_or(WORST, |seed| Dice::roll(seed, state.floor, state.turn));
            Turn::new(&mut state, dice, None, None).play(action);
            state.hero.points = 0;
        }
        Self { state, seed: self.seed }
    }

    /// Every action that would advance it.
    pub fn actions(&self) -> Vec<Action> {
        self.state.actions()
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// Whether the run would go on.
    pub fn status(&self) -> Status {
        self.state.status
    }

    /// What the player is being asked.
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// The floor's number.
    pub fn floor(&self) -> u8 {
        self.state.floor
    }

    /// Turns of light left; below zero, turns spent in the dark.
    pub fn torch(&self) -> i32 {
        self.state.torch
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.state.hero
    }

    /// Each known skill, with what is left of its cooldown.
    pub fn skills(&self) -> &[(Skill, u8)] {
        &self.state.skills
    }

    /// The hero's relics.
    pub fn relics(&self) -> &[Relic] {
        &self.state.relics
    }

    /// The known monsters.
    pub fn monsters(&self) -> &[Monster] {
        &self.state.monsters
    }

    /// The known items.
    pub fn items(&self) -> &[Item] {
        &self.state.items
    }

    /// The open chest's or shop's offers.
    pub fn offers(&self) -> &[Offer] {
        &self.state.offers
    }

    /// The cells of one terrain.
    pub fn cells(&self, terrain: Terrain) -> Cells {
        self.state.ground.cells(terrain)
    }

    /// The cells that are yet to be seen.
    pub fn unseen(&self) -> Cells {
        self.state.rules.area() - self.state.seen
    }
}
