//! Move lists, `.psq` files, and what all formats share.

use encoding_rs::GBK;
use stonestairs_core::gomoku::record::{
    Assume, Cause, Document, Format, MAX_BYTES, Note, WriteError,
};
use stonestairs_core::gomoku::{Foul, Illegal, Rule, Status, Stone};

use crate::support::{at, fault, moves_of, open};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,95\n";
const SGF: &str = "(;GM[4]SZ[15]\n;B[hh];W[ig]\n;B[jf])\n";

#[test]
fn a_move_list_reads_however_it_was_typed() {
    for text in [
        "h8i9j10",
        "H8,I9;J10.",
        "h8-i9 → j10",
        "1. h8 2. i9 3. j10",
        "1.h8 i9 2.j10",
        "1.h82.i93.j10",
        "(1) h8 (2) i9 (3) j10",
        "#1 h8\n#2 i9\n#3 j10",
        "①h8②i9③j10",
        "１．Ｈ８，２、Ｉ９　３）ｊ１０。",
        "黑h8 白i9 黑：j10",
        "1 B h8\n2 W i9\n3 B j10",
        "Black: h8\nWhite: i9\nBlack: j10\nWhite resigns",
        "h8 i9 j10 1-0",
        "[\"h8\", \"i9\", \"j10\"]",
        "h08\u{a0}i09\u{200b}j10",
        "Moves: h8\ni9 j10",
        "Move 1: h8\nMove 2: i9\nMove 3: j10",
        "第1手 黑 h8\n第2手 白 i9\n第3手 黑 j10",
        "棋谱：h8i9j10",
        "棋谱：h8\ni9\nj10",
        "黑先 h8\ni9 j10",
        "h8 // the centre\ni9 # not g7\nj10",
        "h8//i9#j10",
        "# Group A1\nh8 i9 j10",
        "Black: Ann\nWhite: Bo\n2026-03-04\n\nh8 i9\n# a quiet move, unlike g7\nj10",
        "Group A1 final\nh8 i9 j10",
        "B2 league final\nh8 i9 j10",
    ] {
        assert_eq!(moves_of(text), "h8 i9 j10", "{text}");
    }
}

#[test]
fn every_format_reads_however_it_was_saved() {
    let widen = |text: &str| -> String {
        let wide = |ascii| char::from_u32(ascii as u32 + 0xFEE0).unwrap();
        text.chars().map(|next| if next.is_ascii_graphic() { wide(next) } else { next }).collect()
    };
    for clean in ["h8 i9\nj10\n", PSQ, SGF] {
        let titled = format!("周末对局 (第 3 轮)\n\n{clean}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let variants: [Vec<u8>; 13] = [
            clean.to_uppercase().into(),
            clean.to_lowercase().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \n\n\t").into(),
            format!("\u{feff}{clean}\u{1a}").into(),
            widen(clean).into(),
            titled.clone().into(),
            GBK.encode(&titled).0.into(),
            utf16(&format!("\u{feff}{titled}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{titled}"), u16::to_be_bytes),
            utf16(&titled, u16::to_le_bytes),
            utf16(&titled, u16::to_be_bytes),
        ];
        for (index, bytes) in variants.iter().enumerate() {
            assert_eq!(moves_of(bytes), "h8 i9 j10");
            let title = if index < 7 { "" } else { "周末对局 (第 3 轮)" };
            assert_eq!(open(bytes).unwrap().0.title, title);
        }
    }
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    let not_a_point = |text: &str| Cause::NotAPoint(text.into());
    for (text, number, cause) in [
        ("h8 i9 h8", 3, Illegal::Taken(at("h8")).into()),
        ("h8 p9", 2, Illegal::OffBoard(at("p9")).into()),
        ("h8 i99", 2, not_a_point("i99")),
        ("z8\ni9", 1, not_a_point("z8")),
        ("h8 i9 j", 3, not_a_point("j")),
        ("h8 i9 10", 3, not_a_point("10")),
        ("h8 i9 10 11 k3", 3, not_a_point("11")),
        ("h8 с9", 2, not_a_point("с")),
        ("h8 ii\nj10 k11", 2, not_a_point("ii")),
        ("hh i9\nj10 k11", 1, not_a_point("hh")),
        ("hh i9 j10\nk11", 1, not_a_point("hh")),
        ("Opening: h8\ni9 j10", 1, Cause::PointInTitle("h8".into())),
        ("Group A1\nh8 i9", 1, Cause::PointInTitle("a1".into())),
        ("1. h8 2. i9 4. j10", 3, Cause::Misnumbered("4".into())),
        ("black h8 black i9", 2, Cause::OutOfTurn),
        ("h8 pass i9", 2, Cause::Pass),
        ("h8 i9 (j10 k11) g7", 3, Cause::Bracketed("j10".into())),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", 10, Illegal::GameOver.into()),
        (&PSQ.replace("9,7", "0,7"), 2, not_a_point("0,7,120")),
        (&PSQ.replace("9,7", "9,16"), 2, not_a_point("9,16,120")),
        (&PSQ.replace("9,7,120", "oops"), 2, not_a_point("oops")),
        (&PSQ.replace("10,6,95", "10,"), 3, not_a_point("10,")),
        (&PSQ.replace("10,6,95", "x,6,95"), 3, not_a_point("x,6,95")),
        (&PSQ.replace("10,6", "8,8"), 3, Illegal::Taken(at("h8")).into()),
    ] {
        assert_eq!(fault(text), (Some(number), cause), "{text}");
    }
    assert_eq!(open("h8\n\ni9 h8").unwrap_err().to_string(), "move 3 (line 3): h8 is taken");
}

