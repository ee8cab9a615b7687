//! Solving puzzles.

use std::collections::HashMap;
use std::sync::LazyLock;

use stonestairs_engine::coach::{PuzzleEntry, catalogue, puzzles};

use super::review::BLUNDER;
use super::*;

/// The shipped puzzle that shows, before its first move.
pub(super) fn shown(player: &Player) -> (usize, &'static PuzzleEntry) {
    static NUMBERS: LazyLock<HashMap<Position, usize>> = LazyLock::new(|| {
        catalogue().iter().map(|entry| entry.game().board().clone()).zip(0..).collect()
    });
    let number = NUMBERS[&position(player)];
    (number, &catalogue()[number])
}

/// Solves it by its known line.
pub(super) fn solve(player: &mut Player) {
    let exercise = shown(player).1.exercise();
    exercise.solution().line.iter().step_by(2).for_each(|point| tap(player, &point.to_string()));
}

/// The point that is farthest from the stones.
pub(super) fn idle_move(player: &Player) -> String {
    let position = position(player);
    let nearest = |point: &Point| position.stones().map(|(it, _)| it.distance(*point)).min();
    position.free_points().max_by_key(nearest).unwrap().to_string()
}

pub(super) fn fail(player: &mut Player) {
    tap(player, &idle_move(player));
    assert_eq!(marked(player, Mark::Mistake).len(), 1, "{}", status(player).text);
}

pub(super) fn on_day(player: &mut Player, date: &str) {
    player.setup.environment.date = date.parse().unwrap();
    player.act(Event::Environment(player.setup.environment.clone()));
}

#[test]
fn a_solved_puzzle_is_remembered_and_the_next_one_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    press(&mut player, "puzzles grade-3");
    assert!(status(&player).text.ends_with("to play and win in 3"));
    solve(&mut player);
    assert_eq!(status(&player).text, "Solved!");
    let mut player = player.restart();
    player.press("back");
    press(&mut player, "grade-3");
    assert!(player.view().screen.subtitle.starts_with("2 of"));
    assert_eq!(record(&mut player, "Puzzles solved"), "1");
}

#[test]
fn a_puzzle_whose_solution_was_seen_does_not_count() {
    let mut player = open(None);
    press(&mut player, "puzzles grade-2 solution");
    player.press("back");
    solve(&mut player);
    assert!(status(&player).text.contains("unseen"));
    assert_eq!(record(&mut player, "Puzzles solved"), "0");
}

#[test]
fn the_daily_puzzle_turns_over_and_keeps_a_streak() {
    let mut player = open(None);
    press(&mut player, "puzzles");
    let mut boards = Vec::new();
    for (date, streak) in
        [("2027-01-31", "1 day"), ("2027-02-01", "2 days"), ("2027-02-04", "1 day")]
    {
        on_day(&mut player, date);
        assert_eq!(button(&player, "daily").icon, None);
        press(&mut player, "daily");
        assert!(!boards.contains(board(&player)));
        boards.push(board(&player).clone());
        solve(&mut player);
        player.press("back");
        assert!(player.sees(&format!("Solved · {streak}")));
    }
}

#[test]
fn a_missed_win_comes_back_once_and_takes_any_winning_move() {
    let mut player = open(None);
    tap(&mut player, BLUNDER);
    press(&mut player, "stay");
    for _ in 0..2 {
        press(&mut player, "review");
        player.press("back");
    }
    press(&mut player, "puzzles own-missed");
    assert!(player.view().screen.subtitle.starts_with("1 of 2"), "a win and a defence");
    tap(&mut player, "a15");
    assert_eq!((stones(&player), marked(&player, Mark::Mistake)), (6, vec!["a15".into()]));
    press(&mut player, "hint");
    assert_eq!(marked(&player, Mark::Lit), ["h8", "i8", "j8"]);
    for end in ["g8", "k8"] {
        tap(&mut player, end);
        assert_eq!((stones(&player), &*status(&player).text), (8, "Right! Now Black wins in 1"));
        press(&mut player, "restart");
    }
}

