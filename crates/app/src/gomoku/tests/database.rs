//! The library as a database: searching, selecting, collections, and imports as a whole.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::tempdir;

use super::*;

/// Games 0 to 7 of a club.
fn club() -> String {
    let game = |index: usize| {
        let (black, result) = (["Ann", "曹冬", "Soosõrv"][index % 3], ["B+", "W+"][index % 2]);
        let (year, second) = (2010 + index, ["hg", "ig"][index / 4]);
        format!(
            "(;SZ[15]PB[{black}]PW[Bo]EV[Cup {index}]DT[{year}-05-01]RE[{result}];B[hh];W[{second}];B[jf])"
        )
    };
    (0..8).map(game).collect()
}

fn with_club(folder: Option<&Path>) -> Player {
    let mut player = open(folder);
    press(&mut player, "library import");
    paste(&mut player, &club());
    player.press("understood");
    player
}

fn listed(player: &Player) -> Vec<u32> {
    let buttons = player.view().buttons().into_iter();
    buttons.filter_map(|button| button.id.strip_prefix("gomoku-game-")?.parse().ok()).collect()
}

#[track_caller]
fn choose(player: &mut Player, names: &str) {
    names.split(' ').for_each(|name| player.press(&format!("library-{name}")));
}

fn entering(name: &str, text: &str) -> Event {
    Event::Enter { id: format!("library-{name}"), text: text.into() }
}

fn picking(folder: &Path, name: &str, bytes: &[u8]) -> Event {
    fs::write(folder.join(name), bytes).unwrap();
    Event::Path { path: folder.join(name), name: name.into() }
}

