//! Saves: versioned, checksummed documents, queued on the UI thread and written off it.
//!
//! [`Store::save`] only queues a value. The owner hands [`Store::take_batch`] to a worker, which
//! calls [`Batch::write`], and brings the [`Report`] back to [`Store::finish`].

mod access;
pub(crate) mod archive;
mod envelope;
mod fetch;
mod folder;
mod history;
mod queue;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, Weak};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use access::Access;
pub(crate) use fetch::{Fetch, Fetched};
use folder::Folder;
pub(crate) use history::{Entry, History};
use queue::{Queue, SaveMode};

/// A value that is saved whole, as JSON.
pub(crate) trait Document: Serialize + DeserializeOwned + Send + 'static {
    /// Raise it when an earlier release would misread the JSON or drop part of it. `Deserialize`
    /// must go on reading every earlier version; a file that it refuses counts as damaged.
    const VERSION: u32;
}

/// Names one save, for asking whether it has reached the disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(u64);

/// Something about the saves that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SaveProblem {
    /// A file was damaged and is set aside; the copy before it was loaded.
    FellBack,
    /// No copy was sound. They are set aside, and nothing was loaded.
    BothDamaged,
    /// A newer release wrote the file. It is left alone, so that document is not saved.
    NewerVersion,
    /// A save failed; the last good one stands. Told once, until a save has worked again.
    CannotWrite,
    /// Another process has the folder. Its saves were loaded, and nothing is written.
    InUse,
    /// Files of the library, or the save that goes with it, were missing. The rest was recovered.
    Missing,
    /// A file of the library was damaged and is set aside; its sound games were recovered.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the mock has no files"))]
    LibraryDamaged,
}

/// The documents of one player. Dropping it writes whatever is still queued.
pub(crate) struct Store {
    queue: Arc<Queue>,
    /// False with no folder, or with one that another process has.
    on_disk: bool,
    /// For each name that has been read, whether its files may be replaced.
    writable: BTreeMap<String, bool>,
    settled: Ticket,
    batch_is_out: bool,
    /// A batch is due even though nothing new has been saved.
    retrying: bool,
    failing: bool,
    troubles: Vec<SaveProblem>,
}

/// The writing that is due, to be done on a worker thread.
pub(crate) struct Batch(Arc<Queue>);

/// How a [`Batch`] went.
pub(crate) struct Report {
    queue: Weak<Queue>,
    through: Ticket,
    outcome: Result<(), SaveProblem>,
}

impl Store {
    /// Opens a save folder, or with `None` a store that lives in memory.
    ///
    /// An earlier store of this process on the same folder is written out first and writes no more.
    pub(crate) fn open(folder: Option<&Path>) -> Self {
        let queue = folder.map_or_else(Arc::default, |path| Queue::over(Folder::new(path)));
        let claim = queue.folder.as_ref().map(Folder::claim);
        // What is saved into a half-restored folder would be lost when the restoring is finished.
        let is_half_restored = claim == Some(Ok(()))
            && queue.folder.as_ref().is_some_and(|it| archive::tidy(it.path()).is_err());
        let claim = if is_half_restored { Some(Err(SaveProblem::CannotWrite)) } else { claim };
        Self {
            queue,
            on_disk: !is_half_restored && !matches!(claim, None | Some(Err(SaveProblem::InUse))),
            writable: BTreeMap::new(),
            settled: Ticket::default(),
            batch_is_out: false,
            retrying: false,
            failing: claim == Some(Err(SaveProblem::CannotWrite)),
            troubles: claim.and_then(Result::err).into_iter().collect(),
        }
    }

    /// The value last saved under a name, which must be fit for a file's name.
    pub(crate) fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        self.receive(self.fetch(name).run())
    }

    /// The names of the documents that are on the disk.
    pub(crate) fn names(&self) -> BTreeSet<String> {
        self.queue.folder.as_ref().map(Folder::names).unwrap_or_default()
    }

    /// Queues the deletion of both copies of a document. Its name must not be used again.
    pub(crate) fn remove(&mut self, name: &str) {
        self.queue
            .put_nothing(name, if self.on_disk { SaveMode::Removed } else { SaveMode::Memory });
    }

    /// Queues a value, in place of any that is still queued under that name.
    pub(crate) fn save<T: Document>(&mut self, name: &str, value: T) -> Ticket {
        self.keep(name, value, SaveMode::Rotated)
    }

    /// Queues a value for both copies, so that no fallback can undo it.
    pub(crate) fn save_final<T: Document>(&mut self, name: &str, value: T) -> Ticket {
        self.keep(name, value, SaveMode::Final)
    }

    fn keep<T: Document>(&mut self, name: &str, value: T, keeping: SaveMode) -> Ticket {
        if self.on_disk && !self.writable.contains_key(name) {
            // Never replace a file unseen: it may be damaged, or a newer release's.
            self.load::<T>(name);
        }
        let on_disk = self.on_disk && self.writable.get(name) == Some(&true);
        self.queue.put(name, value, if on_disk { keeping } else { SaveMode::Memory })
    }

    /// Keeps the saves that follow off the disk until [`Self::commit`], and for good without it.
    pub(crate) fn hold(&mut self) {
        self.queue.hold();
    }

    /// Lets the saves since [`Self::hold`] be written.
    pub(crate) fn commit(&mut self) {
        self.queue.commit();
    }

    /// Whether a save is written, or has failed and been reported.
    pub(crate) fn is_settled(&self, ticket: Ticket) -> bool {
        !self.on_disk || ticket <= self.settled
    }

    /// Has the next batch write again whatever could not be written.
    pub(crate) fn retry(&mut self) {
        self.retrying = self.failing && self.on_disk;
    }

    /// The next batch, if there is anything to write and the last one is finished.
    pub(crate) fn take_batch(&mut self) -> Option<Batch> {
        if self.batch_is_out || (self.is_settled(self.queue.newest()) && !self.retrying) {
            return None;
        }
        self.batch_is_out = true;
        self.retrying = false;
        Some(Batch(Arc::clone(&self.queue)))
    }

    /// Takes back a batch's report. One from another store's batch is ignored.
    pub(crate) fn finish(&mut self, report: Report) {
        if !report.queue.ptr_eq(&Arc::downgrade(&self.queue)) {
            return;
        }
        self.batch_is_out = false;
        self.settled = report.through;
        if let (Err(trouble), false) = (report.outcome, self.failing) {
            self.tell(trouble);
        }
        self.failing = report.outcome.is_err();
    }

    /// What the player has not been told yet.
    pub(crate) fn take_troubles(&mut self) -> Vec<SaveProblem> {
        std::mem::take(&mut self.troubles)
    }

    /// Has the player told of a trouble.
    pub(crate) fn tell(&mut self, trouble: SaveProblem) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.queue.close();
    }
}

impl Batch {
    /// Serialises, writes and syncs what is queued by now, earlier failures included.
    pub(crate) fn write(self) -> Report {
        let (through, outcome) = self.0.flush();
        Report { queue: Arc::downgrade(&self.0), through, outcome }
    }
}
