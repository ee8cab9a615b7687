//! The files of a save folder: the two copies of each document, and the lock between processes.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{Document, SaveProblem, envelope};

const CURRENT: &str = "save";
const PREVIOUS: &str = "previous";
const TEMPORARY: &str = "new";

pub(super) struct Folder {
    path: PathBuf,
    lock: OnceLock<File>,
}

/// What reading a document gave.
pub(crate) struct Reading<T> {
    pub(super) value: Option<T>,
    pub(super) trouble: Option<SaveProblem>,
    /// False where a save would destroy a file that this release could not read.
    pub(super) may_write: bool,
}

enum Found<T> {
    Sound(T),
    Missing,
    Damaged,
    Newer,
    Unreadable,
}

impl Folder {
    pub(super) fn new(path: &Path) -> Self {
        // A folder that can't be made is reported by `claim`. It is made here so that two
        // spellings of one folder compare equal.
        let _ = fs::create_dir_all(path);
        Self { path: path.canonicalize().unwrap_or_else(|_| path.into()), lock: OnceLock::new() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Makes this process the folder's only writer. The system frees the lock if it is killed.
    pub(super) fn claim(&self) -> Result<(), SaveProblem> {
        if self.lock.get().is_some() {
            return Ok(());
        }
        let file = fs::create_dir_all(&self.path)
            .and_then(|()| {
                File::options()
                    .create(true)
                    .write(true)
                    .truncate(false)
                    .open(self.path.join("lock"))
            })
            .map_err(|_| SaveProblem::CannotWrite)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(SaveProblem::InUse),
            // On a file system without locks, saving unguarded beats never saving.
            Ok(()) | Err(TryLockError::Error(_)) => self.lock.get_or_init(|| file),
        };
        Ok(())
    }

    /// Lets the next writer in. Closing the file would not, while a forked child shares it.
    pub(super) fn release(&self) {
        if let Some(file) = self.lock.get() {
            let _ = file.unlock();
        }
    }

    pub(super) fn holds(&self, name: &str) -> bool {
        [CURRENT, PREVIOUS].iter().any(|copy| self.file(name, copy).exists())
    }

    /// The names of its files. There are none if it can't be listed.
    pub(super) fn files(&self) -> BTreeSet<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub(super) fn names(&self) -> BTreeSet<String> {
        let name = |file: &String| {
            let (name, copy) = file.rsplit_once('.')?;
            [CURRENT, PREVIOUS].contains(&copy).then(|| name.into())
        };
        self.files().iter().filter_map(name).collect()
    }

    /// Deletes a document. The current copy goes last, so that a kill brings no older one back.
    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        for copy in [TEMPORARY, PREVIOUS, CURRENT] {
            match fs::remove_file(self.file(name, copy)) {
                Err(error) if !is_absence(&error) => return Err(error),
                _ => {}
            }
        }
        sync(&self.path);
        Ok(())
    }

    /// Reads the best copy of a document, and sets damaged ones aside.
    pub(super) fn read<T: Document>(&self, name: &str) -> Reading<T> {
        let copies = [CURRENT, PREVIOUS].map(|copy| (copy, self.examine::<T>(name, copy)));
        if copies.iter().any(|(_, found)| matches!(found, Found::Newer)) {
            return Reading {
                value: None,
                trouble: Some(SaveProblem::NewerVersion),
                may_write: false,
            };
        }
        let mut may_write = true;
        for (copy, found) in &copies {
            may_write &= match found {
                Found::Damaged => self.set_aside(name, copy).is_ok(),
                Found::Unreadable => false,
                _ => true,
            };
        }
        let (value, trouble) = match copies.map(|(_, found)| found) {
            // A kill between the two renames of a save leaves the last whole one as the previous.
            [Found::Sound(value), _] | [Found::Missing, Found::Sound(value)] => (Some(value), None),
            [_, Found::Sound(value)] => (Some(value), Some(SaveProblem::FellBack)),
            [Found::Damaged, _] | [_, Found::Damaged] => (None, Some(SaveProblem::BothDamaged)),
            _ => (None, None),
        };
        Reading { value, trouble, may_write }
    }

    fn examine<T: Document>(&self, name: &str, copy: &str) -> Found<T> {
        let bytes = match fs::read(self.file(name, copy)) {
            Ok(bytes) => bytes,
            Err(error) if is_absence(&error) => return Found::Missing,
            Err(_) => return Found::Unreadable,
        };
        match envelope::unseal(&bytes) {
            Some((version, _)) if version > T::VERSION => Found::Newer,
            Some((_, json)) => serde_json::from_slice(json).map_or(Found::Damaged, Found::Sound),
            None => Found::Damaged,
        }
    }

    fn set_aside(&self, name: &str, copy: &str) -> io::Result<()> {
        if self.lock.get().is_none() {
            return Err(ErrorKind::ResourceBusy.into());
        }
        let free = (1..u32::MAX)
            .map(|number| self.file(name, &format!("damaged-{number}")))
            .find(|path| !path.exists())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.file(name, copy), free)
    }

    /// Replaces a document. Nothing that exists is touched until the new bytes are on the disk.
    pub(super) fn write(&self, name: &str, bytes: &[u8], both_copies: bool) -> io::Result<()> {
        let (current, previous) = (self.file(name, CURRENT), self.file(name, PREVIOUS));
        let mut staged = self.stage(name, bytes)?;
        if both_copies {
            // The previous copy goes first: a death in the current one then has no way back.
            fs::rename(&staged, previous)?;
            crash_point();
            sync(&self.path);
            staged = self.stage(name, bytes)?;
        } else if let Err(error) = fs::rename(&current, previous)
            && !is_absence(&error)
        {
            return Err(error);
        }
        crash_point();
        fs::rename(staged, current)?;
        crash_point();
        sync(&self.path);
        Ok(())
    }

    fn stage(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.file(name, TEMPORARY);
        let written = File::create(&path).and_then(|mut file| {
            crash_point();
            file.write_all(bytes)?;
            crash_point();
            file.sync_all()
        });
        if written.is_err() {
            // Half a file would only take room on a disk that is probably full.
            let _ = fs::remove_file(&path);
        }
        written.map(|()| path)
    }

    fn file(&self, name: &str, copy: &str) -> PathBuf {
        self.path.join(format!("{name}.{copy}"))
    }
}

/// A moment in a save at which a test can have the process killed.
fn crash_point() {
    #[cfg(test)]
    super::tests::kills::pass_crash_point();
}

/// Makes renames outlast a power cut, where the system can sync a folder (Windows can't).
pub(super) fn sync(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
