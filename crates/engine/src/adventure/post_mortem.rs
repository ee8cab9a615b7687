//! After a death: a position from which the hero could have lived, and a judge of other tries.
//!
//! To live is to clear the floor.

use stonestairs_core::adventure::{Action, Phase, Run, State};

use super::beam::{self, is_cleared};

/// Going back from a death, each position gets a narrow beam. A position that is judged gets both.
const WIDTHS: [usize; 2] = [16, 200];
/// A proof that every line dies gives up on a line of this many actions, or after this many
/// positions.
const PROOF_DEPTH: u32 = 24;
const PROOF_POSITIONS: u32 = 50_000;

/// What a post-mortem found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PostMortem {
    /// There was a way out.
    Escape(Escape),
    /// The search found none on the last floor. That is not a proof that there was none.
    NoneFound {
        /// How many actions it looked back over.
        searched: usize,
    },
}

/// The latest position from which a way to clear the last floor was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Escape {
    /// How many actions had been taken, for [`Run::rewound`].
    pub position: usize,
    /// What the player did there.
    pub played: Action,
    /// What would have cleared the floor. It doesn't begin with `played`.
    pub line: Vec<Action>,
    /// It is proven that after `played` every line dies.
    pub is_last: bool,
}

/// Whether the hero can clear a floor alive.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The floor is cleared.
    Lived,
    /// This line clears it.
    Open(Vec<Action>),
    /// The hero is dead, or it is proven that every line dies.
    Lost,
    /// No way out was found, and none was ruled out.
    Unclear,
}

/// Judges a position. It gives None if `stop` answers true.
pub fn judge(state: &State, stop: &(dyn Fn() -> bool + Sync)) -> Option<Verdict> {
    if is_cleared(state) {
        return Some(Verdict::Lived);
    }
    match way_out(state, &WIDTHS, stop) {
        Some(line) => Some(Verdict::Open(line)),
        None if stop() => None,
        None if is_doomed(state) => Some(Verdict::Lost),
        None => Some(Verdict::Unclear),
    }
}

/// Searches back from a death. It gives None if the run is not lost, or if `stop` answers true.
pub fn post_mortem(run: &Run, stop: &(dyn Fn() -> bool + Sync)) -> Option<PostMortem> {
    if run.state().phase() != Phase::Dead {
        return None;
    }
    let states = last_floor(run);
    let searched = states.len() - 1;
    let arrival = run.history().len() - searched;
    let played = &run.history()[arrival..];
    let search = |at: usize, widths| Some((at, way_out(&states[at], widths, stop)?));
    let mut found = (0..searched).rev().find_map(|at| search(at, &WIDTHS[..1]));
    found = found.or_else(|| search(0, &WIDTHS[1..]));
    while let Some(later) = found.as_ref().and_then(|(at, _)| search(at + 1, &WIDTHS[1..])) {
        found = Some(later);
    }
    if stop() {
        return None;
    }
    let Some((at, mut line)) = found else { return Some(PostMortem::NoneFound { searched }) };
    // The player died and the line lives, so the two part before either ends.
    let shared = line.iter().zip(&played[at..]).take_while(|(ours, theirs)| ours == theirs).count();
    line.drain(..shared);
    let at = at + shared;
    let is_last = is_doomed(&states[at + 1]);
    Some(PostMortem::Escape(Escape { position: arrival + at, played: played[at], line, is_last }))
}

/// Each position of the run's last floor, from the arrival to the end.
fn last_floor(run: &Run) -> Vec<State> {
    let stairs = run.history().iter().rposition(|action| matches!(action, Action::Descend(_)));
    let arrival = stairs.map_or(0, |index| index + 1);
    let mut state = run.rewound(arrival).state().clone();
    let mut states = vec![state.clone()];
    for &action in &run.history()[arrival..] {
        state.play(action).expect("a run's own actions can be taken again");
        states.push(state.clone());
    }
    states
}

fn way_out(state: &State, widths: &[usize], stop: &dyn Fn() -> bool) -> Option<Vec<Action>> {
    beam::clear(state, widths, |state| state.phase() != Phase::Dead, stop)
}

/// Whether every line has been tried, and dies.
fn is_doomed(state: &State) -> bool {
    let mut positions = PROOF_POSITIONS;
    every_line_dies(state, PROOF_DEPTH, &mut positions)
}

fn every_line_dies(state: &State, depth: u32, positions: &mut u32) -> bool {
    if state.phase() != Phase::Fight || depth == 0 || *positions == 0 {
        return state.phase() == Phase::Dead;
    }
    state.actions().all(|action| {
        *positions = positions.saturating_sub(1);
        let mut next = state.clone();
        next.play(action).is_ok() && every_line_dies(&next, depth - 1, positions)
    })
}
