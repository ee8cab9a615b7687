//! Files of JSON lines that grow as work is done, so that stopped work can go on.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(super) struct Journal(File);

impl Journal {
    /// Opens or creates a journal, and gives what it holds. A line that was cut short is dropped.
    pub(super) fn open<T: DeserializeOwned>(path: &Path) -> Result<(Self, Vec<T>)> {
        let file = File::options().read(true).append(true).create(true).open(path);
        let mut file = file.with_context(|| format!("cannot open {}", path.display()))?;
        file.try_lock().map_err(|_| anyhow!("another run is writing {}", path.display()))?;
        let mut text = String::new();
        file.read_to_string(&mut text)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let (entries, length) = parse(&text, path)?;
        file.set_len(length as u64)?;
        Ok((Self(file), entries))
    }

    pub(super) fn append(&mut self, entry: &impl Serialize) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?)
    }
}

/// The entries, and the length of the text that holds them.
fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<(Vec<T>, usize)> {
    let last_line = text.rfind('\n').map_or(0, |end| end + 1);
    let whole = if text[last_line..].starts_with('{') { &text[..last_line] } else { text };
    let entries = whole.lines().enumerate().map(|(index, line)| {
        serde_json::from_str(line)
            .with_context(|| format!("{}, line {}", path.display(), index + 1))
    });
    Ok((entries.collect::<Result<_>>()?, whole.len()))
}
