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

/// How a level thinks, and how it errs.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) nodes: u64,
    /// The chance in a hundred of missing an open three that is hard to see: see `opponent`.
    pub(super) overlooks: u32,
    /// The chance in a hundred of passing over a move for the next best, again and again.
    pub(super) misjudges: u32,
}

const MANNERS: [Manner; 8] = [
    Manner { nodes: 0, overlooks: 85, misjudges: 75 },
    Manner { nodes: 100, overlooks: 42, misjudges: 52 },
    Manner { nodes: 500, overlooks: 15, misjudges: 32 },
    Manner { nodes: 1_500, overlooks: 5, misjudges: 14 },
    Manner { nodes: 5_000, overlooks: 0, misjudges: 0 },
    Manner { nodes: 22_000, overlooks: 0, misjudges: 0 },
    Manner { nodes: 130_000, overlooks: 0, misjudges: 0 },
    Manner { nodes: 2_000_000, overlooks: 0, misjudges: 0 },
];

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
        let Some(&(last, _)) = games.last() else { return Self(1) };
        let run = games.iter().rev().take_while(|(level, _)| *level == last).take(5);
        let count = |wanted| run.clone().filter(|(_, outcome)| *outcome == wanted).count();
        let (won, lost) = (count(Outcome::Won), count(Outcome::Lost));
        Self::new(last.0 + u8::from(won >= lost + 2) - u8::from(lost >= won + 2)).unwrap_or(last)
    }

    pub(super) fn manner(self) -> Manner {
        MANNERS[usize::from(self.0 - 1)]
    }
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
