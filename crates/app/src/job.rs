//! Slow work, handed to the shell to run off the UI thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, mpsc};

use crate::{Effect, Event};

/// A search or a save, from [`App::take_job`](crate::App::take_job). It may run on any thread.
pub struct Job {
    id: u32,
    work: Box<dyn FnOnce() + Send>,
}

impl Job {
    /// Does the work, and gives the event to send afterwards. It never panics, and it returns
    /// early once the app no longer wants the answer.
    pub fn run(self) -> Event {
        // After a panic the answer is missing, which is how the app learns of it.
        let _ = catch_unwind(AssertUnwindSafe(self.work));
        Event::Done(self.id)
    }
}

/// The app's end of a job. Dropping it cancels the job.
pub(crate) struct Pending<T> {
    id: u32,
    job: Option<Job>,
    stopped: Arc<AtomicBool>,
    answer: mpsc::Receiver<T>,
}

/// The job panicked, and has no answer.
pub(crate) struct Panicked;

impl<T: Send + 'static> Pending<T> {
    /// Asks the shell, through `effects`, to run `work`.
    pub(crate) fn start(
        effects: &mut Vec<Effect>,
        delay: u32,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Self {
        // Shared by every app in the process, so that a reopened app never takes an old job's answer.
        static NEXT_ID: AtomicU32 = AtomicU32::new(1);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let stopped = Arc::new(AtomicBool::new(false));
        let (sender, answer) = mpsc::sync_channel(1);
        let flag = Arc::clone(&stopped);
        let work = Box::new(move || drop(sender.send(work(&|| flag.load(Ordering::Relaxed)))));
        effects.push(Effect::Work { job: id, delay });
        Self { id, job: Some(Job { id, work }), stopped, answer }
    }

    pub(crate) fn take_job(&mut self, id: u32) -> Option<Job> {
        self.job.take_if(|job| job.id == id)
    }

    /// The outcome, if `id` is this job and it has ended.
    pub(crate) fn outcome(&self, id: u32) -> Option<Result<T, Panicked>> {
        if id != self.id {
            return None;
        }
        match self.answer.try_recv() {
            Ok(answer) => Some(Ok(answer)),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Err(Panicked)),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

/// Tells slow work to give up.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
