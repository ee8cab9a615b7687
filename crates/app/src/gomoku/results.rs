//! The tally of finished games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Status, Stone};
use stonestairs_engine::coach::{Level, Outcome};

use super::table::Bout;

/// How many games against the computer the suggested level can draw on.
const RECENT: usize = 12;

/// How games ended, for the player or, between two people, for Black.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) lost: u32,
    pub(super) drawn: u32,
    /// How many of the wins took a hint or an undo.
    pub(super) aided: u32,
}

impl Score {
    pub(super) fn games(&self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }
}

/// Every result so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Results {
    pub(super) two_players: Score,
    pub(super) levels: BTreeMap<Level, Score>,
    /// The latest games against the computer, oldest first. An aided win counts as a draw.
    recent: Vec<(Level, Outcome)>,
}

impl Results {
    pub(super) fn add(&mut self, bout: &Bout) {
        self.count(bout, 1);
        if let Some(computer) = bout.computer {
            let outcome = match bout.player_won() {
                Some(true) if !bout.aided => Outcome::Won,
                Some(false) => Outcome::Lost,
                _ => Outcome::Drawn,
            };
            self.recent.push((computer.level, outcome));
            self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        }
    }

    /// Takes back the result that was added last.
    pub(super) fn retract(&mut self, bout: &Bout) {
        self.count(bout, -1);
        if bout.computer.is_some() {
            self.recent.pop();
        }
    }

    fn count(&mut self, bout: &Bout, change: i32) {
        let (score, won) = match (bout.computer, bout.game.status()) {
            (Some(it), _) => (self.levels.entry(it.level).or_default(), bout.player_won()),
            (None, Status::Won(winner)) => (&mut self.two_players, Some(winner == Stone::Black)),
            (None, _) => (&mut self.two_players, None),
        };
        let count = |figure: &mut u32| *figure = figure.saturating_add_signed(change);
        count(match won {
            Some(true) => &mut score.won,
            Some(false) => &mut score.lost,
            None => &mut score.drawn,
        });
        if won == Some(true) && bout.aided {
            count(&mut score.aided);
        }
    }

    pub(super) fn suggested_level(&self) -> Level {
        Level::suggested(&self.recent)
    }

    /// The highest level that the player has beaten unaided.
    pub(super) fn best_level(&self) -> Option<Level> {
        self.levels.iter().rev().find(|(_, score)| score.won > score.aided).map(|(&level, _)| level)
    }

    pub(super) fn games(&self) -> u32 {
        self.levels.values().map(Score::games).fold(self.two_players.games(), u32::saturating_add)
    }
}
