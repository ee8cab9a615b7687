//! Proofs, and a suite of tactics for the solver and the search alike.

use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Game, Rule, Status, Stone};
use stonestairs_engine::gomoku::{Engine, Goal, Limits, Score, Verdict, solve, solve_move};

use crate::{after, point, random_game, setup};

fn budget() -> Limits<'static> {
    Limits::nodes(60_000)
}

/// A win by fours in at most `moves`, found with the rules alone.
fn wins_by_fours(game: &Game, moves: u16) -> bool {
    let side = game.side();
    let fives = |game: &Game, stone| -> Vec<_> {
        game.board()
            .free_points()
            .filter(|&point| game.board().makes_five(point, stone, game.rule()))
            .collect()
    };
    let is_close = |point: &_| {
        game.board().points_of(side).filter(|stone| stone.distance(*point) <= 4).count() >= 3
    };
    !fives(game, side).is_empty()
        || moves > 1
            && game.legal_moves().filter(is_close).any(|four| {
                let game = after(game, four);
                let blocks = fives(&game, side);
                let fails = |&block: &_| {
                    game.check(block).is_err() || wins_by_fours(&after(&game, block), moves - 1)
                };
                !blocks.is_empty() && fives(&game, !side).is_empty() && blocks.iter().all(fails)
            })
}

#[test]
fn wins_by_fours_are_those_that_the_rules_alone_find() {
    let mut wins = 0;
    for game in (0..90).map(|seed| random_game(seed, 26)) {
        let verdict = solve(&game, Goal::FOURS.within(4).shortest(), &budget());
        assert_ne!(verdict, Verdict::Unknown);
        let expected = (1..=4).find(|&moves| wins_by_fours(&game, moves));
        assert_eq!(verdict.win().map(|win| win.moves), expected, "{game:?}");
        wins += u32::from(expected > Some(2));
    }
    assert!(wins >= 3, "only {wins} wins");
}

#[test]
fn a_win_by_threats_holds_against_every_reply() {
    let mut wins = 0;
    for game in (0..75).map(|seed| random_game(seed, 16)) {
        let Some(win) =
            solve(&game, Goal::THREATS.within(5), &budget()).win().filter(|win| win.moves > 2)
        else {
            continue;
        };
        wins += 1;
        let end = win.line.iter().fold(game.clone(), |game, &point| after(&game, point));
        assert_eq!(end.status(), Status::Won(game.side()));
        assert!(
            solve_move(&game, win.line[0], Goal::THREATS.within(win.moves), &budget())
                .win()
                .is_some()
        );
        let game = after(&game, win.line[0]);
        for reply in game.legal_moves() {
            let verdict =
                solve(&after(&game, reply), Goal::THREATS.within(win.moves - 1), &budget());
            assert!(verdict.win().is_some(), "{reply} in {game:?}");
        }
    }
    assert!(wins >= 10, "only {wins} wins");
}

#[test]
fn a_block_that_makes_a_four_has_to_be_answered() {
    let (black, white) = ("e8 f8 g8 h9 h10", "d8");
    let quiet = setup(Rule::Freestyle, black, white, Stone::Black);
    assert_eq!(solve_move(&quiet, point("h8"), Goal::FOURS, &budget()).win().unwrap().moves, 3);
    let countered =
        setup(Rule::Freestyle, &format!("{black} i4"), &format!("{white} i5 i6 i7"), Stone::Black);
    assert_eq!(solve_move(&countered, point("h8"), Goal::FOURS, &budget()), Verdict::NoWin);
}

#[test]
fn fouls_take_wins_from_black_and_give_them_to_white() {
    let double_three = |rule| setup(rule, "f8 g8 h9 h10", "a1 a3 o1 o3", Stone::Black);
    assert!(
        solve_move(&double_three(Rule::Freestyle), point("h8"), Goal::THREATS, &budget())
            .win()
            .is_some()
    );
    assert_eq!(
        solve_move(&double_three(Rule::Renju), point("h8"), Goal::THREATS, &budget()),
        Verdict::NoWin
    );

    let trap = |rule| setup(rule, "f8 g8 h9 h10 c3", "d4 e5 f6", Stone::White);
    assert_eq!(solve(&trap(Rule::Freestyle), Goal::FOURS, &budget()), Verdict::NoWin);
    let win = solve(&trap(Rule::Renju), Goal::FOURS, &budget()).win().unwrap();
    assert_eq!((win.line[0], win.line[2], win.moves), (point("g7"), point("h8"), 2));
}

