use stonestairs_core::gomoku::{Choice, Game, Rule, Stone};
use stonestairs_engine::coach::{Assessment, Effort, Review, assess};

use crate::{at, game, points, position, quick};

fn assessments(game: &Game) -> Vec<Assessment> {
    (0..=game.moves().len()).map(|moves| assess(game, moves, quick()).unwrap()).collect()
}

fn review(game: &Game) -> Review {
    Review::new(game, &assessments(game))
}

/// Black has an open three on the edge, which is all that Black has, and White is to move.
fn from_a_three(moves: &str) -> Game {
    let mut game = position(Rule::Freestyle, "f1 g1 h1", "h8 i9 k8", Stone::White);
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

#[test]
fn the_losing_move_is_the_one_that_ignored_the_three() {
    let review = review(&from_a_three("o15 i1 j1 e1"));
    let losing = review.losing_move.unwrap();
    assert_eq!(losing.index, 0);
    assert!(points("e1 i1 d1 j1").contains(&losing.better));
    assert_eq!(losing.refutation.unwrap().moves, 2);
    assert!(review.chart[0] < 650);
    assert_eq!(review.chart[1..], [1000; 4]);
    assert_eq!(review.missed_wins, []);
}

#[test]
fn a_blunder_is_blamed_before_a_poor_opening() {
    let game = from_a_three("o15 i1 j1 e1");
    let mut assessments = assessments(&game);
    let mut longer = position(Rule::Freestyle, "f1 g1", "h8 i9", Stone::White);
    points("k8 h1 o15 i1 j1 e1").into_iter().for_each(|point| longer.play(point).unwrap());
    // White's first move costs 60 points in a hundred, and the blunder only the last 5.
    for black_chance in [950, 350] {
        let mut earlier = assessments[0].clone();
        (earlier.black_chance, earlier.best) = (black_chance, Some(at("a1")));
        assessments.insert(0, earlier);
    }
    assessments[2].black_chance = 950;
    assert_eq!(Review::new(&longer, &assessments).losing_move.unwrap().index, 2);

    // Were the win after it a long one, the game would have been lost at the first.
    assessments[3].win.as_mut().unwrap().moves = 9;
    assert_eq!(Review::new(&longer, &assessments).losing_move.unwrap().index, 0);
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let game = from_a_three("o15 a15 i1");
    let missed = review(&game).missed_wins;
    assert_eq!(missed.iter().map(|missed| missed.index).collect::<Vec<_>>(), [1]);
    let puzzle = &missed[0].puzzle;
    assert_eq!((puzzle.game().board(), puzzle.solution().moves), (game.rewound(1).board(), 2));
}

#[test]
fn a_quiet_last_move_that_still_looks_winning_is_no_miss() {
    let game = from_a_three("o15 a15");
    let mut assessments = assessments(&game);
    for (black_chance, misses) in [(990, 0), (600, 1)] {
        assessments[2].black_chance = black_chance;
        assert_eq!(Review::new(&game, &assessments).missed_wins.len(), misses);
    }
}

#[test]
fn either_of_two_wins_is_no_miss() {
    for four in ["o15 e1", "o15 i1"] {
        assert_eq!(review(&from_a_three(four)).missed_wins, []);
    }
}

#[test]
fn resigning_a_good_position_has_no_losing_move() {
    let mut game = game("h8 a1");
    game.resign(Stone::Black).unwrap();
    let review = review(&game);
    assert_eq!(review.losing_move, None);
    assert!(review.chart.iter().all(|chance| (1..1000).contains(chance)));
}

#[test]
fn a_review_can_be_drawn_at_any_stage() {
    let game = from_a_three("o15 i1 j1 e1");
    let all = assessments(&game);
    for done in 0..all.len() {
        let partial = Review::new(&game, &all[..done]);
        assert_eq!((partial.chart.len(), partial.losing_move), (done, None));
    }
    assert_eq!(review(&Game::default()).chart.len(), 1);
    assert_eq!(assess(&game, 0, Effort::FULL.stop(&|| true)), None);
}

#[test]
fn a_swap2_opening_is_assessed_but_never_blamed() {
    let mut game = Game::swap2(Rule::Freestyle, 15).unwrap();
    points("h8 a1 i8").into_iter().for_each(|point| game.play(point).unwrap());
    game.choose(Choice::PlaceTwo).unwrap();
    points("a3 j8").into_iter().for_each(|point| game.play(point).unwrap());
    game.choose(Choice::Black).unwrap();
    game.play(at("o1")).unwrap();
    let review = review(&game);
    assert_eq!(review.chart[6], 1000);
    assert!(review.losing_move.is_none_or(|losing| losing.index == 5));
}
