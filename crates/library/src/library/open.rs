//! Reading a library from its folder.

use std::collections::BTreeSet;
use std::path::Path;

use super::Library;
use crate::error::{Error, Result};
use crate::record::Record;
use crate::storage::MAIN;
use crate::storage::files::{Files, Losses};

impl Library {
    /// Checks every file of the library in a folder, and reads its catalogue. Only one library may
    /// be open on a folder.
    pub fn open(folder: &Path) -> Result<(Self, Losses)> {
        let (mut files, volumes) = Files::open(folder)?;
        let (mut library, mut losses) = (Self::in_memory(), Losses::default());
        for &volume in &volumes {
            match files.load(volume, |record| library.take_in(volume, record)) {
                Err(Error::Damaged) => {
                    losses.damaged += 1;
                    library.forget(volume);
                    files.salvage(volume)?;
                    files.load(volume, |record| library.take_in(volume, record))?;
                }
                outcome => outcome?,
            }
            library.state.last_collection = library.state.last_collection.max(volume);
        }
        library.catalogue.rows.sort_by_key(|row| row.number);
        library.catalogue.shrink();
        library.storage = Box::new(files);
        library.has_main = volumes.contains(&MAIN);

        let others: BTreeSet<_> = volumes.into_iter().filter(|&volume| volume != MAIN).collect();
        if others != library.state.volumes {
            let expected = std::mem::replace(&mut library.state.volumes, others);
            losses.missing = expected.difference(&library.state.volumes).count();
            losses.missing += usize::from(!library.has_main);
            // If this fails, the loss is only reported again.
            let _ = library.append(Vec::new());
        }
        Ok((library, losses))
    }

    /// The main volume comes first, and its state before all that could raise a counter.
    fn take_in(&mut self, volume: u32, record: Record<'_>) {
        match record {
            Record::Format(_) => {}
            Record::State(state) => self.state = state,
            Record::HasTraces => drop(self.with_traces.insert(volume)),
            Record::Collection(stored) => {
                self.state.last_collection = self.state.last_collection.max(stored.id);
                self.catalogue.collections.insert(stored.id, (volume, stored));
            }
            Record::Game { number, batch, card, .. } => {
                self.state.next_game = self.state.next_game.max(number.saturating_add(1));
                let row = self.catalogue.row(number, batch, volume, &card);
                self.catalogue.rows.push(row);
            }
        }
    }
}
