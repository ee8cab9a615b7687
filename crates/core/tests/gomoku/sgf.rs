use encoding_rs::{BIG5, GBK, WINDOWS_1251, WINDOWS_1252};
use stonestairs_core::gomoku::record::{Assume, Cause, Document, MAX_DEPTH, Note};
use stonestairs_core::gomoku::{Illegal, Stone};

use crate::support::{at, board, fault, moves_of, open};

#[test]
fn programs_dialects_read_alike() {
    for text in [
        "(;GM[1]SZ[15];B[hh];W[ig])",
        "(;GM[5]SZ[15:15];B[hh];W[ig];)",
        "( ; SZ [15] ; B [hh] LB[ih:A][ig:B] ; W [ ig ] ; B[] ; W[tt] )",
        "(;B[hh]SiZe[15];White[ig]MULTIGOGM[1])",
        "(;SZ[15];B[H8];W[i9])",
        "(;SZ[15]C[not ;B[aa\\] or (these\\\\];B[hh]C[】］:)];W[ig])\nSent from my phone :)",
    ] {
        assert_eq!(moves_of(text), "h8 i9", "{text}");
    }
}

#[test]
fn the_main_line_is_taken_and_that_is_said() {
    let text = "(;SZ[15];B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc];B[zz]))";
    assert_eq!(moves_of(text), "h8 i9 a15");
    assert_eq!(open(text).unwrap().1, [Note::Variations { skipped: 2 }]);
}

#[test]
fn a_bad_game_does_not_hide_the_others() {
    let document = Document::from_text("(;B[aa])\nnext:\n(;B[hh];B[ii])\n(;B[bb])(;B[cc]").unwrap();
    let read = |index| {
        let outcome = document.record(index, Assume::default());
        outcome.map(|(record, _)| record.game.moves()[0]).map_err(|error| (error.line, error.cause))
    };
    assert_eq!(document.games(), 4);
    assert_eq!((read(0), read(2)), (Ok(at("a15")), Ok(at("b14"))));
    assert_eq!(read(1), Err((Some(3), Cause::OutOfTurn)));
    assert_eq!(read(3), Err((Some(4), Cause::Truncated)));
    assert_eq!(read(4), Err((None, Cause::NoSuchGame(4))));
}

#[test]
fn a_game_that_has_lost_its_end_does_not_hide_the_next() {
    let text = "(;GM[4];B[hh](;W[ii]\n(;GM[4];B[aa])(;FF[4];B[bb]";
    let document = Document::from_text(text).unwrap();
    let read = |index| document.record(index, Assume::default()).map_err(|error| error.cause);
    assert_eq!((document.games(), read(0).unwrap_err()), (3, Cause::Truncated));
    assert_eq!(read(1).unwrap().0.game.moves(), [at("a15")]);
}

#[test]
fn setup_stones_and_the_side_to_move_are_kept() {
    let game = |text| open(text).unwrap().0.game;
    let puzzle = game("(;SZ[15]AB[aa:bb]AW[hh];AE[bb]PL[B])");
    assert_eq!((puzzle.board(), puzzle.side()), (&board("a15 b15 a14", "h8"), Stone::Black));
    assert_eq!(game("(;SZ[15]AB[hh])").side(), Stone::White);
    assert_eq!(open("(;SZ[15];W[hh])").unwrap().1, [Note::WhiteFirst]);
}

