//! The lessons as data. `lessons.json` has the positions, and `gomoku-course.ftl` what is said of
//! them: `course-lesson-ID` is a title, `course-lesson-ID-N` sets step N, and `course-lesson-ID-N-why`
//! explains its answer.

use std::sync::LazyLock;

use serde::Deserialize;
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};
use stonestairs_engine::coach::{Exercise, Task};

const CHECKED: &str = "a test proves every exercise of the course";

static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| serde_json::from_str(include_str!("lessons.json")).expect(CHECKED));

#[derive(Deserialize)]
pub(in crate::gomoku) struct Chapter {
    pub(in crate::gomoku) id: &'static str,
    pub(in crate::gomoku) lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
pub(in crate::gomoku) struct Lesson {
    /// Saves name a lesson by this, so it never changes.
    pub(in crate::gomoku) id: &'static str,
    pub(in crate::gomoku) steps: Vec<Step>,
}

/// Points are written as a list with spaces.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::gomoku) struct Step {
    #[serde(default)]
    rule: Rule,
    black: &'static str,
    white: &'static str,
    side: Stone,
    task: Task,
    answer: &'static str,
    #[serde(default)]
    marks: &'static str,
}

impl Step {
    pub(in crate::gomoku) fn exercise(&self) -> Exercise {
        let points = |names: &str| -> Vec<Point> {
            names.split_whitespace().map(|name| name.parse().expect(CHECKED)).collect()
        };
        let board = Board::with_stones(15, &points(self.black), &points(self.white));
        let game = board.and_then(|board| Game::from_position(self.rule, board, self.side));
        Exercise::new(&game.expect(CHECKED), self.task, points(self.answer), points(self.marks))
            .expect(CHECKED)
    }
}

pub(super) fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

/// Every lesson, in the order of the course.
pub(in crate::gomoku) fn all() -> impl Iterator<Item = &'static Lesson> {
    CHAPTERS.iter().flat_map(|chapter| &chapter.lessons)
}
