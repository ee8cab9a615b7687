//! A backup: the save folder as one `.tar.gz`, whatever documents and databases it holds.
//!
//! Restoring unpacks it beside the saves first. One rename then commits to it, and if a kill comes
//! after that, the next opening finishes the exchange.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::Access;
use super::folder::sync;
use crate::job::Stop;

/// The most bytes of a backup, which is the most that a shell hands over.
pub(crate) const MOST_PACKED_BYTES: u64 = 256 << 20;
/// The most bytes that it may unpack to.
pub(crate) const MOST_BYTES: u64 = 4 << 30;
const MOST_FILES: usize = 1_000_000;

/// The archive's first file.
const MANIFEST: &str = "stonestairs-backup.json";
const MANIFEST_BYTES: u64 = 4096;
/// The backup that waits for the shell to copy it.
const PACKED: &str = "backup.new";
/// The folder of an unpacked backup: until the player agrees, then while the old files go, and then
/// while its own move in.
const UNPACKED: &str = "restore.new";
const COMMITTED: &str = "restore.committed";
const MOVING: &str = "restore.moving";

#[derive(Serialize, Deserialize)]
struct Manifest {
    /// The app's.
    version: [u32; 3],
    date: NaiveDate,
    files: usize,
    bytes: u64,
}

/// Why a backup was not made or not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NotABackup,
    Damaged,
    Newer,
    TooLarge,
    /// The save folder could not be read or written.
    Storage,
}

fn version() -> [u32; 3] {
    [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .map(|number| number.parse().unwrap_or(0))
}

/// Whether a file of the folder is the player's data. Its name can't lead out of the folder.
fn is_data(name: &str) -> bool {
    let Some((stem, ending)) = name.rsplit_once('.') else { return false };
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
    [stem, ending].iter().all(|part| !part.is_empty() && part.chars().all(is_plain))
        && ![UNPACKED, COMMITTED, MOVING].contains(&name)
        && ending != "new"
        && !ending.starts_with("damaged")
}

fn data_files(folder: &Path) -> io::Result<Vec<(String, u64)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_data(&name) && entry.file_type()?.is_file() {
            files.push((name, entry.metadata()?.len()));
        }
    }
    Ok(files)
}

/// A stream that fails once its job is no longer wanted.
struct Stoppable<'a, R>(R, Stop<'a>);

impl<R: Read> Read for Stoppable<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1() { Err(io::Error::other("stopped")) } else { self.0.read(buffer) }
    }
}

/// Packs the folder as it is at one moment, and gives the file's path.
pub(crate) fn pack(access: &Access, date: NaiveDate, stop: Stop) -> Result<PathBuf, Refusal> {
    let (folder, _turn) = access.folder().zip(access.take_turn()).ok_or(Refusal::Storage)?;
    let _frozen = access.queue.freeze().map_err(|_| Refusal::Storage)?;
    let files = data_files(folder).map_err(|_| Refusal::Storage)?;
    let bytes = files.iter().map(|(_, bytes)| bytes).sum();
    let manifest = Manifest { version: version(), date, files: files.len(), bytes };
    manifest.check()?;
    let path = folder.join(PACKED);
    let write = || -> io::Result<u64> {
        let file = BufWriter::new(File::create(&path)?);
        let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        let json = serde_json::to_vec(&manifest)?;
        archive.append_data(&mut header(json.len() as u64), MANIFEST, &json[..])?;
        for (name, bytes) in &files {
            let file = Stoppable(File::open(folder.join(name))?, &|| stop() || access.is_closing());
            archive.append_data(&mut header(*bytes), name, file)?;
        }
        Ok(archive.into_inner()?.finish()?.into_inner()?.metadata()?.len())
    };
    let refusal = match write() {
        Ok(..=MOST_PACKED_BYTES) => return Ok(path),
        Ok(_) => Refusal::TooLarge,
        Err(_) => Refusal::Storage,
    };
    let _ = fs::remove_file(path);
    Err(refusal)
}

fn header(bytes: u64) -> tar::Header {
    let mut header = tar::Header::new_ustar();
    header.set_size(bytes);
    header.set_mode(0o644);
    header
}

