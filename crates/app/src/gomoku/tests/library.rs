//! The library, import and export.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;

fn importing() -> Player {
    let mut player = open(None);
    tap(&mut player, "a1 b2");
    press(&mut player, "library import");
    player
}

fn listed(player: &Player) -> usize {
    player.view().buttons().iter().filter(|button| button.id.starts_with("gomoku-game-")).count()
}

#[test]
fn a_bad_record_names_the_move_and_the_cause_and_touches_nothing() {
    let mut player = importing();
    for (text, message) in [
        ("h8 i9 h8", "Move 3: h8 is taken"),
        ("h8 i9 i99", "Move 3: "),
        (" \n", "There is nothing to read"),
        ("(;GM[4];B[hh]", "cut short"),
    ] {
        paste(&mut player, text);
        assert!(dialog(&player) == Some("Import") && player.sees(message), "{message}");
    }
    player.press("close");
    assert_eq!(listed(&player), 0);
    player.press("back");
    assert_eq!(stones(&player), 2);
}

#[test]
fn a_picked_file_is_read_off_the_ui_thread_and_its_bad_game_spares_the_rest() {
    let mut player = importing();
    press(&mut player, "pick");
    assert!(player.effects.contains(&Effect::Pick(8 << 20)));
    let text = "\u{feff}(;GM[4]PB[小明]PW[Ann];B[hh](;W[ii])(;W[ij]))(;GM[4];B[hh];W[hh])";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    player.send(Event::File(BASE64_STANDARD.encode(bytes))).unwrap();
    assert!(player.sees("Reading…"));
    player.settle();
    assert_eq!(dialog(&player), Some("1 game imported"));
    assert!(player.sees("Game 2 · Move 2: h8 is taken") && player.sees("1 variation was left out"));
    assert!(player.sees("小明 vs Ann"));
}

#[test]
fn leaving_the_page_cancels_an_import() {
    let mut player = importing();
    player.send(Event::Enter { id: "gomoku-read".into(), text: "h8".into() }).unwrap();
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "library");
    assert_eq!(listed(&player), 0);
}

#[test]
fn a_game_goes_out_in_every_format_and_comes_back_the_same() {
    let mut player = open(None);
    tap(&mut player, BLACK_WINS);
    press(&mut player, "again library");
    for format in ["moves", "sgf", "psq"] {
        press(&mut player, &format!("game-0 export as-{format} save"));
        let Some(Effect::Export { text, .. }) = player.effects.pop() else { panic!("no file") };
        player = open(None);
        press(&mut player, "library import");
        paste(&mut player, &text);
        player.act(Event::Key("enter".into()));
    }
    press(&mut player, "game-0 export copy");
    assert!(player.effects.contains(&Effect::Copy(format!("{BLACK_WINS}\n"))));
}

#[test]
fn the_list_pages_and_a_deleted_game_stays_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "library import");
    paste(&mut player, &(0..37).map(|game| format!("(;GN[{game}];B[hh])")).collect::<String>());
    player.press("understood");
    assert_eq!(listed(&player), 12);
    (0..3).for_each(|_| player.press("page-next"));
    press(&mut player, "game-36 delete confirm-delete");
    let mut player = player.restart();
    player.settle();
    assert!(listed(&player) == 12 && player.sees("Page 3 of 3") && player.sees("36 games"));
}

#[test]
fn huge_names_and_comments_are_cut_with_a_word_and_views_stay_small() {
    let mut player = importing();
    let long = "长\n".repeat(50_000);
    paste(&mut player, &format!("(;GM[4]PB[{long}];B[hh]C[{long}])"));
    assert!(player.sees("were shortened"));
    player.press("understood");
    press(&mut player, "game-0");
    assert!(player.sees("长\\n长") && serde_json::to_vec(player.view()).unwrap().len() < 16 * 1024);
}

#[test]
fn a_move_list_is_read_on_the_size_that_the_dialog_shows() {
    let mut player = importing();
    press(&mut player, "size-19");
    paste(&mut player, "j10 s19");
    press(&mut player, "game-0");
    assert_eq!((board(&player).rows.len(), stones(&player)), (19, 2));
}

#[test]
fn a_finished_game_is_kept_whole_after_stepping_back_through_it() {
    let mut player = open(None);
    tap(&mut player, BLACK_WINS);
    press(&mut player, "stay undo undo undo new start library");
    assert!(listed(&player) == 1 && player.sees("9 moves") && !player.sees("Unfinished"));
}

