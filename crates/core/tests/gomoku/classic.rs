//! The classic game, and what the three rules make of a long row.

use stonestairs_core::gomoku::{Board, Game, Illegal, Point, Rule, Status, Stone};

use crate::support::{at, board, play, points, position};

#[test]
fn five_win_in_each_direction_up_to_each_corner() {
    for five in [
        "a1 b1 c1 d1 e1",
        "o11 o12 o13 o14 o15",
        "a15 b14 c13 d12 e11",
        "k5 l4 m3 n2 o1",
        "a1 b2 c3 d4 e5",
    ] {
        let mut game = Game::default();
        let [first, second, middle, fourth, fifth] = points(five)[..] else { unreachable!() };
        play(&mut game, &format!("{first} h8 {second} h10 {fourth} j8 {fifth} j10"));
        assert_eq!(game.status(), Status::Playing);
        game.play(middle).unwrap();
        assert_eq!(game.status(), Status::Won(Stone::Black));
        assert_eq!(game.winning_line(), points(five));
    }
}

#[test]
fn a_row_does_not_wrap_around_the_edge() {
    let game = position(Rule::Freestyle, "a13 a14 a15 b1 b2 m7 n7 o7 a8 b8", "", Stone::White);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn each_rule_judges_an_overline() {
    let row = "b8 c8 d8 e8 g8 h8 i8 j8";
    let outcome = |rule, stone| {
        let (black, white) = if stone == Stone::Black { (row, "") } else { ("", row) };
        let mut game = position(rule, black, white, stone);
        game.play_recorded(at("f8")).unwrap();
        (game.status(), game.winning_line().len())
    };
    for stone in [Stone::Black, Stone::White] {
        assert_eq!(outcome(Rule::Freestyle, stone), (Status::Won(stone), 9));
        assert_eq!(outcome(Rule::Standard, stone), (Status::Playing, 0));
    }
    assert_eq!(outcome(Rule::Renju, Stone::White), (Status::Won(Stone::White), 9));
    assert_eq!(outcome(Rule::Renju, Stone::Black), (Status::Won(Stone::White), 0));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = Game::default();
    let is_black = |point: &Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = game.board().points().partition(is_black);
    for (index, &point) in black.iter().enumerate() {
        assert_eq!(game.status(), Status::Playing);
        game.play(point).unwrap();
        white.get(index).into_iter().for_each(|&reply| game.play(reply).unwrap());
    }
    assert_eq!((game.moves().len(), game.status()), (225, Status::Draw));
    assert_eq!(
        Game::from_position(game.rule(), game.board().clone(), Stone::White).unwrap().status(),
        Status::Draw
    );
    assert!(game.undo());
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_new_game_is_empty_with_black_to_move() {
    let game = Game::default();
    assert_eq!(game, Game::new(Rule::Freestyle, 15).unwrap());
    assert_eq!((game.side(), game.status()), (Stone::Black, Status::Playing));
    assert_eq!(game.legal_moves().count(), 225);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::default();
    play(&mut game, "h8 a1 h9 a2 h10 a3 h11 a4");
    let before = game.clone();
    assert_eq!(game.play(at("h8")), Err(Illegal::Taken(at("h8"))));
    assert_eq!(game.play(at("p1")), Err(Illegal::OffBoard(at("p1"))));
    assert_eq!(game.play(at("a16")), Err(Illegal::OffBoard(at("a16"))));
    assert_eq!(game, before);

    play(&mut game, "h12");
    let won = game.clone();
    assert_eq!(game.play(at("a5")), Err(Illegal::GameOver));
    assert_eq!(game.resign(Stone::Black), Err(Illegal::GameOver));
    assert_eq!(game, won);
}

#[test]
fn undo_takes_back_a_resignation_before_a_stone() {
    let mut game = Game::default();
    play(&mut game, "h8");
    game.resign(Stone::Black).unwrap();
    assert_eq!(game.status(), Status::Won(Stone::White));
    assert!(game.undo());
    assert_eq!((game.status(), game.moves().len()), (Status::Playing, 1));
    assert!(game.undo() && !game.undo());
}

#[test]
fn sizes_and_points_have_bounds() {
    assert_eq!(Board::new(14), Err(Illegal::Size(14)));
    assert_eq!(Board::new(21), Err(Illegal::Size(21)));
    assert!(Game::new(Rule::Renju, 20).unwrap().play(at("t20")).is_ok());
    for text in ["", "h", "8", "h0", "h21", "u1", "h-1", "h+8", "h8x", "h264", "é8", "8h"] {
        assert!(text.parse::<Point>().is_err(), "{text:?}");
    }
}

#[test]
fn both_sides_cannot_have_won() {
    let both = board("a1 a2 a3 a4 a5", "c1 c2 c3 c4 c5");
    assert_eq!(Game::from_position(Rule::Freestyle, both, Stone::Black), Err(Illegal::BothWon));
}

#[test]
fn the_stored_form_is_pinned_and_checked() {
    let restore =
        |json: &str| serde_json::from_str::<Game>(json).map_err(|error| error.to_string());
    for json in [
        r#"{"rule":"freestyle","size":15,"moves":["h8","i9"],"resigned":"black"}"#,
        r#"{"rule":"standard","size":20,"start":{"swap2":["white"]},"moves":["a1","b2","t20"]}"#,
        r#"{"rule":"renju","size":15,"start":{"position":{"black":["h8"],"white":[],"side":"black"}},"moves":[]}"#,
    ] {
        assert_eq!(serde_json::to_string(&restore(json).unwrap()).unwrap(), json);
    }
    for (fields, message) in [
        (r#""size":9,"moves":[]"#, "board size"),
        (r#""size":15,"moves":["h8","h8"]"#, "h8 is taken"),
        (r#""size":15,"moves":["t1"]"#, "off the board"),
        (r#""size":15,"start":{"swap2":["white"]},"moves":["h8"]"#, "not on offer"),
        (r#""size":15,"start":{"swap2":[]},"moves":["a1","a2","a3","a4"]"#, "must be chosen"),
    ] {
        let error = restore(&format!(r#"{{"rule":"renju",{fields}}}"#)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
