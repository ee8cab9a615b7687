//! Counts the bytes that the app holds, exactly. Tests run every job on their own thread.

use allocation_counter::measure;

use super::*;
use crate::Event;
use crate::view::Tab;

/// Engines pass a spare table between threads, so other tests must not run beside a count.
fn alone(test: fn()) {
    const IS_ALONE: &str = "STONESTAIRS_ALONE";
    if std::env::var_os(IS_ALONE).is_some() {
        return test();
    }
    let output = this_test().env(IS_ALONE, "1").output().unwrap();
    let passed = String::from_utf8_lossy(&output.stdout).contains(" 1 passed");
    assert!(passed, "{}", String::from_utf8_lossy(&output.stderr));
}

/// Through a move, a hint, two pages and every tab, and back to the start.
fn tour(player: &mut Player) {
    player.act(Event::Tab(Tab::Gomoku));
    player.act(Event::Tap(7, 7));
    for id in "gomoku-hint gomoku-undo gomoku-puzzles back gomoku-course back".split(' ') {
        player.press(id);
    }
    Tab::ALL.into_iter().for_each(|tab| player.act(Event::Tab(tab)));
    player.effects.clear();
}

#[test]
fn going_round_the_app_takes_no_more_memory_each_time() {
    alone(|| {
        let folder = tempdir().unwrap();
        let mut player = open_app(folder.path(), 1);
        (0..3).for_each(|_| tour(&mut player));
        assert_eq!(measure(|| (0..10).for_each(|_| tour(&mut player))).bytes_current, 0);
    });
}

#[test]
fn an_app_that_is_closed_after_random_play_holds_nothing() {
    alone(|| {
        let play = || {
            let folder = tempdir().unwrap();
            let (mut player, mut dice) = (open_app(folder.path(), 1), Dice::new(1));
            for _ in 0..400 {
                let event = match dice.below(10) {
                    0 => Event::Tab(dice.pick(&Tab::ALL)),
                    1..6 if !player.view().buttons().is_empty() => dice.press(&player),
                    _ => dice.gesture(&player),
                };
                let _ = player.send(event);
                player.step();
            }
        };
        // The first time fills what is loaded once for good, such as the wording and the networks.
        play();
        assert_eq!(measure(play).bytes_current, 0);
    });
}
