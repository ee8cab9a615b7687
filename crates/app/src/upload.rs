//! A file that the player has chosen.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

/// An open file, or the bytes of one. It is read in a job.
pub(crate) struct Upload {
    /// Empty if the shell did not say.
    pub(crate) name: String,
    pub(crate) size: u64,
    pub(crate) source: Box<dyn Read + Send>,
}

impl Upload {
    pub(crate) fn open(path: &Path, name: String) -> io::Result<Self> {
        // Opening a pipe would hold up the UI thread for as long as nothing writes to it.
        let size = Some(fs::metadata(path)?).filter(fs::Metadata::is_file).map(|file| file.len());
        let size = size.ok_or(ErrorKind::InvalidInput)?;
        Ok(Self { name, size, source: Box::new(File::open(path)?) })
    }

    pub(crate) fn of_bytes(bytes: Vec<u8>) -> Self {
        Self { name: String::new(), size: bytes.len() as u64, source: Box::new(Cursor::new(bytes)) }
    }
}
