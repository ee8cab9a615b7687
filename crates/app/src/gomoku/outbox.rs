//! What the board and the review have done to the library, until the database has it.
//!
//! The outbox is saved with the board, so a game moves between the two in one write. After a kill
//! its changes may be made again, which does no harm.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Game;
use stonestairs_library::{Error, Library, Line};

use super::filed::{Filed, played_key};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Outbox {
    /// How many games the player has filed. It tells two games with the same moves apart.
    serial: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<Arc<Change>>,
    /// Whether the database has files, so that their loss is noticed.
    #[serde(default)]
    pub(super) has_files: bool,
}

/// A change names its game by the stones too, since a saved page may outlive its database.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Add { serial: u32, filed: Filed },
    Retract { serial: u32, game: Game },
    Replace { number: u32, filed: Filed },
    Withdraw { number: u32, game: Game },
    Delete { number: u32, game: Game },
}

impl Outbox {
    /// Leaves the serial numbers below this one to the games that release 0.1.0 filed.
    pub(super) fn count_from(&mut self, serial: u32) {
        self.serial = self.serial.max(serial);
    }

    /// Files a game of the player's, and gives its serial number.
    pub(super) fn add(&mut self, filed: Filed) -> u32 {
        let serial = self.serial;
        self.serial = serial.wrapping_add(1);
        self.push(Change::Add { serial, filed });
        serial
    }

    /// Takes back a game that was added, since it goes on differently on the board.
    pub(super) fn retract(&mut self, serial: u32, game: &Game) {
        self.push(Change::Retract { serial, game: game.clone() });
    }

    pub(super) fn replace(&mut self, number: u32, filed: &Filed) {
        self.push(Change::Replace { number, filed: filed.clone() });
    }

    /// Takes a game out, since it goes on the board.
    pub(super) fn withdraw(&mut self, number: u32, game: &Game) {
        self.push(Change::Withdraw { number, game: game.clone() });
    }

    pub(super) fn delete(&mut self, number: u32, game: &Game) {
        self.push(Change::Delete { number, game: game.clone() });
    }

    fn push(&mut self, change: Change) {
        self.changes.push(Arc::new(change));
    }

    pub(super) fn len(&self) -> usize {
        self.changes.len()
    }

    /// The changes that may be made now. A game leaves for the board only once the board is saved.
    pub(super) fn due(&self, is_board_saved: bool) -> Vec<Arc<Change>> {
        let may_go = |change: &&Arc<Change>| {
            is_board_saved || !matches!(***change, Change::Retract { .. } | Change::Withdraw { .. })
        };
        self.changes.iter().take_while(may_go).cloned().collect()
    }

    /// Forgets the oldest changes, which have been made.
    pub(super) fn settle(&mut self, made: usize) {
        self.changes.drain(..made);
    }
}

impl Change {
    pub(super) fn make(&self, library: &mut Library) -> Result<(), Error> {
        match self {
            Self::Add { serial, filed } => {
                library.add(filed.entry(played_key(*serial, &filed.matchup.game)))
            }
            Self::Retract { serial, game } => {
                library.delete(library.number_of(played_key(*serial, game)).as_slice())
            }
            Self::Replace { number, filed }
                if library.holds(*number, &Line::of(&filed.matchup.game)) =>
            {
                library.replace(*number, filed.entry(0))
            }
            Self::Withdraw { number, game } | Self::Delete { number, game }
                if library.holds(*number, &Line::of(game)) =>
            {
                library.delete(&[*number])
            }
            Self::Replace { .. } | Self::Withdraw { .. } | Self::Delete { .. } => Ok(()),
        }
    }
}
