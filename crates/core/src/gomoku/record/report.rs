//! What a reader or writer has to tell its user.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::clean::excerpt;
use super::{MAX_DEPTH, MAX_MOVES};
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
    /// It is in no format that is known.
    #[error("not a known format: expected moves such as \"h8 i9\", SGF, RenLib or another record")]
    NotARecord,
    /// The document holds only this many games.
    #[error("no such game: the file holds {0}")]
    NoSuchGame(usize),
    /// The file ends inside a game.
    #[error("the record is cut short")]
    Truncated,
    /// This text breaks the format's grammar.
    #[error("unexpected \"{0}\"")]
    Unexpected(String),
    /// The record gives this code for its game, as SGF's `GM` does, and it is not gomoku's.
    #[error("the game's code is \"{0}\", which is another game, not gomoku")]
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
    /// A side passes and play goes on, which only a [`Tree`](super::Tree) can hold.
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
    /// The file or a part of it, once unpacked, has more megabytes than this limit.
    #[error("the file, or a part of it, is larger than {0} MB")]
    LargerThan(u32),
    /// A tree has more than [`MAX_MOVES`].
    #[error("the record has more than {MAX_MOVES} moves")]
    TooManyMoves,
    /// A gzipped file unpacks to far more than any record would.
    #[error("the file unpacks to over 100 times its size, which no record does")]
    Overpacked,
    /// The system or the decompressor gave this reason for stopping.
    #[error("the file can't be read: {0}")]
    Unreadable(String),
}

impl Cause {
    pub(super) fn not_a_point(found: &str) -> Self {
        Self::NotAPoint(excerpt(found))
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { cause: self, move_number: None, line: Some(line) }
    }

    pub(super) fn at_number(self, move_number: usize) -> ReadError {
        ReadError { cause: self, move_number: Some(move_number), line: None }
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
    /// RenLib has only the 15×15 board.
    #[error("RenLib holds only 15x15 boards: use SGF")]
    Size,
    /// A side passes, and play goes on.
    #[error("this format can't hold a pass: use SGF")]
    Pass,
    /// The format is only read, or is not text.
    #[error("this format can't be written")]
    Unsupported,
}

/// A part of a record that can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Part {
    /// Which rule it was played under.
    Rule,
    /// The players' names.
    Players,
    /// A result that the board doesn't show.
    Result,
    /// The opening's swaps and offers.
    Opening,
    /// The title, the date or other facts about the game or its moves.
    Tags,
    /// Comments.
    Comments,
    /// Labels on points, and marked moves.
    Labels,
    /// The time that moves took.
    Times,
    /// What stands after the game and is no part of it.
    OtherText,
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rule => "the rule",
            Self::Players => "the players' names",
            Self::Result => "the result",
            Self::Opening => "the swaps and offers",
            Self::Tags => "facts such as the title, date or place",
            Self::Comments => "comments",
            Self::Labels => "labels and marks",
            Self::Times => "the times of moves",
            Self::OtherText => "what follows the game",
        })
    }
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
    /// The record gives no rule, and this one is usual for its format.
    RuleAssumed(Rule),
    /// Variations were cut off where they could not be read or played.
    BadVariations {
        /// How many there were.
        dropped: usize,
    },
    /// The board shows another result than the record states, and the board's was taken.
    ResultDiffers,
    /// The last move is on a taken point. It was left out, and loses.
    EndsOnTakenPoint,
    /// No code page of Windows serves a library's text, so it is UTF-8, which RenLib garbles.
    WrittenAsUnicode,
    /// This part was left out.
    LeftOut(Part),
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
            Self::RuleAssumed(rule) => format!("no rule is given; assumed {rule}"),
            Self::BadVariations { dropped } => {
                format!("variations cut off at a move that can't be played: {dropped}")
            }
            Self::ResultDiffers => "the stated result is not the board's; took the board's".into(),
            Self::EndsOnTakenPoint => "the last move is on a taken point, and loses".into(),
            Self::WrittenAsUnicode => "the text is in UTF-8, which RenLib itself garbles".into(),
            Self::LeftOut(part) => format!("left out {part}"),
        })
    }
}
