//! Telling a file's format, and handing out its games one at a time.

use std::io::Read;
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::draft::Draft;
use super::layout::{self, Layout};
use super::limits::MAX_WHOLE_BYTES;
use super::{
    Assume, Cause, Format, Note, ReadError, Record, Tree, encoding, pos, renjunet, renlib, stream,
};

/// How much of a file is looked at to tell a database, and its encoding.
const HEAD_BYTES: u64 = 64 * 1024;

/// The games of a file of any format, plain or gzipped. There is at least one.
///
/// A RenjuNet database is read as its games are asked for, and never held whole.
///
/// ```
/// use stonestairs_core::gomoku::record::{Assume, Reader};
///
/// let file = "(;SZ[15];B[hh](;W[ig])(;W[ih]))(;SZ[15];B[aa])".as_bytes();
/// let mut moves = Vec::new();
/// for entry in Reader::open(file)? {
///     moves.push(entry.tree(Assume::default())?.0.moves());
/// }
/// assert_eq!(moves, [3, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    format: Format,
    entries: Box<dyn Iterator<Item = Content> + 'a>,
}

/// One game of a file, which has been found but not yet read.
#[derive(Clone, Debug)]
pub struct Entry(Content);

#[derive(Clone, Debug)]
enum Content {
    Text(Arc<Layout>, usize),
    RenLib(Arc<Vec<u8>>),
    Pos(Arc<Vec<u8>>),
    Database(Box<Result<renjunet::Game, ReadError>>),
}

impl<'a> Reader<'a> {
    /// Opens a stream of bytes. It fails at once on one that is in no known format.
    pub fn open(source: impl Read + 'a) -> Result<Self, ReadError> {
        let (head, source) = stream::peek(stream::unpacked(source)?, HEAD_BYTES)?;
        // Cut after a tag, so that no character is cut in two.
        let tags = &head[..head.iter().rposition(|&byte| byte == b'>').unwrap_or(0)];
        if let Some(&encoding) = encoding::candidates(tags).first()
            && renjunet::begins(&encoding.decode(tags).0)
        {
            let mut decoding = DecodeReaderBytesBuilder::new();
            return Self::database(
                decoding.encoding(Some(encoding)).bom_override(true).build(source),
            );
        }
        let mut bytes = Vec::new();
        let read = source.take(MAX_WHOLE_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| stream::cause_of(&error))? as u64 > MAX_WHOLE_BYTES {
            return Err(stream::larger_than(MAX_WHOLE_BYTES).into());
        }
        if renlib::begins(&bytes) {
            return Ok(Self::single(Format::RenLib, Content::RenLib(bytes.into())));
        }
        let layout = Layout::of(&encoding::decode(&bytes, layout::flaws));
        // Neither a `.pos` nor UTF-16 without a mark has a signature, and other bytes may look so.
        let is_pos = pos::fits(&bytes);
        let is_doubtful = is_pos || encoding::unmarked_utf16(&bytes).is_some();
        match layout {
            Ok(layout) if !is_doubtful || layout.is_surely_a_record() => Ok(Self::text(layout)),
            _ if is_pos => Ok(Self::single(Format::Pos, Content::Pos(bytes.into()))),
            Ok(_) => Err(Cause::NotARecord.into()),
            Err(cause) => Err(cause.into()),
        }
    }

    /// Opens text, such as was pasted.
    pub fn from_text(text: &'a str) -> Result<Self, ReadError> {
        if renjunet::begins(text) {
            return Self::database(text.as_bytes());
        }
        Ok(Self::text(Layout::of(text)?))
    }

    /// The format that the content shows.
    pub fn format(&self) -> Format {
        self.format
    }

    fn single(format: Format, content: Content) -> Self {
        Self { format, entries: Box::new([content].into_iter()) }
    }

    fn text(layout: Layout) -> Self {
        let (format, games, layout) = (layout.format(), layout.games(), Arc::new(layout));
        let entries = (0..games).map(move |index| Content::Text(Arc::clone(&layout), index));
        Self { format, entries: Box::new(entries) }
    }

    fn database(source: impl Read + 'a) -> Result<Self, ReadError> {
        let mut games = renjunet::Games::new(source);
        let first = games.next().ok_or(Cause::NotARecord)??;
        let entries = [Ok(first)].into_iter().chain(games).map(|it| Content::Database(it.into()));
        Ok(Self { format: Format::RenjuNet, entries: Box::new(entries) })
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.entries.next().map(Entry)
    }

    /// It is exact for all but a database, whose games are not counted ahead.
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

impl Entry {
    /// Reads the game whole, and says what was assumed or left out.
    pub fn tree(&self, assume: Assume) -> Result<(Tree, Vec<Note>), ReadError> {
        self.draft(assume).map(|draft| (draft.tree, draft.notes))
    }

    /// Reads the game's main line, and says what was assumed and how many variations there were.
    /// Only [`Entry::tree`] names each [`Part`](super::Part) that could not be kept.
    pub fn record(&self, assume: Assume) -> Result<(Record, Vec<Note>), ReadError> {
        let draft = self.draft(assume)?;
        let record = draft.tree.record().map_err(|error| draft.locate(error))?;
        let Draft { tree, mut notes, .. } = draft;
        let skipped = tree.variations();
        notes.retain(|note| match note {
            Note::LeftOut(_) => false,
            Note::BadVariations { .. } => skipped == 0,
            _ => true,
        });
        notes.extend((skipped > 0).then_some(Note::Variations { skipped }));
        Ok((record, notes))
    }

    fn draft(&self, assume: Assume) -> Result<Draft, ReadError> {
        let mut draft = match &self.0 {
            Content::Text(layout, index) => layout.read(*index, assume.size),
            Content::RenLib(bytes) => renlib::read(bytes),
            Content::Pos(bytes) => pos::read(bytes),
            Content::Database(game) => (**game).as_ref().map_err(Clone::clone)?.read(),
        }?;
        draft.finish(assume.rule)?;
        Ok(draft)
    }
}
