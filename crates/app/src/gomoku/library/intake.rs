//! Reading pasted text or a picked file into the library, off the UI thread.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use chrono::NaiveDate;
use stonestairs_core::gomoku::record::{
    Assume, Cause, Entry, MAX_STREAM_BYTES, Note, ReadError, Reader, Record, Tree,
};
use stonestairs_library::{Error, Imported, Library, MOST_GAMES};

use super::remarks::{self, Tally};
use crate::gomoku::filed::{Filed, NAME_CHARACTERS, one_line};
use crate::job::Stop;
use crate::upload::Upload;
use crate::wording::Words;

pub(in crate::gomoku) enum Content {
    Text(String),
    File(Upload),
}

/// An import that is to be run.
pub(in crate::gomoku) struct ImportTask {
    pub(super) content: Content,
    pub(super) assume: Assume,
    /// Whether every game is for the library, or the first for the analysis board.
    pub(super) all: bool,
    pub(super) today: NaiveDate,
    pub(super) words: Words,
    pub(super) progress: Arc<Progress>,
}

/// What an import and its dialog tell each other while it runs.
#[derive(Default)]
pub(super) struct Progress {
    pub(super) games: AtomicU32,
    pub(super) percent: AtomicU32,
    pub(super) is_cancelled: AtomicBool,
}

/// What an import gave.
pub(in crate::gomoku) enum ImportResult {
    Games(Report),
    /// What is for the analysis board, with its file's name and what was assumed or left out.
    Tree(Box<Tree>, String, Vec<String>),
    /// Why nothing was added.
    Nothing(Vec<String>),
}

#[derive(Clone)]
pub(in crate::gomoku) struct Report {
    pub(in crate::gomoku) imported: Imported,
    /// Why other games could not be read.
    pub(in crate::gomoku) problems: Vec<String>,
    /// What was assumed or left out.
    pub(in crate::gomoku) notes: Vec<String>,
}

/// A file that tells how far it has been read.
struct ProgressReader<'a> {
    upload: &'a mut Upload,
    read: u64,
    progress: &'a Progress,
}

impl Read for ProgressReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.upload.source.read(buffer)?;
        self.read += read as u64;
        self.progress.percent.store((self.read * 100 / self.upload.size.max(1)) as u32, Relaxed);
        Ok(read)
    }
}

impl Content {
    fn open<'a>(&'a mut self, progress: &'a Progress) -> Result<Reader<'a>, ReadError> {
        match self {
            Self::Text(text) => Reader::from_text(text),
            Self::File(upload) if upload.size > MAX_STREAM_BYTES => {
                Err(Cause::LargerThan((MAX_STREAM_BYTES >> 20) as u32).into())
            }
            Self::File(upload) => Reader::open(ProgressReader { upload, read: 0, progress }),
        }
    }
}

impl ImportTask {
    pub(super) fn run(mut self, library: Result<&mut Library, Error>, stop: Stop) -> ImportResult {
        let words = self.words;
        let mut content = std::mem::replace(&mut self.content, Content::Text(String::new()));
        let name = match &content {
            Content::File(upload) => one_line(&upload.name, NAME_CHARACTERS),
            Content::Text(_) => String::new(),
        };
        let stop = || stop() || self.progress.is_cancelled.load(Relaxed);
        let result = content.open(&self.progress).and_then(|mut reader| {
            let count = reader.size_hint().1;
            let first = reader.next().ok_or(Cause::NotARecord)?;
            if !self.all || count == Some(1) {
                let (tree, notes) = first.tree(self.assume)?;
                if !self.all || tree.is_study() {
                    let games = 1 + reader.take_while(|_| !stop()).count();
                    return Ok(self.whole(tree, name, &notes, games, &stop));
                }
            }
            match library {
                Ok(library) => {
                    self.every_game([first].into_iter().chain(reader), &name, library, &stop)
                }
                Err(error) => Ok(ImportResult::Nothing(vec![failure(&error, words)])),
            }
        });
        result.unwrap_or_else(|error| ImportResult::Nothing(vec![remarks::error(&error, words)]))
    }

