//! Games that release 0.1.0 saved in mid-play. Each must open where it was, whole, and go on.

use stonestairs_core::gomoku::Point;

use super::fixtures::FIXTURES;
use super::*;
use crate::Event;
use crate::view::{Board, Tab};

/// Checks the moment as that release saved it, and again once this one has had the folder open.
fn with_moment(name: &str, check: impl Fn(&mut Player)) {
    for is_reopened in [false, true] {
        let folder = copy_of(&Path::new(FIXTURES).join(format!("0.1.0-{name}")));
        let mut player = open_app(folder.path(), 2);
        if is_reopened {
            player = player.restart();
        }
        assert!(!is_warned(&player), "{name} did not open whole");
        check(&mut player);
        assert!(!is_warned(&player), "{name} did not go on");
    }
}

fn turn(player: &Player) -> u32 {
    let Some(Board::Dungeon(board)) = &player.view().screen.board else { panic!("no dungeon") };
    board.turn
}

/// Black's stones and then White's, from the top left.
fn stones(player: &Player) -> String {
    let Some(Board::Gomoku(board)) = &player.view().screen.board else { panic!("no board") };
    let of = |sign: char| {
        let rows = board.rows.iter().zip((0..15).rev());
        let points = rows.flat_map(|(text, row)| {
            text.match_indices(sign).map(move |(column, _)| Point::new(column as u8, row).unwrap())
        });
        points.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    format!("{} / {}", of('x'), of('o'))
}

fn place(player: &mut Player, points: &str) {
    for point in points.split(' ').map(|point| point.parse::<Point>().unwrap()) {
        player.act(Event::Tap(point.column().into(), 14 - i32::from(point.row())));
    }
}

#[test]
fn a_deep_adventure_goes_on_with_its_parked_runs_and_records() {
    with_moment("deep-adventure", |player| {
        assert!(player.sees("Floor 9") && player.sees("Seed 0"));
        assert_eq!(turn(player), 559);
        player.press("dungeon-wait");
        assert_eq!(turn(player), 560);
        for (menu, actions) in [("dungeon-classic", 60), ("dungeon-daily", 40)] {
            player.press("dungeon-menu");
            player.press(menu);
            player.press("dungeon-continue");
            assert_eq!(turn(player), actions);
        }
        player.press("dungeon-menu");
        assert!(player.sees("best score of 1594") && player.sees(r#""Streak","value":"1""#));
        player.act(Event::Tab(Tab::Records));
        player.press("dungeon-run-0");
        assert!(player.sees("1594"), "the won daily's replay plays to its score");
    });
}

#[test]
fn an_open_shop_keeps_its_wares_and_what_was_bought() {
    with_moment("open-shop", |player| {
        assert!(player.sees("Dread Mask") && player.sees("Sold"));
        assert!(player.sees(r#""Kills to spend","value":"9""#));
        player.press("dungeon-buy-1");
        player.press("dungeon-buy");
        assert!(player.sees(r#""Kills to spend","value":"0""#));
        player.press("dungeon-leave");
        assert!(player.view().sheet.is_none());
    });
}

#[test]
fn a_game_against_the_computer_keeps_its_level_its_redo_and_the_results() {
    with_moment("computer-game", |player| {
        assert!(player.sees("level 3") && player.sees("Renju") && player.sees("Your move (White)"));
        assert_eq!(stones(player), "h8 g7 i7 / a15 a1");
        player.press("gomoku-redo");
        assert!(stones(player).ends_with("/ a15 a1 o1"));
        assert_eq!(stones(player).split(' ').count(), 4 + 1 + 3);
        player.act(Event::Tab(Tab::Records));
        assert!(player.sees("0 won · 1 lost"));
    });
}

#[test]
fn swap2_opens_in_each_phase_and_goes_on_to_the_next() {
    let phases = [
        ("place-three", "h8 / h9", "opening stone 3 of 3", "j10"),
        ("second-chooses", "j10 h8 / h9", "Second player: choose", "gomoku-place-two"),
        ("place-two", "j10 h8 / h9 g7", "opening stone 5 of 5", "k6"),
        ("first-chooses", "j10 h8 k6 / h9 g7", "First player: choose", "gomoku-take-white"),
        ("play", "j10 h8 k6 / h9 g7 f6", "Black to move", "a1"),
    ];
    let next = [phases[1].2, "opening stone 4 of 5", phases[3].2, "White to move", "White to move"];
    for ((name, position, asked, step), next) in phases.into_iter().zip(next) {
        with_moment(&format!("swap2-{name}"), |player| {
            assert_eq!(stones(player), position);
            assert!(player.sees(asked), "{name}");
            if step.starts_with("gomoku-") {
                player.press(step)
            } else {
                place(player, step)
            }
            assert!(player.sees(next), "{name}");
        });
    }
}

#[test]
fn a_review_opens_at_its_move_over_the_library() {
    with_moment("review", |player| {
        player.settle();
        assert_eq!(stones(player), "h8 i8 j8 / c3 d3");
        player.press("gomoku-next");
        assert_eq!(stones(player), "h8 i8 j8 / c3 d3 e3");
        player.press("back");
        assert_eq!(player.view().screen.id, "gomoku-library");
    });
}

#[test]
fn a_puzzle_goes_on_from_its_second_move_with_the_progress_and_the_streak() {
    with_moment("puzzle", |player| {
        assert!(player.sees("White wins in 3"));
        place(player, "h6 i5 e9");
        assert!(player.sees("Solved!"));
        player.press("back");
        assert!(player.sees("Solved · 1 day"));
        player.act(Event::Tab(Tab::Records));
        assert!(player.sees(r#""Puzzles solved","value":"3""#));
    });
}
