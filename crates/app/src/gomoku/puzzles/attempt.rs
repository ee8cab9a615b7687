//! Solving one puzzle.

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use stonestairs_engine::coach::{Exercise, PuzzleTheme, Task, daily_puzzle};

use super::choice::entry;
use super::{Name, Progress, Training};
use crate::feature::{Context, Page};
use crate::gomoku::solving::Solving;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Button, Screen, Stat, Tone};
use crate::wording::Words;

/// Turns to another puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Command {
    Open(Name),
    Train(Training),
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct Attempt {
    pub(super) name: Name,
    /// Its index among those that ship. Version 1 did not keep it.
    #[serde(default)]
    number: Option<u16>,
    /// What served it, unless it was opened from a list.
    #[serde(default)]
    pub(super) training: Option<Training>,
    /// Whether its success or failure has been taken in, which happens once.
    #[serde(default)]
    recorded: bool,
    /// What that did to the rating.
    #[serde(default)]
    change: Option<i32>,
    #[serde(flatten)]
    pub(in crate::gomoku) solving: Solving,
}

impl Attempt {
    pub(super) fn new(name: Name, number: Option<u16>, exercise: Exercise) -> Self {
        let solving = Solving::new(exercise);
        Self { name, number, training: None, recorded: false, change: None, solving }
    }

    pub(in crate::gomoku) fn name(&self) -> Name {
        self.name
    }

    pub(super) fn number(&self) -> Option<u16> {
        self.number.or_else(|| match self.name {
            Name::Shipped(number) => Some(number),
            Name::Daily(day) => Some(daily_puzzle(day.num_days_from_ce().into()) as u16),
            Name::HardDaily(_) | Name::Missed(_) => None,
        })
    }

    pub(in crate::gomoku) fn press(
        &mut self,
        command: Command,
        progress: &Progress,
        context: &mut Context,
    ) {
        let next = match command {
            Command::Open(name) => progress.attempt(name),
            Command::Train(training) => progress.train(training, Some(self.name), context),
        };
        if let Some(attempt) = next {
            *self = attempt;
        }
    }

    /// Records what the player has just done. A failure counts at once, so leaving cannot undo it.
    pub(in crate::gomoku) fn note(&mut self, progress: &mut Progress, context: &mut Context) {
        if let Some(is_clean) = self.solving.result().filter(|_| !self.recorded) {
            self.recorded = true;
            self.change = progress.record(self, is_clean, context);
        }
        if self.solving.is_solved() && !self.solving.has_peeked() {
            progress.solve(self, context);
        }
        progress.park(self, context);
    }