fn is_on_disk(folder: &Path, text: &str) -> bool {
    let mut files =
        fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[test]
fn a_search_and_the_filters_narrow_the_list_and_say_how() {
    let mut player = with_club(None);
    assert!(listed(&player) == [0, 1, 2, 3, 4, 5, 6, 7] && player.sees("2010-05-01 · Cup 0"));
    player.act(entering("search", "soosorv"));
    assert_eq!(listed(&player), [2, 5]);
    player.act(entering("search", "bo 2012-2016"));
    choose(&mut player, "filters result-1 by-newest show");
    assert!(listed(&player) == [6, 4, 2] && player.sees("“bo 2012-2016” · Black wins"));
    choose(&mut player, "filters rule-renju show");
    assert!(player.sees("No game was found"));
    choose(&mut player, "clear");
    assert_eq!(listed(&player), [7, 6, 5, 4, 3, 2, 1, 0]);
    assert!(refusal(&mut player, entering("search", &"长".repeat(61))).contains("60 characters"));
}

#[test]
fn games_are_found_by_their_opening() {
    let mut player = with_club(None);
    choose(&mut player, "filters opening opening-D3 show");
    assert!(listed(&player) == [0, 1, 2, 3] && player.sees("D3 Sosei"));
    choose(&mut player, "filters opening opening-I1 show");
    assert_eq!(listed(&player), [4, 5, 6, 7]);
    choose(&mut player, "filters opening opening-any show");
    assert_eq!(listed(&player).len(), 8);
}

#[test]
fn own_games_stay_apart_from_imports() {
    let mut player = with_club(None);
    player.press("back");
    tap(&mut player, BLACK_WINS);
    press(&mut player, "again library");
    assert_eq!(listed(&player), [8]);
    choose(&mut player, "imported select select-all delete");
    assert_eq!(dialog(&player), Some("Delete 8 games?"));
    press(&mut player, "confirm-delete");
    assert!(listed(&player) == [8] && !player.sees("Collections"));
}

#[test]
fn games_are_collected_renamed_and_taken_out_and_stay_so() {
    let folder = tempdir().unwrap();
    let mut player = with_club(Some(folder.path()));
    choose(&mut player, "select");
    press(&mut player, "game-1 game-2 game-3 game-2");
    choose(&mut player, "collect");
    assert_eq!(refusal(&mut player, entering("create", " ")), "Type a name first");
    player.act(entering("create", "Best\u{202e}<b>"));
    player.act(entering("search", "ann"));
    choose(&mut player, "select select-all");
    press(&mut player, "game-0");
    choose(&mut player, "collect into-2 clear collections collection-2");
    assert_eq!((player.view().screen.title.as_str(), listed(&player)), ("Best <b>", vec![1, 3, 6]));
    choose(&mut player, "select");
    press(&mut player, "game-3");
    choose(&mut player, "take-out select");
    press(&mut player, "game-6");
    choose(&mut player, "rename");
    player.act(entering("name", "The final"));
    choose(&mut player, "rename");
    player.act(entering("name", "Finals"));

    let mut player = player.restart();
    player.settle();
    assert!(listed(&player) == [1, 6] && player.sees("The final") && player.sees("Finals"));
    choose(&mut player, "discard");
    press(&mut player, "confirm-delete");
    choose(&mut player, "imported");
    player.act(entering("search", "final"));
    assert_eq!(listed(&player), [6]);
}

#[test]
fn an_import_skips_duplicates_says_so_and_is_undone_as_a_whole() {
    let mut player = with_club(None);
    press(&mut player, "import");
    paste(&mut player, &club());
    assert!(
        dialog(&player) == Some("Import") && player.sees("8 games were in the library already")
    );
    paste(&mut player, &format!("{}(;B[aa])(;B[bb])", club()));
    assert!(dialog(&player) == Some("2 games imported") && player.sees("8 games were"));
    choose(&mut player, "undo");
    press(&mut player, "confirm-delete");
    assert_eq!(listed(&player).len(), 8);
}

#[test]
fn an_import_shows_its_progress_and_can_be_cancelled() {
    let mut player = with_club(None);
    press(&mut player, "import");
    let read = Event::Enter { id: "gomoku-read".into(), text: "(;B[aa])(;B[bb])".into() };
    player.send(read.clone()).unwrap();
    player.press("library-cancel-import");
    assert!(player.sees("The import was cancelled"));

    // Between the job's end and word of it, the next look at the progress finds it complete.
    player.send(read).unwrap();
    let job = player.jobs.pop_front().and_then(|id| player.app.take_job(id)).unwrap();
    let done = job.run();
    player.step();
    assert!(player.sees(r#""text":"2 games","value":100"#));
    player.act(done);
    assert_eq!(dialog(&player), Some("2 games imported"));
}

#[test]
fn a_file_is_read_from_its_path_and_one_past_a_limit_adds_nothing() {
    let (files, mut player) = (tempdir().unwrap(), open(None));
    let pick = picking(files.path(), "club.sgf", club().as_bytes());
    player.send(pick.clone()).unwrap();
    fs::remove_file(files.path().join("club.sgf")).unwrap();
    player.settle();
    player.press("understood");
    choose(&mut player, "collections");
    assert!(player.sees("club.sgf") && player.sees("8 games"));
    assert_eq!(refusal(&mut player, pick), "That file cannot be read.");

    let pick = picking(files.path(), "huge.rif", b"");
    fs::File::create(files.path().join("huge.rif")).unwrap().set_len(257 << 20).unwrap();
    player.act(pick);
    assert!(player.sees("larger than 256 MB"));

    // Its games come before the point at which it shows itself to be damaged.
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    let padding = " ".repeat(100_000);
    write!(packed, "<database><game><move>h8 a1</move></game>{padding}</database>").unwrap();
    let mut packed = packed.finish().unwrap();
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    player.act(picking(files.path(), "damaged.rif.gz", &packed));
    assert!(player.sees("The file is damaged"));
    player.press("close");
    choose(&mut player, "imported");
    assert_eq!(listed(&player).len(), 8);
}

#[test]
fn what_is_deleted_leaves_every_file() {
    let folder = tempdir().unwrap();
    let mut player = with_club(Some(folder.path()));
    press(&mut player, "game-0");
    assert!(is_on_disk(folder.path(), "Cup 0") && is_on_disk(folder.path(), "曹冬"));
    press(&mut player, "delete confirm-delete");
    assert!(!is_on_disk(folder.path(), "Cup 0"));
    player.act(entering("search", "曹冬"));
    choose(&mut player, "select select-all delete");
    press(&mut player, "confirm-delete");
    assert!(!is_on_disk(folder.path(), "曹冬") && is_on_disk(folder.path(), "Soosõrv"));
}

#[test]
fn a_finished_game_that_was_deleted_does_not_come_back_from_the_board() {
    for steps in ["new start", "undo new start", "undo undo redo redo stay new start"] {
        let mut player = open(None);
        tap(&mut player, BLACK_WINS);
        press(&mut player, "stay library game-0 delete confirm-delete");
        player.press("back");
        press(&mut player, &format!("{steps} library"));
        assert_eq!(listed(&player), [0; 0], "{steps}");
    }
}

#[test]
fn the_same_game_played_twice_is_kept_twice() {
    let mut player = open(None);
    for _ in 0..2 {
        tap(&mut player, BLACK_WINS);
        press(&mut player, "again");
    }
    press(&mut player, "library");
    assert_eq!(listed(&player), [1, 0]);
}

#[test]
fn the_explorer_shows_what_was_played_from_any_turn_of_a_position_and_leads_to_the_games() {
    let mut player = with_club(None);
    player.press("back");
    press(&mut player, "analysis panel-games");
    assert!(player.sees("8 games reached this position"));
    player.press("explorer-h8");
    assert!(player.sees("4 · 50%") && player.sees("Black 50% · Draw 0% · White 50%"));
    // The club played h9 and then j10. This is the same, a quarter turn on.
    tap(&mut player, "g8");
    let labels: Vec<_> = board(&player).labels.iter().map(|it| (it.x, it.y, &*it.text)).collect();
    assert_eq!(labels, [(5, 5, "4")]);
    player.press("explorer-games");
    assert!(listed(&player) == [0, 1, 2, 3] && player.sees("The position on the board"));
    player.press("back");
    tap(&mut player, "a1");
    assert!(player.sees("No game has reached this position"));
}

#[test]
fn the_explorer_says_where_the_player_loses_most() {
    let mut player = open(None);
    press(&mut player, "computer level-5 start");
    for _ in 0..2 {
        assert!(!player.sees("You lose most"));
        lose(&mut player);
        press(&mut player, "again analysis panel-games");
        let lost_twice = player.sees("You won 0 and lost 2");
        assert_eq!(player.sees("You lose most from here"), lost_twice);
        player.press("back");
    }
    press(&mut player, "analysis");
    assert!(player.sees("You lose most from here"));
}
