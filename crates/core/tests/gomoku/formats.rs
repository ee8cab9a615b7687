//! The formats that hold one line, their dialects, and what is kept beside the moves.

use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use stonestairs_core::gomoku::Stone::{Black, White};
use stonestairs_core::gomoku::record::{
    Assume, Cause, Document, Format, Note, Outcome, Part, Record, Tree, WriteError,
};
use stonestairs_core::gomoku::{Choice, Game, Illegal, Rule};

use crate::support::{at, fault, lines_of, moves_of, open, play, tree_of};

const DATABASE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<database>
<rules><rule id="7" name="Soosõrv-8">Text</rule><rule id="1" name="Gomoku - Swap 2"/></rules>
<openings><opening id="3" name="Pu Yue"/></openings>
<players><player id="1" name="Jüri" surname="Mägi"/><player id="2" name="A & B" surname="&lt;C&gt;"/></players>
<tournaments><tournament id="5" name="Open" start="2026-03-04" rule="7"/></tournaments>
<games>
<game id="1" tournament="5" round="2" black="1" white="2" bresult="0.5" opening="3" alt="g9" swap="R">
<move>h8 i9
j10</move><info>Quiet &amp; short</info></game>
<game id="2" rule="1" black="9" bresult="0"><move>h8 h8</move></game>
<game id="3" rule="1" black="9" bresult="0"><move>a1</move></game>
</games></database>"#;

/// The game `h8 i9 j10` in each format.
const SAMPLES: [(Format, &str); 8] = [
    (Format::Sav, "15\n15\n3\n7 7\n6 8\n5 9\n"),
    (Format::Bdt, "Cup=[Ann,Bo,+,8899AA,,,]\n"),
    (Format::Ccgc, "{[C5][Ann][Bo][先手胜][2026.08.01 北京][Cup];B(H,8);W(I,9);B(J,10)}\n"),
    (Format::PlayOk, "[Black \"Ann\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. j10 1-0\n"),
    (Format::Link, "https://www.gomocalc.com/#/h8i9j10\n"),
    (Format::Link, "See (https://v1.renjuportal.com/board/?x=1&mv=778695).\n"),
    (Format::Sgf, "(;GM[4]SZ[15];QPR[hh,ig];QSLW[jf])\n"),
    (Format::RenjuNet, DATABASE),
];

fn tags(tree: &Tree) -> Vec<String> {
    tree.details.tags().map(|(name, value)| format!("{name}={value}")).collect()
}

#[test]
fn every_text_format_reads_however_it_was_saved() {
    for (format, clean) in SAMPLES {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants: [Vec<u8>; 8] = [
            clean.into(),
            clean.replace("&lt;C&gt;", "C").to_uppercase().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', " \n\n").into(),
            format!("\u{feff}Club night\n\n{clean}").into(),
            GBK.encode(&clean.replace(['õ', 'ä'], "o")).0.into(),
            utf16(&format!("\u{feff}{clean}")),
            utf16(clean),
        ];
        for bytes in variants {
            assert_eq!(moves_of(&bytes), "h8 i9 j10");
            assert_eq!(Document::from_bytes(&bytes).unwrap().format(), format);
        }
        assert_eq!(Document::from_text(clean).unwrap().format(), format);
    }
}

#[test]
fn a_database_gives_each_game_its_players_event_rule_and_result() {
    let document = Document::from_text(DATABASE).unwrap();
    let (tree, notes) = document.tree(0, Assume::default()).unwrap();
    assert_eq!([&tree.black, &tree.white], ["Jüri Mägi", "A & B <C>"]);
    assert_eq!([&tree.title, &tree.date], ["Open", "2026-03-04"]);
    assert_eq!([&tree.details.offers, &tree.details.swaps], ["g9", "R"]);
    assert_eq!(tags(&tree), ["EV=Open", "RO=2", "ON=Pu Yue", "GC=Soosõrv-8"]);
    assert_eq!((tree.start().rule(), tree.details.outcome), (Rule::Renju, Some(Outcome::Draw)));
    assert_eq!((&*tree.record().unwrap().comments[&0], notes), ("Quiet & short", vec![]));
    let bad = document.tree(1, Assume::default()).unwrap_err();
    assert_eq!(bad.to_string(), "move 2: h8 is taken");
    let (last, notes) = document.tree(2, Assume::default()).unwrap();
    assert_eq!((last.start().rule(), notes), (Rule::Standard, vec![Note::LeftOut(Part::Players)]));
}

#[test]
fn a_database_that_is_cut_short_says_so_after_its_whole_games() {
    let document = Document::from_text(&DATABASE[..DATABASE.find("a1").unwrap()]).unwrap();
    let last = document.tree(2, Assume::default()).unwrap_err();
    assert_eq!((document.games(), last.cause), (3, Cause::Truncated));
}

#[test]
fn a_pos_is_told_from_text_of_the_same_length() {
    assert_eq!(moves_of([3, 112, 98, 84]), "h8 i9 j10");
    assert_eq!(moves_of([2, 0, 224]), "a15 o1");
    assert_eq!(moves_of("\nh8 i9,j10."), "h8 i9 j10");
    assert_eq!(fault([3, 112, 112, 84]).1, Cause::NotARecord);
}

