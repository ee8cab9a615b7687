use proptest::prelude::*;
use stonestairs_core::gomoku::{Board, Foul, Game, Point, Rule, ShapeKind, Status, Stone};

use crate::support::{crowd, games, seeded};

/// Measures every row from its first stone, sharing nothing with the rules' own code.
fn naive_status(board: &Board, rule: Rule) -> Status {
    for (point, stone) in board.stones() {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let holds = |step: i8| {
                point.offset(across * step, up * step).and_then(|at| board.get(at)) == Some(stone)
            };
            let length = (0..).take_while(|&step| holds(step)).count();
            let exact = rule == Rule::Standard || (rule == Rule::Renju && stone == Stone::Black);
            if !holds(-1) && (length == 5 || (length > 5 && !exact)) {
                return Status::Won(stone);
            }
        }
    }
    Status::Playing
}

fn black_heavy(size: u8, points: &[Point]) -> Board {
    let mut board = Board::new(size).unwrap();
    for (index, &point) in points.iter().take(30).enumerate() {
        board.place(point, if index % 5 == 4 { Stone::White } else { Stone::Black }).ok();
    }
    board
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_result_agrees_with_a_naive_scan((rule, size, points) in crowd()) {
        let mut game = Game::new(rule, size).unwrap();
        for point in points {
            if game.play(point).is_ok() {
                prop_assert_eq!(game.status(), naive_status(game.board(), rule));
            }
        }
        let set_up = Game::from_position(rule, game.board().clone(), game.side()).unwrap();
        prop_assert_eq!(set_up.status(), game.status());
    }

    #[test]
    fn a_game_restored_at_any_turn_goes_on_identically(game in games(true), turn in 0..60_usize) {
        let restore = |game: &Game| serde_json::from_value::<Game>(serde_json::json!(game)).unwrap();
        prop_assert_eq!(&restore(&game), &game);
        let mut restored = restore(&game.rewound(turn));
        for &point in game.moves().iter().skip(turn) {
            restored.play_recorded(point).unwrap();
        }
        if let Some(loser) = game.resigned() {
            restored.resign(loser).unwrap();
        }
        prop_assert_eq!(restored, game);
    }

    #[test]
    fn the_forbidden_points_are_all_the_fouls_as_a_board_fills(
        (_, size, points) in crowd(),
        white_every in 2..8_usize,
    ) {
        let mut board = Board::new(size).unwrap();
        for (index, &point) in points.iter().take(70).enumerate() {
            let stone = if index % white_every == 0 { Stone::White } else { Stone::Black };
            if board.place(point, stone).is_ok() {
                let each = board.points().filter_map(|point| Some((point, board.foul(point)?)));
                prop_assert!(board.forbidden().eq(each), "{board:?}");
            }
        }
    }

    #[test]
    fn fouls_turn_with_the_board_and_match_their_shapes((_, size, points) in crowd()) {
        let turn = |point: &Point| Point::new(point.row(), size - 1 - point.column()).unwrap();
        let board = black_heavy(size, &points);
        let turned = black_heavy(size, &points.iter().map(turn).collect::<Vec<_>>());
        for point in board.free_points() {
            prop_assert_eq!(board.foul(point), turned.foul(turn(&point)));
            let shapes = board.shapes(point, Stone::Black, Rule::Renju);
            let count = |kind| shapes.iter().filter(|shape| shape.kind == kind).count();
            let expected = match () {
                () if count(ShapeKind::Five) > 0 => None,
                () if count(ShapeKind::Overline) > 0 => Some(Foul::Overline),
                () if count(ShapeKind::Four) + count(ShapeKind::OpenFour) > 1 => Some(Foul::DoubleFour),
                () => (count(ShapeKind::OpenThree) > 1).then_some(Foul::DoubleThree),
            };
            prop_assert_eq!(board.foul(point), expected);
        }
    }
}
