//! Solving one puzzle.

use serde::{Deserialize, Serialize};
use stonestairs_engine::coach::{Exercise, Task};

use super::{Name, Progress};
use crate::feature::{Context, Page};
use crate::gomoku::solving::Solving;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Button, Screen, Tone};

/// Turns to another puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Command(Name);

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct Attempt {
    pub(super) name: Name,
    #[serde(flatten)]
    pub(in crate::gomoku) solving: Solving,
}

impl Attempt {
    pub(super) fn new(name: Name, exercise: Exercise) -> Self {
        Self { name, solving: Solving::new(exercise) }
    }

    pub(in crate::gomoku) fn name(&self) -> Name {
        self.name
    }

    pub(in crate::gomoku) fn press(&mut self, Command(name): Command, progress: &Progress) {
        if let Some(attempt) = progress.attempt(name) {
            *self = attempt;
        }
    }

    /// Records what the player has just done.
    pub(in crate::gomoku) fn note(&self, progress: &mut Progress, context: &mut Context) {
        if self.solving.is_solved() && !self.solving.has_peeked() {
            progress.solve(self.name, context);
        }
        progress.park(self, context);
    }

    pub(in crate::gomoku) fn page(&self, progress: &Progress, ui: &mut Ui) -> Page {
        let (words, exercise) = (ui.context.words, self.solving.exercise());
        let series = progress.series(self.name);
        let place = series.iter().position(|&name| name == self.name).unwrap_or(0);
        let mut subtitle = vec![match self.name {
            Name::Daily(day) if day == ui.context.environment.date => say!(words, "gomoku-daily"),
            Name::Daily(day) => say!(words, "gomoku-daily-of", date = day.to_string()),
            _ => say!(words, "gomoku-puzzle-place", number = place + 1, total = series.len()),
        }];
        subtitle.push(terms::rule(exercise.game().rule(), words));
        subtitle.extend(progress.is_solved(self.name).then(|| say!(words, "gomoku-was-solved")));
        let (title, help) = match exercise.task() {
            Task::Defend => ("puzzle-defence", "puzzle-defence-help"),
            _ => ("gomoku-win-in", "gomoku-puzzles-help"),
        };
        let help = Block::text(say!(words, help), Tone::Muted);
        let screen = Screen {
            id: "gomoku-puzzle",
            title: say!(words, title, moves = exercise.solution().moves),
            subtitle: subtitle.join(" · "),
            back: ui.back(Route::Back.into()),
            header: vec![Block::Status(self.solving.status(true, words))],
            board: self.solving.board(words),
            controls: vec![Block::Toolbar(self.toolbar(&series, place, ui))],
            body: self.solving.why(ui).into_iter().chain([help]).collect(),
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    fn toolbar(&self, series: &[Name], place: usize, ui: &mut Ui) -> Vec<Button> {
        let today = Name::Daily(ui.context.environment.date);
        let mut neighbour = |id, name: Option<&Name>| {
            ui.button(id, Command(*name.unwrap_or(&self.name)).into()).enabled(name.is_some())
        };
        let previous =
            neighbour("gomoku-previous-puzzle", place.checked_sub(1).and_then(|it| series.get(it)));
        let next = match series.get(place + 1) {
            None if matches!(self.name, Name::Daily(_)) && self.name != today => {
                ui.button("gomoku-todays-puzzle", Command(today).into()).icon("today")
            }
            None => ui.button("gomoku-more-puzzles", Route::Back.into()).icon("puzzle"),
            next => neighbour("gomoku-next-puzzle", next).icon("forward"),
        };
        let [restart, hint, solution] = self.solving.buttons(ui);
        let tone = if self.solving.is_solved() { Tone::Accent } else { Tone::Plain };
        vec![previous.icon("back").key("p"), restart, hint, solution, next.key("n").tone(tone)]
    }
}
