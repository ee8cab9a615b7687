//! The analysis board.

use super::*;

#[test]
fn three_best_moves_deepen_and_come_to_rest() {
    let mut player = open(None);
    press(&mut player, "analysis");
    tap(&mut player, "h8");
    player.send(tap_on(&player, "i9")).unwrap();
    assert_eq!((marked(&player, Mark::Advice).len(), status(&player).busy), (0, true));
    let mut depths = Vec::new();
    while player.step() {
        depths.extend(status(&player).text.rsplit(' ').next().unwrap().parse::<u32>());
    }
    assert!(depths.first() < depths.last() && !status(&player).busy, "{depths:?}");
    let best = marked(&player, Mark::Advice);
    assert_eq!(best.len(), 3);
    press(&mut player, "best-b");
    assert_eq!(marked(&player, Mark::Last), best[1..2]);
    player.press("back");
    assert_eq!(stones(&player), 0);
}

#[test]
fn a_pasted_position_gives_its_forced_win() {
    let mut player = open(None);
    press(&mut player, "analysis import");
    paste(&mut player, "h8 a1 i8 a3 j9 o1 j10 o3");
    assert_eq!(button(&player, "best-a").label, "A j8\nwins in 3");
    press(&mut player, "prove");
    assert_eq!(status(&player).text, "1. Black j8 makes two open threes");
    player.press("back");
    press(&mut player, "import");
    paste(&mut player, "h8 a1");
    press(&mut player, "prove");
    assert!(status(&player).text.starts_with("Black has no win"));
}

#[test]
fn a_position_is_set_up_by_hand_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "analysis study-more set-up size-20");
    tap(&mut player, "a1 a2 a3 a4 a5 t20 b1 b1");
    press(&mut player, "white");
    tap(&mut player, "c1 c2 c3 c4");
    assert_eq!(refused_tap(&mut player, "c5"), "Both sides would have five in a row");
    assert_eq!(refusal(&mut player, Event::Press("gomoku-size-15".into())), "t20 is off the board");
    press(&mut player, "erase");
    tap(&mut player, "a5 t20");
    press(&mut player, "white-to-move done export as-moves");
    assert!(button(&player, "copy").disabled && player.sees("Only SGF"));
    let mut player = player.restart();
    player.settle();
    assert_eq!((stones(&player), &*button(&player, "best-a").label), (8, "A c5\nwins in 1"));
}

#[test]
fn undo_brings_back_what_setting_up_or_importing_replaced() {
    let mut player = open(None);
    press(&mut player, "analysis");
    tap(&mut player, "h8 i9 j10");
    press(&mut player, "study-more set-up renju size-15 done previous");
    assert_eq!(stones(&player), 2, "another rule, or the same size, keeps the moves");
    press(&mut player, "study-more set-up clear done study-undo");
    assert_eq!(stones(&player), 2);
    press(&mut player, "import");
    paste(&mut player, "a1");
    press(&mut player, "study-undo next");
    assert_eq!(marked(&player, Mark::Last), ["j10"]);
    press(&mut player, "study-redo");
    assert_eq!(marked(&player, Mark::Last), ["a1"]);
}

/// Pastes a position into the analysis board, and leaves its search waiting.
fn analysing(rule: &str, moves: &str) -> Player {
    let mut player = open(None);
    press(&mut player, &format!("analysis study-more set-up {rule} done import"));
    player.send(Event::Enter { id: "gomoku-read".into(), text: moves.into() }).unwrap();
    player
}

#[test]
fn the_best_moves_are_in_the_order_of_their_chances_at_every_depth() {
    for (rule, moves) in [("renju", "h8 h9 i9"), ("freestyle", "h8 i8 c3 g7"), ("renju", "h8 i9")] {
        let mut player = analysing(rule, moves);
        let mut shown = 0;
        while player.step() {
            let labels = player.view().buttons().into_iter().map(|button| &button.label);
            let figures = labels.filter_map(|it| it.strip_suffix("% to win")?.rsplit('\n').next());
            let chances: Vec<u8> = figures.map(|figure| figure.parse().unwrap()).collect();
            assert!(chances.iter().rev().is_sorted(), "{moves}: {chances:?}");
            shown += chances.len();
        }
        assert!(shown >= 15);
    }
}

#[test]
fn a_win_that_the_search_shows_is_never_denied() {
    let moves = "g11 g10 f9 k10 g9 h9 j9 g8 h8 i8 f7 h7 j7 i7 i6";
    let mut player = analysing("renju", moves);
    player.settle();
    assert!(button(&player, "best-a").label.contains("wins in"));
    press(&mut player, "prove");
    assert!(player.sees("White wins"), "{}", status(&player).text);
}