#[test]
fn a_rec_counts_from_zero_on_twenty_lines() {
    let (record, _) = open("Ann\nBo\n10,10,703\n0,19,31\n-1\n").unwrap();
    assert_eq!((&*record.black, &*record.white), ("Ann", "Bo"));
    assert_eq!(record.game.moves(), [at("k10"), at("a1")]);
    assert_eq!(moves_of("Ann\nBo\n10,11,2026\nh8 i9"), "h8 i9");
}

#[test]
fn a_damaged_record_names_its_fault() {
    let not_a_point = |text: &str| Cause::NotAPoint(text.into());
    for (text, number, cause) in [
        ("15\n15\n3\n7 7\n6 8\n", Some(3), Cause::Truncated),
        ("15\n15\n1\n7 7\n6 8\n", None, Cause::Unexpected("6 8".into())),
        ("15\n15\n2\n7 7\n15 8\n", Some(2), not_a_point("15 8")),
        ("15\n19\n0\n", None, Cause::BoardSize("19x15".into())),
        ("Ann\nBo\n10,10,0\n9,\n8,8,0", Some(2), not_a_point("9,")),
        ("Cup=[Ann,Bo,+,889,,,]", Some(2), not_a_point("9")),
        ("Cup=[Ann,Bo,+,8899", None, Cause::Truncated),
        ("{[C6][a][b][][][];B(J,10)}", None, Cause::OtherGame("C6".into())),
        ("{[C5][a][b][][][];B(H,8);B(I,9)}", Some(2), Cause::OutOfTurn),
        ("{[C5][a][b][][][];B(H,8)W(I,9)}", Some(1), not_a_point("B(H,8)W(I,9)")),
        ("{[C5][a][b][][][];B(H,8)", None, Cause::Truncated),
        ("https://renjuportal.com/board?mvs=77f0", Some(2), not_a_point("f0")),
        ("https://www.gomocalc.com/#/h8h8", Some(2), Illegal::Taken(at("h8")).into()),
    ] {
        assert_eq!(fault(text), (number, cause), "{text}");
    }
}

#[test]
fn a_stated_result_is_kept_and_written_again() {
    for (text, outcome, written) in [
        ("(;RE[B+];B[hh])", Outcome::Won(Black), "RE[B+]"),
        ("(;RE[B+1];B[hh])", Outcome::Won(Black), "RE[B+]"),
        ("(;RE[B+T];B[hh])", Outcome::WonOnTime(Black), "RE[B+T]"),
        ("(;RE[w+time];B[hh])", Outcome::WonOnTime(White), "RE[W+T]"),
        ("(;RE[W+F];B[hh])", Outcome::WonByForfeit(White), "RE[W+F]"),
        ("(;RE[0];B[hh])", Outcome::Draw, "RE[0]"),
        ("(;RE[Draw];B[hh])", Outcome::Draw, "RE[0]"),
        ("(;RE[B+Draw];B[hh])", Outcome::Draw, "RE[0]"),
        ("h8 i9 0-1", Outcome::Won(White), "RE[W+]"),
        ("h8 i9\nBlack wins", Outcome::Won(Black), "RE[B+]"),
        ("Piskvorky 15x15\n8,8,0\n-1\n0,Renju", Outcome::Draw, "RE[0]"),
        (SAMPLES[1].1, Outcome::Won(Black), "RE[B+]"),
        (SAMPLES[2].1, Outcome::Won(Black), "RE[B+]"),
        (SAMPLES[3].1, Outcome::Won(Black), "RE[B+]"),
    ] {
        let (record, _) = open(text).unwrap();
        assert_eq!(record.details.outcome, Some(outcome), "{text}");
        assert!(record.write(Format::Sgf).unwrap().0.contains(written), "{text}");
    }
    assert_eq!(open("h8 i9\nWhite resigns").unwrap().0.game.resigned(), Some(White));
}

#[test]
fn a_result_that_is_not_kept_gets_a_note() {
    let lost = [Note::LeftOut(Part::Result)];
    assert_eq!(tree_of("(;SZ[15]RE[Void];B[hh])").1, lost);
    assert_eq!(tree_of("Piskvorky 15x15\n8,8,0\n-1\n2,Renju").1, lost);
    assert_eq!(tree_of("Piskvorky 15x15\n8,8,0\nAnn\nBo\n15").1, lost);
    assert_eq!(tree_of("h8 1-0").0.write(Format::Psq).unwrap().1, lost);
    let (tree, notes) = tree_of("(;SZ[15]RE[W+]AB[aa:ad];B[ae])");
    assert_eq!(
        (tree.details.outcome, notes),
        (Some(Outcome::Won(Black)), vec![Note::ResultDiffers])
    );
}

