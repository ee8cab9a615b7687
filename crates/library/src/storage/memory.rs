//! Volumes that last as long as the process.

use std::collections::BTreeMap;

use super::Storage;
use crate::error::{Error, Result};
use crate::record::{Key, Sealed};

#[derive(Default)]
pub(crate) struct Memory(BTreeMap<u32, BTreeMap<Key, Vec<u8>>>);

impl Storage for Memory {
    fn create(
        &mut self,
        volume: u32,
        records: &mut dyn Iterator<Item = Result<Sealed>>,
    ) -> Result<()> {
        self.0.insert(volume, records.collect::<Result<_>>()?);
        Ok(())
    }

    fn write(&mut self, volume: u32, put: &[Sealed], removed: &[Key]) -> Result<()> {
        let records = self.0.get_mut(&volume).ok_or(Error::Damaged)?;
        for key in removed {
            records.remove(key);
        }
        records.extend(put.iter().cloned());
        Ok(())
    }

    fn read(&self, volume: u32, keys: &[Key]) -> Result<Vec<Vec<u8>>> {
        let find = |key| self.0.get(&volume)?.get(key).cloned();
        keys.iter().map(|key| find(key).ok_or(Error::Damaged)).collect()
    }

    fn remove(&mut self, volume: u32) -> Result<()> {
        self.0.remove(&volume);
        Ok(())
    }

    fn rewrite(&mut self, volume: u32) -> Result<()> {
        self.write(volume, &[], &[Key::HAS_TRACES])
    }
}
