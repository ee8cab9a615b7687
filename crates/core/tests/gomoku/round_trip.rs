use proptest::prelude::*;
use stonestairs_core::gomoku::Game;
use stonestairs_core::gomoku::record::{Assume, Document, Format, Record};

use crate::support::{games, seeded};

/// Text made of whatever means something in one format or another.
fn awkward(multiline: bool) -> impl Strategy<Value = String> {
    let pieces = vec![
        "]",
        "[",
        "\\",
        "(;B[aa])",
        ")",
        ";",
        ",",
        "\"",
        "'",
        "?",
        "-1",
        "3,4,5",
        "1,Renju",
        "=A1",
        "Piskvorky 20x20",
        "h8",
        " ",
        "］",
        "＼",
        "棋",
        "é",
        "😀",
        "Ann",
        "7",
        "，",
        "|",
        "\n",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..5).prop_map(move |pieces| {
        pieces.concat().replace('\n', if multiline { "\n" } else { " " }).trim().to_owned()
    })
}

fn read_back(record: &Record, format: Format, assume: Assume) -> Record {
    let document = Document::from_bytes(record.write(format).unwrap().0.as_bytes()).unwrap();
    assert_eq!((document.format(), document.games()), (format, 1));
    document.record(0, assume).unwrap().0
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_move_list_keeps_the_moves(game in games(false)) {
        prop_assume!(!game.moves().is_empty());
        let assume = Assume { rule: game.rule(), size: game.board().size() };
        let record = Record::new(game);
        prop_assert_eq!(read_back(&record, Format::Moves, assume), record);
    }

    #[test]
    fn a_psq_keeps_the_game_and_the_names(game in games(false), names in [awkward(false), awkward(false)]) {
        let mut record = Record::new(game);
        [record.black, record.white] = names;
        prop_assert_eq!(read_back(&record, Format::Psq, Assume::default()), record);
    }

    #[test]
    fn sgf_keeps_everything(
        game in games(true),
        texts in prop::array::uniform4(awkward(false)),
        comments in prop::collection::btree_map(0..20_u16, awkward(true), 0..4),
    ) {
        let mut record = Record::new(game);
        [record.title, record.black, record.white, record.date] = texts;
        record.comments = comments;
        let moves = record.game.moves().len();
        record.comments.retain(|&number, text| usize::from(number) <= moves && !text.is_empty());
        prop_assert_eq!(read_back(&record, Format::Sgf, Assume::default()), record);
    }
}

#[test]
fn a_line_break_in_a_name_adds_no_move() {
    let mut record = Record::new(Game::default());
    record.black = "Ann\r\n3,4,5\u{2028}6,7,8".into();
    for format in [Format::Psq, Format::Sgf] {
        let read = read_back(&record, format, Assume::default());
        assert_eq!((read.game.moves(), &*read.black), (&[][..], "Ann  3,4,5 6,7,8"));
    }
}
