//! The 26 openings: the first three stones of a renju game, up to symmetry.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Game, Point};

/// How many openings are direct, and how many indirect.
const EACH: u8 = 13;

/// The third stone of each opening, as columns right of the centre and rows above it.
#[rustfmt::skip]
const THIRD_STONES: [(i8, i8); 2 * EACH as usize] = [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0),
    (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),
    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1),
    (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];

/// One of the 26 openings. It is written and stored as its code, `D1` to `D13` or `I1` to `I13`.
///
/// ```
/// use stonestairs_core::gomoku::{Opening, Rule, record::play_moves};
///
/// let game = play_moves("h8 g8 g9 k4", Rule::Renju, 15)?;
/// assert_eq!(Opening::of(&game), Some("D4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Opening(u8);

impl Opening {
    /// Every opening: the direct ones, then the indirect.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..2 * EACH).map(Self)
    }

    /// The opening with which a game began, if it is one of the 26.
    pub fn of(game: &Game) -> Option<Self> {
        Self::of_moves(game.moves(), game.board().size()).filter(|_| !game.has_setup())
    }

    /// The same for moves from an empty board of this size.
    pub fn of_moves(moves: &[Point], size: u8) -> Option<Self> {
        let from_centre = |place: u8| place as i8 - (size / 2) as i8;
        let played = moves
            .first_chunk::<3>()?
            .map(|point| (from_centre(point.column()), from_centre(point.row())));
        let images = super::symmetry::SYMMETRIES.map(|symmetry| played.map(symmetry));
        Self::all().find(|opening| images.contains(&opening.offsets()))
    }

    /// Its place in [`Opening::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether the second stone is straight beside the first, not diagonally.
    pub fn is_direct(self) -> bool {
        self.0 < EACH
    }

    /// Such as `D4`.
    pub fn code(self) -> String {
        self.to_string()
    }

    /// Its three stones as books show them, around the centre of a board of this size.
    pub fn moves(self, size: u8) -> [Point; 3] {
        let middle = size.clamp(super::Board::MIN_SIZE, super::Board::MAX_SIZE) / 2;
        self.offsets().map(|(right, up)| {
            let point = Point::new(middle, middle).and_then(|centre| centre.offset(right, up));
            point.expect("two steps from the centre is on the board")
        })
    }

    fn offsets(self) -> [(i8, i8); 3] {
        [(0, 0), (i8::from(!self.is_direct()), 1), THIRD_STONES[self.index()]]
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", if self.is_direct() { 'D' } else { 'I' }, self.0 % EACH + 1)
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The text is not an opening's code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opening must be from D1 to D13 or from I1 to I13")]
#[non_exhaustive]
pub struct ParseOpeningError;

impl FromStr for Opening {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |opening: &Self| opening.code().eq_ignore_ascii_case(text.trim());
        Self::all().find(named).ok_or(ParseOpeningError)
    }
}

impl From<Opening> for String {
    fn from(opening: Opening) -> Self {
        opening.code()
    }
}

impl TryFrom<String> for Opening {
    type Error = ParseOpeningError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
