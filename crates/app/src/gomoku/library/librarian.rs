//! Runs the database's jobs, one at a time and whichever tab shows, and keeps their answers.

use std::collections::VecDeque;
use std::mem::discriminant;

use stonestairs_library::{Error, Library};

use super::edit::Edit;
use super::intake::{self, ImportResult, ImportTask};
use super::question::{Overview, Question, Reply};
use super::task::{Done, Outcome, Task};
use crate::Effect;
use crate::feature::Context;
use crate::gomoku::games::{self, Games};
use crate::job::{Job, Panicked, Pending};
use crate::store::SaveProblem;
use crate::wording::Words;

/// The milliseconds between two looks at an import's progress.
const PROGRESS_INTERVAL: u32 = 250;

#[derive(Default)]
pub(in crate::gomoku) struct Librarian {
    /// It is opened when it is first needed, and is away while a job has it.
    library: Option<Library>,
    overview: Option<Overview>,
    job: Option<Pending<Done>>,
    /// A job that does nothing, but whose end has the view built again.
    tick: Option<Pending<()>>,
    /// What the player has asked for.
    requested: VecDeque<Task>,
    /// The last answer of each kind.
    answers: Vec<Answered>,
    /// Why the database could not be opened or read.
    error: Option<Error>,
    /// How long the outbox was when a write failed. Nothing is tried again while it still is.
    blocked_at: Option<usize>,
}

struct Answered {
    question: Question,
    reply: Reply,
    is_current: bool,
}

/// What the pages must act on once a job has ended.
pub(in crate::gomoku) enum News {
    Imported(ImportResult),
    /// Something was deleted or renamed, which the saves' previous copies may still name.
    Erased,
}

impl Librarian {
    pub(super) fn edit(&mut self, edit: Edit, words: Words) {
        self.requested.push_back(Task::Edit(edit, words));
    }

    pub(in crate::gomoku) fn import(&mut self, intake: ImportTask) {
        self.requested.push_back(Task::Import(Box::new(intake)));
    }

    /// Has whatever has failed tried again.
    pub(in crate::gomoku) fn retry(&mut self) {
        self.error = None;
        self.blocked_at = None;
    }

    pub(in crate::gomoku) fn overview(&self) -> Option<&Overview> {
        self.overview.as_ref()
    }

    /// The reply to this question, or until that comes to the last of its kind, and which it is.
    pub(in crate::gomoku) fn reply(&self, question: &Question) -> Option<(&Reply, bool)> {
        let is_of_its_kind = |it: &&Answered| discriminant(&it.question) == discriminant(question);
        let answer = self.answers.iter().find(is_of_its_kind)?;
        Some((&answer.reply, answer.is_current && answer.question == *question))
    }

    /// What is wrong with the library, if anything.
    pub(super) fn problem(&self, words: Words) -> Option<String> {
        match &self.error {
            Some(Error::Newer) => Some(say!(words, "library-newer")),
            Some(_) => Some(say!(words, "library-unreadable")),
            None => self.blocked_at.map(|_| say!(words, "library-blocked")),
        }
    }

    /// Starts the next job, unless one is running.
    pub(in crate::gomoku) fn schedule(
        &mut self,
        games: &Games,
        wanted: Wanted,
        context: &mut Context,
    ) {
        if self.blocked_at.is_some_and(|length| length != games.outbox.len()) {
            self.retry();
        }
        if self.job.is_none()
            && let Some(task) = self.next_task(games, &wanted, context)
        {
            let (library, access) = (self.library.take(), context.store.access());
            self.job =
                Some(Pending::start(&mut context.effects, 0, move |_| task.run(library, &access)));
        }
        if wanted.progress && self.tick.is_none() {
            self.tick = Some(Pending::start(&mut context.effects, PROGRESS_INTERVAL, |_| ()));
        }
    }

