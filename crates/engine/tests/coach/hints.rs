use stonestairs_core::gomoku::{Game, Point, Rule, ShapeKind, Status, Stone};
use stonestairs_engine::coach::{Effort, Hint, Level, Reason, act, hint};
use stonestairs_engine::gomoku::{Goal, Limits, Verdict, solve};

use crate::{at, game, points, position, quick};

#[test]
fn a_forcing_move_is_named_and_its_stones_are_lit() {
    use Reason::*;
    for (black, white, point, reason, lit) in [
        ("d8 e8 g8 h8", "a1 a2 a3 a4", "f8", MakesFive, "d8 e8 g8 h8"),
        ("h8 i8 j8", "a1 a2 a4 a5", "a3", BlocksFour, "a1 a2 a4 a5"),
        ("e8 g8 h8", "", "f8", MakesOpenFour, "e8 g8 h8"),
        ("a4 b4 c4 d1 d2 d3", "", "d4", MakesDoubleFour, "a4 b4 c4 d1 d2 d3"),
        ("a4 b4 c4 d5 d6", "", "d4", MakesFourThree, "a4 b4 c4 d5 d6"),
        ("e8 g8 h9 h11", "", "h8", MakesDoubleThree, "e8 g8 h9 h11"),
    ] {
        let hint = hint(
            &position(Rule::Freestyle, black, white, Stone::Black),
            Effort::FULL.divided_by(5),
        )
        .unwrap();
        assert_eq!((hint.point, hint.reason, hint.stones), (at(point), reason, points(lit)));
    }
}

#[test]
fn white_is_told_to_trap_black_on_a_forbidden_point() {
    let hint =
        hint(&position(Rule::Renju, "g8 i8 h7 h9 c3", "d4 e5 f6", Stone::White), quick()).unwrap();
    assert_eq!((hint.point, hint.reason), (at("g7"), Reason::ForcesFoul));
    assert_eq!(hint.win.unwrap().line.last(), Some(&at("h8")));
}

#[test]
fn a_lost_position_is_not_passed_off_as_saved() {
    let hint = hint(&game("h8 a1 i8 a3 j8 a5 k8"), quick()).unwrap();
    assert_eq!((hint.reason, hint.loss.map(|win| win.moves)), (Reason::BlocksFour, Some(1)));
}

#[test]
fn there_is_no_hint_after_the_end_in_swap2_or_once_stopped() {
    assert_eq!(hint(&game("a1 b1 a2 b2 a3 b3 a4 b4 a5"), quick()), None);
    assert_eq!(hint(&Game::swap2(Rule::Renju, 15).unwrap(), quick()), None);
    assert_eq!(hint(&game("h8"), Effort::FULL.stop(&|| true)), None);
}

#[test]
fn every_statement_made_in_whole_games_is_true() {
    let mut kinds = Vec::new();
    for seed in 0..9 {
        let mut game = Game::new(Rule::ALL[seed % 3], 15).unwrap();
        while let Some(hint) = hint(&game, Effort::FULL.divided_by(1000)) {
            check(&game, &hint);
            let kind = std::mem::discriminant(&hint.reason);
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
            act(&game, Level::ALL[1], seed as u64, quick()).unwrap().apply(&mut game).unwrap();
        }
    }
    assert!(kinds.len() >= 11, "only {} kinds of reason came up", kinds.len());
}

/// Checks a hint by playing it, where the coach reads the shapes before the move.
fn check(game: &Game, hint: &Hint) {
    let side = game.side();
    let played = |game: &Game, line: &[Point]| {
        let mut game = game.clone();
        line.iter().for_each(|&point| game.play(point).unwrap());
        game
    };
    let turn =
        |game: &Game, side| Game::from_position(game.rule(), game.board().clone(), side).unwrap();
    let after = played(game, &[hint.point]);
    // How many moves would give `stone` a five, or an open four, with the stone on `with`.
    let ways = |game: &Game, stone, kind, with: Point| {
        let makes = |&point: &Point| {
            let shapes = game.board().shapes(point, stone, game.rule());
            shapes.iter().any(|shape| shape.kind == kind && shape.stones.contains(&with))
        };
        turn(game, stone).legal_moves().filter(makes).count()
    };
    let fives = ways(&after, side, ShapeKind::Five, hint.point);
    let open_fours = ways(&after, side, ShapeKind::OpenFour, hint.point);
    let by_fours = |game: &Game| solve(game, Goal::FOURS, &Limits::nodes(100_000));
    let lit = |stone| {
        !hint.stones.is_empty() && hint.stones.iter().all(|&at| game.board().get(at) == Some(stone))
    };
    let holds = match hint.reason {
        Reason::MakesFive => after.status() == Status::Won(side),
        Reason::BlocksFour => played(&turn(game, !side), &[hint.point]).is_over() && lit(!side),
        Reason::MakesOpenFour | Reason::MakesDoubleFour => fives > 1 && lit(side),
        Reason::ForcesFoul | Reason::MakesFour => fives > 0 && lit(side),
        Reason::MakesFourThree => fives > 0 && open_fours > 0,
        Reason::MakesDoubleThree => open_fours > 1 && hint.stones.len() == 4,
        Reason::WinsByForce { moves } => hint.win.as_ref().is_some_and(|win| win.moves == moves),
        Reason::BlocksOpenThree => {
            let open = |game, &stone: &Point| ways(game, !side, ShapeKind::OpenFour, stone);
            lit(!side) && hint.stones.iter().all(|stone| open(&after, stone) < open(game, stone))
        }
        Reason::StopsWinByFours => {
            by_fours(&turn(game, !side)).win().is_some() && by_fours(&after) == Verdict::NoWin
        }
        Reason::MakesOpenThree => open_fours > 0 && lit(side),
        Reason::ThreatensWinByFours { .. } => by_fours(&turn(&after, side)).win().is_some(),
        Reason::PreventsOpenThree => {
            ways(&played(&turn(game, !side), &[hint.point]), !side, ShapeKind::OpenFour, hint.point)
                > 0
        }
        Reason::MakesOpenTwo => {
            ways(&after, side, ShapeKind::OpenThree, hint.point) > 0 && lit(side)
        }
        Reason::EngineChoice => hint.stones.is_empty(),
        other => panic!("nothing checks {other:?}"),
    };
    assert!(holds, "{hint:?} in {game:?}");
    if let Some(win) = &hint.win {
        assert_eq!(
            (win.line[0], played(game, &win.line).status()),
            (hint.point, Status::Won(side))
        );
    }
    if let Some(loss) = &hint.loss {
        assert_eq!(played(&after, &loss.line).status(), Status::Won(!side));
    }
}
