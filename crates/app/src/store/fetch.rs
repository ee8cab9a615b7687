//! Loading a document off the UI thread, for one that is too large to read on it.

use std::sync::Arc;

use super::folder::Reading;
use super::queue::Queue;
use super::{Document, SaveProblem, Store};

/// A document to load in a job.
#[derive(Clone)]
pub(crate) struct Fetch {
    queue: Arc<Queue>,
    name: String,
}

/// What a [`Fetch`] found, for [`Store::receive`].
pub(crate) enum Fetched<T> {
    Queued(Option<T>),
    Read(String, Reading<T>),
}

impl PartialEq for Fetch {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.queue, &other.queue) && self.name == other.name
    }
}

impl Fetch {
    pub(crate) fn run<T: Document>(&self) -> Fetched<T> {
        match (self.queue.peek(&self.name), &self.queue.folder) {
            (Some(json), _) => Fetched::Queued(serde_json::from_slice(&json).ok()),
            (None, Some(folder)) => Fetched::Read(self.name.clone(), folder.read(&self.name)),
            (None, None) => Fetched::Queued(None),
        }
    }
}

impl Store {
    /// The first half of [`Store::load`]. Nothing may be saved under the name until the second.
    pub(crate) fn fetch(&self, name: &str) -> Fetch {
        Fetch { queue: Arc::clone(&self.queue), name: name.into() }
    }

    /// The second half of [`Store::load`], which notes what the player must be told.
    pub(crate) fn receive<T>(&mut self, fetched: Fetched<T>) -> Option<T> {
        let (name, reading) = match fetched {
            Fetched::Queued(value) => return value,
            Fetched::Read(name, reading) => (name, reading),
        };
        self.writable.insert(name, reading.may_write);
        if let Some(trouble) = reading.trouble {
            self.tell(trouble);
        }
        if self.on_disk && !reading.may_write && reading.trouble != Some(SaveProblem::NewerVersion)
        {
            self.tell(SaveProblem::CannotWrite);
        }
        reading.value
    }
}
