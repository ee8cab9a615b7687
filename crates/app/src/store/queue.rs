//! What waits to be written, shared between the UI thread and the worker that writes it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::folder::Folder;
use super::{Document, SaveProblem, Ticket, envelope};

/// The queues of this process that have a folder, so that a second `open` finds the first.
static OPEN: Mutex<Vec<Weak<Queue>>> = Mutex::new(Vec::new());

/// How a value is to be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SaveMode {
    /// As the current copy, with the one that it replaces as the previous.
    Rotated,
    /// As both copies.
    Final,
    /// As both copies, and ahead of the document with this name, which refers to it.
    Page(&'static str),
    /// No longer: both copies are deleted.
    Removed,
    /// Never on the disk.
    Memory,
}

trait Snapshot: Send + Sync {
    fn version(&self) -> u32;
    fn json(&self) -> Option<Vec<u8>>;
}

// The mutex makes a document that is merely `Send` shareable.
impl<T: Document> Snapshot for Mutex<T> {
    fn version(&self) -> u32 {
        T::VERSION
    }

    fn json(&self) -> Option<Vec<u8>> {
        // A panic on the worker must still end in a report, or no later save would be written.
        catch_unwind(AssertUnwindSafe(|| serde_json::to_vec(&*lock(self)).ok())).ok()?
    }
}

/// Stands for a document that is to be deleted.
impl Snapshot for () {
    fn version(&self) -> u32 {
        0
    }

    fn json(&self) -> Option<Vec<u8>> {
        None
    }
}

#[derive(Clone)]
struct Waiting {
    value: Arc<dyn Snapshot>,
    keeping: SaveMode,
}

#[derive(Default)]
struct Contents {
    /// A value stays here until it is on the disk, which is also what retries a failed one.
    waiting: BTreeMap<String, Waiting>,
    newest: Ticket,
    held: Option<Held>,
}

/// Values that may not be written yet.
struct Held {
    values: BTreeMap<String, Waiting>,
    /// The newest ticket from before them.
    since: Ticket,
}

impl Contents {
    fn find(&self, name: &str) -> Option<&Waiting> {
        self.held.as_ref().and_then(|held| held.values.get(name)).or(self.waiting.get(name))
    }
}

#[derive(Default)]
pub(super) struct Queue {
    pub(super) folder: Option<Folder>,
    contents: Mutex<Contents>,
    /// Held for the length of a write. True once the folder has been given up.
    closed: Mutex<bool>,
    /// Held by a job that uses the folder's other files. It is taken before `closed`.
    turn: Mutex<()>,
    is_closing: AtomicBool,
}

impl Queue {
    /// Starts a queue for a folder, after writing out and closing any earlier one for it.
    pub(super) fn over(folder: Folder) -> Arc<Self> {
        let earlier: Vec<_> = lock(&OPEN).iter().filter_map(Weak::upgrade).collect();
        for queue in earlier {
            if queue.folder.as_ref().is_some_and(|other| other.path() == folder.path()) {
                queue.close();
            }
        }
        let queue = Arc::new(Self { folder: Some(folder), ..Self::default() });
        let mut open = lock(&OPEN);
        open.retain(|queue| queue.strong_count() > 0);
        open.push(Arc::downgrade(&queue));
        queue
    }

    pub(super) fn put<T: Document>(&self, name: &str, value: T, keeping: SaveMode) -> Ticket {
        self.insert(name, Arc::new(Mutex::new(value)), keeping)
    }

    pub(super) fn put_nothing(&self, name: &str, keeping: SaveMode) -> Ticket {
        self.insert(name, Arc::new(()), keeping)
    }

    fn insert(&self, name: &str, value: Arc<dyn Snapshot>, mut keeping: SaveMode) -> Ticket {
        let contents = &mut *lock(&self.contents);
        let replaced = contents.find(name).map(|waiting| waiting.keeping);
        if keeping == SaveMode::Rotated && replaced == Some(SaveMode::Final) {
            // The copy from before a death must go, whatever overtakes the death in the queue.
            keeping = SaveMode::Final;
        }
        let values = contents.held.as_mut().map_or(&mut contents.waiting, |held| &mut held.values);
        values.insert(name.to_owned(), Waiting { value, keeping });
        contents.newest.0 += 1;
        contents.newest
    }

    pub(super) fn hold(&self) {
        let mut contents = lock(&self.contents);
        contents.held = Some(Held { values: BTreeMap::new(), since: contents.newest });
    }

