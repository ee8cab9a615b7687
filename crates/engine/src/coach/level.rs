use serde::{Deserialize, Serialize};

/// A computer opponent's strength, from 1 (for someone who has just learnt the rules) to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The player won.
    Won,
    /// Nobody won.
    Drawn,
    /// The computer won.
    Lost,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 8] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level to try next, given the player's games, oldest first.
    ///
    /// It is the last level played, or its neighbour once either side leads by two in the latest
    /// run of games at that level, of which five count. A newcomer gets level 1.
    pub fn suggested(games: &[(Self, Outcome)]) -> Self {
        let next = next_number(games, Self::number).and_then(Self::new);
        next.or(games.last().map(|&(last, _)| last)).unwrap_or(Self(1))
    }
}

/// The number of the last one played, or its neighbour's once either side leads by two.
pub(super) fn next_number<T: Copy + Eq>(games: &[(T, Outcome)], number: fn(T) -> u8) -> Option<u8> {
    let &(last, _) = games.last()?;
    let run = games.iter().rev().take_while(|(played, _)| *played == last).take(5);
    let count = |wanted| run.clone().filter(|(_, outcome)| *outcome == wanted).count();
    let (won, lost) = (count(Outcome::Won), count(Outcome::Lost));
    Some(number(last) + u8::from(won >= lost + 2) - u8::from(lost >= won + 2))
}

/// The number is not a level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level must be from 1 to 8, not {0}")]
pub struct NoSuchLevel(u8);

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::new(number).ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
