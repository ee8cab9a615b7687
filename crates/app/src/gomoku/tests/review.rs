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
    tap(&mut player, BLUNDER);
    begin(&mut player, "see-review");
    assert!(player.step() && player.step() && player.sees("18%") && status(&player).busy);
    press(&mut player, "halt");
    assert!(player.sees("18%") && !status(&player).busy);
    press(&mut player, "review");
    let Block::Chart(chart) = &player.view().screen.body[0] else { panic!("no chart") };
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
    assert_eq!(status(&player).text, "4. White d3");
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
