//! What a page asks of the database.

use crate::gomoku::filed::Filed;
use std::sync::Arc;

use stonestairs_library::{Collection, Error, Exploration, Library, Line, Query, Scope};

pub(super) const PAGE_SIZE: usize = 12;
/// How many of the player's newest games the Records tab lists.
const LATEST: usize = 5;

#[derive(Clone, PartialEq)]
pub(in crate::gomoku) enum Question {
    /// A page of the games that fit a query, or the last page if there are fewer.
    Games(Query, usize),
    Latest(Scope),
    Explore(Line, Query),
}

#[derive(Default)]
pub(in crate::gomoku) struct Reply {
    /// How many games fit.
    pub(in crate::gomoku) total: usize,
    pub(super) page: usize,
    /// With their numbers.
    pub(in crate::gomoku) games: Vec<(u32, Arc<Filed>)>,
    pub(super) exploration: Exploration,
}

/// What the library holds.
pub(in crate::gomoku) struct Overview {
    pub(super) played: usize,
    pub(super) imported: usize,
    pub(super) collections: Vec<Collection>,
}

impl Question {
    pub(super) fn answer(&self, library: &Library) -> Result<Reply, Error> {
        match self {
            Self::Games(query, page) => list(library, query, *page, PAGE_SIZE),
            Self::Latest(scope) => list(library, &within(*scope), 0, LATEST),
            Self::Explore(line, among) => {
                Ok(Reply { exploration: library.explore(line, among), ..Reply::default() })
            }
        }
    }
}

pub(super) fn within(scope: Scope) -> Query {
    Query { scope, ..Query::default() }
}

fn list(library: &Library, query: &Query, page: usize, size: usize) -> Result<Reply, Error> {
    let found = library.search(query);
    let total = found.len();
    let page = page.min(total.saturating_sub(1) / size);
    let numbers = found.page(page * size, size);
    let bodies = library.bodies(&numbers)?;
    // A body has a checksum, so one that can't be read is a later release's.
    let read =
        |number| Ok((number, serde_json::from_str(&bodies[&number]).map_err(|_| Error::Newer)?));
    let games = numbers.into_iter().map(read).collect::<Result<_, Error>>()?;
    Ok(Reply { total, page, games, ..Reply::default() })
}

impl Overview {
    pub(super) fn of(library: &Library) -> Self {
        let count = |scope| library.search(&within(scope)).len();
        let (played, imported) = (count(Scope::Played), count(Scope::Imported));
        Self { played, imported, collections: library.collections() }
    }

    pub(super) fn collection(&self, id: u32) -> Option<&Collection> {
        self.collections.iter().find(|collection| collection.id == id)
    }

    /// The player's own games, unless there are only imported ones.
    pub(in crate::gomoku) fn first_scope(&self) -> Scope {
        if self.played == 0 && self.imported > 0 { Scope::Imported } else { Scope::Played }
    }

    pub(super) fn count(&self, scope: Scope) -> usize {
        match scope {
            Scope::All => self.played + self.imported,
            Scope::Played => self.played,
            Scope::Imported => self.imported,
            Scope::Collection(id) => self.collection(id).map_or(0, |collection| collection.games),
        }
    }
}
