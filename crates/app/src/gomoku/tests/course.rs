//! The course: every exercise is proven, and can be done from the screens.

use stonestairs_engine::coach::{Answer, Exercise, Task};
use stonestairs_engine::gomoku::{Engine, Goal, Limits, solve, solve_move};

use super::*;
use crate::gomoku::course::lessons;
use crate::view::Tone;

fn exercises() -> impl Iterator<Item = (String, Exercise)> {
    lessons::all().flat_map(|lesson| {
        let named = |(step, number): (&lessons::Step, u8)| {
            (format!("{}-{number}", lesson.id), step.exercise())
        };
        lesson.steps.iter().zip(1..).map(named).collect::<Vec<_>>()
    })
}

fn after(game: &Game, points: &[Point]) -> Game {
    let mut game = game.clone();
    points.iter().for_each(|&point| game.play(point).unwrap());
    game
}

fn do_step(player: &mut Player, exercise: &Exercise) {
    match exercise.task() {
        Task::Choose(Stone::Black) => press(player, "take-black"),
        Task::Choose(Stone::White) => press(player, "take-white"),
        _ => exercise.solution().line.iter().step_by(2).for_each(|it| tap(player, &it.to_string())),
    }
}

fn opened(id: &str, folder: Option<&Path>) -> Player {
    let mut player = open(folder);
    press(&mut player, "course");
    player.press(&format!("course-lesson-{id}"));
    player
}

#[test]
fn every_exercise_is_proven() {
    assert!(lessons::all().count() >= 36);
    let (deep, quick) = (Limits::nodes(500_000), Limits::nodes(10_000));
    let mut unproven = Vec::new();
    for (name, exercise) in exercises() {
        let (game, line) = (exercise.game(), &exercise.solution().line);
        let has_win = |game: &Game| solve(game, Goal::THREATS, &deep).win().is_some();
        let is_proven = match exercise.task() {
            Task::Win => (0..line.len()).step_by(2).all(|made| {
                let goal = Goal::THREATS.within((line.len() - made).div_ceil(2) as u16);
                solve_move(&after(game, &line[..made]), line[made], goal, &deep).win().is_some()
            }),
            Task::Defend => {
                let passed = Game::from_position(game.rule(), game.board().clone(), !game.side());
                has_win(&passed.unwrap()) && !has_win(&after(game, line))
            }
            Task::Choose(colour) => {
                let chance = Engine::new().search(game, &quick).score().unwrap().winning_chance();
                if colour == game.side() { chance > 850 } else { chance < 150 }
            }
            _ => exercise.judge(game, line[0], Effort::FULL) == Some(Answer::Solved),
        };
        unproven.extend((!is_proven).then_some(name));
    }
    assert!(unproven.is_empty(), "{unproven:?}");
}

#[test]
fn the_whole_course_is_taken_from_the_screens_in_every_language() {
    for locale in ["en", "zh-CN", "zh-TW"] {
        let mut player = open(None);
        player.setup.environment.locale = locale.into();
        player.act(Event::Environment(player.setup.environment.clone()));
        press(&mut player, "course");
        player.press("course-start");
        for (name, exercise) in exercises() {
            let next = |player: &Player| player.view().buttons().pop().unwrap().clone();
            assert!(
                next(&player).disabled && position(&player) == *exercise.game().board(),
                "{name}"
            );
            do_step(&mut player, &exercise);
            assert_eq!(status(&player).tone, Tone::Good, "{name}");
            player.press(&next(&player).id);
        }
        let total = lessons::all().count();
        assert_eq!(player.view().screen.subtitle.matches(&total.to_string()).count(), 2);
        assert!(player.view().buttons().iter().all(|button| button.id != "course-start"));
    }
}

#[test]
fn another_move_that_works_is_accepted_and_one_that_does_not_is_explained() {
    let mut player = opened("block-three", None);
    tap(&mut player, "k8");
    assert!(status(&player).text.starts_with("After k8, Black wins in 2"));
    tap(&mut player, "f8");
    assert!(player.sees("Yours works too"));
    press(&mut player, "restart");
    tap(&mut player, "j8");
    assert!(status(&player).tone == Tone::Good && !player.sees("Yours works too"));
}

#[test]
fn a_colour_is_chosen_with_the_buttons() {
    let mut player = opened("swap2", None);
    assert_eq!(refused_tap(&mut player, "c3"), "Choose a colour first");
    press(&mut player, "take-white");
    assert_eq!(status(&player).tone, Tone::Danger);
    press(&mut player, "take-black");
    assert_eq!(status(&player).tone, Tone::Good);
}

#[test]
fn a_lesson_opens_where_it_was_left_and_the_next_one_follows_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = opened("four-three", Some(folder.path()));
    let steps = &lessons::all().find(|lesson| lesson.id == "four-three").unwrap().steps;
    for (step, number) in steps.iter().zip(1..) {
        assert!(player.view().screen.subtitle.contains(&format!("step {number} of")));
        do_step(&mut player, &step.exercise());
        player = player.restart();
        player.press("back");
        player.press("course-start");
    }
    assert_eq!(player.view().screen.title, "Two threes at once");
}

#[test]
fn where_a_five_is_asked_for_no_slower_win_will_do() {
    let mut player = opened("win-first", None);
    tap(&mut player, "h8");
    assert_eq!(status(&player).text, "h8 does not make five, and another point does.");
}

#[test]
fn a_move_that_lets_the_opponent_make_five_is_told_so() {
    let mut player = opened("block-and-hit", None);
    tap(&mut player, "a1");
    assert!(status(&player).text.starts_with("After a1, your opponent makes five"));
}
