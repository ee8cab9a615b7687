//! Volumes as redb files, `library-N.redb`.
//!
//! A file is open only for the length of one call. So a phone that ends the app, or backs it up,
//! nearly always finds the files closed, and a failed write leaves no handle to mend.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::Bound;
use std::path::{Path, PathBuf};

use redb::{
    Builder, DatabaseError, ReadOnlyTable, ReadableDatabase, ReadableTable, TableDefinition,
};

use super::{FINISHED, PREFIX, Storage, volume_of};
use crate::error::{Error, Result};
use crate::record::{FORMAT, Key, Record, Sealed};

const RECORDS: TableDefinition<u64, &[u8]> = TableDefinition::new("records");
const CACHE_BYTES: usize = 8 * 1024 * 1024;
const UNFINISHED: &str = "redb.new";

/// What opening a library found amiss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// How many files were damaged. Their sound games were recovered, and they were set aside.
    pub damaged: usize,
    /// How many files were missing.
    pub missing: usize,
}

pub(crate) struct Files(PathBuf);

impl Files {
    /// Gives the volumes in a folder, and removes any that a kill left unfinished.
    pub(crate) fn open(folder: &Path) -> Result<(Self, Vec<u32>)> {
        let mut volumes = Vec::new();
        for file in fs::read_dir(folder)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if volume_of(&name, UNFINISHED).is_some() {
                fs::remove_file(file.path())?;
            }
            volumes.extend(volume_of(&name, FINISHED));
        }
        volumes.sort_unstable();
        Ok((Self(folder.into()), volumes))
    }

    /// Checks a whole volume, and only then visits its records.
    pub(crate) fn load(&self, volume: u32, mut visit: impl FnMut(Record<'_>)) -> Result<()> {
        self.with_records(volume, true, |records| {
            for entry in records.range(..).map_err(failure)? {
                let (_, bytes) = entry.map_err(failure)?;
                visit(understood(Record::unseal(bytes.value()).ok_or(Error::Damaged)?)?);
            }
            Ok(())
        })
    }

    /// Sets a damaged volume aside, and makes a new one of the sound records in its bytes.
    pub(crate) fn salvage(&mut self, volume: u32) -> Result<()> {
        let bytes = fs::read(self.path(volume, FINISHED))?;
        let mut sound = BTreeMap::new();
        let found = (0..bytes.len()).filter_map(|at| Some((at, Record::unseal(&bytes[at..])?)));
        for (at, record) in found {
            sound.insert(understood(record)?.key(), at);
        }
        let names = (1..).map(|number| self.path(volume, &format!("damaged-{number}")));
        fs::write({ names }.find(|path| !path.exists()).unwrap_or_default(), &bytes)?;
        let format = Record::Format(FORMAT);
        sound.remove(&format.key());
        let records = sound.values().filter_map(|&at| Record::unseal(&bytes[at..]));
        self.create(volume, &mut [format].into_iter().chain(records).map(|it| Ok(it.seal())))
    }

    fn path(&self, volume: u32, ending: &str) -> PathBuf {
        self.0.join(format!("{PREFIX}{volume}.{ending}"))
    }

    fn with_records<T>(
        &self,
        volume: u32,
        is_checked: bool,
        read: impl FnOnce(ReadOnlyTable<u64, &'static [u8]>) -> Result<T>,
    ) -> Result<T> {
        let (path, mut builder) = (self.path(volume, FINISHED), builder());
        builder.set_check_integrity_on_open(is_checked);
        let database: Box<dyn ReadableDatabase> = match builder.open_read_only(&path) {
            Ok(database) => Box::new(database),
            Err(error @ DatabaseError::DatabaseAlreadyOpen) => return Err(failure(error)),
            // A write was cut short, which only a writer can put right.
            Err(_) => Box::new(builder.open(&path).map_err(failure)?),
        };
        read(database.begin_read().map_err(failure)?.open_table(RECORDS).map_err(failure)?)
    }

    /// Has `fill` write a new file, which then takes the volume's place.
    fn replace(&self, volume: u32, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let draft = self.path(volume, UNFINISHED);
        let outcome =
            fill(&draft).and_then(|()| Ok(fs::rename(&draft, self.path(volume, FINISHED))?));
        if outcome.is_err() {
            let _ = fs::remove_file(draft);
        }
        self.sync();
        outcome
    }

    /// Makes a rename or a removal outlast a power cut, where the system can sync a folder.
    fn sync(&self) {
        let _ = File::open(&self.0).and_then(|folder| folder.sync_all());
    }
}

impl Storage for Files {
    fn create(
        &mut self,
        volume: u32,
        records: &mut dyn Iterator<Item = Result<Sealed>>,
    ) -> Result<()> {
        self.replace(volume, |draft| fill(draft, records))
    }

    fn write(&mut self, volume: u32, put: &[Sealed], removed: &[Key]) -> Result<()> {
        let database = builder().open(self.path(volume, FINISHED)).map_err(failure)?;
        let transaction = database.begin_write().map_err(failure)?;
        let mut records = transaction.open_table(RECORDS).map_err(failure)?;
        for key in removed {
            records.remove(key.0).map_err(failure)?;
        }
        for (key, bytes) in put {
            records.insert(key.0, &bytes[..]).map_err(failure)?;
        }
        drop(records);
        transaction.commit().map_err(failure)
    }

    fn read(&self, volume: u32, keys: &[Key]) -> Result<Vec<Vec<u8>>> {
        self.with_records(volume, false, |records| {
            let read = |key: &Key| {
                Ok(records.get(key.0).map_err(failure)?.ok_or(Error::Damaged)?.value().to_vec())
            };
            keys.iter().map(read).collect()
        })
    }

    fn remove(&mut self, volume: u32) -> Result<()> {
        fs::remove_file(self.path(volume, FINISHED))?;
        self.sync();
        Ok(())
    }

    fn rewrite(&mut self, volume: u32) -> Result<()> {
        self.replace(volume, |draft| {
            self.with_records(volume, false, |records| {
                let copies = records.range(..).map_err(failure)?.map(|entry| {
                    let (key, bytes) = entry.map_err(failure)?;
                    Ok((Key(key.value()), bytes.value().to_vec()))
                });
                fill(draft, &mut copies.filter(|it| !matches!(it, Ok((Key::HAS_TRACES, _)))))
            })
        })
    }
}

fn builder() -> Builder {
    let mut builder = Builder::new();
    builder.set_cache_size(CACHE_BYTES);
    builder
}

fn fill(path: &Path, records: &mut dyn Iterator<Item = Result<Sealed>>) -> Result<()> {
    let database = builder().create(path).map_err(failure)?;
    let transaction = database.begin_write().map_err(failure)?;
    let mut table = transaction.open_table(RECORDS).map_err(failure)?;
    // A cursor fills each page, where inserting would leave it half empty.
    let mut end = table.upper_bound_mut(Bound::<u64>::Unbounded).map_err(failure)?;
    for record in records {
        let (key, bytes) = record?;
        end.insert_before(key.0, &bytes[..]).map_err(failure)?;
    }
    end.close().map_err(failure)?;
    drop(table);
    transaction.commit().map_err(failure)?;
    database.close().map_err(failure)
}

fn understood(record: Record<'_>) -> Result<Record<'_>> {
    match record {
        Record::Format(format) if format > FORMAT => Err(Error::Newer),
        _ => Ok(record),
    }
}

fn failure(error: impl Into<redb::Error>) -> Error {
    match error.into() {
        redb::Error::Io(error)
            if matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) =>
        {
            Error::Damaged
        }
        redb::Error::Corrupted(_)
        | redb::Error::UpgradeRequired(_)
        | redb::Error::TableDoesNotExist(_) => Error::Damaged,
        other => Error::Storage(other.to_string()),
    }
}
