use serde::{Deserialize, Serialize};

use super::{Finding, FindingKind};

/// Below this chance, in thousandths, a position is too far gone to tell moves apart in.
const HOPELESS: u16 = 10;

/// How good a move was, in the engine's opinion. Worse grades compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// It blocked a four.
    Forced,
    /// The engine's own choice, or a move that is proven to win.
    Best,
    /// It cost little.
    Good,
    /// It cost 10 points of the chance of winning, or half of that chance.
    Inaccuracy,
    /// It cost 20 points, or three quarters.
    Mistake,
    /// It cost 30 points, or was the losing move.
    Blunder,
}

impl Grade {
    /// What it counts towards accuracy.
    pub(super) fn worth(self) -> Option<usize> {
        match self {
            Self::Forced => None,
            Self::Best => Some(100),
            Self::Good => Some(90),
            Self::Inaccuracy => Some(60),
            Self::Mistake => Some(30),
            Self::Blunder => Some(0),
        }
    }

    /// By the mover's chance before and after. The shares keep a side that stands badly, and so has
    /// few points to lose, from being praised for anything.
    pub(super) fn by_cost(before: u16, after: u16) -> Option<Self> {
        (before >= HOPELESS).then(|| match before.saturating_sub(after) {
            300.. => Self::Blunder,
            cost if cost >= 200 || after * 4 <= before => Self::Mistake,
            cost if cost >= 100 || after * 2 <= before => Self::Inaccuracy,
            _ => Self::Good,
        })
    }

    /// The best grade that a move with this finding can have.
    pub(super) fn at_best(finding: &Finding) -> Option<Self> {
        match finding.kind {
            FindingKind::AlreadyLost | FindingKind::ForbiddenBlock => None,
            FindingKind::OnlyDefence => Some(Self::Best),
            FindingKind::LosingMove => Some(Self::Blunder),
            FindingKind::MissedWin | FindingKind::WastedFour => Some(Self::Inaccuracy),
            // Nothing can be done about an open four.
            FindingKind::UnansweredFour if finding.better.is_none() => None,
            _ => Some(Self::Mistake),
        }
    }
}