    pub(in crate::gomoku) fn page(&self, progress: &Progress, ui: &mut Ui) -> Page {
        let (words, exercise) = (ui.context.words, self.solving.exercise());
        let series = if self.training.is_none() { progress.series(self.name) } else { Vec::new() };
        let place = series.iter().position(|&name| name == self.name);
        let mut subtitle: Vec<_> = self.origin(place, series.len(), ui).into_iter().collect();
        subtitle.push(terms::rule(exercise.game().rule(), words));
        subtitle.extend(progress.is_solved(self.name).then(|| say!(words, "gomoku-was-solved")));
        let theme = self.number().and_then(entry).map(|entry| entry.theme());
        let (title, help) = match (exercise.task(), theme) {
            (Task::Defend, _) => ("puzzle-defence", "puzzle-defence-help"),
            (Task::FindFoul, _) => ("puzzle-foul", "puzzle-foul-help"),
            (_, Some(PuzzleTheme::Trap)) => ("gomoku-win-in", "puzzle-trap-help"),
            _ => ("gomoku-win-in", "gomoku-puzzles-help"),
        };
        let mut body: Vec<_> = self.figures(progress, words).into_iter().collect();
        body.extend(self.solving.why(ui));
        if self.solving.result() == Some(false) {
            body.push(Block::text(say!(words, "puzzle-comes-back"), Tone::Muted));
        }
        body.push(Block::text(say!(words, help), Tone::Muted));
        let screen = Screen {
            id: "gomoku-puzzle",
            title: say!(words, title, moves = exercise.solution().moves),
            subtitle: subtitle.join(" · "),
            back: ui.back(Route::Back.into()),
            header: vec![Block::Status(self.solving.status(true, words))],
            board: self.solving.board(words),
            controls: vec![Block::Toolbar(self.toolbar(&series, place, progress, ui))],
            body,
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    /// Where the puzzle comes from.
    fn origin(&self, place: Option<usize>, total: usize, ui: &Ui) -> Option<String> {
        let (words, today) = (ui.context.words, ui.context.environment.date);
        Some(match (self.training, self.name) {
            (Some(Training::Rated), _) => say!(words, "puzzle-rated"),
            (Some(Training::Drill(theme)), _) => theme_name(theme, words),
            (Some(Training::Due), _) => say!(words, "puzzle-due"),
            (_, Name::Daily(day)) if day == today => say!(words, "gomoku-daily"),
            (_, Name::HardDaily(day)) if day == today => say!(words, "puzzle-hard-daily"),
            (_, Name::Daily(day) | Name::HardDaily(day)) => {
                say!(words, "gomoku-daily-of", date = day.to_string())
            }
            _ => say!(words, "gomoku-puzzle-place", number = place? + 1, total = total),
        })
    }

    /// The theme and the difficulty would be clues, and show once the attempt has counted.
    fn figures(&self, progress: &Progress, words: Words) -> Option<Block> {
        let number = self.number()?;
        let (entry, rating) = (entry(number)?, progress.rating_text());
        let stat = |label, value| Stat { label, value, ..Stat::default() };
        let rating = match self.change {
            Some(change) => format!("{rating} ({change:+})"),
            None => rating,
        };
        let mut stats = vec![stat(say!(words, "puzzle-your-rating"), rating)];
        stats.push(match self.recorded {
            true => stat(theme_name(entry.theme(), words), entry.difficulty().to_string()),
            false => stat(say!(words, "puzzle-number"), (number + 1).to_string()),
        });
        Some(Block::Stats(stats))
    }

    fn toolbar(
        &self,
        series: &[Name],
        place: Option<usize>,
        progress: &Progress,
        ui: &mut Ui,
    ) -> Vec<Button> {
        let today = ui.context.environment.date;
        let is_stale = matches!(self.name, Name::Daily(day) | Name::HardDaily(day) if day != today);
        let has_more = |training: &Training| {
            *training != Training::Due
                || progress.due_names(today).iter().any(|&it| it != self.name)
        };
        let next = match self.training {
            Some(training) => Some(training).filter(has_more).map(Command::Train),
            None => place.and_then(|place| series.get(place + 1)).copied().map(Command::Open),
        };
        let next = match next {
            _ if is_stale => {
                let open = Command::Open(Name::Daily(today));
                ui.button("gomoku-todays-puzzle", open.into()).icon("today")
            }
            Some(next) => ui.button("gomoku-next-puzzle", next.into()).icon("forward"),
            None => ui.button("gomoku-more-puzzles", Route::Back.into()).icon("puzzle"),
        };
        let previous = place.map(|place| {
            let open = Command::Open(series[place.saturating_sub(1)]);
            ui.button("gomoku-previous-puzzle", open.into())
                .icon("back")
                .key("p")
                .enabled(place > 0)
        });
        let tone = if self.solving.is_solved() { Tone::Accent } else { Tone::Plain };
        previous
            .into_iter()
            .chain(self.solving.buttons(ui))
            .chain([next.key("n").tone(tone)])
            .collect()
    }
}

pub(super) fn theme_name(theme: PuzzleTheme, words: Words) -> String {
    say!(words, format!("puzzle-theme-{}", theme.name()))
}