impl Manifest {
    fn check(&self) -> Result<(), Refusal> {
        if self.version > version() {
            Err(Refusal::Newer)
        } else if self.bytes > MOST_BYTES || self.files > MOST_FILES {
            Err(Refusal::TooLarge)
        } else {
            Ok(())
        }
    }
}

/// Unpacks and checks a backup without touching the saves, and gives its date.
pub(crate) fn unpack(access: &Access, source: impl Read, stop: Stop) -> Result<NaiveDate, Refusal> {
    let (folder, _turn) = access.folder().zip(access.take_turn()).ok_or(Refusal::Storage)?;
    let target = folder.join(UNPACKED);
    let _ = fs::remove_dir_all(&target);
    fs::create_dir(&target).map_err(|_| Refusal::Storage)?;
    let outcome = unpack_into(&target, Stoppable(source, &|| stop() || access.is_closing()));
    if outcome.is_err() {
        let _ = fs::remove_dir_all(target);
    }
    outcome
}

fn unpack_into(target: &Path, source: impl Read) -> Result<NaiveDate, Refusal> {
    let mut archive = tar::Archive::new(GzDecoder::new(source));
    // Raw, since the entries that carry long names would be read into memory at any length.
    let mut entries = archive.entries().map_err(|_| Refusal::NotABackup)?.raw(true);
    let first =
        entries.next().and_then(Result::ok).filter(|it| *it.path_bytes() == *MANIFEST.as_bytes());
    let first = first.ok_or(Refusal::NotABackup)?.take(MANIFEST_BYTES);
    let manifest: Manifest = serde_json::from_reader(first).map_err(|_| Refusal::Damaged)?;
    manifest.check()?;
    let mut left = manifest.bytes;
    for _ in 0..manifest.files {
        let mut entry = entries.next().and_then(Result::ok).ok_or(Refusal::Damaged)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        left = left.checked_sub(entry.size()).filter(|_| is_data(&name)).ok_or(Refusal::Damaged)?;
        let mut file = File::create(target.join(name)).map_err(|_| Refusal::Storage)?;
        // Only the system's errors have a number, and a bad archive causes none.
        let copied = io::copy(&mut entry, &mut file).and_then(|_| file.sync_all());
        copied
            .map_err(|error| error.raw_os_error().map_or(Refusal::Damaged, |_| Refusal::Storage))?;
    }
    // The checksum of the whole is after the archive's closing blocks.
    let mut rest = archive.into_inner().take(1 << 20);
    io::copy(&mut rest, &mut io::sink()).map_err(|_| Refusal::Damaged)?;
    if left == 0 && rest.limit() > 0 { Ok(manifest.date) } else { Err(Refusal::Damaged) }
}

/// Removes a backup that was unpacked and is not wanted.
pub(crate) fn discard(access: &Access) {
    if let Some((folder, _turn)) = access.folder().zip(access.take_turn()) {
        let _ = fs::remove_dir_all(folder.join(UNPACKED));
    }
}

/// Puts the unpacked backup in the saves' place, and closes the store.
pub(crate) fn restore(access: &Access) -> Result<(), Refusal> {
    let folder = access.folder().ok_or(Refusal::Storage)?;
    sync(&folder.join(UNPACKED));
    fs::rename(folder.join(UNPACKED), folder.join(COMMITTED)).map_err(|_| Refusal::Storage)?;
    // After an error the next opening tries again, and tells the player if it fails too.
    access.queue.close_after(|| drop(tidy(folder)));
    Ok(())
}

/// Finishes a restoring that has been committed to, and removes what else a backup has left.
pub(super) fn tidy(folder: &Path) -> io::Result<()> {
    let _ = fs::remove_file(folder.join(PACKED));
    let _ = fs::remove_dir_all(folder.join(UNPACKED));
    let (committed, moving) = (folder.join(COMMITTED), folder.join(MOVING));
    if committed.exists() {
        sync(folder);
        data_files(folder)?.iter().try_for_each(|(name, _)| fs::remove_file(folder.join(name)))?;
        sync(folder);
        fs::rename(committed, &moving)?;
    }
    let files = match data_files(&moving) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        files => files?,
    };
    files.iter().try_for_each(|(name, _)| fs::rename(moving.join(name), folder.join(name)))?;
    sync(folder);
    fs::remove_dir_all(moving)
}