#[test]
fn what_is_no_record_is_refused() {
    assert_eq!(fault("").1, Cause::Empty);
    assert_eq!(fault("\u{feff} \r\n").1, Cause::Empty);
    assert_eq!(fault("Dear Ann,\nsee you at 8.").1, Cause::NotARecord);
    assert_eq!(fault("7,7\n8,8").1, Cause::NotARecord);
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nh8").1, Cause::NotARecord);
    assert_eq!(fault(PSQ.replace("15x15", "15x20")).1, Cause::BoardSize("15x20".into()));
}

#[test]
fn the_size_limit_is_exact() {
    let mut bytes = vec![b' '; MAX_BYTES];
    bytes[..2].copy_from_slice(b"h8");
    assert!(Document::from_bytes(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(fault(bytes).1, Cause::TooLarge);
}

#[test]
fn a_psq_gives_its_size_players_and_rule() {
    let text = format!("{}alpha.zip\nbeta.zip\n-1\n2,Renju\n", PSQ.replace("15x15", "20x20"));
    let (record, notes) = open(&text).unwrap();
    assert_eq!((&*record.black, &*record.white), ("alpha.zip", "beta.zip"));
    assert_eq!((record.game.rule(), notes), (Rule::Renju, vec![]));
    assert_eq!(moves_of(&text), "h13 i14 j15");
    assert_eq!(record.write(Format::Moves).unwrap().1, [Note::SizeNotWritten(20)]);
    assert_eq!(Document::from_text(&text.repeat(3)).unwrap().games(), 3);
}

#[test]
fn a_title_may_give_a_move_list_its_size() {
    for title in ["Final, 19×19", "Round 16, board size: 19", "19路", "棋盘大小：19"] {
        let (record, notes) = open(format!("{title}\ns19")).unwrap();
        assert_eq!((record.game.board().size(), notes), (19, vec![Note::Title { lines: 1 }]));
    }
}

#[test]
fn a_move_list_that_starts_off_the_centre_says_which_size_it_took() {
    assert_eq!(open("j10 k11").unwrap().1, [Note::SizeAssumed(15)]);
    assert_eq!(open("h8 k11").unwrap().1, []);
}

#[test]
fn a_named_rule_is_taken_and_an_unknown_one_is_said_to_be() {
    for (text, rule, is_unknown) in [
        ("(;SZ[15]RU[Free Renju];B[hh])", Rule::Renju, false),
        ("(;SZ[15]RU[Sakata];B[hh])", Rule::Renju, false),
        ("(;SZ[15]RU[无禁连珠];B[hh])", Rule::Freestyle, false),
        ("(;SZ[15]RU[Caro];B[hh])", Rule::Freestyle, true),
        ("(;SZ[15]RU[];B[hh])", Rule::Freestyle, false),
        ("Rule: renju\nh8", Rule::Renju, false),
        ("规则：有禁手\nh8", Rule::Renju, false),
        ("Rules: Caro\nh8", Rule::Freestyle, true),
        ("五子连珠\nh8", Rule::Freestyle, false),
    ] {
        let (record, notes) = open(text).unwrap();
        let is_said = notes.contains(&Note::RuleUnknown(rule));
        assert_eq!((record.game.rule(), is_said), (rule, is_unknown), "{text}");
    }
}

#[test]
fn an_unstated_rule_is_one_that_the_moves_fit() {
    let (record, notes) = open("a1 o1 a2 o3 a3 o5 a5 o7 a6 o9 a4 o11").unwrap();
    assert_eq!(
        (record.game.rule(), notes),
        (Rule::Standard, vec![Note::SizeAssumed(15), Note::RuleInferred(Rule::Standard)])
    );
}

#[test]
fn a_foul_loses_if_it_is_last_and_is_refused_if_play_goes_on() {
    let text = "(;SZ[15]RU[RIF];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])";
    let (record, notes) = open(text).unwrap();
    assert_eq!(record.game.status(), Status::Won(Stone::White));
    assert_eq!(notes, [Note::EndsInFoul(Foul::DoubleThree)]);
    let forbidden = Illegal::Forbidden(at("h8"), Foul::DoubleThree);
    assert_eq!(fault(text.replace(')', ";W[oo])")), (Some(9), forbidden.into()));
}

#[test]
fn setup_stones_become_moves_only_where_they_can_alternate() {
    let write = |sgf: &str| {
        let (record, _) = Document::from_text(sgf).unwrap().record(0, Assume::default()).unwrap();
        record.write(Format::Moves)
    };
    let written = ("h8 i9 j10 a15\n".into(), vec![Note::SetupAsMoves { stones: 3 }]);
    assert_eq!(write("(;AB[hh][jf]AW[ig];W[aa])"), Ok(written));
    assert_eq!(write("(;AB[hh][jf];W[aa])"), Err(WriteError::Setup));
    assert_eq!(write("(;AB[hh]AW[ig];W[aa])"), Err(WriteError::Setup));
}
