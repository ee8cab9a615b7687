//! Taking one lesson, step by step.

use serde::{Deserialize, Serialize};

use super::lessons::{self, Lesson};
use super::{Course, title};
use crate::feature::{Context, Page};
use crate::gomoku::solving::Solving;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Button, Screen, Tone};

/// Turns to a step of a lesson.
#[derive(Clone, Copy)]
pub(crate) struct Command(&'static str, usize);

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct OpenLesson {
    lesson: String,
    step: usize,
    pub(in crate::gomoku) solving: Solving,
}

impl OpenLesson {
    pub(super) fn new(id: &str, step: usize) -> Option<Self> {
        let exercise = lessons::all().find(|lesson| lesson.id == id)?.steps.get(step)?.exercise();
        Some(Self { lesson: id.into(), step, solving: Solving::new(exercise) })
    }

    /// Whether a stored step is still one of the course, whose texts would otherwise not fit it.
    pub(in crate::gomoku) fn is_current(&self) -> bool {
        let current = Self::new(&self.lesson, self.step);
        current.is_some_and(|it| it.solving.exercise() == self.solving.exercise())
    }

    /// Its lesson, and that lesson's place in the course.
    fn lesson(&self) -> (usize, &'static Lesson) {
        let found = lessons::all().enumerate().find(|(_, lesson)| lesson.id == self.lesson);
        found.expect("only a current lesson is open")
    }

    pub(in crate::gomoku) fn press(&mut self, Command(id, step): Command) {
        if let Some(open_lesson) = Self::new(id, step) {
            *self = open_lesson;
        }
    }

    /// Records what the player has just done.
    pub(in crate::gomoku) fn note(&self, course: &mut Course, context: &mut Context) {
        if self.solving.is_solved() {
            course.advance(self.lesson().1, self.step + 1, context);
        }
    }

    pub(in crate::gomoku) fn page(&self, ui: &mut Ui) -> Page {
        let (words, (place, lesson)) = (ui.context.words, self.lesson());
        let (step, steps) = (self.step + 1, lesson.steps.len());
        let key = format!("course-lesson-{}-{step}", lesson.id);
        let text = match self.solving.is_solved() {
            false => say!(words, key),
            true if self.solving.took_the_known_way() => say!(words, format!("{key}-why")),
            true => say!(words, "course-other-way", why = say!(words, format!("{key}-why"))),
        };
        let subtitle = [
            say!(words, "course-place", lesson = place + 1, step = step, steps = steps),
            terms::rule(self.solving.exercise().game().rule(), words),
        ];
        let screen = Screen {
            id: "gomoku-lesson",
            title: title(lesson, words),
            subtitle: subtitle.join(" · "),
            back: ui.back(Route::Back.into()),
            header: vec![
                Block::text(text, Tone::Plain),
                Block::Status(self.solving.status(false, words)),
            ],
            board: self.solving.board(words),
            controls: vec![Block::Toolbar(self.toolbar(ui))],
            body: self.solving.why(ui).into_iter().collect(),
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    fn toolbar(&self, ui: &mut Ui) -> Vec<Button> {
        let (place, lesson) = self.lesson();
        let previous = Command(lesson.id, self.step.saturating_sub(1));
        let previous = ui.button("course-previous", previous.into()).enabled(self.step > 0);
        let next = match lessons::all().nth(place + 1) {
            _ if self.step + 1 < lesson.steps.len() => {
                ui.button("course-next", Command(lesson.id, self.step + 1).into())
            }
            Some(next) => ui.button("course-next-lesson", Command(next.id, 0).into()),
            None => ui.button("course-end", Route::Back.into()),
        };
        let is_solved = self.solving.is_solved();
        let next = next.enabled(is_solved).tone(if is_solved { Tone::Accent } else { Tone::Plain });
        let mut buttons = vec![previous.icon("back").key("p")];
        buttons.extend(self.solving.buttons(ui));
        buttons.push(next.icon("forward").key("n"));
        buttons
    }
}
