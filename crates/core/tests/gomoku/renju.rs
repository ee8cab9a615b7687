//! Black's fouls. The move in question is always `h8`.

use stonestairs_core::gomoku::{Board, Foul, Game, Illegal, Rule, ShapeKind, Status, Stone};

use crate::support::{at, board, points, position};

fn foul(black: &str, white: &str) -> Option<Foul> {
    board(black, white).foul(at("h8"))
}

#[test]
fn two_open_threes_are_a_foul() {
    assert_eq!(foul("i8 j8 h9 h10", ""), Some(Foul::DoubleThree));
    assert_eq!(foul("j8 k8 i9 k11", ""), Some(Foul::DoubleThree));
}

#[test]
fn a_three_needs_room_for_an_open_four() {
    assert_eq!(foul("i8 j8 h9 h10", "k8"), None);
    assert_eq!(foul("i8 j8 h9 h10", "f8 l8"), None);
    assert_eq!(foul("i8 j8 h9 h10", "l8"), Some(Foul::DoubleThree));
    // Either four would have an overline, not a five, at one end.
    assert_eq!(foul("i8 j8 h9 h10 e8 m8", ""), None);
}

#[test]
fn a_three_is_false_when_its_completion_is_a_foul() {
    // The row's only completion, g8, would be an overline, a double four or a double three.
    assert_eq!(foul("f8 i8 h9 h10", ""), Some(Foul::DoubleThree));
    assert_eq!(foul("f8 i8 h9 h10 g3 g4 g5 g6 g7", ""), None);
    assert_eq!(foul("f8 i8 h9 h10 g4 g5 g6", ""), None);
    assert_eq!(foul("f8 i8 h9 h10 g5 g6 i10", ""), None);
}

#[test]
fn a_three_is_false_when_its_completion_makes_five() {
    assert_eq!(foul("f8 i8 h9 h10 g4 g5 g6 g7", ""), None);
}

#[test]
fn a_three_is_true_again_when_the_foul_on_its_completion_is_false() {
    // g8 looks like a double three, but its column needs g7, and g7 would be a double four.
    assert_eq!(foul("f8 i8 h9 h10 g5 g6 i10 c7 d7 e7", ""), Some(Foul::DoubleThree));
}

#[test]
fn two_fours_are_a_foul_even_in_one_line() {
    assert_eq!(foul("i8 j8 k8 h9 h10 h11", "g8 h7"), Some(Foul::DoubleFour));
    for line in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(foul(line, ""), Some(Foul::DoubleFour), "{line}");
    }
}

#[test]
fn one_four_is_legal_with_or_without_a_three() {
    assert_eq!(foul("i8 j8 k8", ""), None);
    assert_eq!(foul("i8 j8 k8 h9 h10", ""), None);
    // The row can only become six, so it is no four.
    assert_eq!(foul("i8 j8 k8 m8 h9 h10 h11", "g8"), None);
}

#[test]
fn a_five_beats_every_foul() {
    assert_eq!(foul("e8 f8 g8 i8 j8", ""), Some(Foul::Overline));
    for other in ["e8 f8 g8 i8 j8", "e8 g8 i8 k8", "i8 j8 i9 j10"] {
        let mut game = position(Rule::Renju, &format!("{other} h4 h5 h6 h7"), "", Stone::Black);
        game.play(at("h8")).unwrap();
        assert_eq!(game.winning_line(), points("h4 h5 h6 h7 h8"));
    }
}

#[test]
fn only_renju_forbids_and_only_black() {
    let game = |rule, side| position(rule, "i8 j8 h9 h10", "", side);
    let refusal = Err(Illegal::Forbidden(at("h8"), Foul::DoubleThree));
    assert_eq!(game(Rule::Renju, Stone::Black).play(at("h8")), refusal);
    assert_eq!(game(Rule::Renju, Stone::White).play(at("h8")), Ok(()));
    assert_eq!(game(Rule::Standard, Stone::Black).play(at("h8")), Ok(()));
    assert!(game(Rule::Renju, Stone::White).forbidden().contains(&(at("h8"), Foul::DoubleThree)));
    assert_eq!(game(Rule::Freestyle, Stone::Black).forbidden(), []);
}

#[test]
fn the_shapes_at_a_foul_show_its_stones() {
    let shapes = board("e8 f8 i8 k8 l8", "").shapes(at("h8"), Stone::Black, Rule::Renju);
    let shown: Vec<_> = shapes.into_iter().map(|it| (it.kind, it.stones, it.completions)).collect();
    let four = |stones, completion| (ShapeKind::Four, points(stones), points(completion));
    assert_eq!(shown, [four("e8 f8 h8 i8", "g8"), four("h8 i8 k8 l8", "j8")]);
}

#[test]
fn black_with_only_a_forbidden_point_left_has_a_draw() {
    let mut board = Board::default();
    for point in board.points().filter(|&point| point != at("d1")) {
        let in_the_row = point.row() == 0 && point.column() < 6;
        let black = in_the_row || (point.column() + 2 * point.row()) % 4 < 2;
        board.place(point, if black { Stone::Black } else { Stone::White }).unwrap();
    }
    let status = |side| Game::from_position(Rule::Renju, board.clone(), side).unwrap().status();
    assert_eq!((status(Stone::Black), status(Stone::White)), (Status::Draw, Status::Playing));
}
