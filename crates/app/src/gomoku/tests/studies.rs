//! Studies: trees on the analysis board, their storage, the engine's verdicts, and training.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use stonestairs_core::gomoku::record::{Assume, Document, Tree};

use super::*;
use crate::view::Tone;

/// After h8 h9 i9, White has three moves, and the study answers two of them.
const BOOK: &str = "(;GM[4]SZ[15]RU[Renju]GN[Book];B[hh];W[hg];B[ig]C[Kagetsu]LB[gi:a]\
    (;W[gi];B[jf])(;W[jf];B[gi](;W[fj];B[ih])(;W[aa];B[fj]))(;W[oo]))";

fn studying(folder: Option<&Path>, sgf: &str) -> Player {
    let mut player = open(folder);
    press(&mut player, "analysis import");
    paste(&mut player, sgf);
    player
}

fn enter(player: &mut Player, name: &str, text: &str) {
    player.act(Event::Enter { id: format!("gomoku-{name}"), text: text.into() });
}

/// What is written on the board, as `h8=a`.
fn labels(player: &Player) -> Vec<String> {
    let name = |x, y| Point::new(x, 14 - y).unwrap();
    board(player).labels.iter().map(|it| format!("{}={}", name(it.x, it.y), it.text)).collect()
}

fn exported(player: &mut Player, format: &str) -> (String, Vec<u8>) {
    press(player, &format!("export as-{format} save"));
    let file = player.effects.iter().rev().find_map(|effect| match effect.clone() {
        Effect::Export { name, text } => Some((name, text.into_bytes())),
        Effect::ExportBytes { name, base64 } => Some((name, BASE64_STANDARD.decode(base64).ok()?)),
        _ => None,
    });
    file.expect("a file was saved")
}

/// The exported SGF, from its first move on.
fn moves(player: &mut Player) -> String {
    let sgf = String::from_utf8(exported(player, "sgf").1).unwrap();
    sgf.split_once('\n').unwrap().1.replace('\n', "")
}

fn tree(bytes: &[u8]) -> Tree {
    Document::from_bytes(bytes).unwrap().tree(0, Assume::default()).unwrap().0
}

#[test]
fn lines_are_added_promoted_and_deleted_with_undo() {
    let mut player = open(None);
    press(&mut player, "analysis panel-lines");
    tap(&mut player, "h8 h9 i9");
    press(&mut player, "previous previous");
    tap(&mut player, "i9 j8");
    press(&mut player, "study-promote");
    assert_eq!(moves(&mut player), ";B[hh](;W[ig];B[jh])(;W[hg];B[ig]))");
    press(&mut player, "previous study-delete-line");
    assert!(toasted(&player, "2 moves deleted"));
    assert_eq!(labels(&player), ["h9=•"]);
    press(&mut player, "study-undo study-undo");
    assert_eq!(moves(&mut player), ";B[hh](;W[hg];B[ig])(;W[ig];B[jh]))");
    press(&mut player, "study-redo first last");
    assert_eq!(marked(&player, Mark::Last), ["j8"]);
    assert_eq!(exported(&mut player, "moves").1, b"h8 i9 j8\n");
}

#[test]
fn comments_labels_marks_and_passes_are_kept_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "analysis panel-lines");
    tap(&mut player, "h8");
    press(&mut player, "study-comment");
    enter(&mut player, "study-keep-comment", "The ]centre\u{202e}");
    press(&mut player, "study-label");
    tap(&mut player, "a1 b1 c1 b1 d1");
    press(&mut player, "pen-triangle");
    tap(&mut player, "h8");
    enter(&mut player, "pen-own", "好");
    tap(&mut player, "e1");
    assert_eq!(labels(&player), ["a1=a", "c1=c", "d1=b", "e1=好"]);
    assert_eq!(marked(&player, Mark::Triangle), ["h8"]);
    press(&mut player, "done study-more study-mark study-more study-pass");
    let mut player = player.restart();
    assert_eq!(
        moves(&mut player),
        r";B[hh]C[The \]centre]LB[ao:a][co:c][do:b][eo:好]TR[hh]HO[1];W[])"
    );
    press(&mut player, "previous panel-lines study-comment");
    let Some(Block::Input(field)) = player.view().blocks().next() else { panic!("no field") };
    assert_eq!(field.text, "The ]centre");
    let long = Event::Enter { id: field.button.id.clone(), text: "x".repeat(8001) };
    assert!(refusal(&mut player, long).contains("8000"));
}

#[test]
fn a_turned_or_reordered_position_shares_what_is_known_and_stores_nothing_twice() {
    let mut player = studying(None, BOOK);
    let before = moves(&mut player);
    tap(&mut player, "h8 i8 i7");
    assert_eq!(labels(&player), ["g9=a", "j6=•", "a1=•"]);
    assert!(player.sees("Kagetsu") && player.sees("The same position as h8 h9 i9"));
    assert_eq!(moves(&mut player), before);
    tap(&mut player, "g9 j6 k5");
    press(&mut player, "study-comment");
    enter(&mut player, "study-keep-comment", "Block");
    assert!(moves(&mut player).contains(";W[gi];B[jf];W[ke]C[Block])"));

    press(&mut player, "first");
    tap(&mut player, "i9 h9 h8");
    assert_eq!(labels(&player), ["g7=a", "j10=•", "o1=•"]);
    tap(&mut player, "o1");
    press(&mut player, "study-delete-line");
    assert!(!moves(&mut player).contains("W[oo]"));
}

