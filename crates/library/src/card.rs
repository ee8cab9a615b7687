//! What the library knows of a game.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Rule, Stone};

use crate::{Day, Line};

/// A game to keep.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What it is found by.
    pub card: Card,
    /// The game in the caller's own format, which comes back as it is.
    pub body: String,
}

/// What a game is found by. A text that is not known is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Two games with one key are the same game, and the second is not added.
    pub key: u64,
    /// Whether the player played it.
    pub origin: Origin,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// Its event, and any name that it has.
    pub event: String,
    /// When it was played.
    pub day: Day,
    /// How it ended.
    pub score: Score,
    /// The rule of play.
    pub rule: Rule,
    /// Its stones.
    pub line: Line,
}

/// Where a game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// From a file or pasted text.
    Imported,
    /// From the player's board, with the player's colour if the other side was the computer.
    Played(Option<Stone>),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// It has not ended, or its record does not say.
    Unknown,
    /// This side won.
    Won(Stone),
    /// Neither won.
    Draw,
}

impl Card {
    /// The card of an imported game of which only the stones are known.
    pub fn of(key: u64, game: &Game) -> Self {
        Self {
            key,
            origin: Origin::Imported,
            black: String::new(),
            white: String::new(),
            event: String::new(),
            day: Day::default(),
            score: Score::Unknown,
            rule: game.rule(),
            line: Line::of(game),
        }
    }
}

impl Origin {
    /// Whether the player beat the computer, if either won.
    pub(crate) fn player_won(self, score: Score) -> Option<bool> {
        match (self, score) {
            (Self::Played(Some(own)), Score::Won(winner)) => Some(own == winner),
            _ => None,
        }
    }
}