#[test]
fn a_slower_win_is_accepted_and_called_slower() {
    let mut player = open(None);
    // Black has an open three and a closed one, and loses to White's three by using neither.
    tap(&mut player, "a12 c3 b12 d3 c12 o1 h8 o4 i8 o7 j8 e3 o15 f3 g3 b3");
    press(&mut player, "see-review");
    player.press("back");
    press(&mut player, "puzzles own-missed");
    tap(&mut player, "d12");
    assert!(status(&player).text.starts_with("That wins too, in 2 more"));
}

#[test]
fn the_streak_outlasts_a_date_that_goes_back() {
    let mut player = open(None);
    press(&mut player, "puzzles");
    for (date, days) in [("02", "1 day"), ("01", "2 days"), ("03", "3 days"), ("02", "3 days")] {
        on_day(&mut player, &format!("2027-03-{date}"));
        press(&mut player, "daily");
        solve(&mut player);
        player.press("back");
        assert!(player.sees(&format!("Solved · {days}")), "on day {date}");
    }
}

#[test]
fn a_daily_puzzle_left_open_past_midnight_is_named_by_its_date_and_today_s_is_offered() {
    let mut player = open(None);
    press(&mut player, "puzzles daily");
    solve(&mut player);
    assert!(player.view().screen.subtitle.starts_with("Today's puzzle"));
    on_day(&mut player, "2027-01-16");
    assert!(player.view().screen.subtitle.starts_with("Puzzle of 2027-01-15"));
    press(&mut player, "todays-puzzle");
    assert!(player.view().screen.subtitle.starts_with("Today's puzzle"));
    solve(&mut player);
    player.press("back");
    assert!(player.sees("Solved · 2 days"));
}

#[test]
fn a_streak_survives_a_wrong_clock_and_a_day_skipped_at_the_date_line() {
    for (odd, last, days) in [
        ("2028-01-03", "2027-01-03", 3),
        ("2026-01-03", "2027-01-03", 3),
        ("2028-01-03", "2027-01-04", 3),
        ("2027-01-04", "2027-01-05", 4),
    ] {
        let mut player = open(None);
        press(&mut player, "puzzles");
        for date in ["2027-01-01", "2027-01-02", odd, last] {
            on_day(&mut player, date);
            press(&mut player, "daily");
            solve(&mut player);
            player.press("back");
        }
        assert!(player.sees(&format!("Solved · {days} days")), "{odd}, then {last}");
    }
}

#[test]
fn a_refutation_shows_only_when_asked_for_and_then_the_solve_does_not_count() {
    for (asks, solved) in [(false, "1"), (true, "0")] {
        let mut player = open(None);
        press(&mut player, "puzzles grade-2");
        tap(&mut player, "a1");
        assert_eq!(marked(&player, Mark::Lit), [""; 0]);
        assert!(status(&player).text.starts_with("No forced win was found after a1."));
        if asks {
            press(&mut player, "why");
            assert_eq!(marked(&player, Mark::Lit).len(), 1);
        }
        solve(&mut player);
        assert_eq!(record(&mut player, "Puzzles solved"), solved);
    }
}

#[test]
fn leaving_a_puzzle_at_any_moment_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(Some(folder.path()));
    let line = &puzzles()[0].solution().line;
    press(&mut player, "puzzles grade-2");
    let start = stones(&player);
    // Neither move's job is given any time.
    player.send(tap_on(&player, &line[0].to_string())).unwrap();
    player.send(Event::Launch(Tab::Gomoku)).unwrap();
    assert_eq!(player.view().screen.id, "gomoku-puzzle");
    player.send(Event::Press("back".into())).unwrap();
    let mut player = player.restart();
    press(&mut player, "resume-puzzle");
    assert_eq!(stones(&player), start + 2);
    player.send(tap_on(&player, &line[2].to_string())).unwrap();
    player.send(Event::Launch(Tab::Gomoku)).unwrap();
    assert_eq!(record(&mut player, "Puzzles solved"), "1");
}
