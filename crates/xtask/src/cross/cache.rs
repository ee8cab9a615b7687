//! Downloads and standard libraries, kept outside the checkout so that every clone shares them.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::output::show;

/// A folder that `fill` fills once for each `key`. One that was left half done is made again.
pub(crate) fn entry(
    name: &str,
    key: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    entry_in(&cache.join("stonestairs"), name, key, fill)
}

fn entry_in(
    cache: &Path,
    name: &str,
    key: impl Hash,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let folder = cache.join(format!("{name}-{:016x}", hasher.finish()));
    fs::create_dir_all(cache).with_context(|| format!("could not make {}", cache.display()))?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    lock.lock()?;
    let stamp = folder.join("complete");
    if !stamp.exists() {
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        show(&format!("Preparing {}, once.", folder.display()));
        fill(&folder)?;
        fs::write(stamp, "")?;
    }
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn an_entry_is_filled_until_that_succeeds_and_anew_for_another_key() {
        let cache = tempfile::tempdir().unwrap();
        let interrupted = |folder: &Path| {
            fs::write(folder.join("half"), "")?;
            bail!("interrupted")
        };
        assert!(entry_in(cache.path(), "tool", 1, interrupted).is_err());
        let folder = entry_in(cache.path(), "tool", 1, |_| Ok(())).unwrap();
        assert!(!folder.join("half").exists());
        assert_eq!(entry_in(cache.path(), "tool", 1, interrupted).unwrap(), folder);
        assert!(entry_in(cache.path(), "tool", 2, interrupted).is_err());
    }
}
