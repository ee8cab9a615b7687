//! Adding a file's games, all or none.
//!
//! A large import is written as a volume of its own, which one rename makes part of the library.
//! To cancel it, to undo it or to clear up after a full disk is then to remove one file.

use super::Library;
use crate::Entry;
use crate::collection::{Members, Stored};
use crate::error::{Error, Result};
use crate::record::{FORMAT, Record};
use crate::storage::MAIN;

/// The most games that imports may bring a library to.
pub const MOST_GAMES: usize = 500_000;
/// The most stones that those games may have in all.
pub const MOST_MOVES: usize = 40_000_000;

const LIMITS: Limits = Limits { games: MOST_GAMES, moves: MOST_MOVES };

struct Limits {
    games: usize,
    moves: usize,
}

/// An import of more bytes than this gets a volume of its own.
const SMALL_BYTES: usize = 256 * 1024;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The id of its collection, unless it added nothing.
    pub collection: Option<u32>,
    /// How many games it added.
    pub games: usize,
    /// How many it skipped, since the library or the import itself had them already.
    pub duplicates: usize,
}

impl Library {
    /// Adds games as they come, and makes a collection of them. After an error, whether the games'
    /// or the library's own, none is added.
    pub fn import(
        &mut self,
        name: &str,
        date: &str,
        games: impl Iterator<Item = Result<Entry>>,
    ) -> Result<Imported> {
        self.import_within(LIMITS, name, date, games)
    }

    fn import_within(
        &mut self,
        limits: Limits,
        name: &str,
        date: &str,
        games: impl Iterator<Item = Result<Entry>>,
    ) -> Result<Imported> {
        let before = self.catalogue.rows.len();
        let outcome = self.write_import(limits, name, date, games);
        if outcome.is_err() {
            self.catalogue.rows.truncate(before);
        }
        self.catalogue.shrink();
        outcome
    }

    fn write_import(
        &mut self,
        limits: Limits,
        name: &str,
        date: &str,
        games: impl Iterator<Item = Result<Entry>>,
    ) -> Result<Imported> {
        if !self.has_main {
            // Another volume without it would look like a library that has lost it.
            self.append(Vec::new())?;
        }
        let (id, batch) = (self.state.last_collection + 1, self.state.next_game);
        let stored =
            Stored { id, name: name.into(), members: Members::Import { batch, date: date.into() } };
        let (mut keys, mut duplicates) = (self.keys(), 0);
        let Self { catalogue, state, storage, .. } = self;
        let before = catalogue.rows.len();
        let mut moves: usize = catalogue.rows.iter().map(|row| catalogue.stones(row).len()).sum();
        let fresh = games.filter(|entry| {
            let is_duplicate = entry.as_ref().is_ok_and(|entry| !keys.insert(entry.card.key));
            duplicates += usize::from(is_duplicate);
            !is_duplicate
        });
        let mut records = fresh.map(|entry| {
            let entry = entry?;
            moves += entry.card.line.stones.len();
            if catalogue.rows.len() >= limits.games || moves > limits.moves {
                return Err(Error::Full);
            }
            let number = state.next_game;
            state.next_game += 1;
            let row = catalogue.row(number, batch, id, &entry.card);
            catalogue.rows.push(row);
            Ok(entry.seal(number, batch))
        });

        let (mut first, mut bytes) = (vec![Record::Collection(stored.clone()).seal()], 0);
        while bytes <= SMALL_BYTES
            && let Some(record) = records.next().transpose()?
        {
            bytes += record.1.len();
            first.push(record);
        }
        if bytes == 0 {
            return Ok(Imported { duplicates, ..Imported::default() });
        }
        state.last_collection = id;
        let volume = if bytes <= SMALL_BYTES {
            self.append(first)?;
            MAIN
        } else {
            let first = [Record::Format(FORMAT).seal()].into_iter().chain(first);
            storage.create(id, &mut first.map(Ok).chain(records))?;
            self.state.volumes.insert(id);
            // The import stands without this note, and the next opening makes it.
            let _ = self.append(Vec::new());
            id
        };
        let rows = &mut self.catalogue.rows[before..];
        rows.iter_mut().for_each(|row| row.volume = volume);
        let games = rows.len();
        self.catalogue.collections.insert(id, (volume, stored));
        Ok(Imported { collection: Some(id), games, duplicates })
    }
}

#[cfg(test)]
mod tests {
    use stonestairs_core::gomoku::Game;

    use super::*;
    use crate::{Card, Query};

    #[test]
    fn an_import_stops_at_the_first_game_past_a_limit_and_adds_nothing() {
        let mut game = Game::default();
        game.play("h8".parse().unwrap()).unwrap();
        for limits in [Limits { games: 3, ..LIMITS }, Limits { moves: 3, ..LIMITS }] {
            let (mut library, mut keys) = (Library::in_memory(), 0..);
            let entry = |key| Ok(Entry { card: Card::of(key, &game), body: String::new() });
            let outcome = library.import_within(limits, "", "", keys.by_ref().map(entry));
            assert_eq!((outcome, keys.next()), (Err(Error::Full), Some(4)));
            assert!(library.search(&Query::default()).is_empty());
        }
    }
}
