//! The puzzle rating, drills, the two dailies, and failed puzzles that come back.

use stonestairs_engine::coach::PuzzleTheme;

use super::puzzles::{fail, on_day, shown, solve};
use super::*;

fn rating(player: &Player) -> &str {
    let stats = player.view().blocks().find_map(|block| match block {
        Block::Stats(stats) => Some(stats),
        _ => None,
    });
    &stats.expect("the rating shows")[0].value
}

fn offers(player: &Player, id: &str) -> bool {
    player.view().buttons().iter().any(|button| button.id == id)
}

fn training() -> Player {
    let mut player = open(None);
    press(&mut player, "puzzles");
    player.press("puzzle-train");
    player
}

#[test]
fn puzzles_follow_the_rating_up_and_none_is_served_twice() {
    let mut player = training();
    let mut served = Vec::new();
    for _ in 0..12 {
        let (number, entry) = shown(&player);
        let rating: u16 = rating(&player).trim_end_matches('?').parse().unwrap();
        assert!(entry.difficulty().abs_diff(rating) < 150, "{entry:?} at {rating}");
        assert!(entry.rule() == Rule::Freestyle && !served.contains(&number));
        served.push(number);
        solve(&mut player);
        assert!(self::rating(&player).contains("(+"));
        press(&mut player, "next-puzzle");
    }
    assert!(rating(&player).parse::<u16>().unwrap() > 1100);
}

#[test]
fn a_mistake_or_any_help_costs_rating_at_once_and_only_once() {
    let slips: [fn(&mut Player); 3] = [
        fail,
        |it| press(it, "hint"),
        |it| {
            press(it, "solution");
            it.press("back");
        },
    ];
    for slip in slips {
        let folder = tempfile::tempdir().unwrap();
        let mut player = open(Some(folder.path()));
        press(&mut player, "puzzles daily");
        slip(&mut player);
        let lowered = rating(&player).to_owned();
        assert!(lowered.contains("(-"), "{lowered}");
        let mut player = player.restart();
        fail(&mut player);
        assert_eq!(rating(&player), lowered);
        player.press("back");
        press(&mut player, "daily");
        solve(&mut player);
        assert_eq!(Some(rating(&player)), lowered.split(' ').next());
    }
}

#[test]
fn each_drill_serves_its_theme_and_renju_is_the_player_s_choice() {
    let mut player = open(None);
    press(&mut player, "puzzles");
    for &theme in PuzzleTheme::ALL {
        player.press(&format!("puzzle-theme-{}", theme.name()));
        for _ in 0..2 {
            assert_eq!(shown(&player).1.theme(), theme);
            solve(&mut player);
            assert_eq!(status(&player).tone, crate::view::Tone::Good, "{theme:?}");
            press(&mut player, "next-puzzle");
        }
        player.press("back");
    }
    player.press("puzzle-with-renju");
    player.press("puzzle-train");
    assert!((0..20).any(|_| {
        press(&mut player, "next-puzzle");
        shown(&player).1.rule() == Rule::Renju
    }));
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_and_a_lapse_starts_them_again() {
    let mut player = training();
    let number = shown(&player).0;
    fail(&mut player);
    player.press("back");
    assert!(player.sees("comes back tomorrow"));
    let mut day = player.setup.environment.date;
    for (wait, is_clean) in [(1, true), (3, false), (1, true), (3, true), (7, true), (21, true)] {
        for _ in 0..wait {
            assert!(!offers(&player, "puzzle-due"), "on {day}");
            day = day.succ_opt().unwrap();
            on_day(&mut player, &day.to_string());
        }
        player.press("puzzle-due");
        assert_eq!(shown(&player).0, number);
        if is_clean {
            solve(&mut player)
        } else {
            fail(&mut player)
        }
        press(&mut player, "more-puzzles");
    }
    on_day(&mut player, "2028-01-01");
    assert!(!offers(&player, "puzzle-due"));
}

#[test]
fn a_puzzle_failed_under_a_wrong_clock_is_not_put_off_for_a_year() {
    let mut player = training();
    on_day(&mut player, "2028-01-15");
    fail(&mut player);
    player.press("back");
    on_day(&mut player, "2027-01-16");
    assert!(offers(&player, "puzzle-due"));
}

#[test]
fn a_failed_mistake_of_the_player_s_own_comes_back_too() {
    let mut player = open(None);
    tap(&mut player, review::BLUNDER);
    press(&mut player, "stay puzzles own-missed");
    let position = board(&player).rows.clone();
    press(&mut player, "hint");
    player.press("back");
    on_day(&mut player, "2027-01-16");
    player.press("puzzle-due");
    assert_eq!(board(&player).rows, position);
}

#[test]
fn the_daily_has_an_easy_one_and_a_hard_one_and_either_keeps_the_streak() {
    let mut player = open(None);
    press(&mut player, "puzzles");
    for day in 10..20 {
        on_day(&mut player, &format!("2027-02-{day}"));
        let (first, other) =
            if day % 2 == 0 { ("daily", "hard-daily") } else { ("hard-daily", "daily") };
        press(&mut player, first);
        let entry = shown(&player).1;
        assert!(if day % 2 == 0 { entry.moves() <= 4 } else { entry.difficulty() > 1200 });
        solve(&mut player);
        player.press("back");
        assert_eq!([first, other].map(|it| button(&player, it).icon), [Some("check"), None]);
    }
    assert!(player.sees("Solved · 10 days"));
}
