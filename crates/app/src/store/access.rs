//! The save folder as a job uses it, for the files that are not saved through the queue.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, MutexGuard};

use super::folder::Folder;
use super::queue::Queue;
use super::{Document, SaveProblem, Store};

pub(crate) struct Access {
    pub(super) queue: Arc<Queue>,
    on_disk: bool,
}

impl Store {
    pub(crate) fn access(&self) -> Access {
        Access { queue: Arc::clone(&self.queue), on_disk: self.on_disk }
    }

    /// Whether anything is kept under this name, sound or not.
    pub(crate) fn holds(&self, name: &str) -> bool {
        self.queue.holds(name)
    }

    /// Whether the last save under this name is on the disk, if saves go there at all.
    pub(crate) fn is_written(&self, name: &str) -> bool {
        !self.on_disk || !self.queue.is_waiting(name)
    }
}

impl Access {
    /// The folder, unless there is none or another process has it.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.queue.folder.as_ref().filter(|_| self.on_disk).map(Folder::path)
    }

    /// Waits until no other job uses the folder. There is no turn once the store has closed, and
    /// the store waits for a turn to end before it closes.
    pub(crate) fn take_turn(&self) -> Option<MutexGuard<'_, ()>> {
        self.queue.take_turn()
    }

    /// Whether long work should give up its turn.
    pub(crate) fn is_closing(&self) -> bool {
        self.queue.is_closing()
    }

    /// The names of the folder's files.
    pub(crate) fn files(&self) -> BTreeSet<String> {
        self.queue.folder.as_ref().map(Folder::files).unwrap_or_default()
    }

    /// Reads a document from the disk. It is an error if a copy is there and can't be used yet.
    pub(super) fn read<T: Document>(&self, name: &str) -> Result<Option<T>, SaveProblem> {
        let Some(folder) = &self.queue.folder else { return Ok(None) };
        let reading = folder.read(name);
        match reading.value {
            None if !reading.may_write => Err(reading.trouble.unwrap_or(SaveProblem::CannotWrite)),
            value => Ok(value),
        }
    }

    /// Removes both copies of a document that will not be saved again.
    pub(crate) fn remove(&self, name: &str) {
        if let Some(folder) = self.queue.folder.as_ref().filter(|_| self.on_disk) {
            // One that stays only takes room.
            let _ = folder.remove(name);
        }
    }
}
