//! A long list inside a document, whose saves cost the same however long it grows.
//!
//! Entries are numbered from zero. Each full page of them is sealed into a file that never changes
//! again; the document holds only the count of pages, the newest entries and what was removed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::queue::{SaveMode, lock};
use super::{Access, Document, SaveProblem, Store};

/// One bit of a removal mask for each entry of a page.
const PAGE_SIZE: u32 = u32::BITS;
/// Far beyond any player's reach, and low enough that ids and walks over pages stay small.
const MOST_PAGES: u32 = 1 << 16;
/// Enough for a screenful that straddles pages, and the entry opened from it.
const CACHED_PAGES: usize = 4;

/// What a [`History`] holds. Its `VERSION` is that of the page files.
pub(crate) trait Entry: Document + Sync {
    /// What the page files' names begin with, such as `runs`.
    const PAGES: &'static str;
    /// The name of the document that holds the list.
    const OWNER: &'static str;
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Page<T>(Arc<Vec<Arc<T>>>);

impl<T: Entry> Document for Page<T> {
    const VERSION: u32 = T::VERSION;
}

/// An append-mostly list. Keep it in a document, and save that after `push`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "T: Deserialize<'de>"))]
pub(crate) struct History<T> {
    /// Keeps these pages apart from those of a history whose document was lost or is newer.
    series: u32,
    #[serde(deserialize_with = "page_count")]
    sealed: u32,
    #[serde(deserialize_with = "unsealed_page")]
    recent: Page<T>,
    /// For each page that has lost entries, a bit for each of them.
    removed: Arc<BTreeMap<u32, u32>>,
    #[serde(skip)]
    cache: Arc<Cache<T>>,
}

/// What a folder has of a [`History`]: entries with their ids, oldest first.
pub(crate) struct Recovered<T> {
    pub(crate) listed: Vec<(u32, Arc<T>)>,
    /// Those on pages that the list does not count.
    pub(crate) strays: Vec<(u32, Arc<T>)>,
    /// The names of all the pages.
    pub(crate) pages: Vec<String>,
}

type Cache<T> = Mutex<VecDeque<(u32, Page<T>)>>;

impl<T: Entry> History<T> {
    /// Adds the newest entry, and gives its id, which is never used again.
    pub(crate) fn push(&mut self, store: &mut Store, entry: T) -> u32 {
        let id = self.next_id();
        Arc::make_mut(&mut self.recent.0).push(Arc::new(entry));
        if self.recent.0.len() == PAGE_SIZE as usize {
            while self.sealed == 0 && store.queue.holds(&self.page_name(0)) {
                self.series = self.series.wrapping_add(1);
            }
            let page = std::mem::take(&mut self.recent);
            store.keep(&self.page_name(self.sealed), page, SaveMode::Page(T::OWNER));
            self.sealed += 1;
        }
        id
    }

    pub(crate) fn next_id(&self) -> u32 {
        self.sealed * PAGE_SIZE + self.recent.0.len() as u32
    }

    /// The series and number of every page of this kind in the folder, whichever list it is of.
    pub(crate) fn pages_in(access: &Access) -> BTreeSet<(u32, u32)> {
        let page = |name: &String| {
            let (series, number) =
                name.strip_prefix(T::PAGES)?.strip_prefix('-')?.split_once('-')?;
            Some((series.parse().ok()?, number.parse().ok().filter(|&it| it < MOST_PAGES)?))
        };
        access
            .queue
            .folder
            .iter()
            .flat_map(|folder| folder.names())
            .filter_map(|name| page(&name))
            .collect()
    }

    /// Reads all that the folder has of the list, in a job.
    pub(crate) fn recover(&self, access: &Access) -> Result<Recovered<T>, SaveProblem> {
        let (mut listed, mut strays, mut pages) = (Vec::new(), Vec::new(), Vec::new());
        let numbered = |number: u32, page: &Page<T>| (number * PAGE_SIZE..).zip(page.0.to_vec());
        for (series, number) in Self::pages_in(access) {
            let name = format!("{}-{series}-{number}", T::PAGES);
            let entries = numbered(number, &access.read(&name)?.unwrap_or_default());
            if series == self.series && number < self.sealed {
                listed.extend(entries);
            } else {
                // The list's own newest entries may be on a page that it does not count yet.
                strays.extend(
                    entries.filter(|&(id, _)| series != self.series || id >= self.next_id()),
                );
            }
            pages.push(name);
        }
        listed.extend(numbered(self.sealed, &self.recent));
        listed.retain(|&(id, _)| self.contains(id));
        Ok(Recovered { listed, strays, pages })
    }

