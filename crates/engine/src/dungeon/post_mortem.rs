//! After a death: the last turn at which another action would have survived the encounter.

use stonestairs_core::dungeon::{Action, Guess, Mode, Phase, Run, Status, Terrain};

use super::route::{self, Distances};
use super::search::{Aim, is_awake};

/// How many of the run's last actions are questioned.
const LOOK_BACK: usize = 40;
/// The longest way out that is tried, and how many lines are kept along it.
const DEPTH: usize = 40;
const WIDTH: usize = 10;

/// What a post-mortem found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PostMortem {
    /// There was a way out.
    Escape(Box<Escape>),
    /// The search found none in the run's last actions. That is not a proof that there was none.
    NoneFound {
        /// How many actions it looked back over.
        searched: usize,
    },
}

/// A way out of the last encounter, proven by playing it with the run's own dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Escape {
    /// The run as it stood, to show on the board.
    pub run: Run,
    /// How many actions before the end that was: 1 for the very last.
    pub actions_ago: usize,
    /// What the player did.
    pub played: Action,
    /// What would have lived, from a different first action to where no monster is after the hero
    /// and the torch burns, or to the stairs. In Classic it goes to the stairs.
    pub line: Vec<Action>,
}

/// Searches back from a death. It gives None if the run is not lost, or if `stop` answers true.
pub fn post_mortem(run: &Run, stop: &(dyn Fn() -> bool + Sync)) -> Option<PostMortem> {
    if run.status() != Status::Dead {
        return None;
    }
    let (history, mut past, mut moments) = (run.history(), run.replay().start(), Vec::new());
    for (index, &action) in history.iter().enumerate() {
        if history.len() - index <= LOOK_BACK {
            moments.push((past.clone(), action));
        }
        if stop() {
            return None;
        }
        if past.act(action).is_err() {
            break;
        }
    }
    if past != *run {
        // A save that was edited: its history is not how it came about.
        return Some(PostMortem::NoneFound { searched: 0 });
    }
    let searched = moments.len();
    for ((run, played), actions_ago) in moments.into_iter().rev().zip(1..) {
        for leaving in [false, true] {
            if let Some(line) = way_out(&run, played, leaving, stop) {
                return Some(PostMortem::Escape(Box::new(Escape {
                    run,
                    actions_ago,
                    played,
                    line,
                })));
            }
        }
        if stop() {
            return None;
        }
    }
    Some(PostMortem::NoneFound { searched })
}

fn has_survived(guess: &Guess, floor: u8) -> bool {
    let at = guess.hero().at;
    let hazards = guess.cells(Terrain::Fire) | guess.cells(Terrain::ArmedTrap);
    let at_peace = || {
        guess.rules().mode() == Mode::Adventure
            && guess.torch() > 0
            && !hazards.has(at)
            && guess.monsters().iter().all(|monster| !is_awake(monster) || monster.loot > 0)
    };
    match guess.status() {
        Status::Playing => guess.floor() > floor || guess.phase() == Phase::Shop || at_peace(),
        status => status == Status::Won,
    }
}

/// A line that begins with anything but `played`, and wins the fight or gets to the stairs.
fn way_out(
    run: &Run,
    played: Action,
    leaving: bool,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let guess = run.hindsight();
    let goals =
        if leaving { guess.cells(Terrain::Stairs) } else { route::monsters(&guess, is_awake) };
    if guess.phase() != Phase::Explore || leaving && goals.is_empty() {
        return None;
    }
    let aim = Aim {
        floor: guess.floor(),
        distances: Distances::new(goals, route::open(&guess)),
        hurrying: leaving,
        stalled: 0,
    };
    let mut others = guess.actions();
    others.retain(|&action| action != played);
    let mut beam = aim.begin(&guess, &others, WIDTH);
    let mut paths: Vec<Vec<Action>> = beam.iter().map(|line| vec![line.first]).collect();
    for _ in 0..DEPTH {
        let safe = beam.iter().zip(&paths).filter(|(line, _)| has_survived(&line.guess, aim.floor));
        if let Some(line) = safe.filter_map(|(_, path)| prove(run, path)).next() {
            return Some(line);
        }
        if stop() || beam.iter().all(|line| line.guess.status() == Status::Dead) {
            break;
        }
        beam = aim.extend(&beam, WIDTH);
        paths =
            beam.iter().map(|line| [&paths[line.step.0][..], &[line.step.1]].concat()).collect();
    }
    None
}

/// Plays a path for real, making any choice that opens on the way, and gives all that was played.
fn prove(start: &Run, path: &[Action]) -> Option<Vec<Action>> {
    let (mut run, floor) = (start.clone(), start.guess().floor());
    for &action in path {
        while matches!(run.guess().phase(), Phase::Learn | Phase::Chest) {
            run.act(*run.actions().first()?).ok()?;
        }
        run.act(action).ok()?;
    }
    has_survived(&run.hindsight(), floor).then(|| run.history()[start.history().len()..].to_vec())
}
