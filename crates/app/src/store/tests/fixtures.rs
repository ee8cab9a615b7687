//! Save folders as releases wrote them, in `crates/app/fixtures`. Every later release must open them.

use std::collections::BTreeSet;

use stonestairs_library::{Library, Query};

use super::*;
use crate::Event;
use crate::view::Tab;

pub(super) const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

fn folders() -> Vec<PathBuf> {
    let mut all: Vec<_> = fs::read_dir(FIXTURES).unwrap().map(|it| it.unwrap().path()).collect();
    all.sort();
    all
}

/// The folder that each release's `tour` left. The others, named `VERSION-MOMENT`, are `moments`'.
pub(super) fn releases() -> Vec<PathBuf> {
    let is_tour = |folder: &PathBuf| !folder.file_name().unwrap().to_string_lossy().contains('-');
    folders().into_iter().filter(is_tour).collect()
}

fn press(player: &mut Player, ids: &str) {
    ids.split(' ').for_each(|id| player.press(id));
}

fn enter(player: &mut Player, id: &str, text: &str) {
    player.act(Event::Enter { id: id.into(), text: text.into() });
}

/// Plays enough to store a document of every kind, a sealed page of runs, and a library.
fn tour(folder: &Path) {
    let mut player = open_app(folder, 1);
    // Left unsettled, so that no floor is searched.
    let mut hurry =
        |ids: &str| ids.split(' ').for_each(|id| player.send(Event::Press(id.into())).unwrap());
    hurry("adventure-skip");
    for _ in 0..33 {
        hurry("dungeon-wait dungeon-wait dungeon-menu dungeon-start dungeon-abandon-yes");
    }
    while !offers(&player, "dungeon-go-ahead") {
        player.send(Event::Key("space".into())).unwrap();
    }
    press(
        &mut player,
        "dungeon-go-ahead dungeon-again dungeon-wait dungeon-wait dungeon-menu dungeon-daily",
    );
    press(&mut player, "dungeon-start-daily dungeon-wait dungeon-wait");
    for _ in 0..34 {
        press(&mut player, "dungeon-menu dungeon-classic");
        enter(&mut player, "dungeon-start-seed", "42");
        if offers(&player, "dungeon-abandon-yes") {
            player.press("dungeon-abandon-yes");
        }
        press(&mut player, "dungeon-up dungeon-left");
    }

    player.act(Event::Tab(Tab::Gomoku));
    press(&mut player, "gomoku-library gomoku-import");
    let games: String = (0..33)
        .map(|game| {
            format!("(;GM[4]PB[小明 {game}]PW[Ann]RE[B+T]SW[R]OF[g7]PC[Club];B[hh]C[Centre];W[ii])")
        })
        .collect();
    enter(&mut player, "gomoku-read", &games);
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "gomoku-course course-start");
    player.act(Event::Tap(7, 7));
    press(&mut player, "back back gomoku-puzzles gomoku-hard-daily gomoku-solution back back back");
    press(&mut player, "gomoku-analysis");
    // Left unsettled, so that the analysis does not run.
    player.send(Event::Tap(7, 7)).unwrap();
    press(&mut player, "gomoku-import");
    enter(
        &mut player,
        "gomoku-read",
        "(;GN[Opening]RE[B+];B[hh]C[Go]LB[ig:a](;W[ig])(;W[hg]HO[1]))",
    );
    press(&mut player, "gomoku-next");
    player.press("back");
    // Black misses an open four with the seventh stone, which the review keeps as a puzzle.
    for (x, y) in
        [(7, 7), (2, 12), (8, 7), (3, 12), (9, 7), (4, 12), (14, 0), (5, 12), (6, 12), (1, 12)]
    {
        player.act(Event::Tap(x, y));
    }
    press(&mut player, "gomoku-see-review gomoku-missed-7 gomoku-show-win");
    player.act(Event::Tab(Tab::Records));
}

/// Every field of every document, as `name vVERSION.field.field`.
fn fields(folder: &Path) -> BTreeSet<String> {
    fn visit(path: String, value: &Value, found: &mut BTreeSet<String>) {
        match value {
            Value::Object(map) => {
                map.iter().for_each(|(key, it)| visit(format!("{path}.{key}"), it, found))
            }
            Value::Array(items) => items.iter().for_each(|it| visit(path.clone(), it, found)),
            _ => {}
        }
        found.insert(path);
    }
    let mut found = BTreeSet::new();
    for (name, (version, json)) in documents(folder) {
        visit(format!("{name} v{version}"), &json, &mut found);
    }
    let copy = copy_of(folder);
    let (library, _) = Library::open(copy.path()).unwrap();
    for body in library.bodies(&library.search(&Query::default()).numbers()).unwrap().values() {
        visit("library".into(), &serde_json::from_str(body).unwrap(), &mut found);
    }
    found
}

#[test]
fn every_release_s_saves_open_with_their_games_and_records() {
    assert!(!releases().is_empty());
    for release in releases() {
        let folder = copy_of(&release);
        let mut player = open_app(folder.path(), 2);
        assert_eq!(player.view().tab, Tab::Records, "{release:?}");
        player.act(Event::Launch(Tab::Dungeon));
        assert_eq!(player.view().screen.subtitle, "Classic · Seed 42", "{release:?}");
        player.act(Event::Tab(Tab::Records));
        assert!(
            offers(&player, "dungeon-run-32") && offers(&player, "dungeon-run-31"),
            "{release:?}"
        );
        player.act(Event::Launch(Tab::Gomoku));
        assert!(player.sees("White wins"), "{release:?}");
        press(&mut player, "gomoku-library library-imported");
        assert!(player.sees("小明 0 vs Ann") && player.sees("小明 1 vs Ann"), "{release:?}");
        drop(player);
        let damaged = files(folder.path())
            .into_keys()
            .filter(|file| file.to_string_lossy().contains(".damaged"));
        assert_eq!(damaged.collect::<Vec<_>>(), [] as [PathBuf; 0], "{release:?}");
    }
}

#[test]
fn every_stored_format_has_a_fixture() {
    let folder = tempdir().unwrap();
    tour(folder.path());
    if std::env::var_os("UPDATE").is_some() {
        let fixture = Path::new(FIXTURES).join(env!("CARGO_PKG_VERSION"));
        fs::create_dir_all(&fixture).unwrap();
        let saves = documents(folder.path()).into_keys().map(|name| format!("{name}.save"));
        for file in saves.chain(["library-0.redb".into()]) {
            fs::copy(folder.path().join(&file), fixture.join(file)).unwrap();
        }
    }
    let known: BTreeSet<_> = folders().iter().flat_map(|folder| fields(folder)).collect();
    let new: Vec<_> = fields(folder.path()).into_iter().filter(|it| !known.contains(it)).collect();
    assert!(new.is_empty(), "a stored format has changed (see docs/saves.md): {new:#?}");
}
