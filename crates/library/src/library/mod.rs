//! The library: its storage, and a catalogue that changes only once the storage has.

mod collections;
mod games;
mod import;
#[cfg(not(target_family = "wasm"))]
mod open;

use std::collections::{BTreeMap, BTreeSet};

pub use self::import::{Imported, MOST_GAMES, MOST_MOVES};
use crate::catalogue::{Catalogue, Row};
use crate::error::{Error, Result};
use crate::record::{FORMAT, Key, Record, Sealed, State};
use crate::storage::memory::Memory;
use crate::storage::{MAIN, Storage};
use crate::{Exploration, Found, Line, Query};

/// A player's games. Each has a number, which is never used again.
///
/// A change is on the disk when its call returns.
pub struct Library {
    storage: Box<dyn Storage>,
    catalogue: Catalogue,
    state: State,
    has_main: bool,
    /// The volumes that [`Self::erase_traces`] has yet to rewrite.
    with_traces: BTreeSet<u32>,
}

impl Library {
    /// An empty library that keeps nothing on disk.
    pub fn in_memory() -> Self {
        Self {
            storage: Box::new(Memory::default()),
            catalogue: Catalogue::default(),
            state: State::default(),
            has_main: false,
            with_traces: BTreeSet::new(),
        }
    }

    /// Whether anything has ever been stored in it.
    pub fn is_begun(&self) -> bool {
        self.has_main
    }

    /// The games that fit a query.
    pub fn search(&self, query: &Query) -> Found<'_> {
        Found::new(query, &self.catalogue)
    }

    /// What was played after a line, in the games that fit a query.
    pub fn explore(&self, line: &Line, among: &Query) -> Exploration {
        Exploration::new(line, among, &self.catalogue)
    }

    /// The number of the game with this key.
    pub fn number_of(&self, key: u64) -> Option<u32> {
        self.catalogue.rows.iter().rfind(|row| row.key == key).map(|row| row.number)
    }

    /// Whether there is a game with this number and these stones.
    pub fn holds(&self, number: u32, line: &Line) -> bool {
        let is_same =
            |row: &Row| row.start == line.start && self.catalogue.stones(row) == line.stones;
        self.catalogue.find(number).is_some_and(is_same)
    }

    /// The bodies of those of these games that exist, by number.
    pub fn bodies(&self, numbers: &[u32]) -> Result<BTreeMap<u32, String>> {
        let mut bodies = BTreeMap::new();
        for (volume, numbers) in self.by_volume(numbers) {
            let keys: Vec<_> = numbers.into_iter().map(Key::game).collect();
            for bytes in self.storage.read(volume, &keys)? {
                let Some(Record::Game { number, body, .. }) = Record::unseal(&bytes) else {
                    return Err(Error::Damaged);
                };
                bodies.insert(number, body.into());
            }
        }
        Ok(bodies)
    }

    /// Whether what was deleted or renamed may still lie in a file's free pages.
    pub fn has_traces(&self) -> bool {
        !self.with_traces.is_empty()
    }

    /// Writes each such file afresh. That takes as much free space as the file does.
    pub fn erase_traces(&mut self) -> Result<()> {
        while let Some(&volume) = self.with_traces.first() {
            self.storage.rewrite(volume)?;
            self.with_traces.remove(&volume);
        }
        Ok(())
    }

    fn by_volume(&self, numbers: &[u32]) -> BTreeMap<u32, BTreeSet<u32>> {
        let mut volumes = BTreeMap::<_, BTreeSet<_>>::new();
        for row in numbers.iter().filter_map(|&number| self.catalogue.find(number)) {
            volumes.entry(row.volume).or_default().insert(row.number);
        }
        volumes
    }

    /// Adds records to the main volume, with the state as it is now.
    fn append(&mut self, mut records: Vec<Sealed>) -> Result<()> {
        records.push(Record::State(self.state.clone()).seal());
        if self.has_main {
            return self.storage.write(MAIN, &records, &[]);
        }
        records.push(Record::Format(FORMAT).seal());
        records.sort_unstable_by_key(|(key, _)| *key);
        self.storage.create(MAIN, &mut records.into_iter().map(Ok))?;
        self.has_main = true;
        Ok(())
    }

    /// Replaces and removes records, which leaves traces of the old ones.
    fn overwrite(&mut self, volume: u32, mut put: Vec<Sealed>, removed: &[Key]) -> Result<()> {
        put.push(Record::HasTraces.seal());
        self.storage.write(volume, &put, removed)?;
        self.with_traces.insert(volume);
        Ok(())
    }
}
