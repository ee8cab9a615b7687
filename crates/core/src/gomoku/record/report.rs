//! What a reader or writer has to tell its user.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_DEPTH, text};
use crate::gomoku::{Foul, Illegal, Rule};

/// Why a record can't be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong.
    pub cause: Cause,
    /// The move at fault, from 1.
    pub move_number: Option<usize>,
    /// The line of the text, from 1.
    pub line: Option<usize>,
}

/// What is wrong with a record. A quoted text is short, and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but white space.
    #[error("the record is empty")]
    Empty,
    /// It is longer than [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the record is larger than 8 MB")]
    TooLarge,
    /// Variations nest deeper than [`MAX_DEPTH`].
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    /// It is not a move list, a `.psq` or SGF.
    #[error("no game found: expected moves such as \"h8 i9\", a Piskvork .psq or SGF")]
    NotARecord,
    /// The document holds only this many games.
    #[error("no such game: the file holds {0}")]
    NoSuchGame(usize),
    /// SGF ends inside a game.
    #[error("the record is cut short: a bracket is never closed")]
    Truncated,
    /// This text breaks SGF's grammar.
    #[error("unexpected \"{0}\"")]
    Unexpected(String),
    /// SGF's `GM` has this value, which is not gomoku's.
    #[error("GM[{0}] is another game, not gomoku")]
    OtherGame(String),
    /// The board is not square, or not from 15 to 20.
    #[error("the board must be square and from 15 to 20 wide, not \"{0}\"")]
    BoardSize(String),
    /// This text stands where a point should.
    #[error("\"{0}\" is not a point on the board")]
    NotAPoint(String),
    /// The move carries this number, so one is missing or doubled.
    #[error("it is numbered {0}, so a move is missing or doubled")]
    Misnumbered(String),
    /// The move is given to the side that has just moved.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// A side passes, and play goes on.
    #[error("a pass in the middle of a game is not supported")]
    Pass,
    /// Stones are added or lifted after play has begun.
    #[error("stones are added or removed after play has begun")]
    LateSetup,
    /// A move in brackets could be a variation or a part of the game.
    #[error("\"{0}\" may be a variation: remove it or its brackets")]
    Bracketed(String),
    /// This point ends a line of title, and could as well be the first move.
    #[error("\"{0}\" may be a move: give it a line of its own, or start the title with #")]
    PointInTitle(String),
    /// The rules refuse the move or the setup.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl Cause {
    pub(super) fn not_a_point(found: &str) -> Self {
        Self::NotAPoint(text::excerpt(found))
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { cause: self, move_number: None, line: Some(line) }
    }

    pub(super) fn at_move(self, move_number: usize, line: usize) -> ReadError {
        ReadError { cause: self, move_number: Some(move_number), line: Some(line) }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, move_number: None, line: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.move_number, self.line) {
            (Some(number), None | Some(1)) => write!(formatter, "move {number}: ")?,
            (Some(number), Some(line)) => write!(formatter, "move {number} (line {line}): ")?,
            (None, Some(line)) => write!(formatter, "line {line}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(formatter)
    }
}

/// Why a game can't be written in some format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WriteError {
    /// No alternating moves from Black lead to its starting position.
    #[error("the setup stones or the side to move can't be written as alternating moves: use SGF")]
    Setup,
}

/// Something that was assumed or left out, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Note {
    /// Only the main line was read.
    Variations {
        /// How many other lines there were.
        skipped: usize,
    },
    /// Text above the record was taken for a title.
    Title {
        /// How many lines it had.
        lines: usize,
    },
    /// The record gives no size, and this one was taken.
    SizeAssumed(u8),
    /// The record gives no rule, and is legal under this one but not under the assumed one.
    RuleInferred(Rule),
    /// The record names a rule that is not known, and this one was taken.
    RuleUnknown(Rule),
    /// Passes at the end of the game were dropped.
    FinalPass,
    /// White moves first on an empty board.
    WhiteFirst,
    /// Black's last move is forbidden, and loses.
    EndsInFoul(Foul),
    /// Setup stones were written as if they had been played in turn.
    SetupAsMoves {
        /// How many there were.
        stones: usize,
    },
    /// A move list doesn't say that the board has this size.
    SizeNotWritten(u8),
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Variations { skipped } => {
                format!("took the main line; variations left out: {skipped}")
            }
            Self::Title { lines } => format!("lines above the record taken for a title: {lines}"),
            Self::SizeAssumed(size) => format!("no board size is given; assumed {size}x{size}"),
            Self::RuleInferred(rule) => format!("no rule is given; the moves fit {rule}"),
            Self::RuleUnknown(rule) => format!("the record's rule is not known; assumed {rule}"),
            Self::FinalPass => "left out the passes at the end".into(),
            Self::WhiteFirst => "White moves first".into(),
            Self::EndsInFoul(foul) => format!("Black's last move is forbidden ({foul}) and loses"),
            Self::SetupAsMoves { stones } => format!("setup stones written as moves: {stones}"),
            Self::SizeNotWritten(size) => {
                format!("a move list does not say that the board is {size}x{size}")
            }
        })
    }
}
