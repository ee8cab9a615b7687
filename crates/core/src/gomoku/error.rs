use serde::{Deserialize, Serialize};

use super::{Foul, Point};

/// Why the rules refuse something. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Illegal {
    /// No board has this size.
    #[error("the board size must be from 15 to 20, not {0}")]
    Size(u8),
    /// The point is outside this board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone is there already.
    #[error("{0} is taken")]
    Taken(Point),
    /// Renju forbids the point to Black.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Foul),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The opening waits for a choice, not a stone.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// The rules do not offer this choice now.
    #[error("that choice is not on offer")]
    NotOnOffer,
    /// No game leads to a position that both sides have won.
    #[error("both sides have five in a row")]
    BothWon,
    /// The opening rule wants this stone elsewhere.
    #[error("the opening rule does not allow {0}")]
    OutsideZone(Point),
    /// The first point is the second, which has been offered, or its image under a symmetry.
    #[error("{0} is the same offer as {1}")]
    SameOffer(Point, Point),
    /// The opening rule is not for this rule, size or opening.
    #[error("the opening rule does not fit this game")]
    UnfitOpening,
}
