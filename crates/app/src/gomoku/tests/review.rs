//! Reviewing a game.

use super::*;

/// Black's seventh move misses an open four, and lets White make one.
pub(super) const BLUNDER: &str = "h8 c3 i8 d3 j8 e3 o15 f3 g3 b3";

#[test]
fn a_lost_game_shows_its_losing_move_and_is_tried_again_from_there() {
    let mut player = open(None);
    press(&mut player, "computer level-5 start");
    lose(&mut player);
    press(&mut player, "see-review");
    assert!(status(&player).text.contains("was the losing move"), "{}", status(&player).text);
    assert_eq!(marked(&player, Mark::Mistake), marked(&player, Mark::Last));
    let number = stones(&player);
    press(&mut player, "retry");
    assert_eq!((stones(&player), &*status(&player).text), (number - 1, "Your move (Black)"));
    assert!(player.view().screen.subtitle.contains("level 5"));
    press(&mut player, "library");
    assert!(player.sees("Lost"));
}

#[test]
fn a_review_shows_its_progress_and_stops_and_goes_on() {
    let mut player = open(None);
    BLUNDER.split(' ').for_each(|point| player.send(tap_on(&player, point)).unwrap());
    begin(&mut player, "see-review");
    assert!(status(&player).busy);
    while !player.sees("16%") {
        assert!(player.step());
    }
    assert!(status(&player).busy);
    press(&mut player, "halt");
    assert!(player.sees("16%") && !status(&player).busy);
    press(&mut player, "review");
    let Block::Chart(chart) = &player.view().screen.body[1] else { panic!("no chart") };
    assert_eq!((chart.values.len(), chart.values[6], chart.values[10]), (11, 100, -100));
}

#[test]
fn a_missed_win_can_be_stepped_through() {
    let mut player = open(None);
    tap(&mut player, BLUNDER);
    press(&mut player, "see-review missed-7 show-win");
    assert!(status(&player).text.ends_with("makes an open four"));
    assert_eq!((stones(&player), &*player.view().screen.subtitle), (7, "Black wins in 2"));
    press(&mut player, "next next");
    assert!(status(&player).text.ends_with("makes five") && button(&player, "next").disabled);
    player.press("back");
    assert_eq!(marked(&player, Mark::Mistake), ["o15"]);
}

#[test]
fn the_chart_a_stone_and_the_arrows_choose_the_move_and_a_restart_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    tap(&mut player, BLUNDER);
    press(&mut player, "see-review");
    let chart = |text: &str| Event::Enter { id: "gomoku-chart".into(), text: text.into() };
    player.act(chart("9999"));
    assert_eq!(stones(&player), 10);
    assert_eq!(player.send(chart("-1")).unwrap_err().kind, FailureKind::Invalid);
    tap(&mut player, "i8");
    player.act(Event::Key("right".into()));
    assert!(status(&player).text.starts_with("4. White d3"));
    let view = player.view().clone();
    let mut player = player.restart();
    player.settle();
    assert_eq!(player.view(), &view);
    player.act(Event::Launch(Tab::Gomoku));
    assert_eq!((player.view().screen.id, stones(&player)), ("gomoku", 10));
}

#[test]
fn trying_again_puts_the_game_in_progress_where_it_can_be_continued() {
    let mut player = open(None);
    tap(&mut player, BLUNDER);
    press(&mut player, "again");
    tap(&mut player, "a1 b2 c1");
    let unfinished = board(&player).clone();
    press(&mut player, "library game-0 retry");
    tap(&mut player, "a15");
    press(&mut player, "library game-1 resume");
    assert_eq!(board(&player), &unfinished);
    press(&mut player, "library");
    assert!(!player.sees("gomoku-game-1") && player.sees("gomoku-game-2"));
}

#[test]
fn a_finding_lights_its_stones_and_says_why() {
    let mut player = open(None);
    tap(&mut player, "h8 a1 i8 a2 j8 a3 k8 a4 c12 a5");
    press(&mut player, "see-review");
    assert!(status(&player).text.starts_with("9. Black c12 was the losing move"));
    assert!(player.sees("one more stone would have made five") && player.sees("make five at a5"));
    assert_eq!(marked(&player, Mark::Lit).len(), 12);
    assert!(player.sees("Black's accuracy") && player.sees("An open three left alone"));
    player.press("review-refutation");
    assert_eq!(status(&player).text, "1. White a5 makes five");
}

#[test]
fn mistakes_become_exercises_unasked_and_a_review_is_worked_out_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    // The next game starts, and the app closes, before the review has had any time.
    BLUNDER.split(' ').for_each(|point| player.send(tap_on(&player, point)).unwrap());
    begin(&mut player, "again");
    let mut player = player.restart();
    player.settle();
    press(&mut player, "puzzles own-missed");
    assert_eq!(player.view().screen.id, "gomoku-puzzle");
    let mut player = player.restart();
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "library");
    begin(&mut player, "game-0");
    assert!(!status(&player).busy && status(&player).text.contains("was the losing move"));
}

#[test]
fn an_attack_that_was_not_stopped_comes_back_as_a_defence() {
    let mut player = open(None);
    press(&mut player, "library import");
    paste(&mut player, BLUNDER);
    press(&mut player, "game-0");
    player.act(Event::Launch(Tab::Gomoku));
    press(&mut player, "puzzles");
    assert!(!player.sees("gomoku-own-missed"), "other people's games give none");
    player.press("back");
    tap(&mut player, "a1 h8 g9 i8 i10 j8 o15 k8 l8 g8");
    press(&mut player, "stay puzzles own-missed");
    assert_eq!(status(&player).text, "Black to play: stop the attack");
    tap(&mut player, "a2");
    assert_eq!(status(&player).text, "After a2, White wins in 2. Try another move.");
    tap(&mut player, "g8");
    assert!(status(&player).text.starts_with("That holds"));
    assert_eq!(record(&mut player, "Puzzles solved"), "1");
}
