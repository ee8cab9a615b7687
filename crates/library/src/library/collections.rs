//! Making, changing and deleting collections.

use super::Library;
use crate::Collection;
use crate::collection::{Members, Stored};
use crate::error::Result;
use crate::record::{Key, Record};
use crate::storage::MAIN;

impl Library {
    /// Every collection: the picked ones and then the imports, each newest first.
    pub fn collections(&self) -> Vec<Collection> {
        let stored = self.catalogue.collections.values().rev();
        let mut all: Vec<_> = stored.map(|(_, stored)| self.catalogue.describe(stored)).collect();
        all.sort_by_key(|collection| collection.imported.is_some());
        all
    }

    /// Makes a collection of these games, and gives its id.
    pub fn collect(&mut self, name: &str, numbers: &[u32]) -> Result<u32> {
        self.state.last_collection += 1;
        let id = self.state.last_collection;
        let stored =
            Stored { id, name: name.into(), members: Members::Picked(sorted(numbers.into())) };
        self.append(vec![Record::Collection(stored.clone()).seal()])?;
        self.catalogue.collections.insert(id, (MAIN, stored));
        Ok(id)
    }

    /// Puts games into a picked collection.
    pub fn put_in(&mut self, id: u32, numbers: &[u32]) -> Result<()> {
        self.change_members(id, |members| sorted([&members, numbers].concat()))
    }

    /// Takes games out of a picked collection. They stay in the library.
    pub fn take_out(&mut self, id: u32, numbers: &[u32]) -> Result<()> {
        let numbers = sorted(numbers.into());
        let stays = |number: &u32| numbers.binary_search(number).is_err();
        self.change_members(id, |members| members.into_iter().filter(stays).collect())
    }

    /// Gives a collection another name.
    pub fn rename_collection(&mut self, id: u32, name: &str) -> Result<()> {
        self.change_collection(id, |stored| Stored { name: name.into(), ..stored })
    }

    /// Deletes an import with all its games, or a picked collection without them.
    pub fn delete_collection(&mut self, id: u32) -> Result<()> {
        if let Some((_, Stored { members: Members::Import { batch, .. }, .. })) =
            self.catalogue.collections.get(&id)
        {
            let rows = self.catalogue.batch(*batch);
            self.delete(&rows.iter().map(|row| row.number).collect::<Vec<_>>())?;
        }
        if let Some(&(volume, _)) = self.catalogue.collections.get(&id) {
            self.overwrite(volume, Vec::new(), &[Key::collection(id)])?;
            self.catalogue.collections.remove(&id);
        }
        Ok(())
    }

    fn change_members(&mut self, id: u32, change: impl FnOnce(Vec<u32>) -> Vec<u32>) -> Result<()> {
        self.change_collection(id, |stored| match stored.members {
            Members::Picked(members) => {
                Stored { members: Members::Picked(change(members)), ..stored }
            }
            Members::Import { .. } => stored,
        })
    }

    fn change_collection(&mut self, id: u32, change: impl FnOnce(Stored) -> Stored) -> Result<()> {
        let Some((volume, stored)) = self.catalogue.collections.get(&id).cloned() else {
            return Ok(());
        };
        let stored = change(stored);
        self.overwrite(volume, vec![Record::Collection(stored.clone()).seal()], &[])?;
        self.catalogue.collections.insert(id, (volume, stored));
        Ok(())
    }
}

fn sorted(mut numbers: Vec<u32>) -> Vec<u32> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
