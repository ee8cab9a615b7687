use std::ops::{Index, IndexMut};
use std::sync::Arc;

const CHUNK: usize = 1024;

/// A list whose copies share what neither has changed, so that a copy of a million items is cheap.
#[derive(Clone)]
pub(super) struct Chunks<T>(Vec<Arc<Vec<T>>>);

impl<T: Clone> Chunks<T> {
    /// A list whose item 0 is `first`.
    pub(super) fn starting_with(first: T) -> Self {
        Self(vec![Arc::new(vec![first])])
    }

    /// Adds an item, and gives its index.
    pub(super) fn push(&mut self, item: T) -> u32 {
        if self.0[self.0.len() - 1].len() == CHUNK {
            self.0.push(Arc::new(Vec::with_capacity(CHUNK)));
        }
        let last = self.0.len() - 1;
        let chunk = Arc::make_mut(&mut self.0[last]);
        chunk.push(item);
        (last * CHUNK + chunk.len() - 1) as u32
    }
}

impl<T> Index<u32> for Chunks<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.0[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T: Clone> IndexMut<u32> for Chunks<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut Arc::make_mut(&mut self.0[index as usize / CHUNK])[index as usize % CHUNK]
    }
}
