use std::collections::{BTreeSet, HashSet};

use stonestairs_core::gomoku::{Illegal, Rule, Stone};
use stonestairs_engine::coach::{
    Answer, Effort, ForcedWin, Puzzle, PuzzleTheme, Task, catalogue, daily_puzzle, puzzles,
};
use stonestairs_engine::gomoku::{Goal, Limits, solve, solve_move};

use crate::{at, points, position, quick};

#[test]
fn every_shipped_puzzle_is_proven_at_its_grade() {
    let limits = Limits::nodes(1_000_000);
    for (index, puzzle) in puzzles().iter().enumerate() {
        let ForcedWin { moves, line } = puzzle.solution();
        // Each of the winner's moves is proven, since judging takes the line on trust.
        let mut game = puzzle.game().clone();
        for (made, turn) in line.chunks(2).enumerate() {
            let goal = Goal::THREATS.within(moves - made as u16);
            assert!(solve_move(&game, turn[0], goal, &limits).win().is_some(), "puzzle {index}");
            turn.iter().for_each(|&point| game.play(point).unwrap());
        }
        let shortest = solve(puzzle.game(), Goal::THREATS.within(*moves).shortest(), &limits).win();
        assert_eq!(shortest.map(|it| (it.moves, it.is_shortest)), Some((*moves, true)), "{index}");
    }
}

#[test]
fn there_are_enough_distinct_puzzles_from_a_win_in_two_upward() {
    let boards: HashSet<_> = puzzles().iter().map(|puzzle| puzzle.game().board()).collect();
    assert!(boards.len() >= 300 && boards.len() == puzzles().len());
    let grades: BTreeSet<_> = puzzles().iter().map(|puzzle| puzzle.solution().moves).collect();
    assert_eq!(grades, (2..=9).collect());
}

#[test]
fn there_are_3000_distinct_puzzles_and_each_theme_has_easy_and_hard_ones() {
    let boards = catalogue().iter().map(|entry| entry.exercise().game().board().clone());
    assert!(
        catalogue().len() >= 3000 && HashSet::<_>::from_iter(boards).len() == catalogue().len()
    );
    for &theme in PuzzleTheme::ALL {
        // Puzzles of one length, so that the spread is not that of their lengths.
        let all: Vec<_> = catalogue().iter().filter(|entry| entry.theme() == theme).collect();
        let alike = all.iter().filter(|entry| entry.moves() == all[all.len() / 2].moves());
        let difficulties: BTreeSet<_> = alike.map(|entry| entry.difficulty()).collect();
        let spread = difficulties.last().unwrap() - difficulties.first().unwrap();
        assert!(all.len() >= 250 && spread >= 300, "{theme:?}: {} over {spread}", all.len());
    }
}

/// `cargo lab puzzles` proves them all.
#[test]
fn a_sample_of_each_theme_is_proven_and_is_judged_so() {
    let limits = Limits::nodes(1_000_000);
    for (index, entry) in catalogue().iter().enumerate().step_by(20) {
        let exercise = entry.exercise();
        let (game, first) = (exercise.game(), exercise.solution().line[0]);
        let judge = |point| exercise.judge(game, point, quick()).unwrap();
        let is_proven = match (exercise.task(), entry.theme()) {
            (Task::Win, theme) => {
                let by_fours = matches!(theme, PuzzleTheme::ShortFours | PuzzleTheme::LongFours);
                let goal = if by_fours { Goal::FOURS } else { Goal::THREATS };
                solve_move(game, first, goal.within(entry.moves()), &limits).win().is_some()
            }
            (Task::Defend, _) => {
                let far = game.legal_moves().max_by_key(|point| point.distance(first)).unwrap();
                judge(first) == Answer::Solved && matches!(judge(far), Answer::Refuted { .. })
            }
            _ => game.board().free_points().filter(|&it| judge(it) == Answer::Solved).eq([first]),
        };
        assert!(is_proven, "puzzle {index}");
    }
}

#[test]
fn every_solution_is_accepted_on_the_smallest_budget() {
    for puzzle in puzzles() {
        let mut attempt = puzzle.game().clone();
        let mut rest = puzzle.solution().clone();
        loop {
            let next = rest.line[0];
            match puzzle.judge(&attempt, next, Effort::FULL.divided_by(u32::MAX)).unwrap() {
                Answer::Solved => break assert_eq!(rest.moves, 1),
                Answer::Right { defence, rest: left } => {
                    attempt.play(next).and_then(|()| attempt.play(defence)).unwrap();
                    rest = left;
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

fn open_three() -> Puzzle {
    let game = position(Rule::Freestyle, "f8 g8 h8 a1 a2 a3", "f12 g12 h12", Stone::Black);
    Puzzle::new(&game, ForcedWin { moves: 2, line: points("i8 j8 e8") }).unwrap()
}

#[test]
fn any_winning_move_is_accepted_and_a_slack_one_is_refuted() {
    let puzzle = open_three();
    let judge = |name| puzzle.judge(puzzle.game(), at(name), quick()).unwrap();
    let moves_left = |name| match judge(name) {
        Answer::Right { rest, .. } => rest.moves,
        other => panic!("{name}: {other:?}"),
    };
    assert_eq!([moves_left("i8"), moves_left("e8"), moves_left("a4")], [1, 1, 2]);
    assert!(matches!(judge("a4"), Answer::Right { defence, .. } if defence == at("a5")));
    assert!(
        matches!(judge("o1"), Answer::Wrong { defence: Some(reply) } if points("e12 i12").contains(&reply))
    );
    assert_eq!(judge("f8"), Answer::Illegal(Illegal::Taken(at("f8"))));
    assert_eq!(puzzle.judge(puzzle.game(), at("o1"), Effort::FULL.stop(&|| true)), None);
}

#[test]
fn a_puzzle_is_stored_and_checked_when_restored() {
    let json = serde_json::to_string(&open_three()).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), open_three());
    assert!(serde_json::from_str::<Puzzle>(&json.replace("\"e8\"", "\"d8\"")).is_err());
}

#[test]
fn no_daily_puzzle_repeats_until_all_have_been_set() {
    let worthy = puzzles().iter().filter(|puzzle| puzzle.solution().moves > 2).count();
    for first in [-100, 20_000, i64::MAX - worthy as i64] {
        let set: BTreeSet<_> = (first..).take(worthy).map(daily_puzzle).collect();
        assert_eq!(set.len(), worthy);
    }
}

/// Stored progress names a puzzle by its number, and a daily by its date alone.
#[test]
fn the_released_puzzles_keep_their_numbers_and_their_days() {
    let positions = puzzles()[..366].iter().map(|it| serde_json::to_string(it.game()).unwrap());
    let days = (739_000..739_400).map(|day| daily_puzzle(day).to_string());
    let text: String = positions.chain(days).collect();
    assert_eq!(crc32fast::hash(text.as_bytes()), 4_001_617_119);
}
