//! The import dialog.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use stonestairs_core::gomoku::Rule;
use stonestairs_core::gomoku::record::Assume;

use super::intake::{Content, ImportTask, Progress};
use super::remarks;
use crate::Effect;
use crate::feature::{Context, FILE_LIMIT};
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Field, Meter, Sheet, Tone};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Assume(Assume),
    Pick,
    /// Stands for the text field.
    Paste,
    Cancel,
    Close,
}

/// The import dialog. Dropping it cancels its import.
pub(in crate::gomoku) struct Importer {
    assume: Assume,
    /// Whether every game is wanted, or only the first.
    all: bool,
    running: Option<Arc<Progress>>,
    problems: Vec<String>,
}

impl Importer {
    pub(in crate::gomoku) fn of_all(rule: Rule) -> Self {
        Self::new(Assume { rule, ..Assume::default() }, true)
    }

    pub(in crate::gomoku) fn of_first(assume: Assume) -> Self {
        Self::new(assume, false)
    }

    fn new(assume: Assume, all: bool) -> Self {
        Self { assume, all, running: None, problems: Vec::new() }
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
            (Command::Cancel, Some(importer)) => importer.cancel(),
            _ => *place = None,
        }
    }

    /// Gives the work that reads `content`, in place of any that this dialog has begun.
    pub(in crate::gomoku) fn begin(&mut self, content: Content, context: &Context) -> ImportTask {
        self.cancel();
        let progress = Arc::clone(self.running.insert(Arc::default()));
        let (today, words) = (context.environment.date, context.words);
        ImportTask { content, assume: self.assume, all: self.all, today, words, progress }
    }

    pub(in crate::gomoku) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Whether its import has ended. The job holds on to the progress until it has.
    pub(in crate::gomoku) fn has_ended(&self) -> bool {
        self.running.as_ref().is_some_and(|progress| Arc::strong_count(progress) == 1)
    }

    pub(in crate::gomoku) fn refuse(&mut self, problems: Vec<String>) {
        self.running = None;
        self.problems = problems;
    }

    fn cancel(&self) {
        if let Some(progress) = &self.running {
            progress.is_cancelled.store(true, Relaxed);
        }
    }

    pub(in crate::gomoku) fn sheet(&self, ui: &mut Ui) -> Sheet {
        let (blocks, dismiss) = match &self.running {
            // A stray tap beside the dialog must not throw away a minute's work.
            Some(progress) => (progress_blocks(progress, ui), None),
            None => (self.choices(ui), ui.dismiss(Command::Close.into())),
        };
        Sheet { title: say!(ui, "gomoku-import"), tone: Tone::Plain, blocks, dismiss }
    }

    fn choices(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let button = ui.button("gomoku-read", Command::Paste.into());
        let Assume { rule, size } = self.assume;
        let assume = |rule, size| Command::Assume(Assume { rule, size }).into();
        let rules = terms::rule_choice(rule, ui, |rule| assume(rule, size));
        let sizes = terms::size_choice(size, ui, |size| assume(rule, size));
        let pick = ui.button("gomoku-pick", Command::Pick.into()).icon("import");
        let message = match self.problems.is_empty() {
            true => Block::text(say!(words, "gomoku-formats"), Tone::Muted),
            false => Block::text(remarks::list(&self.problems, words), Tone::Danger),
        };
        vec![
            message,
            Block::Input(Field {
                long: true,
                ..Field::new(say!(words, "gomoku-paste-hint"), button)
            }),
            Block::Buttons(vec![pick]),
            Block::text(say!(words, "gomoku-assume"), Tone::Muted),
            rules,
            sizes,
        ]
    }
}

impl Drop for Importer {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn progress_blocks(progress: &Progress, ui: &mut Ui) -> Vec<Block> {
    let games = progress.games.load(Relaxed);
    let meter = Meter {
        label: say!(ui, "gomoku-reading"),
        text: say!(ui, "gomoku-library-count", games = games),
        // Most formats are read whole before their first game is.
        value: if games == 0 { 0 } else { progress.percent.load(Relaxed).min(100) },
        total: 100,
        color: None,
    };
    let cancel = ui.labelled("library-cancel-import", say!(ui, "cancel"), Command::Cancel.into());
    let cancel = cancel.key("escape").enabled(!progress.is_cancelled.load(Relaxed));
    vec![Block::Meters(vec![meter]), Block::Buttons(vec![cancel])]
}
