use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Stone;

/// What counts as a win, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win. A longer row is allowed, and is worth nothing.
    Standard,
    /// White wins with five or more. Black needs exactly five, and may not [`Foul`](super::Foul).
    Renju,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// Whether six or more in a row win for `stone`.
    pub fn overline_wins(self, stone: Stone) -> bool {
        self != Self::Standard && !self.restricts(stone)
    }

    /// Whether some points can be forbidden to `stone`.
    pub(super) fn restricts(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Stone::Black
    }

    /// The name in commands and stored games.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }
}

/// The text names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule must be freestyle, standard or renju")]
#[non_exhaustive]
pub struct ParseRuleError;

impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseRuleError)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
