//! Named sets of games.

use serde::{Deserialize, Serialize};

/// A collection, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// It is never used again.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// When it was imported, if it is an import. The player has picked the games of any other.
    pub imported: Option<String>,
    /// How many games it has.
    pub games: usize,
}

/// A collection, as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub(crate) id: u32,
    pub(crate) name: String,
    pub(crate) members: Members,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Members {
    /// The games of this batch.
    Import { batch: u32, date: String },
    /// These games, in rising order. Some may have been deleted since.
    Picked(Vec<u32>),
}

impl Members {
    pub(crate) fn contain(&self, number: u32, its_batch: u32) -> bool {
        match self {
            Self::Import { batch, .. } => *batch == its_batch,
            Self::Picked(numbers) => numbers.binary_search(&number).is_ok(),
        }
    }
}
