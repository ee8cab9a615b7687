//! Players for the balance report and the daily run.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::adventure::{Action, Cells, Phase, Run, State};

use super::beam::Beam;
use super::choices::{self, Picking};
use super::evaluation::{value, wary_value};
use super::route;

/// The lines that the deep bot keeps at each turn.
const WIDTH: usize = 2;

/// A way of playing. A bot decides from the [`State`] alone, so it knows what a player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal action.
    Random,
    /// Runs for the stairs and waits there, hitting only what is next to it.
    Runner,
    /// Walks to the nearest monster and hits it. It never dodges, and uses no skill.
    Brawler,
    /// Previews each action and takes the best, as a careful newcomer does.
    Newcomer,
    /// Plans each fight to its end, keeping two lines at each turn, and picks relics for a family.
    /// It finds the daily runs.
    Deep,
}

impl Bot {
    /// Plays a run to its end. The same run is always played in the same way, on every target.
    pub fn play(self, run: &mut Run) {
        self.play_until(run, |_| false);
    }

    /// Plays until the run ends or `done` answers true, which is asked before each action.
    pub fn play_until(self, run: &mut Run, done: impl Fn(&Run) -> bool) {
        let picking = if self == Self::Deep { Picking::ForFamily(None) } else { Picking::Random };
        self.play_picking(picking, run, done);
    }

    pub(super) fn play_picking(self, picking: Picking, run: &mut Run, done: impl Fn(&Run) -> bool) {
        let mut dice = ChaCha8Rng::seed_from_u64(run.setup().seed.number());
        let mut plan = Vec::new().into_iter();
        while !run.state().phase().is_over() && !done(run) {
            if plan.len() == 0 {
                plan = self.plan(run.state(), picking, &mut dice).into_iter();
            }
            let action = plan.next().expect("a plan has an action");
            run.apply(action).expect("a bot chooses among the legal actions");
        }
    }

    /// The next action, or the next few: a fight has no dice, so a plan holds.
    fn plan(self, state: &State, picking: Picking, dice: &mut ChaCha8Rng) -> Vec<Action> {
        match self {
            Self::Random => vec![best_by(state, dice, |_| 0)],
            _ if state.phase() != Phase::Fight => {
                vec![best_by(state, dice, |action| choices::appeal(state, action, picking))]
            }
            Self::Runner => {
                let stairs = state.stairs().iter().map(|stairs| stairs.cell).collect();
                vec![charge(state, stairs)]
            }
            Self::Brawler => vec![charge(state, route::monsters(state, |_| true))],
            Self::Newcomer => {
                let mut beam = Beam::new(state, 1, value);
                beam.deepen();
                beam.best()
            }
            Self::Deep => {
                let mut beam = Beam::new(state, WIDTH, wary_value);
                while !beam.is_decided() {
                    beam.deepen();
                }
                beam.best()
            }
        }
    }
}

/// The action with the most appeal. The dice settle a tie.
fn best_by(state: &State, dice: &mut ChaCha8Rng, appeal: impl Fn(Action) -> i32) -> Action {
    state.actions().max_by_key(|&action| (appeal(action), dice.next_u32())).unwrap_or(Action::Wait)
}

/// Steps toward `goals`, or else hits a monster, or else waits.
fn charge(state: &State, goals: Cells) -> Action {
    let here = state.hero().cell;
    let onward =
        if goals.has(here) { Cells::NONE } else { goals.first_steps(here, state.walkable()) };
    let move_to = |cells: Cells| {
        let mut moves = cells.iter().map(|cell| Action::Move(here.toward(cell)));
        moves.find(|&action| state.allows(action))
    };
    let beside = here.beside() & route::monsters(state, |_| true);
    move_to(onward).or_else(|| move_to(beside)).unwrap_or(Action::Wait)
}
