use super::{Assume, Cause, Entry, Format, Note, ReadError, Reader, Record, Tree};

/// The most bytes that a [`Document`] holds: 8 MB. A [`Reader`] takes larger files.
pub const MAX_BYTES: usize = 8 * 1024 * 1024;

/// A file or a pasted text, which holds one game or more.
///
/// Games are read one at a time, so that a bad one doesn't hide the rest and a large collection
/// takes little more memory than its text.
#[derive(Clone, Debug)]
pub struct Document {
    format: Format,
    entries: Vec<Entry>,
}

impl Document {
    /// Opens a file's bytes, in any format and encoding.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        refuse_oversized(bytes)?;
        Reader::open(bytes).map(Self::of)
    }

    /// Opens pasted text.
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        refuse_oversized(text.as_bytes())?;
        Reader::from_text(text).map(Self::of)
    }

    /// The format that the content shows.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many games it holds: one or more.
    pub fn games(&self) -> usize {
        self.entries.len()
    }

    /// Reads the main line of the game with this index, and says what was assumed or left out.
    pub fn record(&self, index: usize, assume: Assume) -> Result<(Record, Vec<Note>), ReadError> {
        self.entry(index)?.record(assume)
    }

    /// Reads the game with this index whole, and says what was assumed or left out.
    pub fn tree(&self, index: usize, assume: Assume) -> Result<(Tree, Vec<Note>), ReadError> {
        self.entry(index)?.tree(assume)
    }

    fn of(reader: Reader<'_>) -> Self {
        Self { format: reader.format(), entries: reader.collect() }
    }

    fn entry(&self, index: usize) -> Result<&Entry, Cause> {
        self.entries.get(index).ok_or(Cause::NoSuchGame(self.games()))
    }
}

fn refuse_oversized(bytes: &[u8]) -> Result<(), Cause> {
    if bytes.len() > MAX_BYTES { Err(Cause::TooLarge) } else { Ok(()) }
}
