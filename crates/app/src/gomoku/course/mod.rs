//! The course: its list of lessons, and how far the player has come.

pub(super) mod lessons;
pub(super) mod open_lesson;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::lessons::{Chapter, Lesson};
use self::open_lesson::OpenLesson;
use super::{Route, Ui};
use crate::feature::{Context, Page};
use crate::store::Document;
use crate::view::{Block, Card, ListRow, Screen, Tone};
use crate::wording::Words;

const NAME: &str = "gomoku-course";

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Course {
    finished: BTreeSet<String>,
    /// How many steps are done of each lesson that was left part of the way through.
    begun: BTreeMap<String, usize>,
    /// The lesson in which a step was done last.
    latest: Option<String>,
}

impl Document for Course {
    const VERSION: u32 = 1;
}

impl Course {
    pub(super) fn load(context: &mut Context) -> Self {
        context.store.load(NAME).unwrap_or_default()
    }

    pub(super) fn finished(&self) -> usize {
        lessons::all().filter(|lesson| self.finished.contains(lesson.id)).count()
    }

    /// The title of the lesson to take next, and the way to it. That is the first unfinished one
    /// from the latest on, so that a player who has skipped the basics is not sent back to them.
    pub(super) fn next_lesson(&self, words: Words) -> Option<(String, Route)> {
        let onward = lessons::all().skip_while(|lesson| Some(lesson.id) != self.latest.as_deref());
        let next = onward.chain(lessons::all()).find(|it| !self.finished.contains(it.id))?;
        Some((title(next, words), Route::Lesson(next.id)))
    }

    /// Opens a lesson where it was left.
    pub(super) fn open(&self, id: &str) -> Option<OpenLesson> {
        OpenLesson::new(id, *self.begun.get(id).unwrap_or(&0)).or_else(|| OpenLesson::new(id, 0))
    }

    /// Notes that so many steps of a lesson are done.
    fn advance(&mut self, lesson: &Lesson, steps: usize, context: &mut Context) {
        if steps < lesson.steps.len() {
            self.begun.insert(lesson.id.into(), steps);
        } else {
            self.begun.remove(lesson.id);
            self.finished.insert(lesson.id.into());
        }
        self.latest = Some(lesson.id.into());
        context.store.save(NAME, self.clone());
    }

    pub(super) fn page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let (finished, total) = (self.finished(), lessons::all().count());
        let mut body = vec![Block::Card(self.next_card(ui))];
        for chapter in lessons::chapters() {
            body.push(Block::Heading(say!(words, format!("course-chapter-{}", chapter.id))));
            body.push(self.rows(chapter, ui));
        }
        let screen = Screen {
            id: "gomoku-course",
            title: say!(words, "gomoku-course"),
            subtitle: say!(words, "course-progress", finished = finished, total = total),
            back: ui.back(Route::Back.into()),
            body,
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    fn next_card(&self, ui: &mut Ui) -> Card {
        let words = ui.context.words;
        let (title, text, button) = match self.next_lesson(words) {
            Some((title, route)) => {
                (title, "course-detail", ui.button("course-start", route.into()))
            }
            None => {
                let puzzles = ui.button("gomoku-puzzles", Route::Puzzles.into());
                (say!(words, "course-finished"), "course-finished-detail", puzzles)
            }
        };
        Card {
            title,
            text: say!(words, text),
            tone: Tone::Accent,
            icon: Some("lesson"),
            buttons: vec![button.tone(Tone::Accent).key("n")],
            ..Card::default()
        }
    }

    fn rows(&self, chapter: &'static Chapter, ui: &mut Ui) -> Block {
        let words = ui.context.words;
        let row = |lesson: &'static Lesson| {
            let steps = self.begun.get(lesson.id);
            let is_finished = self.finished.contains(lesson.id);
            let open = Route::Lesson(lesson.id).into();
            ListRow {
                title: title(lesson, words),
                value: steps.map(|it| format!("{it}/{}", lesson.steps.len())).unwrap_or_default(),
                icon: Some(if is_finished { "check" } else { "lesson" }),
                button: Some(ui.button(&format!("course-lesson-{}", lesson.id), open)),
                ..ListRow::default()
            }
        };
        Block::Rows(chapter.lessons.iter().map(row).collect())
    }
}

fn title(lesson: &Lesson, words: Words) -> String {
    say!(words, format!("course-lesson-{}", lesson.id))
}