#[test]
fn a_missing_size_is_assumed_and_that_is_said() {
    assert_eq!(open("(;B[hh])").unwrap().1, [Note::SizeAssumed(15)]);
    assert_eq!(open("(;B[jj])").unwrap().1, [Note::SizeAssumed(19)]);
    assert_eq!(open("(;B[hh];W[pd])").unwrap().1, [Note::SizeAssumed(19)]);
    assert_eq!(moves_of("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn texts_lose_their_escapes_and_control_characters() {
    let text = "(;PB[A\\]\\\\\u{1b}B]EV[Open]RE[B+Resign];B[hh]C[one\\\n line\r\ntwo])";
    let (record, _) = open(text).unwrap();
    assert_eq!((&*record.black, &*record.title), ("A]\\ B", "Open"));
    assert_eq!(record.comments[&1], "one line\ntwo");
    assert_eq!(record.game.resigned(), Some(Stone::White));
}

#[test]
fn the_bytes_decide_the_encoding_before_the_label_does() {
    // In GBK and Big5 the second byte of these characters is a backslash or a bracket.
    for (encoding, label, name) in [
        (GBK, "", "黑乗乚"),
        (GBK, "CA[UTF-8]", "张三"),
        (GBK, "CA[ISO-8859-1]", "张三"),
        (BIG5, "CA[Big5]", "許功蓋"),
        (WINDOWS_1251, "CA[windows-1251]", "Иван"),
        (WINDOWS_1252, "", "José"),
        (WINDOWS_1252, "", "Müller"),
        (GBK, "", "曹冬"),
        (BIG5, "", "陳大文"),
        (BIG5, "", "許功蓋"),
        (encoding_rs::UTF_8, "CA[gb2312]", "张三"),
    ] {
        let text = format!("(;{label}PB[{name}];B[hh])");
        let (record, _) = open(encoding.encode(&text).0).unwrap();
        assert_eq!((&*record.black, record.game.moves()), (name, &[at("h8")][..]));
    }
}

#[test]
fn no_reading_of_a_name_swallows_the_move_after_it() {
    for (encoding, label, name) in [
        (WINDOWS_1252, "CA[ISO-8859-1]", "Jääger José"),
        (WINDOWS_1252, "CA[gb2312]", "José"),
        (WINDOWS_1251, "", "Игорь"),
        (encoding_rs::SHIFT_JIS, "", "中村ソ"),
        (encoding_rs::EUC_KR, "", "김철수"),
    ] {
        let text = format!("(;{label}PW[{name}];B[hh];W[ig])");
        assert_eq!(moves_of(encoding.encode(&text).0), "h8 i9", "{name}");
    }
    let damaged = [b"(;PW[\xff", "小明];B[hh]C[好];W[ig])".as_bytes()].concat();
    assert_eq!(moves_of(&damaged), "h8 i9");
    assert_eq!(open(&damaged).unwrap().0.white, "\u{fffd}小明");
}

#[test]
fn what_is_illegal_or_broken_is_named() {
    let unexpected = |text: &str| Cause::Unexpected(text.into());
    for (nodes, number, cause) in [
        (";B[hh];W[hh])", Some(2), Illegal::Taken(at("h8")).into()),
        (";B[hh];W[pa])", Some(2), Cause::NotAPoint("pa".into())),
        (";B[hh;W[ii])", Some(1), Cause::NotAPoint("hh;w[ii".into())),
        (";B[hh][ii])", Some(2), Cause::OutOfTurn),
        (";B[hh];W[];B[ii])", Some(2), Cause::Pass),
        (";B[hh];AW[ii])", Some(2), Cause::LateSetup),
        ("AB[hh]AW[hh])", None, Illegal::Taken(at("h8")).into()),
        ("GM[3])", None, Cause::OtherGame("3".into())),
        ("SZ[9])", None, Cause::BoardSize("9".into())),
        ("SZ[19])", None, unexpected("SZ[19]")),
        (";B[hh];W[i", None, Cause::Truncated),
        (";B[hh];Wii;B[jj])", None, unexpected("Wii")),
        (";B[hh]);W[ii])", None, unexpected(";W[ii]")),
        ("(;B[hh]);W[ii])", None, unexpected(";W[ii])")),
    ] {
        assert_eq!(fault(format!("(;SZ[15]{nodes}")), (number, cause), "{nodes}");
    }
}

#[test]
fn the_nesting_limit_is_exact() {
    let nested = |depth: usize| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(moves_of(nested(MAX_DEPTH)), "h8");
    assert_eq!(fault(nested(MAX_DEPTH + 1)).1, Cause::TooDeep);
}
