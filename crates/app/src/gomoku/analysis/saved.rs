//! The stored forms: the scratch board, the list of named studies, and a document for each study.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::Tree;
use stonestairs_core::gomoku::{Game, Point};

use super::cursor::{Cursor, Move};
use crate::feature::Context;
use crate::store::{Document, Store};

const SCRATCH: &str = "gomoku-analysis";
const STUDY: &str = "gomoku-study-";
/// Documents are written in the order of their names, so a study is on the disk before its entry.
const LIST: &str = "gomoku-study-list";

impl Document for Tree {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Scratch {
    Tree {
        tree: Box<Tree>,
        line: Vec<Move>,
    },
    /// Version 1, which held one line.
    Line {
        table: Box<OneLine>,
    },
}

#[derive(Serialize, Deserialize)]
struct OneLine {
    game: Game,
    /// The moves that were stepped back over, the next one last.
    undone: Vec<Undone>,
}

#[derive(Serialize, Deserialize)]
struct Undone {
    stone: Point,
}

impl Document for Scratch {
    const VERSION: u32 = 2;
}

pub(super) fn load_scratch(store: &mut Store) -> Cursor {
    match store.load(SCRATCH) {
        Some(Scratch::Tree { tree, line }) => Cursor::new(*tree, line),
        Some(Scratch::Line { table }) => {
            let mut cursor = Cursor::at_end(Tree::new(&table.game));
            let ahead: Vec<_> = table.undone.iter().rev().map(|it| Some(it.stone)).collect();
            // Version 1 too dropped them from the first that could not be played.
            cursor.add(&ahead).ok();
            cursor
        }
        None => Cursor::at_end(Tree::new(&Game::default())),
    }
}

pub(super) fn save_scratch(cursor: &Cursor, store: &mut Store) {
    let (tree, line) = (Box::new(cursor.tree().clone()), cursor.line().into());
    store.save(SCRATCH, Scratch::Tree { tree, line });
}

/// The name of a study's document.
pub(super) fn document(id: u32) -> String {
    format!("{STUDY}{id}")
}

/// The named studies. Walking through one rewrites only this, however large the study is.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct List {
    /// The one that was opened last comes first.
    pub(super) studies: Vec<Entry>,
    /// Whether that one is on the board, in place of the scratch board.
    pub(super) is_open: bool,
    /// The highest id so far. None is used twice, since a deletion may still be on its way.
    last_id: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) id: u32,
    pub(super) name: String,
    /// It is not known for a study that was recovered, until that is opened.
    pub(super) moves: Option<usize>,
    /// Where it was left.
    pub(super) line: Vec<Move>,
}

impl Document for List {
    const VERSION: u32 = 1;
}

impl List {
    /// Also lists any study whose entry is lost.
    pub(super) fn load(context: &mut Context) -> Self {
        let mut list: Self = context.store.load(LIST).unwrap_or_default();
        for name in context.store.names() {
            let Some(id) = name.strip_prefix(STUDY).and_then(|id| id.parse().ok()) else {
                continue;
            };
            if list.studies.iter().all(|entry| entry.id != id) {
                let name = say!(context, "gomoku-study-recovered", number = id);
                list.studies.push(Entry { id, name, moves: None, line: Vec::new() });
            }
        }
        list.last_id = list.studies.iter().map(|entry| entry.id).fold(list.last_id, u32::max);
        list
    }

    pub(super) fn save(&self, store: &mut Store) {
        store.save(LIST, self.clone());
    }

    pub(super) fn open(&self) -> Option<&Entry> {
        self.studies.first().filter(|_| self.is_open)
    }

    pub(super) fn open_mut(&mut self) -> Option<&mut Entry> {
        self.studies.first_mut().filter(|_| self.is_open)
    }

    pub(super) fn choose(&mut self, id: u32) {
        self.studies.sort_by_key(|entry| entry.id != id);
        self.is_open = true;
    }

    /// Stores a new study, as the open one.
    pub(super) fn add(&mut self, name: String, tree: &Tree, store: &mut Store) {
        self.last_id = self.last_id.wrapping_add(1);
        store.save(&document(self.last_id), tree.clone());
        self.studies.insert(0, Entry { id: self.last_id, name, moves: None, line: Vec::new() });
        self.is_open = true;
    }

    /// Takes the open study off the disk, its name included.
    pub(super) fn delete_open(&mut self, store: &mut Store) {
        let Some(id) = self.open().map(|entry| entry.id) else { return };
        store.remove(&document(id));
        self.studies.remove(0);
        self.is_open = false;
        store.save_final(LIST, self.clone());
    }
}