#[test]
fn a_study_is_named_reopened_where_it_was_left_and_exported_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = studying(Some(folder.path()), BOOK);
    let stored = || fs::metadata(folder.path().join("gomoku-study-1.save")).unwrap().modified();
    let written = stored().unwrap();
    press(&mut player, "next next next study-more study-rename");
    enter(&mut player, "study-keep-name", " 花月/1 ");
    assert_eq!(stored().unwrap(), written, "walking and renaming leave the tree's file alone");

    let mut player = player.restart();
    assert!(player.sees("Opening the study"));
    player.settle();
    assert_eq!((&*player.view().screen.title, stones(&player)), ("花月/1", 3));
    let mut expected = tree(BOOK.as_bytes());
    expected.title = "花月/1".into();
    let (name, sgf) = exported(&mut player, "sgf");
    assert_eq!((&*name, &tree(&sgf)), ("花月-1.sgf", &expected));
    expected.title.clear();
    assert_eq!(tree(&exported(&mut player, "lib").1), expected);
}

#[test]
fn the_scratch_board_becomes_a_study_and_other_pages_never_write_into_one() {
    let mut player = open(None);
    tap(&mut player, "a1 b2");
    press(&mut player, "analysis");
    tap(&mut player, "h8 h9 i9");
    press(&mut player, "study-more study-save");
    let blank = Event::Enter { id: "gomoku-study-keep-name".into(), text: " ".into() };
    assert_eq!(refusal(&mut player, blank), "Type something first");
    enter(&mut player, "study-keep-name", "Mine");
    press(&mut player, "study-more from-game");
    assert_eq!((&*player.view().screen.title, stones(&player)), ("Analysis", 2));
    press(&mut player, "studies open-1 study-more set-up clear done");
    assert_eq!((&*player.view().screen.title, stones(&player)), ("Analysis", 0));
    press(&mut player, "studies open-1");
    assert_eq!(moves(&mut player), ";B[hh];W[hg];B[ig])");
}

#[test]
fn a_library_that_is_imported_among_games_opens_as_a_study() {
    let mut player = open(None);
    press(&mut player, "library import");
    paste(&mut player, BOOK);
    assert_eq!(player.view().screen.title, "Book");
    assert_eq!(tree(&exported(&mut player, "sgf").1), tree(BOOK.as_bytes()));
}

#[test]
fn a_deleted_study_leaves_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = studying(Some(folder.path()), BOOK);
    tap(&mut player, "a1");
    press(&mut player, "study-more study-delete study-delete-yes");
    for file in fs::read_dir(folder.path()).unwrap() {
        let content = fs::read(file.unwrap().path()).unwrap();
        let content = String::from_utf8_lossy(&content);
        assert!(!content.contains("Kagetsu") && !content.contains("Book"), "{content}");
    }
    let mut player = player.restart();
    press(&mut player, "studies");
    assert!(player.sees("A study keeps your lines"));
}

#[test]
fn a_lost_list_is_rebuilt_and_a_lost_study_is_reported() {
    for (lost, told) in [("list", "Recovered study 1"), ("1", "missing or cannot be read")] {
        let folder = tempfile::tempdir().unwrap();
        drop(studying(Some(folder.path()), BOOK));
        for copy in ["save", "previous"] {
            fs::remove_file(folder.path().join(format!("gomoku-study-{lost}.{copy}"))).ok();
        }
        let mut player = open(Some(folder.path()));
        press(&mut player, "studies open-1");
        assert!(player.sees(told), "{lost}");
        assert_eq!(player.view().screen.board.is_some(), lost == "list");
    }
}

#[test]
fn release_0_1_0_s_board_opens_with_the_moves_that_were_stepped_back_over() {
    let folder = tempfile::tempdir().unwrap();
    let covered = concat!(
        " 1\n",
        r#"{"table":{"game":{"rule":"renju","size":15,"#,
        r#""start":{"position":{"black":["a1"],"white":[],"side":"white"}},"moves":["h8"]},"#,
        r#""undone":[{"stone":"j10"},{"stone":"i9"}],"filed":null}}"#,
    );
    let save = format!("stonestairs-save {:08x}{covered}", crc32fast::hash(covered.as_bytes()));
    fs::write(folder.path().join("gomoku-analysis.save"), save).unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "analysis");
    assert_eq!((&*player.view().screen.subtitle, stones(&player)), ("Renju", 2));
    assert_eq!(moves(&mut player), ";W[hh];B[ig];W[jf])");
}