    pub(super) fn commit(&self) {
        let mut contents = lock(&self.contents);
        if let Some(held) = contents.held.take() {
            contents.waiting.extend(held.values);
        }
    }

    pub(super) fn newest(&self) -> Ticket {
        lock(&self.contents).newest
    }

    /// Whether anything is kept under this name, here or on the disk.
    pub(super) fn holds(&self, name: &str) -> bool {
        self.is_waiting(name) || self.folder.as_ref().is_some_and(|folder| folder.holds(name))
    }

    pub(super) fn is_waiting(&self, name: &str) -> bool {
        lock(&self.contents).find(name).is_some()
    }

    pub(super) fn take_turn(&self) -> Option<MutexGuard<'_, ()>> {
        Some(lock(&self.turn)).filter(|_| !self.is_closing())
    }

    pub(super) fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::Relaxed)
    }

    /// Writes everything that waits, and nothing more until the guard is dropped.
    pub(super) fn freeze(&self) -> Result<MutexGuard<'_, bool>, SaveProblem> {
        let closed = lock(&self.closed);
        if *closed { Err(SaveProblem::InUse) } else { self.write_waiting().1.map(|()| closed) }
    }

    /// The JSON of a value that has not reached the disk.
    pub(super) fn peek(&self, name: &str) -> Option<Vec<u8>> {
        let value = Arc::clone(&lock(&self.contents).find(name)?.value);
        value.json()
    }

    /// Writes everything that waits, and gives the newest ticket that this covered.
    pub(super) fn flush(&self) -> (Ticket, Result<(), SaveProblem>) {
        let closed = lock(&self.closed);
        if *closed { (self.newest(), Err(SaveProblem::InUse)) } else { self.write_waiting() }
    }

    /// Writes what is left and gives up the folder.
    pub(super) fn close(&self) {
        self.close_after(|| ());
    }

    /// As [`Self::close`], with something done to the folder after the last write.
    pub(super) fn close_after(&self, last: impl FnOnce()) {
        self.is_closing.store(true, Ordering::Relaxed);
        let _turn = lock(&self.turn);
        let mut closed = lock(&self.closed);
        if let (false, Some(folder)) = (*closed, &self.folder) {
            let _ = self.write_waiting();
            last();
            folder.release();
        }
        *closed = true;
    }

    fn write_waiting(&self) -> (Ticket, Result<(), SaveProblem>) {
        let (due, newest): (Vec<_>, _) = {
            let contents = lock(&self.contents);
            let due = contents.waiting.iter().filter(|(_, it)| it.keeping != SaveMode::Memory);
            let newest = contents.held.as_ref().map_or(contents.newest, |held| held.since);
            (due.map(|(name, it)| (name.clone(), it.clone())).collect(), newest)
        };
        let (pages, documents): (Vec<_>, _) =
            due.into_iter().partition(|(_, it)| matches!(it.keeping, SaveMode::Page(_)));
        let (mut outcome, mut held_back) = (Ok(()), Vec::new());
        for (name, waiting) in pages.iter().chain(&documents) {
            if held_back.contains(&name.as_str()) {
                continue;
            }
            let written = self.write(name, waiting);
            if let (Err(_), SaveMode::Page(owner)) = (written, waiting.keeping) {
                held_back.push(owner);
            }
            outcome = outcome.and(written);
        }
        (newest, outcome)
    }

    fn write(&self, name: &str, waiting: &Waiting) -> Result<(), SaveProblem> {
        let folder = self.folder.as_ref().ok_or(SaveProblem::CannotWrite)?;
        folder.claim()?;
        let written = if waiting.keeping == SaveMode::Removed {
            folder.remove(name)
        } else {
            let json = waiting.value.json().ok_or(SaveProblem::CannotWrite)?;
            let bytes = envelope::seal(waiting.value.version(), &json);
            folder.write(name, &bytes, waiting.keeping != SaveMode::Rotated)
        };
        written.map_err(|_| SaveProblem::CannotWrite)?;
        let mut contents = lock(&self.contents);
        if contents.waiting.get(name).is_some_and(|now| Arc::ptr_eq(&now.value, &waiting.value)) {
            contents.waiting.remove(name);
        }
        Ok(())
    }
}

/// Nothing in the store is left half-changed by a panic, so poisoning means nothing here.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
