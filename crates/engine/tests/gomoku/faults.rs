//! Faults that players have met in other engines, each over every rule and many positions.

use stonestairs_core::gomoku::{Board, Game, Point, Rule, Status, Stone};
use stonestairs_engine::gomoku::{Engine, Goal, Limits, Score, Verdict, solve};

use crate::{after, point, random_game, setup};

/// No budget, a stop before the start, hardly any budget, and a real one.
fn every_kind_of_limit() -> [Limits<'static>; 5] {
    [
        Limits::nodes(0),
        Limits::nodes(u64::MAX).stop(&|| true),
        Limits::nodes(7),
        Limits::nodes(1000),
        Limits::nodes(1000).threads(2).lines(3),
    ]
}

#[test]
fn it_makes_five_or_blocks_a_four_and_always_moves_legally() {
    let (mut engine, mut fives, mut blocks) = (Engine::with_memory(1 << 16), 0, 0);
    for seed in 0..450 {
        let game = random_game(seed, 20 + seed as usize % 70);
        let five_points = |stone| -> Vec<_> {
            game.legal_moves()
                .filter(|&point| game.board().makes_five(point, stone, game.rule()))
                .collect()
        };
        let (wins, threats) = (five_points(game.side()), five_points(!game.side()));
        fives += u32::from(!wins.is_empty());
        blocks += u32::from(wins.is_empty() && !threats.is_empty());
        let required = if wins.is_empty() { threats } else { wins };
        for limits in every_kind_of_limit() {
            let analysis = engine.search(&game, &limits);
            assert!(
                required.is_empty() || required.contains(&analysis.best().unwrap()),
                "{game:?}"
            );
            assert!(!analysis.lines.is_empty());
            for line in analysis.lines {
                line.moves.iter().fold(game.clone(), |game, &point| after(&game, point));
            }
        }
    }
    assert!(fives > 30 && blocks > 30, "{fives} fives, {blocks} blocks");
}

#[test]
fn it_blocks_one_end_of_an_open_four() {
    for rule in Rule::ALL {
        let game = setup(rule, "a1 c1 e1 g1", "f8 g8 h8 i8", Stone::Black);
        for limits in every_kind_of_limit() {
            let analysis = Engine::with_memory(0).search(&game, &limits);
            assert!([point("e8"), point("j8")].contains(&analysis.best().unwrap()));
            assert_eq!(analysis.score(), Some(Score::Loss(2)));
        }
    }
}

#[test]
fn it_moves_when_blacks_only_block_is_forbidden() {
    let game = setup(Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6 g7", Stone::Black);
    assert!(game.check(point("h8")).is_err());
    for limits in every_kind_of_limit() {
        let analysis = Engine::with_memory(0).search(&game, &limits);
        assert!(game.check(analysis.best().unwrap()).is_ok());
        assert_eq!(analysis.score(), Some(Score::Loss(2)));
    }
}

#[test]
fn it_takes_the_last_point_and_then_has_no_move() {
    for (rule, last) in Rule::ALL.into_iter().zip(["a1", "h8", "o15"].map(point)) {
        let mut board = Board::default();
        for point in board.points().filter(|&point| point != last) {
            let is_black = (point.column() / 2 + point.row()) % 2 == 0;
            board.place(point, if is_black { Stone::Black } else { Stone::White }).unwrap();
        }
        let game = Game::from_position(rule, board, Stone::Black).unwrap();
        for limits in every_kind_of_limit() {
            assert_eq!(Engine::with_memory(0).search(&game, &limits).best(), Some(last));
        }
        assert_eq!(
            Engine::new().search(&game, &Limits::nodes(1000)).score(),
            Some(Score::Estimate(0))
        );
        assert_eq!(Engine::new().search(&after(&game, last), &Limits::nodes(1000)).best(), None);
    }
}

#[test]
fn an_overline_wins_only_where_the_rule_says_so() {
    let (six, others) = ("c8 d8 e8 g8 h8", "a1 c1 e1 g1 i1");
    for rule in Rule::ALL {
        for (black, white, side) in [(six, others, Stone::Black), (others, six, Stone::White)] {
            let analysis =
                Engine::new().search(&setup(rule, black, white, side), &Limits::nodes(500));
            let wins =
                analysis.best() == Some(point("f8")) && analysis.score() == Some(Score::Win(1));
            assert_eq!(wins, rule.overline_wins(side), "{rule} {side:?}");
        }
    }
}

#[test]
fn it_makes_no_move_once_the_game_is_over() {
    let mut resigned = setup(Rule::Freestyle, "h8 i8 j8", "", Stone::Black);
    resigned.resign(Stone::White).unwrap();
    for game in [setup(Rule::Renju, "d8 e8 f8 g8 h8", "a1 a2 a3 a4", Stone::White), resigned] {
        assert_eq!(Engine::new().search(&game, &Limits::nodes(100)).best(), None::<Point>);
        assert_eq!(solve(&game, Goal::THREATS, &Limits::nodes(100)), Verdict::NoWin);
    }
}

#[test]
fn a_win_once_found_gets_shorter_with_every_move() {
    let mut long_wins = 0;
    for seed in 0..90 {
        let mut game = random_game(seed, 16);
        let (winner, limits) = (game.side(), Limits::nodes(3000));
        let (mut engine, mut defender) = (Engine::new(), Engine::new());
        let Some(Score::Win(mut promised)) = engine.search(&game, &limits).score() else {
            continue;
        };
        long_wins += u32::from(promised > 7);
        while !game.is_over() {
            let analysis = engine.search(&game, &limits);
            let Some(Score::Win(stones)) = analysis.score() else {
                panic!("lost the win in {game:?}")
            };
            assert!(stones <= promised, "{stones} after {promised} in {game:?}");
            promised = stones.saturating_sub(2);
            game = after(&game, analysis.best().unwrap());
            if let Some(reply) = defender.search(&game, &limits).best() {
                game = after(&game, reply);
            }
        }
        assert_eq!(game.status(), Status::Won(winner));
    }
    assert!(long_wins >= 10, "only {long_wins} long wins");
}