#[test]
fn the_engine_writes_its_verdicts_in_and_spares_a_person_s_words() {
    // White must stop Black's open three: g8 does, and o1 and o2 don't.
    let sgf = "(;SZ[15]AB[hh][ih][jh]AW[ig][ii]PL[W]LB[on:x](;W[gh])(;W[oo])(;W[on]C[Mine]))";
    let mut player = studying(None, sgf);
    press(&mut player, "panel-engine study-judge study-judge panel-lines");
    let written = labels(&player);
    assert!(written[0].starts_with("g8=") && written[0].ends_with('%'), "{written:?}");
    assert_eq!(written[1..3], ["o1=L2", "o2=x"]);
    press(&mut player, "go-o2");
    assert!(player.sees(r#""Mine\nEngine, on this move: loses in 2""#));
    press(&mut player, "panel-engine prove");
    player.press("back");
    press(&mut player, "study-write-win panel-lines");
    assert!(labels(&player)[0].ends_with("=W2"));
    press(&mut player, "next next next");
    assert_eq!(status(&player).text, "Black wins");
    press(&mut player, "study-undo study-undo study-undo");
    assert_eq!(labels(&player), ["g8=•", "o1=•", "o2=x"]);
}

/// Plays Black's part of [`BOOK`] to the end of a line, and gives White's moves.
fn answer_line(player: &mut Player) -> String {
    let mut line = Vec::new();
    while status(player).text.starts_with("What does Black") {
        let last = marked(player, Mark::Last).remove(0);
        let answers = [("g7", "j10"), ("j10", "g7"), ("f6", "i8"), ("a15", "f6")];
        tap(player, answers.iter().find(|it| it.0 == last).unwrap().1);
        line.push(last);
    }
    line.join(" ")
}

#[test]
fn training_at_the_end_of_a_line_begins_at_the_first_move() {
    let mut player = studying(None, "(;SZ[15];B[hh];W[ih];B[ig])");
    press(&mut player, "panel-lines study-train");
    assert!(player.sees("From the first move"));
    press(&mut player, "train-white");
    assert_eq!(marked(&player, Mark::Last), ["h8"]);
    tap(&mut player, "i8");
    press(&mut player, "done");
    assert_eq!(stones(&player), 3);
}

#[test]
fn training_asks_every_line_and_repeats_one_with_a_slip() {
    let mut player = studying(None, BOOK);
    let before = moves(&mut player);
    press(&mut player, "next next next study-train train-black");
    assert!(labels(&player).is_empty() && stones(&player) == 4);
    tap(&mut player, "a1");
    assert_eq!(status(&player).text, "a1 is not in the study. Try again.");
    press(&mut player, "train-show");
    let shown = labels(&player).remove(0);
    tap(&mut player, shown.split('=').next().unwrap());
    answer_line(&mut player);
    assert!(status(&player).text.contains("It will come again"));
    let mut lines = Vec::new();
    while !board(&player).solved {
        press(&mut player, "train-next");
        lines.push(answer_line(&mut player));
    }
    lines.sort();
    assert_eq!(lines, ["g7", "j10 a15", "j10 f6"]);
    press(&mut player, "done");
    assert_eq!((stones(&player), moves(&mut player)), (3, before));
}

#[test]
fn training_takes_only_the_marked_move_or_one_that_does_not_lose() {
    for sgf in ["(;B[hh](;W[hg])(;W[ig]HO[1]))", "(;B[hh]LB[hg:L9](;W[hg])(;W[ig]))"] {
        let mut player = studying(None, sgf);
        press(&mut player, "study-train train-white");
        tap(&mut player, "h9");
        assert!(status(&player).text.starts_with("The study prefers another move to h9"));
        tap(&mut player, "i9");
        press(&mut player, "train-next");
        // The mirror image of i9.
        tap(&mut player, "g7");
        assert_eq!((status(&player).tone, board(&player).solved), (Tone::Good, true));
    }
}

#[test]
fn random_use_never_faults_and_what_shows_is_what_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut player = studying(Some(folder.path()), BOOK);
    for _ in 0..1500 {
        let buttons = player.view().buttons();
        let id = buttons[below(buttons.len())].id.clone();
        let event = match below(8) {
            _ if id == "back" && player.view().screen.id == "gomoku-analysis" => continue,
            _ if id == "gomoku-read" => Event::Enter { id, text: BOOK.into() },
            _ if id.contains("keep") || id.contains("own") => Event::Enter { id, text: "a".into() },
            0..3 => Event::Tap(below(3) as i32 + 6, below(3) as i32 + 6),
            _ => Event::Press(id),
        };
        player.send(event).ok();
        if below(3) == 0 {
            player.step();
        }
    }
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "analysis");
    while player.view().screen.id != "gomoku-analysis" || dialog(&player).is_some() {
        player.act(Event::Key("escape".into()));
    }
    tap(&mut player, "a1");
    let before = (board(&player).rows.clone(), moves(&mut player));
    let mut player = player.restart();
    player.settle();
    assert_eq!((board(&player).rows.clone(), moves(&mut player)), before);
}
