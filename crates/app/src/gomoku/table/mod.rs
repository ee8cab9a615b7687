//! The game on the board: who plays it, and what has been taken back.

mod clocks;
mod matchup;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Decision, Duty, Game, Illegal};

pub(crate) use self::clocks::{Clocks, TimeControl};
pub(crate) use self::matchup::{Computer, Matchup};

/// The game on the board.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Table {
    #[serde(flatten)]
    pub(super) matchup: Matchup,
    /// What redo would play, next step last.
    undone: Vec<Decision>,
    /// The serial number under which the finished game was filed. It stays while the player only looks back.
    pub(super) filed: Option<u32>,
}

impl Table {
    pub(super) fn new(matchup: Matchup) -> Self {
        Self { matchup, undone: Vec::new(), filed: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.matchup.game
    }

    pub(super) fn act(&mut self, step: Decision) -> Result<(), Illegal> {
        let is_computer_s = self.matchup.computer_to_act().is_some();
        self.matchup.decide(step)?;
        self.matchup.is_copy &= is_computer_s;
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Takes back a whole turn: the player's last action and the computer's answer to it.
    pub(super) fn undo(&mut self) {
        // An offer may be withdrawn until all of them stand.
        let was_offering = self.matchup.played().duty() == Some(Duty::Offer);
        if let Some(steps) = self.matchup.take_back() {
            let is_withdrawal = was_offering && matches!(steps[..], [Decision::Offer(_)]);
            self.matchup.aided |= self.filed.is_none() && !is_withdrawal;
            self.undone.extend(steps);
        }
    }

    /// Whether `step` is the one that was last taken back.
    pub(super) fn retraces(&self, step: Decision) -> bool {
        self.undone.last() == Some(&step)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The finished game, if its end was taken back and nothing else has been played since.
    pub(super) fn redone_to_the_end(&self) -> Option<Self> {
        let mut table = self.can_redo().then(|| self.clone())?;
        while table.can_redo() {
            table.redo();
        }
        table.matchup.is_over().then_some(table)
    }

    /// Plays again the turn that was last taken back.
    pub(super) fn redo(&mut self) {
        while let Some(step) = self.undone.pop() {
            if self.matchup.repeat(step).is_err() {
                self.undone.clear();
            }
            let is_forfeit_next = self.undone.last().is_some_and(|&next| matchup::is_forfeit(next));
            if is_forfeit_next || self.matchup.computer_to_act().is_none() {
                return;
            }
        }
    }
}