    pub(crate) fn len(&self) -> usize {
        let removed: usize = self
            .removed
            .range(..=self.sealed)
            .map(|(&page, mask)| (mask & self.filled(page)).count_ones() as usize)
            .sum();
        (self.sealed * PAGE_SIZE) as usize + self.recent.0.len() - removed
    }

    /// Up to `count` entries with their ids, newest first, after skipping the newest `skip`.
    ///
    /// Only the pages that they lie on are read. Entries of a page that is lost are left out.
    pub(crate) fn newest(
        &self,
        store: &mut Store,
        skip: usize,
        count: usize,
    ) -> Vec<(u32, Arc<T>)> {
        let mut skip = skip;
        let ids = (0..=self.sealed).rev().flat_map(|page| {
            let present = self.present(page);
            let skipped = skip.min(present.count_ones() as usize);
            skip -= skipped;
            let slots = if skipped == present.count_ones() as usize { 0 } else { PAGE_SIZE };
            let slots = (0..slots).rev().filter(move |slot| present >> slot & 1 == 1);
            slots.skip(skipped).map(move |slot| page * PAGE_SIZE + slot)
        });
        ids.take(count).filter_map(|id| Some((id, self.get(store, id)?))).collect()
    }

    pub(crate) fn get(&self, store: &mut Store, id: u32) -> Option<Arc<T>> {
        let page = self.contains(id).then(|| self.page(store, id / PAGE_SIZE))?;
        page.0.get((id % PAGE_SIZE) as usize).cloned()
    }

    /// Takes an entry off the list, and says whether it was on it, as release 0.1.0 did.
    #[cfg(test)]
    pub(crate) fn remove(&mut self, id: u32) -> bool {
        let contained = self.contains(id);
        if contained {
            let mask = Arc::make_mut(&mut self.removed).entry(id / PAGE_SIZE).or_default();
            *mask |= 1 << (id % PAGE_SIZE);
        }
        contained
    }

    fn contains(&self, id: u32) -> bool {
        self.present(id / PAGE_SIZE) >> (id % PAGE_SIZE) & 1 == 1
    }

    /// A bit for each entry that was ever put on a page.
    fn filled(&self, page: u32) -> u32 {
        match page.cmp(&self.sealed) {
            std::cmp::Ordering::Less => u32::MAX,
            std::cmp::Ordering::Equal => (1 << self.recent.0.len()) - 1,
            std::cmp::Ordering::Greater => 0,
        }
    }

    fn present(&self, page: u32) -> u32 {
        self.filled(page) & !self.removed.get(&page).unwrap_or(&0)
    }

    fn page(&self, store: &mut Store, number: u32) -> Page<T> {
        if number == self.sealed {
            return self.recent.clone();
        }
        let mut cache = lock(&self.cache);
        if let Some((_, page)) = cache.iter().find(|(cached, _)| *cached == number) {
            return page.clone();
        }
        let page: Page<T> = store.load(&self.page_name(number)).unwrap_or_default();
        cache.push_front((number, page.clone()));
        cache.truncate(CACHED_PAGES);
        page
    }

    fn page_name(&self, number: u32) -> String {
        format!("{}-{}-{number}", T::PAGES, self.series)
    }
}

fn page_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let count = u32::deserialize(deserializer)?;
    if count <= MOST_PAGES { Ok(count) } else { Err(de::Error::custom("too many pages")) }
}

fn unsealed_page<'de, D, T>(deserializer: D) -> Result<Page<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let page = Page::deserialize(deserializer)?;
    let fits = page.0.len() < PAGE_SIZE as usize;
    if fits { Ok(page) } else { Err(de::Error::custom("a full page is not sealed")) }
}

