use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Choice, Game, Rule, Stone};
use stonestairs_engine::coach::FindingKind::*;
use stonestairs_engine::coach::{
    Effort, Finding, FindingKind, Grade, Level, Report, Reviewer, act, hint, warning,
};
use stonestairs_engine::gomoku::{Goal, Limits, solve};

use crate::{at, game, points, position, quick};

fn review_with(game: &Game, effort: Effort) -> Report {
    let mut reviewer = Reviewer::new(game.clone());
    while !reviewer.is_done() {
        reviewer = reviewer.step(effort).unwrap();
    }
    reviewer.report().clone()
}

fn review(game: &Game) -> Report {
    review_with(game, quick())
}

fn played_on(mut game: Game, moves: &str) -> Game {
    points(moves).into_iter().for_each(|point| game.play_recorded(point).unwrap());
    game
}

fn kinds(report: &Report, number: usize) -> Vec<FindingKind> {
    report.findings.iter().filter(|it| it.index + 1 == number).map(|it| it.kind).collect()
}

#[track_caller]
fn found(report: &Report, number: usize, kind: FindingKind) -> &Finding {
    let finding = report.findings.iter().find(|it| (it.index + 1, it.kind) == (number, kind));
    finding.unwrap_or_else(|| panic!("no {kind:?} at move {number} in {:#?}", report.findings))
}

fn losing_move(report: &Report) -> Option<&Finding> {
    report.findings.iter().find(|finding| finding.kind == LosingMove)
}

#[test]
fn neither_the_coach_s_own_move_nor_its_mirror_image_is_blamed() {
    for reply in ["g9", "i9", "g7", "i7"] {
        let mut lost = game(&format!("h8 {reply}"));
        let advice = hint(&game("h8"), quick()).unwrap().point;
        assert_eq!(advice.distance(at("h8")), 1);
        while !lost.is_over() {
            let level = Level::new(if lost.side() == Stone::Black { 5 } else { 2 }).unwrap();
            act(&lost, level, 1, quick()).unwrap().apply(&mut lost).unwrap();
        }
        let report = review(&lost);
        for finding in report.findings.iter().filter(|finding| finding.index == 1) {
            assert!(finding.better.is_none_or(|it| !points("g9 i9 g7 i7").contains(&it)));
        }
        if let Some(Finding { index, .. }) = losing_move(&report) {
            assert_ne!(hint(&lost.rewound(*index), quick()).unwrap().point, lost.moves()[*index]);
        }
    }
}

#[test]
fn an_open_three_left_alone_is_named_even_in_a_lost_position() {
    let report = review(&game("h8 g8 g9 h9 f7 i10 f6 j11 k12 k11 i7 f10 g7 l11 i9 j10 e5"));
    let three = found(&report, 14, UnansweredThree);
    assert_eq!(three.stones, points("f6 f7 g7 h8 i7"), "g7 made two threes");
    assert_eq!(three.win.as_ref().unwrap().moves, 2);
    assert!(report.grades[13] >= Some(Grade::Mistake));
    assert_ne!(losing_move(&report).map(|finding| finding.index), Some(1));
}

#[test]
fn the_better_move_at_the_losing_move_holds() {
    let moves =
        "k11 g9 j10 i9 g8 c8 h8 e8 e7 f8 f7 d7 g7 h7 g6 e6 d5 f6 f5 e5 g5 i5 h5 g4 i4 j3 d8";
    let lost = play_moves(moves, Rule::Renju, 15).unwrap();
    let report = review_with(&lost, Effort::FULL.divided_by(10));
    let losing = losing_move(&report).unwrap();
    let mut retried = lost.rewound(losing.index);
    retried.play(losing.better.unwrap()).unwrap();
    assert_eq!(solve(&retried, Goal::THREATS, &Limits::nodes(300_000)).win(), None);
}

/// In each of these the engine's choice at that move loses too, to a proof of millions of nodes.
#[test]
fn no_move_is_blamed_where_the_better_one_is_in_doubt() {
    let games = [
        (Rule::Renju, "h9 i9 g11 k9 l10 k8 i8 k7 l6 k10 k6 k11"),
        (Rule::Standard, "g8 h9 f9 i6 e10 d11 i8 h6 g6 g5 f4 k9"),
    ];
    for (rule, rest) in games {
        let lost = play_moves(&format!("h8 g7 h10 h7 i7 g9 g10 i10 j8 {rest}"), rule, 15).unwrap();
        let report = review_with(&lost, Effort::FULL);
        assert!(!kinds(&report, 10).contains(&LosingMove), "{rule}");
        assert!(report.findings.iter().any(|it| [LosingMove, AlreadyLost].contains(&it.kind)));
    }
}

