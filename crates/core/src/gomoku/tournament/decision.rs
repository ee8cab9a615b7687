//! What a player can be asked to do, and what they can do.

use serde::{Deserialize, Serialize};

use crate::gomoku::{Board, Choice, Point, Stone};

/// One thing that happens in a match. All but a resignation and a flag are the player to act's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Decision {
    /// Places the next stone.
    Stone(Point),
    /// Takes a colour, which is a swap if it is the other player's, or in Swap2 adds two stones.
    Choose(Choice),
    /// In Taraguchi-10, keeps Black and undertakes to offer ten fifth moves.
    OfferTen,
    /// Names how many fifth moves Black must offer.
    Count(u8),
    /// Offers a fifth move.
    Offer(Point),
    /// Keeps one of the offers as the fifth move.
    Pick(Point),
    /// Places no stone.
    Pass,
    /// Offers a draw with the move that is about to be made.
    OfferDraw,
    /// Accepts the draw that came with the last move.
    AcceptDraw,
    /// The holder of this colour resigns.
    Resign(Stone),
    /// The holder of this colour has run out of time.
    Flag(Stone),
}

impl Decision {
    /// The decision to hold this colour.
    pub fn take(colour: Stone) -> Self {
        Self::Choose(colour.into())
    }
}

/// What the player to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// Place a stone of the opening, of either colour.
    Place(Zone),
    /// Take a colour, or make the other decision if there is one.
    Choose(Option<Decision>),
    /// Name how many fifth moves must be offered, from 1 to this.
    Count(u8),
    /// Offer another fifth move.
    Offer,
    /// Pick one of the offers.
    Pick,
    /// Move: the opening is over.
    Play,
}

/// Where a stone of the opening may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zone {
    /// On any free point.
    Anywhere,
    /// In the central square with sides of so many points.
    Inside(u8),
    /// Outside that square.
    Outside(u8),
}

impl Zone {
    /// Whether `point` lies in it.
    pub fn contains(self, board: &Board, point: Point) -> bool {
        let is_inside = |side: u8| point.distance(board.centre()) <= side / 2;
        match self {
            Self::Anywhere => true,
            Self::Inside(side) => is_inside(side),
            Self::Outside(side) => !is_inside(side),
        }
    }
}

/// An end that the stones don't show, and that a [`Game`](crate::gomoku::Game) cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The holder of this colour lost on time.
    Time(Stone),
    /// A draw was offered and accepted.
    Agreement,
    /// Both players passed, one after the other, which is a draw.
    Passes,
}