// Deriving these four would ask the same of `T`, which is only ever shared.
impl<T> Clone for Page<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Default for Page<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T> Clone for History<T> {
    fn clone(&self) -> Self {
        Self {
            recent: self.recent.clone(),
            removed: Arc::clone(&self.removed),
            cache: Arc::clone(&self.cache),
            ..*self
        }
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            series: 0,
            sealed: 0,
            recent: Page::default(),
            removed: Arc::default(),
            cache: Arc::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::tempdir;

    use super::super::SaveProblem;
    use super::super::tests::{files, settle};
    use super::*;

    impl Document for u32 {
        const VERSION: u32 = 1;
    }

    impl Entry for u32 {
        const PAGES: &'static str = "numbers";
        const OWNER: &'static str = "list";
    }

    impl Document for History<u32> {
        const VERSION: u32 = 1;
    }

    fn filled(store: &mut Store, entries: impl IntoIterator<Item = u32>) -> History<u32> {
        let mut history = History::default();
        for entry in entries {
            history.push(store, entry);
        }
        store.save("list", history.clone());
        settle(store);
        history
    }

    fn listed(history: &History<u32>, store: &mut Store, skip: usize, count: usize) -> Vec<u32> {
        history.newest(store, skip, count).into_iter().map(|(_, entry)| *entry).collect()
    }

    #[test]
    fn every_window_agrees_with_a_plain_list_after_removals_and_a_restart() {
        let folder = tempdir().unwrap();
        let mut store = Store::open(Some(folder.path()));
        let mut history = filled(&mut store, 0..140);
        let is_removed = |id: &u32| id % 7 == 6 || (32..64).contains(id);
        for id in (0..140).filter(is_removed) {
            assert!(history.remove(id) && !history.remove(id));
        }
        assert!(!history.remove(140) && !history.remove(u32::MAX));
        assert_eq!(history.push(&mut store, 140), 140);
        store.save("list", history);

        let mut store = Store::open(Some(folder.path()));
        let history: History<u32> = store.load("list").unwrap();
        let expected: Vec<u32> = (0..=140).rev().filter(|id| !is_removed(id)).collect();
        assert_eq!(history.len(), expected.len());
        for skip in 0..expected.len() + 2 {
            let window: Vec<_> = expected.iter().copied().skip(skip).take(20).collect();
            assert_eq!(listed(&history, &mut store, skip, 20), window);
        }
        for id in 0..150 {
            let entry = history.get(&mut store, id).map(|entry| *entry);
            assert_eq!(entry, expected.contains(&id).then_some(id));
        }
    }

    #[test]
    fn the_document_stays_small() {
        let mut store = Store::open(None);
        let history = filled(&mut store, 0..10_015);
        assert!(serde_json::to_vec(&history).unwrap().len() < 256);
        assert_eq!(listed(&history, &mut store, 10_013, 20), [1, 0]);
    }

    #[test]
    fn a_document_is_not_written_ahead_of_its_pages() {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("numbers-0-0.new")).unwrap();
        let mut store = Store::open(Some(folder.path()));
        let history = filled(&mut store, 0..33);
        assert_eq!(store.take_troubles(), [SaveProblem::CannotWrite]);
        assert!(!folder.path().join("list.save").exists());
        assert_eq!(listed(&history, &mut store, 0, 99).len(), 33);
    }

    #[test]
    fn a_page_that_cannot_be_written_holds_back_no_other_document() {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("numbers-0-0.new")).unwrap();
        let mut store = Store::open(Some(folder.path()));
        filled(&mut store, 0..33);
        store.save("other", 7_u32);
        settle(&mut store);
        assert!(folder.path().join("other.save").exists());
    }

    #[test]
    fn a_fresh_history_leaves_the_pages_of_a_lost_one() {
        let folder = tempdir().unwrap();
        let mut store = Store::open(Some(folder.path()));
        let lost = filled(&mut store, 0..32);
        let fresh = filled(&mut store, 100..132);
        assert_eq!(listed(&lost, &mut store, 0, 1), [31]);
        assert_eq!(listed(&fresh, &mut store, 0, 1), [131]);
    }

    #[test]
    fn a_damaged_page_has_a_second_copy_and_a_lost_one_spares_the_rest() {
        let folder = tempdir().unwrap();
        let mut store = Store::open(Some(folder.path()));
        let history = filled(&mut store, 0..65);
        for file in ["numbers-0-0.save", "numbers-0-1.save", "numbers-0-1.previous"] {
            fs::write(folder.path().join(file), "damaged").unwrap();
        }
        let expected: Vec<_> = [64].into_iter().chain((0..32).rev()).collect();
        assert_eq!(listed(&history, &mut store, 0, 99), expected);
        assert_eq!(store.take_troubles(), [SaveProblem::BothDamaged, SaveProblem::FellBack]);
        assert_eq!(files(folder.path()).values().filter(|bytes| *bytes == b"damaged").count(), 3);
    }
}
