//! Adding, changing and deleting games.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use super::Library;
use crate::collection::Members;
use crate::error::Result;
use crate::record::{Key, Record, Sealed};
use crate::storage::MAIN;
use crate::{Card, Entry};

impl Entry {
    pub(super) fn seal(&self, number: u32, batch: u32) -> Sealed {
        Record::Game { number, batch, card: Cow::Borrowed(&self.card), body: &self.body }.seal()
    }
}

impl Library {
    /// Adds a game, unless one has its key. No limit applies.
    pub fn add(&mut self, entry: Entry) -> Result<()> {
        if self.number_of(entry.card.key).is_none() {
            self.add_numbered([(0, entry)])?;
        }
        Ok(())
    }

    /// Adds games all at once, but for those whose key is taken, and says how many it added. Each
    /// gets the number beside it, if that is above all before it.
    pub fn add_numbered(&mut self, games: impl IntoIterator<Item = (u32, Entry)>) -> Result<usize> {
        let mut keys = self.keys();
        let (mut records, mut rows) = (Vec::new(), Vec::new());
        for (wanted, entry) in games.into_iter().filter(|(_, it)| keys.insert(it.card.key)) {
            let number = wanted.max(self.state.next_game);
            self.state.next_game = number + 1;
            records.push(entry.seal(number, number));
            rows.push(self.catalogue.row(number, number, MAIN, &entry.card));
        }
        let added = rows.len();
        if added > 0 {
            self.append(records)?;
            self.catalogue.rows.extend(rows);
        }
        Ok(added)
    }

    pub(super) fn keys(&self) -> HashSet<u64> {
        self.catalogue.rows.iter().map(|row| row.key).collect()
    }

    /// Changes a game, which keeps its number, its key and its collections.
    pub fn replace(&mut self, number: u32, entry: Entry) -> Result<()> {
        let Some(place) = self.catalogue.place_of(number) else { return Ok(()) };
        let old = &self.catalogue.rows[place];
        let (batch, volume) = (old.batch, old.volume);
        let entry = Entry { card: Card { key: old.key, ..entry.card }, ..entry };
        self.overwrite(volume, vec![entry.seal(number, batch)], &[])?;
        self.catalogue.rows[place] = self.catalogue.row(number, batch, volume, &entry.card);
        Ok(())
    }

    /// Deletes games, and the imports that are left with none. Each volume changes all at once, so
    /// a whole import is never half deleted.
    pub fn delete(&mut self, numbers: &[u32]) -> Result<()> {
        for (volume, numbers) in self.by_volume(numbers) {
            let emptied = self.imports_emptied(volume, &numbers);
            let mut rows = self.catalogue.rows.iter().filter(|row| row.volume == volume);
            if volume != MAIN && rows.all(|row| numbers.contains(&row.number)) {
                self.remove_volume(volume)?;
                continue;
            }
            let games = numbers.iter().copied().map(Key::game);
            let keys: Vec<_> = games.chain(emptied.iter().copied().map(Key::collection)).collect();
            self.overwrite(volume, Vec::new(), &keys)?;
            self.catalogue.rows.retain(|row| !numbers.contains(&row.number));
            self.catalogue.collections.retain(|id, _| !emptied.contains(id));
        }
        self.catalogue.shrink();
        Ok(())
    }

    fn imports_emptied(&self, volume: u32, numbers: &BTreeSet<u32>) -> BTreeSet<u32> {
        let collections = self.catalogue.collections.values().filter(|(of, _)| *of == volume);
        let emptied = collections.filter(|(_, stored)| match stored.members {
            Members::Import { batch, .. } => {
                self.catalogue.batch(batch).iter().all(|row| numbers.contains(&row.number))
            }
            Members::Picked(_) => false,
        });
        emptied.map(|(_, stored)| stored.id).collect()
    }

    /// It works on a full disk too, where the main volume can be written only afterwards.
    fn remove_volume(&mut self, volume: u32) -> Result<()> {
        self.state.volumes.remove(&volume);
        let is_noted = self.append(Vec::new()).is_ok();
        self.storage.remove(volume)?;
        self.forget(volume);
        if !is_noted {
            // If this fails too, the next opening only reports a missing file.
            let _ = self.append(Vec::new());
        }
        Ok(())
    }

    pub(super) fn forget(&mut self, volume: u32) {
        self.catalogue.rows.retain(|row| row.volume != volume);
        self.catalogue.collections.retain(|_, (of, _)| *of != volume);
        self.with_traces.remove(&volume);
    }
}
