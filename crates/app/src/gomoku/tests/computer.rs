//! Playing the computer, and its hints.

use super::*;
use crate::Job;

/// Places a stone, and takes the computer's search out of the app as a worker thread would.
fn thinking(folder: Option<&Path>) -> (Player, Job) {
    let mut player = open(folder);
    press(&mut player, "computer level-5 start");
    player.send(tap_on(&player, "h8")).unwrap();
    assert!(status(&player).busy);
    // The search is scheduled before the save.
    let id = player.jobs.pop_front().unwrap();
    let job = player.app.take_job(id).unwrap();
    (player, job)
}

#[test]
fn the_computer_answers_once_and_the_board_waits_for_it() {
    let (mut player, job) = thinking(None);
    assert_eq!(refused_tap(&mut player, "a1"), "It is the computer's turn");
    let done = job.run();
    player.act(done.clone());
    player.act(done);
    assert_eq!((stones(&player), &*status(&player).text), (2, "Your move (Black)"));
}

#[test]
fn no_interruption_gives_a_stale_doubled_or_late_stone() {
    type Interruption = fn(Player) -> Player;
    fn sending(mut player: Player, events: Vec<Event>) -> Player {
        events.into_iter().for_each(|event| player.send(event).unwrap());
        player
    }
    fn pressing(player: Player, names: &str) -> Player {
        sending(
            player,
            names.split(' ').map(|name| Event::Press(format!("gomoku-{name}"))).collect(),
        )
    }
    fn showing(player: &Player, visible: bool) -> Event {
        Event::Environment(crate::Environment { visible, ..player.setup.environment.clone() })
    }
    // Each with the stones that stand once all is quiet.
    let interruptions: [(Interruption, usize); 9] = [
        (|player| pressing(player, "undo"), 0),
        (|player| pressing(player, "undo redo"), 2),
        (|player| sending(pressing(player, "undo"), vec![Event::Tap(7, 7)]), 2),
        (|player| pressing(player, "new start"), 0),
        (|player| pressing(player, "new you-white start"), 1),
        (|player| pressing(player, "resign confirm-resign"), 1),
        (|player| sending(player, vec![Event::Tab(Tab::About), Event::Tab(Tab::Gomoku)]), 2),
        (
            |player| {
                let events = vec![showing(&player, false), showing(&player, true)];
                sending(player, events)
            },
            2,
        ),
        (Player::restart, 2),
    ];
    for (case, (interrupt, expected)) in interruptions.into_iter().enumerate() {
        for ends_first in [true, false] {
            let folder = tempfile::tempdir().unwrap();
            let (player, job) = thinking(Some(folder.path()));
            let (mut player, done) = match ends_first {
                true => {
                    let done = job.run();
                    (interrupt(player), done)
                }
                false => (interrupt(player), job.run()),
            };
            let before = stones(&player);
            player.send(done.clone()).unwrap();
            assert_eq!(stones(&player), before, "case {case}: a stale stone");
            player.settle();
            player.act(done);
            assert_eq!((stones(&player), status(&player).busy), (expected, false), "case {case}");
        }
    }
}

#[test]
fn nothing_thinks_behind_another_tab_and_a_restart_changes_no_reply() {
    let (mut undisturbed, job) = thinking(None);
    undisturbed.act(job.run());
    let folder = tempfile::tempdir().unwrap();
    let (mut player, job) = thinking(Some(folder.path()));
    player.act(Event::Tab(Tab::About));
    player.act(job.run());
    let mut player = player.restart();
    player.settle();
    player.send(Event::Tab(Tab::Gomoku)).unwrap();
    assert_eq!(stones(&player), 1);
    player.settle();
    assert_eq!(board(&player), board(&undisturbed));
}

#[test]
fn undo_and_redo_go_by_whole_turns() {
    let mut player = open(None);
    press(&mut player, "computer you-white start");
    assert_eq!((stones(&player), button(&player, "undo").disabled), (1, true));
    tap(&mut player, "a1 a3");
    let played = board(&player).clone();
    press(&mut player, "undo undo");
    assert_eq!((stones(&player), button(&player, "undo").disabled), (1, true));
    begin(&mut player, "redo");
    begin(&mut player, "redo");
    assert_eq!(board(&player), &played);
}

#[test]
fn swap2_comes_to_play_from_either_seat() {
    let mut player = open(None);
    press(&mut player, "computer swap2 computer-opens start");
    assert_eq!(stones(&player), 3);
    press(&mut player, "take-black");
    assert_eq!((stones(&player), &*status(&player).text), (4, "Your move (Black)"));
    press(&mut player, "undo place-two");
    tap(&mut player, "a1 o15");
    assert!(
        status(&player).text.starts_with("Your move") && toasted(&player, "The computer takes")
    );
    press(&mut player, "new you-open start");
    tap(&mut player, "h8 a1 h9");
    assert_eq!((stones(&player), &*status(&player).text), (3, "Your move (White)"));
}