    fn next_task(&mut self, games: &Games, wanted: &Wanted, context: &Context) -> Option<Task> {
        let may_write = self.blocked_at.is_none() && self.error.is_none();
        if let Some(history) = games.pages.clone().filter(|_| may_write) {
            return Some(Task::Migrate(history));
        }
        let changes = games.outbox.due(context.store.is_written(games::NAME));
        if may_write && !changes.is_empty() {
            return Some(Task::File(changes));
        }
        if let Some(errand) = self.requested.pop_front() {
            return Some(errand);
        }
        if self.error.is_some() {
            return None;
        }
        let is_open = |question: &&Question| !matches!(self.reply(question), Some((_, true)));
        match wanted.question.as_ref().filter(is_open) {
            Some(question) => Some(Task::Ask(question.clone())),
            None if wanted.overview && self.overview.is_none() => Some(Task::Open),
            None => (may_write && self.library.as_ref()?.has_traces()).then_some(Task::EraseTraces),
        }
    }

    pub(in crate::gomoku) fn take_job(&mut self, id: u32) -> Option<Job> {
        self.job
            .as_mut()
            .and_then(|job| job.take_job(id))
            .or_else(|| self.tick.as_mut()?.take_job(id))
    }

    /// Takes in a job's outcome, if `id` is its job.
    pub(in crate::gomoku) fn finish(
        &mut self,
        id: u32,
        games: &mut Games,
        context: &mut Context,
    ) -> Result<Option<News>, Panicked> {
        self.tick.take_if(|tick| tick.outcome(id).is_some());
        let Some(done) = self.job.as_ref().and_then(|job| job.outcome(id)) else { return Ok(None) };
        self.job = None;
        let Done { outcome, library, trouble } =
            done.inspect_err(|_| self.error = Some(Error::Damaged))?;
        trouble.into_iter().for_each(|trouble| context.store.tell(trouble));
        match library {
            Ok((library, overview)) => {
                note_files(&library, games, context);
                self.library = Some(library);
                self.overview = Some(overview);
                self.error = None;
            }
            Err(error) => self.error = Some(error),
        }
        if !matches!(outcome, Outcome::Answered(..) | Outcome::TracesErased) {
            self.answers.iter_mut().for_each(|answer| answer.is_current = false);
        }
        Ok(self.take(outcome, games, context))
    }

    fn take(&mut self, outcome: Outcome, games: &mut Games, context: &mut Context) -> Option<News> {
        match outcome {
            Outcome::Opened => {}
            Outcome::Blocked => self.blocked_at = Some(games.outbox.len()),
            Outcome::Migrated => {
                games.pages = None;
                return Some(News::Erased);
            }
            Outcome::Filed(made) => {
                games.outbox.settle(made);
                games.save(context);
            }
            Outcome::TracesErased => return Some(News::Erased),
            Outcome::Edited(outcome) => {
                let text = outcome.unwrap_or_else(|error| intake::failure(&error, context.words));
                context.effects.push(Effect::Toast(text));
                // It may have made room.
                self.blocked_at = None;
                return Some(News::Erased);
            }
            Outcome::Imported(result) => return Some(News::Imported(result)),
            Outcome::Answered(question, Ok(reply)) => {
                self.answers.retain(|it| discriminant(&it.question) != discriminant(&question));
                self.answers.push(Answered { question, reply, is_current: true });
            }
            Outcome::Answered(_, Err(error)) => {
                // The next try opens the files afresh, which checks and mends them.
                self.library = None;
                self.error = Some(error);
            }
        }
        None
    }
}

/// What the page on screen needs.
#[derive(Default)]
pub(in crate::gomoku) struct Wanted {
    pub(in crate::gomoku) overview: bool,
    pub(in crate::gomoku) question: Option<Question>,
    pub(in crate::gomoku) progress: bool,
}

/// Keeps the board's save in step with whether the database has files, and tells of their loss.
fn note_files(library: &Library, games: &mut Games, context: &mut Context) {
    let has_files = library.is_begun();
    if context.store.access().folder().is_some() && games.outbox.has_files != has_files {
        if !has_files {
            context.store.tell(SaveProblem::Missing);
        }
        games.outbox.has_files = has_files;
        games.save(context);
    }
}
