//! Where records are kept: in volumes, each of which changes all at once or not at all.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod files;
pub(crate) mod memory;

use crate::error::Result;
use crate::record::{Key, Sealed};

/// The volume of the player's games, small imports and picked collections. A large import has a
/// volume of its own, numbered as its collection is.
pub(crate) const MAIN: u32 = 0;

const PREFIX: &str = "library-";
const FINISHED: &str = "redb";

/// Whether a file with this name is a part of a library.
pub fn is_volume(name: &str) -> bool {
    volume_of(name, FINISHED).is_some()
}

fn volume_of(name: &str, ending: &str) -> Option<u32> {
    name.strip_prefix(PREFIX)?.strip_suffix(ending)?.strip_suffix('.')?.parse().ok()
}

pub(crate) trait Storage: Send {
    /// Makes or replaces a volume, from records in the order of their keys. An error leaves nothing.
    fn create(
        &mut self,
        volume: u32,
        records: &mut dyn Iterator<Item = Result<Sealed>>,
    ) -> Result<()>;

    fn write(&mut self, volume: u32, put: &[Sealed], removed: &[Key]) -> Result<()>;

    fn read(&self, volume: u32, keys: &[Key]) -> Result<Vec<Vec<u8>>>;

    fn remove(&mut self, volume: u32) -> Result<()>;

    /// Writes a volume afresh, so that it holds its present records and no trace of others.
    fn rewrite(&mut self, volume: u32) -> Result<()>;
}
