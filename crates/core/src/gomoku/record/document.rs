use std::ops::Range;

use super::{Cause, Format, Note, ReadError, Record, encoding, moves, psq, sgf, text};
use crate::gomoku::{Board, Rule};

/// The most bytes that are read: 8 MB.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;
/// The deepest that SGF variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// What to take where a record doesn't say. The default is freestyle on 15×15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assume {
    /// The rule, if the moves are legal under it.
    pub rule: Rule,
    /// The board size.
    pub size: u8,
}

impl Default for Assume {
    fn default() -> Self {
        Self { rule: Rule::default(), size: Board::MIN_SIZE }
    }
}

/// A file or a pasted text, which holds one game or more.
///
/// Games are read one at a time, so that a bad one doesn't hide the rest and a large collection
/// takes little more memory than its text.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    format: Format,
    games: Vec<Span>,
}

/// Where one game lies in the text.
#[derive(Clone, Debug)]
struct Span {
    bytes: Range<usize>,
    first_line: usize,
}

impl Document {
    /// Opens a file's bytes: UTF-8, UTF-16, GBK, Latin-1, or what an SGF file declares.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        refuse_oversized(bytes)?;
        Self::split(&encoding::decode(bytes))
    }

    /// Opens pasted text.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        refuse_oversized(text.as_bytes())?;
        Self::split(text)
    }

    /// The format that the content shows.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many games it holds: one or more.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Reads the game with this index, and says what was assumed or left out.
    pub fn record(&self, index: usize, assume: Assume) -> Result<(Record, Vec<Note>), ReadError> {
        let span = self.games.get(index).ok_or(Cause::NoSuchGame(self.games()))?;
        let source = &self.text[span.bytes.clone()];
        let mut draft = match self.format {
            Format::Moves => moves::read(source, assume.size),
            Format::Psq => psq::read(source, span.first_line),
            Format::Sgf => sgf::read(source, span.first_line, assume.size),
        }?;
        if index == 0 {
            self.text[..span.bytes.start].lines().for_each(|line| draft.add_title(line));
        }
        draft.finish(assume.rule)
    }

    fn split(source: &str) -> Result<Self, ReadError> {
        // Old editors end a file with padding or a DOS end-of-file mark.
        let source = source.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\u{1A}']);
        if source.chars().all(|character| text::narrow(character) == ' ') {
            return Err(Cause::Empty.into());
        }
        if source.contains('\0') {
            return Err(Cause::NotARecord.into());
        }
        let text = source.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
        // A name or a comment may quote another format, so the first to begin decides.
        let headers: Vec<_> = psq::headers(&text).collect();
        let before_headers = &text[..headers.first().copied().unwrap_or(text.len())];
        let (format, starts) = match sgf::find_game(before_headers) {
            Some(start) => (Format::Sgf, sgf::game_starts(&text, start)?),
            None if headers.is_empty() => (Format::Moves, vec![0]),
            None => (Format::Psq, headers),
        };
        let ends = starts.iter().skip(1).copied().chain([text.len()]);
        let (mut counted, mut first_line) = (0, 1);
        let games = starts.iter().zip(ends).map(|(&start, end)| {
            first_line += text[counted..start].matches('\n').count();
            counted = start;
            Span { bytes: start..end, first_line }
        });
        Ok(Self { games: games.collect(), text, format })
    }
}

fn refuse_oversized(bytes: &[u8]) -> Result<(), Cause> {
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(()) }
}
