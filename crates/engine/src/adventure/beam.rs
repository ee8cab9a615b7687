//! Beam search over a floor's turns. The bots, the flawless search and the post-mortem all use it.

use std::cmp::Reverse;

use stonestairs_core::adventure::{Action, Cell, Phase, State};

use super::evaluation::wary_value;
use super::route;

/// The most actions that take no turn which are tried in a row.
const FREE_ACTIONS: usize = 2;
/// The longest way to clear a floor that is looked for, in turns.
const LONGEST_LINE: usize = 70;

/// A line of play, and where it leads.
#[derive(Clone)]
struct Line {
    state: State,
    /// Its last action, as an index of [`Beam::trail`].
    last: Option<u32>,
    /// Its value, and a little of each earlier one, so that a gain now beats the same gain later.
    merit: i32,
}

pub(super) struct Beam {
    /// The best first.
    lines: Vec<Line>,
    /// Each action tried, with the index of the one before it.
    trail: Vec<(Option<u32>, Action)>,
    width: usize,
    value: fn(&State) -> i32,
    /// Lines that fail this test are dropped.
    allows: fn(&State) -> bool,
}

impl Beam {
    pub(super) fn new(start: &State, width: usize, value: fn(&State) -> i32) -> Self {
        let lines = vec![Line { state: start.clone(), last: None, merit: 0 }];
        Self { lines, trail: Vec::new(), width, value, allows: |_| true }
    }

    /// Plays one more turn of each line, and keeps the best.
    pub(super) fn deepen(&mut self) {
        let mut longer = Vec::with_capacity(self.lines.len() * 12);
        for line in std::mem::take(&mut self.lines) {
            if line.state.phase() == Phase::Fight {
                self.branch(&line, FREE_ACTIONS, &mut longer);
            } else {
                longer.push(line);
            }
        }
        longer.iter_mut().for_each(|line| line.merit = line.merit / 4 + (self.value)(&line.state));
        self.keep_best(&longer);
    }

    /// Whether the best line has ended the fight, either way.
    pub(super) fn is_decided(&self) -> bool {
        self.lines.first().is_none_or(|line| line.state.phase() != Phase::Fight)
    }

    /// The actions of the best line.
    pub(super) fn best(&self) -> Vec<Action> {
        self.lines.first().map(|line| self.actions(line)).unwrap_or_default()
    }

    fn branch(&mut self, line: &Line, free_actions: usize, longer: &mut Vec<Line>) {
        for action in line.state.actions().filter(|&action| is_sensible(&line.state, action)) {
            let mut state = line.state.clone();
            if state.play(action).is_err() || !(self.allows)(&state) {
                continue;
            }
            let is_free = state.phase() == Phase::Fight && state.turn() == line.state.turn();
            let next = Line { state, last: Some(self.trail.len() as u32), merit: line.merit };
            self.trail.push((line.last, action));
            if !is_free {
                longer.push(next);
            } else if free_actions > 0 {
                self.branch(&next, free_actions - 1, longer);
            }
        }
    }

    /// No position is kept twice, and no cell of the hero's fills the beam.
    fn keep_best(&mut self, candidates: &[Line]) {
        let mut order: Vec<&Line> = candidates.iter().collect();
        order.sort_by_key(|line| Reverse(line.merit));
        let most_alike = self.width.div_ceil(3);
        for line in order {
            if self.lines.len() == self.width {
                break;
            }
            let cell = line.state.hero().cell;
            let alike = || self.lines.iter().filter(|kept| kept.state.hero().cell == cell);
            let is_same = |kept: &Line| {
                kept.state.monsters() == line.state.monsters() && kept.state == line.state
            };
            if alike().count() < most_alike && !alike().any(is_same) {
                self.lines.push(line.clone());
            }
        }
    }

    fn actions(&self, line: &Line) -> Vec<Action> {
        let step = |index: Option<u32>| index.map(|index| self.trail[index as usize]);
        let steps = std::iter::successors(step(line.last), |&(before, _)| step(before));
        let mut actions: Vec<Action> = steps.map(|(_, action)| action).collect();
        actions.reverse();
        actions
    }
}

/// Leaves out a bomb that is thrown at no one, which is most of them.
fn is_sensible(state: &State, action: Action) -> bool {
    let reaches =
        |cell: Cell| !((cell.around() | cell) & route::monsters(state, |_| true)).is_empty();
    !matches!(action, Action::Bomb(_)) || state.target(action).is_some_and(reaches)
}

pub(super) fn is_cleared(state: &State) -> bool {
    !matches!(state.phase(), Phase::Fight | Phase::Dead)
}

/// A line that clears the floor and passes `allows` all the way, by a beam of each width in turn.
/// `stop` is asked once a turn.
pub(super) fn clear(
    start: &State,
    widths: &[usize],
    allows: fn(&State) -> bool,
    stop: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    for &width in widths {
        let mut beam = Beam { allows, ..Beam::new(start, width, wary_value) };
        for _ in 0..=LONGEST_LINE {
            if stop() {
                return None;
            }
            if let Some(line) = beam.lines.iter().find(|line| is_cleared(&line.state)) {
                return Some(beam.actions(line));
            }
            if beam.lines.is_empty() {
                break;
            }
            beam.deepen();
        }
    }
    None
}
