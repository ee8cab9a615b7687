use std::ops::Not;

use serde::{Deserialize, Serialize};

/// A colour: of a stone, or of the side that plays it. `!stone` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stone {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Not for Stone {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}
