//! The players' clocks. They know no time of day, only how much has been used.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Seat;

/// More than any game has: it bounds what a damaged save can ask for.
const MOST_DECISIONS: usize = 4000;

/// Each player's minutes for the game, and the seconds added after each turn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub(in crate::gomoku) minutes: u16,
    pub(in crate::gomoku) increment: u16,
}

/// All times are in milliseconds.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(in crate::gomoku) control: TimeControl,
    /// Both players' time after each decision, so that undo and redo can set the clocks too.
    readings: Vec<[u32; 2]>,
    /// How many decisions stand.
    decisions: usize,
    /// What the player to act has used since the last of them.
    used: u32,
}

impl Clocks {
    pub(in crate::gomoku) fn new(control: TimeControl) -> Self {
        Self { control, readings: Vec::new(), decisions: 0, used: 0 }
    }

    /// A player's time when the last decision was made.
    pub(in crate::gomoku) fn reading(&self, seat: Seat) -> u32 {
        self.both()[index(seat)]
    }

    /// The time of the player to act, who sits at `seat`.
    pub(super) fn running(&self, seat: Seat) -> u32 {
        self.reading(seat).saturating_sub(self.used)
    }

    pub(super) fn run(&mut self, milliseconds: u32) {
        self.used = self.used.saturating_add(milliseconds);
    }

    /// Notes a decision, made on the time of the player at `seat`.
    pub(super) fn press(&mut self, seat: Seat, ends_turn: bool) {
        let increment = if ends_turn { 1000 * u32::from(self.control.increment) } else { 0 };
        let before = self.both();
        let mut both = before;
        both[index(seat)] = self.running(seat).saturating_add(increment);
        self.readings.resize(self.decisions.min(MOST_DECISIONS), before);
        self.readings.push(both);
        self.go_to(self.readings.len());
    }

    /// Sets the clocks as they stood after so many decisions.
    pub(super) fn go_to(&mut self, decisions: usize) {
        self.decisions = decisions;
        self.used = 0;
    }

    fn both(&self) -> [u32; 2] {
        let last = self.readings.iter().take(self.decisions).next_back();
        last.copied().unwrap_or([60_000 * u32::from(self.control.minutes); 2])
    }
}

fn index(seat: Seat) -> usize {
    usize::from(seat == Seat::Second)
}