    /// The first of so many games with all its variations, for the analysis board.
    fn whole(
        &self,
        tree: Tree,
        name: String,
        noted: &[Note],
        games: usize,
        stop: Stop,
    ) -> ImportResult {
        if stop() {
            return ImportResult::Nothing(vec![failure(&Error::Cancelled, self.words)]);
        }
        let others = (games > 1).then(|| say!(self.words, "gomoku-first-only", games = games));
        let notes = others.into_iter().chain(remarks::notes(noted, self.words)).collect();
        ImportResult::Tree(Box::new(tree), name, notes)
    }

    fn every_game(
        &self,
        reader: impl Iterator<Item = Entry>,
        name: &str,
        library: &mut Library,
        stop: Stop,
    ) -> Result<ImportResult, ReadError> {
        let (words, known_count) = (self.words, reader.size_hint().1);
        if known_count.is_some_and(|games| games > MOST_GAMES) {
            return Ok(ImportResult::Nothing(vec![failure(&Error::Full, words)]));
        }
        let (mut problems, mut notes) = (Tally::default(), Tally::default());
        let (mut games, mut fatal) = (0, None);
        let entries = reader.filter_map(|entry| {
            games += 1;
            self.progress.games.store(games as u32, Relaxed);
            if let Some(count) = known_count {
                self.progress.percent.store((games * 100 / count) as u32, Relaxed);
            }
            match self.read(&entry) {
                _ if stop() => Some(Err(Error::Cancelled)),
                Ok((record, noted)) => {
                    let (filed, cut) = Filed::imported(record, self.today);
                    notes.add(games, remarks::notes(&noted, words));
                    notes.add(games, cut.then(|| say!(words, "gomoku-note-cut")));
                    Some(Ok(filed.entry(filed.imported_key()?)))
                }
                Err(error) if spoils_the_file(&error.cause) => {
                    fatal = Some(error);
                    Some(Err(Error::Cancelled))
                }
                Err(error) => {
                    problems.add(games, [remarks::error(&error, words)]);
                    None
                }
            }
        });
        let outcome = library.import(name, &self.today.to_string(), entries);
        let (problems, notes) = (problems.lines(games, words), notes.lines(games, words));
        Ok(match outcome {
            Ok(imported) if imported.games > 0 => {
                ImportResult::Games(Report { imported, problems, notes })
            }
            Ok(imported) => ImportResult::Nothing(
                skipped(imported, words).into_iter().chain(problems).collect(),
            ),
            Err(error) => {
                return fatal.map_or(Ok(ImportResult::Nothing(vec![failure(&error, words)])), Err);
            }
        })
    }

    /// A game's main line, with a note on all that is left out.
    fn read(&self, entry: &Entry) -> Result<(Record, Vec<Note>), ReadError> {
        let (tree, noted) = entry.tree(self.assume)?;
        if let (false, Ok(record)) = (tree.is_study(), tree.record()) {
            return Ok((record, noted));
        }
        // Only this way of reading counts variations and places a fault, but it reads all again.
        let (record, mut notes) = entry.record(self.assume)?;
        notes.extend(noted.into_iter().filter(|note| matches!(note, Note::LeftOut(_))));
        Ok((record, notes))
    }
}

/// Whether the games before this fault can't be trusted, or the file is past a limit.
fn spoils_the_file(cause: &Cause) -> bool {
    matches!(cause, Cause::LargerThan(_) | Cause::Overpacked | Cause::Unreadable(_))
}

/// The word on an import's duplicates, if it had any.
pub(super) fn skipped(imported: Imported, words: Words) -> Option<String> {
    let games = imported.duplicates;
    (games > 0).then(|| say!(words, "library-duplicates", games = games))
}

/// Why the database did not do something.
pub(super) fn failure(error: &Error, words: Words) -> String {
    match error {
        Error::Full => {
            let millions = stonestairs_library::MOST_MOVES / 1_000_000;
            say!(words, "library-full", games = MOST_GAMES, millions = millions)
        }
        Error::Cancelled => say!(words, "library-cancelled"),
        Error::Newer => say!(words, "library-newer"),
        Error::Storage(_) | Error::Damaged => say!(words, "library-failed"),
    }
}
