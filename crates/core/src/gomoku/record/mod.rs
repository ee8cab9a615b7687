//! Game records: games and trees in every common [`Format`], read as people really have them.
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

mod assume;
mod bdt;
mod ccgc;
mod clean;
mod details;
mod document;
mod draft;
mod encoding;
mod layout;
mod limits;
mod link;
mod moves;
mod of_match;
mod playok;
mod pos;
mod psq;
mod reader;
mod rec;
mod renjunet;
mod renlib;
mod report;
mod sav;
mod sgf;
mod stream;
mod text;
mod tree;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use assume::Assume;
pub use clean::one_line;
pub use details::{Details, Outcome};
pub use document::{Document, MAX_BYTES};
pub use limits::{MAX_DEPTH, MAX_MOVES, MAX_STREAM_BYTES};
pub use moves::play_moves;
pub use reader::{Entry, Reader};
pub use report::{Cause, Note, Part, ReadError, WriteError};
pub use tree::{Node, Place, Tree};

use super::Game;

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// `h8 i9 …`: the moves and nothing else.
    Moves,
    /// Piskvork's: the size, the moves, the players and the rule.
    Psq,
    /// Smart Game Format: everything in a [`Tree`].
    Sgf,
    /// RenLib's `.lib`: every line of a 15×15 tree, with its comments and labels.
    RenLib,
    /// A link with the moves in it: gomocalc's, which is also written, or Renju Portal's.
    Link,
    /// RenjuNet's XML database, `.rif`. It is only read, like all that follow.
    RenjuNet,
    /// Yixin's `.sav`.
    Sav,
    /// `.pos`: a byte for each move.
    Pos,
    /// Gomocup's early `.rec`.
    Rec,
    /// `.bdt`: a game on each line.
    Bdt,
    /// PlayOK's tags and moves.
    PlayOk,
    /// The text of the Chinese computer-games championship.
    Ccgc,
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
    /// A result that the game does not show, and all else that is known of it.
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    pub details: Details,
}

impl Record {
    /// A record of `game` that says nothing about it yet.
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}
