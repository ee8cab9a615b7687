//! Reading games from pasted text or a picked file, off the UI thread.

use std::sync::Arc;

use chrono::NaiveDate;
use stonestairs_core::gomoku::Rule;
use stonestairs_core::gomoku::record::{Assume, Entry, Note, ReadError, Reader, Record, Tree};

use super::Filed;
use super::remarks::{self, Tally};
use crate::Effect;
use crate::feature::{Context, FILE_LIMIT, Stop};
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Field, Sheet, Tone};
use crate::wording::Words;

/// The most games that one import adds to the library.
const MOST_GAMES: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Assume(Assume),
    Pick,
    /// Stands for the text field.
    Paste,
    Close,
}

#[derive(PartialEq, Eq)]
pub(in crate::gomoku) enum Content {
    Text(String),
    File(Vec<u8>),
}

/// The import dialog.
#[derive(Clone)]
pub(in crate::gomoku) struct Importer {
    assume: Assume,
    /// Whether every game is wanted, or only the first.
    all: bool,
    reading: Option<Arc<Content>>,
    problems: Vec<String>,
}

/// The slow part of an import.
#[derive(Clone, PartialEq)]
pub(crate) struct Reading {
    content: Arc<Content>,
    assume: Assume,
    all: bool,
    today: NaiveDate,
    words: Words,
}

/// What an import gave.
#[derive(Default)]
pub(crate) struct Haul {
    pub(in crate::gomoku) games: Vec<Filed>,
    /// In their place: a study, or the one game that the analysis board asked for.
    pub(in crate::gomoku) tree: Option<Box<Tree>>,
    /// Why other games could not be read.
    pub(in crate::gomoku) problems: Vec<String>,
    /// What was assumed or left out.
    pub(in crate::gomoku) notes: Vec<String>,
}

impl Importer {
    pub(in crate::gomoku) fn of_all(rule: Rule) -> Self {
        Self { all: true, ..Self::of_first(Assume { rule, ..Assume::default() }) }
    }

    pub(in crate::gomoku) fn of_first(assume: Assume) -> Self {
        Self { assume, all: false, reading: None, problems: Vec::new() }
    }

    /// Carries out a command on the dialog in `place`, which it may close.
    pub(in crate::gomoku) fn press(
        place: &mut Option<Self>,
        command: Command,
        context: &mut Context,
    ) {
        match (command, place.as_mut()) {
            (Command::Assume(assume), Some(importer)) => importer.assume = assume,
            (Command::Pick, _) => context.effects.push(Effect::Pick(FILE_LIMIT)),
            _ => *place = None,
        }
    }

    pub(in crate::gomoku) fn read(&mut self, content: Content) {
        self.reading = Some(Arc::new(content));
        self.problems.clear();
    }

    pub(in crate::gomoku) fn wanted(&self, context: &Context) -> Option<Reading> {
        let (today, words) = (context.environment.date, context.words);
        Some(Reading {
            content: self.reading.clone()?,
            assume: self.assume,
            all: self.all,
            today,
            words,
        })
    }

    /// Closes the dialog and passes the haul on, unless it has no game: then the dialog says why.
    pub(in crate::gomoku) fn receive(place: &mut Option<Self>, haul: Haul) -> Option<Haul> {
        if !haul.games.is_empty() || haul.tree.is_some() {
            return place.take().map(|_| haul);
        }
        let importer = place.as_mut()?;
        (importer.reading, importer.problems) = (None, haul.problems);
        None
    }

    pub(in crate::gomoku) fn sheet(&self, ui: &mut Ui) -> Sheet {
        let words = ui.context.words;
        let button = ui.button("gomoku-read", Command::Paste.into());
        let Assume { rule, size } = self.assume;
        let assume = |rule, size| Command::Assume(Assume { rule, size }).into();
        let rules = terms::rule_choice(rule, ui, |rule| assume(rule, size));
        let sizes = terms::size_choice(size, ui, |size| assume(rule, size));
        let pick = ui.button("gomoku-pick", Command::Pick.into()).icon("import");
        let message = match (&self.reading, self.problems.is_empty()) {
            (Some(_), _) => Block::text(say!(words, "gomoku-reading"), Tone::Accent),
            (None, true) => Block::text(say!(words, "gomoku-formats"), Tone::Muted),
            (None, false) => Block::text(remarks::list(&self.problems, words), Tone::Danger),
        };
        let blocks = vec![
            message,
            Block::Input(Field {
                long: true,
                ..Field::new(say!(words, "gomoku-paste-hint"), button)
            }),
            Block::Buttons(vec![pick]),
            Block::text(say!(words, "gomoku-assume"), Tone::Muted),
            rules,
            sizes,
        ];
        let dismiss = ui.dismiss(Command::Close.into());
        Sheet { title: say!(words, "gomoku-import"), tone: Tone::Plain, blocks, dismiss }
    }
}

impl Reading {
    pub(in crate::gomoku) fn run(&self, stop: Stop) -> Haul {
        let words = self.words;
        let refused = |problem| Haul { problems: vec![problem], ..Haul::default() };
        let mut reader = match self.open() {
            Ok(reader) => reader.take_while(|_| !stop()),
            Err(error) => return refused(remarks::error(&error, words)),
        };
        let entries: Vec<_> = reader.by_ref().take(if self.all { MOST_GAMES } else { 1 }).collect();
        let games = entries.len() + reader.count();
        if self.all && games > MOST_GAMES {
            return refused(say!(words, "gomoku-too-many", games = games, most = MOST_GAMES));
        }
        if let Some(haul) = self.read_whole(&entries, games) {
            return haul;
        }
        let (mut haul, mut problems, mut notes) =
            (Haul::default(), Tally::default(), Tally::default());
        for (entry, number) in entries.iter().zip(1..).take_while(|_| !stop()) {
            match self.read(entry) {
                Ok((record, noted)) => {
                    let (filed, cut) = Filed::imported(record, self.today);
                    haul.games.push(filed);
                    notes.add(number, remarks::notes(&noted, words));
                    notes.add(number, cut.then(|| say!(words, "gomoku-note-cut")));
                }
                Err(error) => problems.add(number, [remarks::error(&error, words)]),
            }
        }
        haul.notes.extend(notes.lines(entries.len(), words));
        haul.problems = problems.lines(entries.len(), words);
        haul
    }

    /// The first game with all its variations, if only that is wanted or the file is one study.
    fn read_whole(&self, entries: &[Entry], games: usize) -> Option<Haul> {
        let ([entry], words) = (entries, self.words) else { return None };
        let (tree, notes) = entry.tree(self.assume).ok()?;
        let first_only = (games > 1).then(|| say!(words, "gomoku-first-only", games = games));
        let notes = first_only.into_iter().chain(remarks::notes(&notes, words)).collect();
        let is_wanted = !self.all || tree.is_study();
        is_wanted.then(|| Haul { tree: Some(Box::new(tree)), notes, ..Haul::default() })
    }

    fn open(&self) -> Result<Reader<'_>, ReadError> {
        match &*self.content {
            Content::Text(text) => Reader::from_text(text),
            Content::File(bytes) => Reader::open(&bytes[..]),
        }
    }

    fn read(&self, entry: &Entry) -> Result<(Record, Vec<Note>), ReadError> {
        let (record, mut notes) = entry.record(self.assume)?;
        let left_out = entry.tree(self.assume)?.1.into_iter();
        notes.extend(left_out.filter(|note| matches!(note, Note::LeftOut(_))));
        Ok((record, notes))
    }
}