#[test]
fn a_missed_five_that_loses_is_called_both() {
    let lost = game("h8 a1 i8 a2 j8 a3 k8 a4 c12 a5");
    let report = review(&lost);
    assert_eq!(kinds(&report, 9), [LosingMove, MissedFive, UnansweredFour]);
    assert!(points("g8 l8").contains(&found(&report, 9, LosingMove).better.unwrap()));
    assert_eq!(found(&report, 9, MissedFive).stones, points("h8 i8 j8 k8"));
    assert_eq!(found(&report, 9, UnansweredFour).point, Some(at("a5")));
    assert_eq!((report.grades[8], report.grades[9]), (Some(Grade::Blunder), Some(Grade::Best)));
    assert!(report.accuracy(&lost, Stone::Black).unwrap() < 90);
}

#[test]
fn a_fork_that_was_allowed_is_shown() {
    let start = position(Rule::Freestyle, "a1 b1 c1 e2 e3 e4", "e6 h9 i10 k9 j12", Stone::White);
    let report = review(&played_on(start, "o15 e1"));
    assert_eq!(kinds(&report, 1), [LosingMove, AllowedFork]);
    let fork = found(&report, 1, AllowedFork);
    assert_eq!((fork.point, &fork.stones), (Some(at("e1")), &points("a1 b1 c1 e2 e3 e4")));
}

#[test]
fn a_foul_trap_and_the_block_that_it_forbids_are_named() {
    let trapped = position(Rule::Renju, "f8 g8 h9 h10 m13", "j10 k11 l12", Stone::White);
    let report = review(&played_on(trapped.clone(), "i9 a1 h8"));
    assert_eq!(kinds(&report, 2), [AlreadyLost, ForbiddenBlock]);
    assert!(kinds(&review(&played_on(trapped, "i9 h8")), 2).contains(&Foul));

    let earlier = position(Rule::Renju, "f8 g8 h9 m13", "j10 k11 l12", Stone::Black);
    let report = review(&played_on(earlier, "h10 i9"));
    assert_eq!(found(&report, 1, FoulTrap).point, Some(at("h8")));
}

#[test]
fn the_only_defence_is_praised() {
    // Either end of this three will do.
    let start = position(Rule::Freestyle, "h9 j10 k8", "f1 g1 h1", Stone::Black);
    assert!(!kinds(&review(&played_on(start, "e1")), 1).contains(&OnlyDefence));
    let start = position(Rule::Freestyle, "g7 h8 h9 i9", "g8 g10 h7", Stone::White);
    let report = review_with(&played_on(start, "j10"), Effort::FULL);
    assert_eq!(found(&report, 1, OnlyDefence).stones, points("g7 h8 i9"));
}

#[test]
fn an_opening_that_had_already_lost_is_blamed_and_no_move() {
    let mut swapped = Game::swap2(Rule::Freestyle, 15).unwrap();
    swapped = played_on(swapped, "h8 a1 i8");
    swapped.choose(Choice::PlaceTwo).unwrap();
    swapped = played_on(swapped, "a3 j8");
    swapped.choose(Choice::Black).unwrap();
    let report = review(&played_on(swapped, "o1 k8"));
    assert_eq!(report.grades[..5], [None; 5]);
    assert!(report.findings.iter().all(|finding| finding.index >= 5));
    found(&report, 6, UnansweredThree);

    let forked = position(Rule::Freestyle, "g8 h8 i8 h7 h9", "a1 a3", Stone::White);
    let report = review(&played_on(forked, "f8 h10 h11 h6"));
    assert_eq!(losing_move(&report), None);
    assert!(found(&report, 1, AlreadyLost).was_lost);
}

#[test]
fn findings_come_before_the_end_and_a_stop_gives_nothing() {
    let mut reviewer = Reviewer::new(game("h8 c3 i8 d3 j8 e3 o15 f3 g3 b3"));
    assert_eq!(reviewer.step(Effort::FULL.stop(&|| true)), None);
    while reviewer.report().findings.is_empty() {
        reviewer = reviewer.step(quick()).unwrap();
    }
    assert!(reviewer.report().positions.len() < 11);
    assert_eq!(review(&Game::default()).positions.len(), 1);
}

#[test]
fn the_coach_warns_of_a_losing_move_only_where_there_is_a_better_one() {
    let warn = |game: &Game, point| warning(game, at(point), quick()).unwrap();
    let three = position(Rule::Freestyle, "f1 g1 h1", "h8 i9 k8", Stone::White);
    let finding = warn(&three, "o15").unwrap();
    assert_eq!((finding.kind, finding.stones), (UnansweredThree, points("f1 g1 h1")));
    assert_eq!(warn(&three, "e1"), None);
    let open_four = position(Rule::Freestyle, "f1 g1 h1 i1", "h8 i9 k8", Stone::White);
    assert_eq!(warn(&open_four, "o15"), None);
}
