use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use stonestairs_core::gomoku::Game;
use stonestairs_library::{Card, Collection, Entry, Imported, Library, Query, Scope};

pub(crate) fn game(moves: &str) -> Game {
    let mut game = Game::default();
    moves.split_whitespace().for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

/// A game whose Black is named for its key, with a body of about so many bytes.
pub(crate) fn entry(key: u64, bytes: usize) -> Entry {
    let black = format!("player-{key}-");
    let body = black.repeat(bytes / black.len() + 1);
    Entry { card: Card { black, ..Card::of(key, &game("h8 i9")) }, body }
}

/// Fourteen games of this size make an import that gets a file of its own.
pub(crate) const LARGE: usize = 20_000;

pub(crate) fn import(
    library: &mut Library,
    name: &str,
    games: impl IntoIterator<Item = Entry>,
) -> Imported {
    library.import(name, "2027-01-15", games.into_iter().map(Ok)).unwrap()
}

pub(crate) fn numbers(library: &Library, scope: Scope) -> Vec<u32> {
    library.search(&Query { scope, ..Query::default() }).numbers()
}

type Contents = (BTreeMap<u32, String>, Vec<(Collection, Vec<u32>)>);

/// All that can be seen of a library.
pub(crate) fn contents(library: &Library) -> Contents {
    let collections = library.collections().into_iter();
    let collections =
        collections.map(|it| (it.clone(), numbers(library, Scope::Collection(it.id))));
    (library.bodies(&numbers(library, Scope::All)).unwrap(), collections.collect())
}

/// Opens a library that must have lost nothing.
pub(crate) fn open(folder: &Path) -> Library {
    let (library, losses) = Library::open(folder).unwrap();
    assert_eq!(losses, Default::default());
    library
}

pub(crate) fn file_names(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}
