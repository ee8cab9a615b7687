//! The moves that renju forbids to Black.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why renju forbids a point to Black. Where several apply, the last of these is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    /// Two threes at once, each of which a legal move could turn into an open four.
    DoubleThree,
    /// Two fours at once, even in one line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

impl fmt::Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        })
    }
}
