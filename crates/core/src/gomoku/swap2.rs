use serde::{Deserialize, Serialize};

use super::Stone;

/// One of the two players. Swap2 decides which colour each takes; otherwise the first has Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// Places the first stones.
    First,
    /// Has the first choice.
    Second,
}

impl std::ops::Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// An answer to a Swap2 opening. Whoever ends up with White places the next stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Take Black.
    Black,
    /// Take White.
    White,
    /// Add a white stone and a black one, and let the first player choose.
    PlaceTwo,
}

/// Where a game stands in the Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The first player places a black stone, a white one and a black one.
    PlaceThree,
    /// The second player takes a colour, or chooses to place two more.
    SecondChooses,
    /// The second player places a white stone and a black one.
    PlaceTwo,
    /// The first player takes a colour.
    FirstChooses,
    /// The colours are settled. A game without Swap2 is always here.
    Play,
}

/// The choice to take that colour.
impl From<Stone> for Choice {
    fn from(colour: Stone) -> Self {
        match colour {
            Stone::Black => Self::Black,
            Stone::White => Self::White,
        }
    }
}

impl Phase {
    /// The choices on offer: none where a stone is due.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::SecondChooses => &[Choice::Black, Choice::White, Choice::PlaceTwo],
            Self::FirstChooses => &[Choice::Black, Choice::White],
            Self::PlaceThree | Self::PlaceTwo | Self::Play => &[],
        }
    }

    pub(super) fn after(stones: usize, choices: &[Choice]) -> Self {
        match choices {
            [] if stones < stones_before(0) => Self::PlaceThree,
            [] => Self::SecondChooses,
            [Choice::PlaceTwo] if stones < stones_before(1) => Self::PlaceTwo,
            [Choice::PlaceTwo] => Self::FirstChooses,
            _ => Self::Play,
        }
    }
}

/// The stones on the board when the choice with this index is made.
pub(super) fn stones_before(choice: usize) -> usize {
    3 + 2 * choice
}

/// The first player's colour, once it is settled.
pub(super) fn first_colour(choices: &[Choice]) -> Option<Stone> {
    match choices {
        [Choice::White] | [_, Choice::Black] => Some(Stone::Black),
        [Choice::Black] | [_, Choice::White] => Some(Stone::White),
        _ => None,
    }
}
