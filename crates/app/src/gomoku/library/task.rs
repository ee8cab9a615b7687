//! One job on the database.

use std::sync::Arc;

use stonestairs_library::{Error, Library};

use super::edit::Edit;
use super::intake::{ImportResult, ImportTask};
use super::migration::migrate;
use super::question::{Overview, Question, Reply};
use crate::gomoku::filed::Filed;
use crate::gomoku::outbox::Change;
use crate::store::{Access, History, SaveProblem};
use crate::wording::Words;

pub(super) enum Task {
    Open,
    Migrate(History<Filed>),
    File(Vec<Arc<Change>>),
    EraseTraces,
    Edit(Edit, Words),
    Import(Box<ImportTask>),
    Ask(Question),
}

pub(super) enum Outcome {
    Opened,
    Migrated,
    /// So many changes of the outbox were made.
    Filed(usize),
    TracesErased,
    /// One of the tasks above, which nobody asked for, has failed.
    Blocked,
    /// What to tell the player, or the error.
    Edited(Result<String, Error>),
    Imported(ImportResult),
    Answered(Question, Result<Reply, Error>),
}

/// What comes back from a job.
pub(super) struct Done {
    pub(super) outcome: Outcome,
    /// The database and what it now holds, unless it could not be opened.
    pub(super) library: Result<(Library, Overview), Error>,
    pub(super) trouble: Option<SaveProblem>,
}

impl Task {
    /// Opens the database first, if it is not open.
    pub(super) fn run(self, library: Option<Library>, access: &Access) -> Done {
        let (turn, mut trouble) = (access.take_turn(), None);
        let mut library = match library {
            _ if turn.is_none() => Err(Error::Cancelled),
            Some(library) => Ok(library),
            None => open(access, &mut trouble),
        };
        let opened = library.as_mut().map_err(|error| error.clone());
        let outcome = self.perform(opened, access, &mut trouble).unwrap_or(Outcome::Blocked);
        let library = library.map(|library| {
            let overview = Overview::of(&library);
            (library, overview)
        });
        Done { outcome, library, trouble }
    }

    fn perform(
        self,
        library: Result<&mut Library, Error>,
        access: &Access,
        trouble: &mut Option<SaveProblem>,
    ) -> Result<Outcome, Error> {
        Ok(match self {
            Self::Open => library.map(|_| Outcome::Opened)?,
            Self::Migrate(history) => {
                if migrate(&history, library?, access)? {
                    *trouble = Some(SaveProblem::Missing);
                }
                Outcome::Migrated
            }
            Self::File(changes) => {
                let library = library?;
                // A change that fails stays in the outbox with all that follow it.
                match changes.iter().take_while(|change| change.make(library).is_ok()).count() {
                    0 => Outcome::Blocked,
                    made => Outcome::Filed(made),
                }
            }
            Self::EraseTraces => library?.erase_traces().map(|()| Outcome::TracesErased)?,
            Self::Edit(edit, words) => Outcome::Edited(library.and_then(|it| edit.make(it, words))),
            Self::Import(intake) => Outcome::Imported(intake.run(library, &|| access.is_closing())),
            Self::Ask(question) => {
                let reply = library.and_then(|library| question.answer(library));
                Outcome::Answered(question, reply)
            }
        })
    }
}

#[cfg(not(target_family = "wasm"))]
fn open(access: &Access, trouble: &mut Option<SaveProblem>) -> Result<Library, Error> {
    let Some(folder) = access.folder() else { return Ok(Library::in_memory()) };
    let (library, losses) = Library::open(folder)?;
    let damaged = (losses.damaged > 0).then_some(SaveProblem::LibraryDamaged);
    *trouble = damaged.or((losses.missing > 0).then_some(SaveProblem::Missing));
    Ok(library)
}

/// The Previewer's mock has no files, and is spared the engine's code.
#[cfg(target_family = "wasm")]
fn open(_: &Access, _: &mut Option<SaveProblem>) -> Result<Library, Error> {
    Ok(Library::in_memory())
}