#[test]
fn no_win_is_told_apart_from_no_budget() {
    let quiet = setup(Rule::Freestyle, "h8", "i9", Stone::Black);
    assert_eq!(solve(&quiet, Goal::THREATS, &budget()), Verdict::NoWin);
    let won = setup(Rule::Freestyle, "f8 g8 h9 h10", "a1 a3 o1 o3", Stone::Black);
    assert_eq!(solve(&won, Goal::THREATS, &Limits::nodes(0)), Verdict::Unknown);
    assert_eq!(solve(&won, Goal::THREATS, &budget().stop(&|| true)), Verdict::Unknown);
    assert_eq!(solve(&won, Goal::THREATS.within(2), &budget()), Verdict::NoWin);
    assert!(solve(&won, Goal::THREATS.shortest(), &budget()).win().unwrap().is_shortest);
}

/// Each line of the file is a rule and a game of this engine's in which the side to move has a
/// win by threats, but none by fours and none in under six moves.
#[test]
fn tactics() {
    let mut unproven = Vec::new();
    for line in include_str!("tactics.txt").lines() {
        let (rule, moves) = line.split_once(' ').unwrap();
        let game = play_moves(moves, rule.parse().unwrap(), 15).unwrap();
        assert_eq!(solve(&game, Goal::FOURS, &budget()), Verdict::NoWin, "{line}");
        assert!(solve(&game, Goal::THREATS, &budget()).win().is_some(), "{line}");
        let score = Engine::new().search(&game, &budget()).score().unwrap();
        assert!(score.winning_chance() > 900, "{line}: {score:?}");
        unproven.extend(matches!(score, Score::Estimate(_)).then_some(line));
    }
    // Unlike the solver, the search prunes, and may be content with a move that surely wins later.
    assert!(unproven.len() <= 3, "{unproven:?}");
}

#[test]
fn a_threat_may_be_of_fours_that_do_not_build_on_each_other() {
    let problems = [
        ("g11 f9 g9 j9 h8 f7 j7 i6", "g10 k10 h9 g8 i8 h7 i7", "i10"),
        ("i10 j10 k10 k9 l9 g8 h8 i7 k6", "l10 g9 j9 i8 j8 k8 j7 l7", "n7"),
    ];
    for (black, white, first) in problems {
        let game = setup(Rule::Renju, black, white, Stone::White);
        let limits = Limits::nodes(1_000_000);
        assert!(solve(&game, Goal::THREATS, &limits).win().is_some(), "{first}");
        assert!(solve_move(&game, point(first), Goal::THREATS, &limits).win().is_some(), "{first}");
    }
}

#[test]
fn a_counter_four_that_spoils_the_same_attack_is_not_taken_for_an_idle_one() {
    // Black has two open threes after h8. White's fours in the corner only delay them.
    let (black, white) = ("f8 g8 h9 h10 a1 c3", "a2 a3 a4");
    let idle = setup(Rule::Freestyle, black, white, Stone::Black);
    assert!(solve_move(&idle, point("h8"), Goal::THREATS, &budget()).win().is_some());
    // Here White blocks one three with a four at e8, and then has time for the other.
    let (black, white) = (format!("{black} e4"), format!("{white} e5 e6 e7"));
    let spoilt = setup(Rule::Freestyle, &black, &white, Stone::Black);
    assert_eq!(
        solve_move(&spoilt, point("h8"), Goal::THREATS.within(4), &budget()),
        Verdict::NoWin
    );
}

/// So short a win has no time for a move that is no threat.
#[test]
fn no_win_in_four_that_the_search_proves_is_denied() {
    let mut wins = 0;
    for game in (0..150).map(|seed| random_game(seed, 18)) {
        if let Some(Score::Win(5..=7)) = Engine::new().search(&game, &Limits::nodes(5000)).score() {
            assert_ne!(solve(&game, Goal::THREATS, &budget()), Verdict::NoWin, "{game:?}");
            wins += 1;
        }
    }
    assert!(wins >= 10, "only {wins} wins");
}