#[test]
fn a_psq_s_trailer_and_header_give_the_names_their_colours() {
    for (first, end, black) in
        [(0, "0", "Ann"), (0, "-2", "Ann"), (0, "15", "Ann"), (1, "-1", "Bo")]
    {
        let text = format!("Piskvorky 20x20, 7:7, {first}\n10,10,4\nAnn\nBo\n{end}\n");
        assert_eq!(open(&text).unwrap().0.black, black, "{text}");
    }
    let league = |name| open(format!("Piskvorky 15x15\n8,8,0\nAnn\nBo\n-1\n0,{name}")).unwrap().1;
    assert_eq!(league("Caro"), [Note::RuleUnknown(Rule::Freestyle)]);
    assert_eq!(league("Fastgame"), []);
}

#[test]
fn a_tournament_game_that_ends_on_a_taken_point_is_lost_by_it() {
    let (record, notes) = open("Piskvorky 15x15\n8,8,0\n8,8,0\nAnn\nBo\n-1\n1,Renju").unwrap();
    assert_eq!(record.game.moves(), [at("h8")]);
    assert_eq!(record.details.outcome, Some(Outcome::WonByForfeit(Black)));
    assert_eq!(notes, [Note::EndsOnTakenPoint]);
}

#[test]
fn swaps_and_offers_are_kept() {
    let orc = "(;GM[5]SW[NO]5A[ie][g7]GN[Bo-Ann(B) : RIF rule]SZ[15];B[hh];)\n---";
    let playok = "[Site \"PlayOK\"]\n1. h8 i9 2. g7 white 3. f6 e5";
    for (text, rule, offers, swaps) in [
        (orc, Rule::Renju, "i11 g7", "NO"),
        ("Cup=[Ann,Bo,=,88,9B,R,]", Rule::Renju, "i11", "R"),
        (playok, Rule::Standard, "", "white"),
    ] {
        let (Record { game, details, .. }, _) = open(text).unwrap();
        assert_eq!((game.rule(), &*details.offers, &*details.swaps), (rule, offers, swaps));
    }
    assert_eq!(moves_of(playok), "h8 i9 g7 f6 e5");
    let mut game = Game::swap2(Rule::Standard, 15).unwrap();
    play(&mut game, "h8 i9 g7");
    game.choose(Choice::White).unwrap();
    assert!(Record::new(game).write(Format::Sgf).unwrap().0.contains("SW[white]"));
}

#[test]
fn passes_are_kept() {
    for text in ["h8 pass i9 pass", "(;SZ[15];B[hh];W[tt];B[ig];W[])", "C=[a,b,=,88009900,,,]"] {
        let (tree, _) = tree_of(text);
        assert_eq!(lines_of(&tree), ["h8 pass i9 pass"]);
        let (list, notes) = tree.write(Format::Moves).unwrap();
        assert_eq!((&*list, notes[0]), (&b"h8 pass i9\n"[..], Note::FinalPass));
        assert_eq!(tree.write(Format::Psq), Err(WriteError::Pass));
    }
    let (record, _) = open("h8 pass pass").unwrap();
    assert!(record.write(Format::Sgf).unwrap().0.ends_with(";B[hh];W[];B[])\n"));
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let (tree, _) = tree_of("(;SZ[15]RU[Renju]PB[a]DT[b]SW[c]RE[B+];B[hh]C[d]LB[aa:e])");
    let lost = |format| tree.write(format).unwrap().1;
    let parts = [Part::Players, Part::Result, Part::Opening, Part::Tags];
    assert_eq!(lost(Format::Sgf), []);
    assert_eq!(lost(Format::RenLib), parts.map(Note::LeftOut));
    assert_eq!(lost(Format::Link).len(), parts.len() + 3);
    assert_eq!(tree.write(Format::Sav), Err(WriteError::Unsupported));
}

#[test]
fn a_move_list_s_words_are_read_in_any_code_page() {
    assert_eq!(open(BIG5.encode("規則：連珠\nh8").0).unwrap().0.game.rule(), Rule::Renju);
    assert_eq!(moves_of(BIG5.encode("黑h8 白i9").0), "h8 i9");
    for encoding in [encoding_rs::UTF_8, GBK, SHIFT_JIS] {
        assert_eq!(moves_of(encoding.encode("黒h8 白i9").0), "h8 i9", "{}", encoding.name());
        assert_eq!(moves_of(encoding.encode("黒h8").0), "h8", "{}", encoding.name());
    }
}

#[test]
fn binary_files_of_other_kinds_are_said_to_be_in_no_known_format() {
    for bytes in [
        &b"\xffRenLab\xff\x03\0\xff\xff\xff\xff\xff\xff\x78\0\x68\0\x69\0\x38\0\x20\0"[..],
        b"\x04\x22\x4d\x18\x64\x40\xa7h8\x01\x02\x93i99\x7f",
        b"PK\x03\x04\x14\0\0\0\x08\0h8 i9",
    ] {
        assert_eq!(fault(bytes), (None, Cause::NotARecord));
    }
}

#[test]
fn a_name_cannot_turn_the_writing_around() {
    let (tree, _) =
        tree_of("(;PB[A\u{202e}B\u{2066}]PC[\u{200f}x];B[hh]C[\u{202d}y]LB[aa:\u{202e}z])");
    assert!(tree.write(Format::Sgf).unwrap().0.is_ascii());
    assert_eq!(tree.black, "A B");
}
