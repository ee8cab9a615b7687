//! Game records: move lists, Piskvork's `.psq` and SGF, read as people really have them.
//!
//! The content decides the format and the encoding. Errors and notes are data, so that a caller
//! can word them in any language; their `Display` is English, for commands and logs.
//!
//! ```
//! use stonestairs_core::gomoku::record::{Assume, Document, Format};
//!
//! let document = Document::from_text("Club night\r\n1. H8  2. I9  3．ｊ１０")?;
//! let (record, _notes) = document.record(0, Assume::default())?;
//! assert_eq!(record.title, "Club night");
//! assert_eq!(record.write(Format::Moves)?.0, "h8 i9 j10\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod draft;
mod encoding;
mod moves;
mod psq;
mod report;
mod sgf;
mod text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use document::{Assume, Document, MAX_BYTES, MAX_DEPTH};
pub use moves::play_moves;
pub use report::{Cause, Note, ReadError, WriteError};

use super::{Game, Stone};

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// `h8 i9 …`: the moves and nothing else.
    Moves,
    /// Piskvork's: the size, the moves, the players and the rule.
    Psq,
    /// Smart Game Format: everything in a [`Record`] but the Swap2 choices.
    Sgf,
}

/// A game, and what is said about it. A text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The main line.
    pub game: Game,
    /// The name of the game or its event.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Who played Black.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub black: String,
    /// Who played White.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub white: String,
    /// The date, as its writer gave it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
    /// Comments, by the number of the move that they follow; 0 is before the first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub comments: BTreeMap<u16, String>,
}

impl Record {
    /// A record of `game` that says nothing about it yet.
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// The record as text, with notes on what the format could not hold.
    pub fn write(&self, format: Format) -> Result<(String, Vec<Note>), WriteError> {
        let mut notes = Vec::new();
        let text = match format {
            Format::Sgf => sgf::write(self),
            Format::Psq => psq::write(self, &as_moves(&self.game, &mut notes)?),
            Format::Moves => moves::write(&as_moves(&self.game, &mut notes)?, &mut notes),
        };
        Ok((text, notes))
    }
}

/// The same game from an empty board, for the formats that have no setup stones.
fn as_moves(game: &Game, notes: &mut Vec<Note>) -> Result<Game, WriteError> {
    if !game.has_setup() {
        return Ok(game.clone());
    }
    let setup = game.rewound(0);
    let mut black: Vec<_> = setup.board().points_of(Stone::Black).collect();
    let mut white: Vec<_> = setup.board().points_of(Stone::White).collect();
    let stones = black.len() + white.len();
    let mut plain = Game::new(game.rule(), game.board().size()).map_err(|_| WriteError::Setup)?;
    for _ in 0..stones {
        let left = if plain.side() == Stone::Black { &mut black } else { &mut white };
        let next = left.iter().position(|&point| plain.play(point).is_ok());
        left.remove(next.ok_or(WriteError::Setup)?);
    }
    let replayed = plain.side() == setup.side()
        && game.moves().iter().all(|&point| plain.play_recorded(point).is_ok());
    notes.push(Note::SetupAsMoves { stones });
    replayed.then_some(plain).ok_or(WriteError::Setup)
}