#[test]
fn trying_again_files_nothing_until_the_player_has_moved() {
    let mut player = open(None);
    tap(&mut player, BLACK_WINS);
    press(&mut player, "see-review retry new start library");
    assert_eq!(listed(&player), 1);
    press(&mut player, "game-0 retry");
    tap(&mut player, "a1");
    press(&mut player, "new start library");
    assert_eq!(listed(&player), 2);
}

#[test]
fn looking_into_a_game_that_was_put_away_counts_as_help() {
    for look in ["analysis", "review"] {
        let folder = tempfile::tempdir().unwrap();
        let mut player = open(Some(folder.path()));
        tap(&mut player, "h8 i9");
        press(&mut player, &format!("new start library game-0 {look}"));
        player.act(Event::Launch(Tab::Gomoku));
        press(&mut player, "library game-0 resume");
        let saved = std::fs::read_to_string(folder.path().join("gomoku.save")).unwrap();
        assert!(stones(&player) == 2 && saved.contains(r#""aided":true"#), "{look}");
    }
}

fn saved_file(player: &mut Player, format: &str) -> (String, Vec<u8>) {
    press(player, &format!("export as-{format} save"));
    let file = player.effects.iter().rev().find_map(|effect| match effect.clone() {
        Effect::Export { name, text } => Some((name, text.into_bytes())),
        Effect::ExportBytes { name, base64 } => Some((name, BASE64_STANDARD.decode(base64).ok()?)),
        _ => None,
    });
    file.expect("a file was saved")
}

#[test]
fn a_stated_result_is_listed_shown_stored_and_exported() {
    for (result, row, sentence, written) in [
        ("B+1", "Black wins", "Black won, says the record", "RE[B+]"),
        ("W+T", "White wins", "White won on time", "RE[W+T]"),
        ("W+F", "White wins", "White won by forfeit", "RE[W+F]"),
        ("Draw", "Draw", "The game was drawn", "RE[0]"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut player = open(Some(folder.path()));
        press(&mut player, "library import");
        paste(&mut player, &format!("(;SZ[15]PB[A]DT[1999]EV[Cup]RE[{result}]5A[ie];B[hh])"));
        let mut player = player.restart();
        player.settle();
        assert!(player.sees(row) && player.sees("1999 · Cup"), "{result}");
        press(&mut player, "game-0");
        assert!(player.sees(sentence) && player.sees("turned down: i11"), "{result}");
        let sgf = String::from_utf8(saved_file(&mut player, "sgf").1).unwrap();
        assert!(sgf.contains(written) && sgf.contains("OF[i11]"), "{sgf}");
    }
}

#[test]
fn a_file_is_named_for_its_game_and_renlib_s_bytes_come_back() {
    let mut player = importing();
    paste(&mut player, "(;SZ[15]PB[../小明\u{202e}]PW[Ann: B]DT[2026.3.4];B[hh];W[ig])");
    assert!(player.sees("小明 vs Ann"));
    press(&mut player, "game-0");
    let (name, bytes) = saved_file(&mut player, "lib");
    assert_eq!(name, "小明-vs-Ann-B-2026-3-4.lib");
    assert_eq!(saved_file(&mut player, "link").1, b"https://www.gomocalc.com/#/h8i9\n");
    let picture = String::from_utf8(saved_file(&mut player, "picture").1).unwrap();
    let second = r##"<text x="360" y="287" font-size="20" fill="#D92020">2</text>"##;
    assert!(picture.starts_with("<svg") && picture.contains(second), "{picture}");
    player.act(Event::File(BASE64_STANDARD.encode(bytes)));
    assert!(player.sees("1 game imported") && player.sees("so it is Renju"));
}

#[test]
fn what_is_said_of_many_games_is_said_once() {
    let mut player = importing();
    paste(&mut player, &"Piskvorky 15x15\n8,8,70\n".repeat(9));
    assert!(player.sees("9 games · Left out: the times of moves."));
}

#[test]
fn back_from_a_game_that_was_opened_in_records_returns_there() {
    let mut player = open(None);
    tap(&mut player, BLACK_WINS);
    player.act(Event::Tab(Tab::Records));
    press(&mut player, "game-0 analysis");
    player.press("back");
    assert_eq!(player.view().tab, Tab::Gomoku);
    player.press("back");
    assert_eq!(player.view().tab, Tab::Records);
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "library");
    player.press("back");
    assert_eq!(player.view().tab, Tab::Gomoku);
}
