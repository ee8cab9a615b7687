//! Two players at one board.

use super::*;
use crate::Cue;
use crate::view::Screen;

#[test]
fn a_five_opens_a_dialog_and_a_rematch_resets_everything() {
    let mut player = open(None);
    assert_eq!(status(&player).text, "Black to move");
    assert_eq!(marked(&player, Mark::Star), ["d4", "d12", "l4", "l12", "h8"]);
    tap(&mut player, BLACK_WINS);
    assert_eq!((dialog(&player), &*status(&player).text), (Some("Black wins"), "Black wins"));
    assert_eq!(marked(&player, Mark::Win), ["h8", "i8", "j8", "k8", "l8"]);
    assert_eq!(marked(&player, Mark::Last), ["l8"]);
    assert!(player.effects.contains(&Effect::Cue(Cue::Win)));
    press(&mut player, "again");
    // Only what stands under the board remembers that a game has been played.
    let [again, fresh] = [&player, &open(None)].map(|it| {
        (Screen { body: Vec::new(), ..it.view().screen.clone() }, it.view().sheet.clone())
    });
    assert_eq!(again, fresh);
    assert_eq!(record(&mut player, "Black wins"), "1");
}

#[test]
fn a_declined_rematch_leaves_a_board_that_takes_no_stones() {
    let mut player = open(None);
    tap(&mut player, BLACK_WINS);
    press(&mut player, "stay");
    assert_eq!((dialog(&player), stones(&player)), (None, 9));
    assert_eq!(refused_tap(&mut player, "a1"), "The game is over");
}

#[test]
fn a_taken_point_and_a_tap_off_the_board_are_refused() {
    let mut player = open(None);
    tap(&mut player, "a1");
    assert_eq!(board(&player).rows[14], "x..............");
    assert_eq!(refused_tap(&mut player, "a1"), "a1 is taken");
    for (x, y) in [(-1, 0), (0, -1), (15, 0), (0, 15), (256, 0), (i32::MAX, i32::MIN)] {
        assert_eq!(refusal(&mut player, Event::Tap(x, y)), "That is off the board");
    }
}

#[test]
fn a_full_board_is_a_draw_and_its_view_is_small() {
    let mut player = open(None);
    press(&mut player, "options numbers");
    player.press("close");
    press(&mut player, "new size-20 start");
    let cells = (0..20).flat_map(|x| (0..20).map(move |y| (x, y)));
    let (black, white): (Vec<_>, Vec<_>) = cells.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    for (x, y) in black.into_iter().zip(white).flat_map(<[_; 2]>::from) {
        player.act(Event::Tap(x, y));
    }
    assert_eq!((dialog(&player), board(&player).numbered.len()), (Some("Draw"), 400));
    assert!(serde_json::to_vec(player.view()).unwrap().len() < 16 * 1024);
    assert_eq!(record(&mut player, "Draws"), "1");
}

#[test]
fn a_narrow_screen_aims_first_and_starts_aimed_at_the_centre() {
    let mut player = Player::open(Tab::Gomoku, None);
    tap(&mut player, "h8");
    assert_eq!(stones(&player), 1);
    tap(&mut player, "a1 i9");
    assert_eq!((stones(&player), marked(&player, Mark::AimWhite)), (1, vec!["i9".into()]));
    tap(&mut player, "i9");
    assert_eq!((stones(&player), marked(&player, Mark::Cursor)), (2, vec![]));
    press(&mut player, "options aiming");
    player.press("close");
    tap(&mut player, "a1");
    assert_eq!(stones(&player), 3);
}

#[test]
fn the_keyboard_moves_a_cursor_that_stays_on_the_board() {
    let mut player = open(None);
    for key in ["enter", "enter", "up"].into_iter().chain(["right"; 20]).chain(["up", "space"]) {
        player.act(Event::Key(key.into()));
    }
    assert_eq!((stones(&player), marked(&player, Mark::Last)), (2, vec!["o9".into()]));
}

#[test]
fn a_result_counts_once_and_goes_only_when_the_game_is_played_otherwise() {
    let mut player = open(None);
    assert!(button(&player, "undo").disabled);
    tap(&mut player, BLACK_WINS);
    press(&mut player, "stay undo undo");
    assert_eq!((stones(&player), record(&mut player, "Black wins")), (7, "1".into()));
    press(&mut player, "redo redo");
    assert_eq!((stones(&player), record(&mut player, "Black wins")), (9, "1".into()));
    press(&mut player, "stay undo");
    tap(&mut player, "a1");
    assert!(button(&player, "redo").disabled);
    assert_eq!(record(&mut player, "Black wins"), "0");
}

#[test]
fn resigning_asks_first_and_loses_for_the_side_to_move() {
    let mut player = open(None);
    tap(&mut player, "h8");
    press(&mut player, "resign");
    player.press("cancel");
    assert_eq!(status(&player).text, "White to move");
    press(&mut player, "resign confirm-resign");
    assert_eq!(dialog(&player), Some("Black wins"));
}

#[test]
fn renju_marks_a_forbidden_point_and_says_why() {
    let mut player = open(None);
    press(&mut player, "new renju start");
    tap(&mut player, "f8 a1 g8 a3 h9 a5 h10 a7");
    assert_eq!(marked(&player, Mark::Forbidden), ["h8"]);
    assert!(refused_tap(&mut player, "h8").contains("double three"));
}

#[test]
fn swap2_offers_its_choices_in_turn() {
    let mut player = open(None);
    press(&mut player, "new swap2 start");
    tap(&mut player, "h8 h9 k11");
    assert!(refused_tap(&mut player, "a1").contains("colour"));
    press(&mut player, "place-two");
    tap(&mut player, "c3 c4");
    assert!(status(&player).text.starts_with("First player"));
    press(&mut player, "take-black undo take-white");
    assert_eq!((stones(&player), &*status(&player).text), (5, "White to move (First player)"));
    let Block::Players(seats) = &player.view().screen.header[0] else { panic!("no seats") };
    let seats: Vec<_> = seats.iter().map(|seat| (&*seat.name, &*seat.detail)).collect();
    assert_eq!(seats, [("First player", "White"), ("Second player", "Black")]);
}

#[test]
fn a_restart_or_a_resize_keeps_the_game_and_its_redo() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    tap(&mut player, "h8 h9 i8");
    press(&mut player, "undo");
    let view = player.view().clone();
    player.setup.environment.width = 360;
    let mut player = player.restart();
    assert_eq!(player.view(), &view);
    press(&mut player, "redo");
    assert_eq!(marked(&player, Mark::Last), ["i8"]);
    let playing =
        |effect: &Effect| matches!(effect, Effect::Widget(it) if it.gomoku.progress.contains('4'));
    assert!(player.effects.iter().any(playing));
    press(&mut player, "new start");
    assert!(toasted(&player, "library"));
}