#[test]
fn losses_are_counted_and_lower_the_suggested_level() {
    let mut player = open(None);
    press(&mut player, "computer level-5 start");
    lose(&mut player);
    assert!(!player.sees("Suggested next"));
    press(&mut player, "again");
    lose(&mut player);
    press(&mut player, "try-level");
    assert!(player.view().screen.subtitle.starts_with("Skip"));
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("0 won · 2 lost"));
}

#[test]
fn a_win_by_hints_is_recorded_as_aided() {
    let mut player = open(None);
    press(&mut player, "computer start");
    while dialog(&player).is_none() {
        press(&mut player, "hint");
        player.act(Event::Key("enter".into()));
    }
    assert_eq!(dialog(&player), Some("You win!"));
    assert_eq!(record(&mut player, "Best level beaten"), "–");
    player.act(Event::Tab(Tab::Records));
    assert!(player.sees("1 with help"));
}

#[test]
fn a_hint_says_why_and_lights_the_stones() {
    let mut player = open(None);
    tap(&mut player, "h8 a1 i8 a3 j8");
    press(&mut player, "hint");
    assert!(status(&player).text.contains("blocks an open three"));
    assert_eq!(marked(&player, Mark::Lit), ["h8", "i8", "j8"]);
    tap(&mut player, "o1");
    assert_eq!(marked(&player, Mark::Lit), [""; 0]);
    press(&mut player, "hint");
    assert!(status(&player).text.ends_with("makes an open four, and wins in 2"));
    press(&mut player, "show-win last");
    assert_eq!((board(&player).numbered.len(), marked(&player, Mark::Win).len()), (3, 5));
}

#[test]
fn a_hint_for_an_earlier_position_never_shows() {
    let mut player = open(None);
    begin(&mut player, "hint");
    let done = player.app.take_job(player.jobs[0]).unwrap().run();
    tap(&mut player, "h8");
    player.act(done);
    assert_eq!((&*status(&player).text, marked(&player, Mark::Cursor)), ("White to move", vec![]));
}

#[test]
fn back_cancels_an_aim() {
    let mut player = open(None);
    press(&mut player, "options aiming");
    player.press("close");
    tap(&mut player, "h8 h9");
    assert_eq!(marked(&player, Mark::AimWhite), ["h9"]);
    assert!(player.view().buttons().iter().any(|button| button.key == Some("escape")));
    player.act(Event::Key("escape".into()));
    assert_eq!(marked(&player, Mark::AimWhite), [""; 0]);
    assert!(player.view().buttons().iter().all(|button| button.key != Some("escape")));
}

#[test]
fn a_hint_is_still_there_after_its_win_was_seen() {
    let mut player = open(None);
    tap(&mut player, "h8 a1 i8 a3 j8 o1");
    press(&mut player, "hint");
    let hinted = player.view().clone();
    for page in ["show-win", "library"] {
        press(&mut player, page);
        player.press("back");
        assert_eq!(player.view(), &hinted);
    }
}

#[test]
fn a_winning_line_says_why_a_four_is_not_blocked() {
    let mut player = open(None);
    press(&mut player, "new renju start");
    tap(&mut player, "g8 j10 f8 k11 h9 l12 h10 a1 m13");
    press(&mut player, "hint show-win");
    assert_eq!(status(&player).text, "1. White i9 makes a four that Black may not block");
    press(&mut player, "next");
    assert!(status(&player).text.starts_with("2. Black may not block at h8"));
    assert_eq!(marked(&player, Mark::Forbidden), ["h8"]);
    player.press("back");
    press(&mut player, "new start");
    tap(&mut player, "h8 a1 i8 a3 j8 o1");
    press(&mut player, "hint show-win next");
    assert!(status(&player).text.ends_with("cannot stop both fives"));
}

#[test]
fn looking_back_over_a_win_leaves_it_a_win_without_help() {
    for afterwards in
        ["redo stay", "new start", "undo hint redo redo stay", "resign confirm-resign stay"]
    {
        let mut player = open(None);
        press(&mut player, "computer start");
        win(&mut player);
        press(&mut player, "stay undo");
        assert_eq!(record(&mut player, "Best level beaten"), "1");
        press(&mut player, afterwards);
        assert_eq!(record(&mut player, "Best level beaten"), "1", "{afterwards}");
        player.act(Event::Tab(Tab::Records));
        assert!(player.sees("1 won") && !player.sees("with help"), "{afterwards}");
    }
}
