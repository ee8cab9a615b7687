//! What the library's page can do to games and collections.

use std::collections::BTreeSet;
use std::sync::Arc;

use stonestairs_library::{Error, Library, Query};

use crate::gomoku::filed::Filed;
use crate::wording::Words;

/// Games that the player has ticked.
#[derive(Clone, Default)]
pub(in crate::gomoku) struct Selection {
    /// If there is one, all that it finds are ticked, but for the toggled ones.
    pub(super) all_of: Option<Query>,
    pub(super) toggled: BTreeSet<u32>,
}

impl Selection {
    pub(super) fn contains(&self, number: u32) -> bool {
        self.all_of.is_some() != self.toggled.contains(&number)
    }

    /// How many are ticked, of so many that are listed.
    pub(super) fn count(&self, listed: usize) -> usize {
        let toggled = self.toggled.len();
        if self.all_of.is_some() { listed.saturating_sub(toggled) } else { toggled }
    }

    fn numbers(&self, library: &Library) -> Vec<u32> {
        let Some(query) = &self.all_of else { return self.toggled.iter().copied().collect() };
        let mut numbers = library.search(query).numbers();
        numbers.retain(|&number| self.contains(number));
        numbers
    }
}

/// The numbers are collections' ids, but for that of a game to rename.
pub(in crate::gomoku) enum Edit {
    Delete(Selection),
    Collect(String, Selection),
    PutIn(u32, Selection),
    TakeOut(u32, Selection),
    RenameGame(u32, Arc<Filed>, String),
    RenameCollection(u32, String),
    DeleteCollection(u32),
}

impl Edit {
    /// Makes the change, and words what it did.
    pub(super) fn make(self, library: &mut Library, words: Words) -> Result<String, Error> {
        let numbers = match &self {
            Self::Delete(chosen)
            | Self::Collect(_, chosen)
            | Self::PutIn(_, chosen)
            | Self::TakeOut(_, chosen) => chosen.numbers(library),
            _ => Vec::new(),
        };
        let (outcome, key) = match self {
            Self::Delete(_) => (library.delete(&numbers), "library-deleted"),
            Self::Collect(name, _) => {
                (library.collect(&name, &numbers).map(drop), "library-put-in")
            }
            Self::PutIn(id, _) => (library.put_in(id, &numbers), "library-put-in"),
            Self::TakeOut(id, _) => (library.take_out(id, &numbers), "library-taken-out"),
            Self::RenameGame(number, filed, name) => {
                let renamed = Filed { name, ..Arc::unwrap_or_clone(filed) };
                (library.replace(number, renamed.entry(0)), "library-renamed")
            }
            Self::RenameCollection(id, name) => {
                (library.rename_collection(id, &name), "library-renamed")
            }
            Self::DeleteCollection(id) => (library.delete_collection(id), "library-removed"),
        };
        outcome.map(|()| say!(words, key, games = numbers.len()))
    }
}
