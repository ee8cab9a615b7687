//! The library's files beside the saves: migration, missing files, and games in between the two.

use super::fixtures::FIXTURES;
use super::*;
use crate::Event;
use crate::view::Tab;

/// It has 33 imported games, 32 of them on a page, and one that was played.
fn released() -> tempfile::TempDir {
    copy_of(&Path::new(FIXTURES).join("0.1.0"))
}

/// Opens the library, and gives the warnings on the way and how many games are played and imported.
fn visit(folder: &Path) -> (usize, [usize; 2]) {
    let (mut player, mut warnings) = (open_app(folder, 2), 0);
    let mut acknowledge = |player: &mut Player| {
        player.settle();
        while is_warned(player) {
            assert!(player.sees("saved files were missing"), "{:?}", player.view().sheet);
            player.press("understood");
            warnings += 1;
        }
    };
    player.act(Event::Launch(Tab::Gomoku));
    acknowledge(&mut player);
    player.press("gomoku-library");
    acknowledge(&mut player);
    let counts = ["library-mine", "library-imported"].map(|part| {
        if offers(&player, part) {
            player.press(part);
        } else if part == "library-imported" {
            return 0;
        }
        player.view().screen.subtitle.split(' ').next().unwrap().parse().unwrap()
    });
    (warnings, counts)
}

fn remove(folder: &Path, prefix: &str) {
    let is_meant = |file: &PathBuf| file.file_name().unwrap().to_string_lossy().starts_with(prefix);
    let doomed: Vec<_> = files(folder).into_keys().filter(is_meant).collect();
    assert!(!doomed.is_empty(), "{prefix}");
    doomed.iter().for_each(|file| fs::remove_file(file).unwrap());
}

fn has_pages(folder: &Path) -> bool {
    files(folder).keys().any(|file| file.to_string_lossy().contains("gomoku-games-"))
}

#[test]
fn the_released_library_moves_into_the_database_once_wherever_it_is_cut_short() {
    let folder = released();
    assert_eq!(visit(folder.path()), (0, [1, 33]));
    assert!(!has_pages(folder.path()));
    // A kill leaves the old list, with its page or without, beside a database that has its games.
    for keeps_page in [true, false] {
        let cut_short = released();
        fs::copy(folder.path().join("library-0.redb"), cut_short.path().join("library-0.redb"))
            .unwrap();
        if !keeps_page {
            remove(cut_short.path(), "gomoku-games-");
        }
        assert_eq!(visit(cut_short.path()), (0, [1, 33]));
    }
}

#[test]
fn the_migration_keeps_duplicates_and_leaves_out_what_was_deleted() {
    let folder = released();
    let (version, mut json) = documents(folder.path()).remove("gomoku").unwrap();
    let first = json["library"]["recent"][0].clone();
    json["library"]["recent"].as_array_mut().unwrap().push(first);
    json["library"]["removed"] = serde_json::json!({ "0": 0b111 });
    let bytes = envelope::seal(version, json.to_string().as_bytes());
    fs::write(folder.path().join("gomoku.save"), bytes).unwrap();
    assert_eq!(visit(folder.path()), (0, [1, 31]));
}

#[test]
fn a_missing_file_is_told_of_once_and_the_rest_is_recovered() {
    let migrated = released();
    visit(migrated.path());
    for (source, missing, left) in [
        (&released(), "gomoku-games-", [1, 1]),
        (&released(), "gomoku.", [0, 32]),
        (&migrated, "gomoku.", [1, 33]),
        (&migrated, "library-", [0, 0]),
    ] {
        let folder = copy_of(source.path());
        remove(folder.path(), missing);
        assert_eq!(visit(folder.path()), (1, left), "{missing}");
        assert_eq!(visit(folder.path()), (0, left), "{missing}");
    }
}

#[test]
fn a_game_between_the_board_and_the_library_is_never_in_neither() {
    let folder = tempdir().unwrap();
    let mut player = open_app(folder.path(), 1);
    player.act(Event::Launch(Tab::Gomoku));
    player.act(Event::Tap(7, 7));
    for id in ["new", "start", "library", "game-0", "resume"] {
        player.send(Event::Press(format!("gomoku-{id}"))).unwrap();
        // The database's jobs go first, since that is the order in which a game could be lost.
        while player.step() && ["start", "resume"].contains(&id) {
            let killed = copy_of(folder.path());
            let moves = &documents(killed.path())["gomoku"].1["table"]["game"]["moves"];
            let is_on_board = *moves == serde_json::json!(["h8"]);
            assert!(is_on_board || visit(killed.path()).1 == [1, 0], "after {id}");
        }
        player.settle();
    }
    drop(player);
    assert_eq!(visit(folder.path()), (0, [0, 0]));
}

#[test]
fn a_game_waits_in_the_save_while_the_database_cannot_be_written() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("library-0.redb.new");
    let mut player = open_app(folder.path(), 1);
    player.act(Event::Tab(Tab::Records));
    player.act(Event::Launch(Tab::Gomoku));
    fs::create_dir(&obstacle).unwrap();
    player.act(Event::Tap(7, 7));
    ["new", "start", "library"].iter().for_each(|id| player.press(&format!("gomoku-{id}")));
    assert!(player.sees("Your latest changes wait"));
    player.press("gomoku-import");
    player.act(Event::Enter { id: "gomoku-read".into(), text: "h8 i9".into() });
    assert!(player.sees("nothing has changed"));
    drop(player);
    fs::remove_dir(obstacle).unwrap();
    assert_eq!(visit(folder.path()), (0, [1, 0]));
}
