//! The analysis board's slow work, other than searching.

use std::sync::{Arc, Mutex};

use stonestairs_core::gomoku::record::Tree;

use super::study::Study;
use crate::store::{Fetch, Fetched};

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    Open(Fetch),
    Free(Closed),
    /// The pause before the app's move in training.
    Reply,
}

pub(crate) enum Done {
    Opened(Box<Fetched<Tree>>),
    Freed,
    Reply,
}

/// A study that was closed. Freeing a million moves takes too long for the UI thread.
#[derive(Clone)]
pub(crate) struct Closed(Arc<Mutex<Option<Study>>>);

impl Closed {
    pub(super) fn new(study: Study) -> Self {
        Self(Arc::new(Mutex::new(Some(study))))
    }
}

impl PartialEq for Closed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Task {
    pub(in crate::gomoku) fn run(&self) -> Done {
        match self {
            Self::Open(fetch) => Done::Opened(Box::new(fetch.run())),
            Self::Free(Closed(study)) => {
                drop(study.lock().map(|mut study| study.take()));
                Done::Freed
            }
            Self::Reply => Done::Reply,
        }
    }
}
