//! One thing that a teacher would point to in a game.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Point;

use super::ForcedWin;

/// Something to say about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The move's index in [`Game::moves`].
    pub index: usize,
    /// What happened.
    pub kind: FindingKind,
    /// What to play instead. It is never the move played, turned or reflected. After a missed win
    /// it is proven to win; in a lost position it is proven to hold out longer; otherwise no win
    /// was found against it.
    pub better: Option<Point>,
    /// The point that the finding turns on: the five, the fork or the forbidden point.
    pub point: Option<Point>,
    /// The stones that it speaks of, in order.
    pub stones: Vec<Point>,
    /// The proof: the mover's win from before the move if that was [missed](FindingKind::is_miss),
    /// and otherwise the opponent's from after it. A losing move with none is the engine's opinion.
    pub win: Option<ForcedWin>,
    /// Whether the mover was proven lost before the move.
    pub was_lost: bool,
}

/// What a teacher would point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    /// The move at which the game turned. A game has one at most.
    LosingMove,
    /// No move is to blame, and the loser stood lost from this one on.
    AlreadyLost,
    /// The mover could have made five.
    MissedFive,
    /// The mover had a forced win.
    MissedWin,
    /// The opponent had a four, and the move did not block it.
    UnansweredFour,
    /// The opponent had an open three, and the move neither blocked one nor made a four.
    UnansweredThree,
    /// White had a four, and renju forbade Black to block it.
    ForbiddenBlock,
    /// The move was a foul.
    Foul,
    /// The opponent can now win by making two threats with one stone.
    AllowedFork,
    /// White can now win with a four that Black may not block.
    FoulTrap,
    /// The opponent can now win by force in some other way.
    AllowedWin,
    /// The move was a four that, in the engine's opinion, did its maker harm.
    WastedFour,
    /// Every other move is proven to lose.
    OnlyDefence,
}

impl FindingKind {
    /// Whether the mover passed over a win.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::MissedFive | Self::MissedWin)
    }
}

impl Finding {
    pub(super) fn new(index: usize, kind: FindingKind) -> Self {
        let stones = Vec::new();
        Self { index, kind, better: None, point: None, stones, win: None, was_lost: false }
    }
}
