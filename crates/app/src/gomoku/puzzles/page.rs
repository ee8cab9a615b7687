//! The page from which puzzles are chosen.

use stonestairs_engine::coach::{PuzzleTheme, catalogue};

use super::attempt::theme_name;
use super::choice::{GRADES, daily, entry, graded, numbers};
use super::{Command, Name, Progress, Training, race};
use crate::feature::Page;
use crate::gomoku::{Route, Ui, ladder};
use crate::view::{Block, Card, ListRow, Screen, Stat, Tone};

impl Progress {
    pub(in crate::gomoku) fn page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let grade = |grade| {
            let key = if grade == *GRADES.end() { "gomoku-win-in-more" } else { "gomoku-win-in" };
            let title = say!(words, key, moves = grade);
            self.list_row(&format!("gomoku-grade-{grade}"), title, &graded(grade), ui)
        };
        let grades = Block::Rows(GRADES.map(grade).collect());
        let renju = ui.button("puzzle-with-renju", Command::ToggleRenju.into());
        let screen = Screen {
            id: "gomoku-puzzles",
            title: say!(words, "gomoku-puzzles"),
            subtitle: say!(
                words,
                "puzzle-count",
                solved = self.solved.len(),
                total = catalogue().len()
            ),
            back: ui.back(Route::Back.into()),
            body: vec![
                Block::Card(self.rating_card(ui)),
                Block::Card(self.daily_card(ui)),
                Block::Rows(self.own_rows(ui)),
                Block::Heading(say!(words, "puzzle-themes")),
                Block::Rows(PuzzleTheme::ALL.iter().map(|&it| self.drill_row(it, ui)).collect()),
                Block::Toggle(renju.selected(self.with_renju)),
                Block::Heading(say!(words, "puzzle-lengths")),
                Block::text(say!(words, "puzzle-counting"), Tone::Muted),
                grades,
            ],
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    pub(in crate::gomoku) fn rating_text(&self) -> String {
        ladder::figure(&self.rating)
    }

    fn rating_card(&self, ui: &mut Ui) -> Card {
        let words = ui.context.words;
        let stat = |key: &str, value| Stat { label: say!(words, key), value, ..Stat::default() };
        let train = ui.button("puzzle-train", Route::Train(Training::Rated).into());
        let is_new = self.rating.is_provisional();
        Card {
            title: say!(words, "puzzle-rated"),
            text: say!(words, if is_new { "puzzle-rated-new" } else { "puzzle-rated-detail" }),
            tone: Tone::Accent,
            icon: Some("puzzle"),
            stats: vec![stat("puzzle-your-rating", self.rating_text())],
            buttons: vec![train.tone(Tone::Accent).key("t")],
        }
    }

    fn daily_card(&self, ui: &mut Ui) -> Card {
        let (words, today) = (ui.context.words, ui.context.environment.date);
        let solved = self.has_solved_daily(today);
        let moves = entry(daily(today, false)).map_or(0, |entry| entry.moves());
        let key = if solved { "gomoku-daily-solved" } else { "puzzle-daily-detail" };
        let mut parts = vec![say!(words, key, moves = moves)];
        let days = self.streak.length_on(today);
        parts.extend((days > 0).then(|| say!(words, "gomoku-streak", days = days)));
        let mut button = |id, label: &str, name| {
            let button = ui.labelled(id, say!(words, label), Route::Puzzle(name).into());
            if self.is_solved(name) { button.icon("check") } else { button }
        };
        Card {
            title: say!(words, "gomoku-daily"),
            text: parts.join(" · "),
            tone: Tone::Plain,
            icon: Some(if solved { "check" } else { "today" }),
            stats: Vec::new(),
            buttons: vec![
                button("gomoku-daily", "puzzle-easy", Name::Daily(today)).key("d"),
                button("gomoku-hard-daily", "puzzle-hard", Name::HardDaily(today)),
            ],
        }
    }

    /// The puzzle in progress, the race, those that are due, and the player's own mistakes.
    fn own_rows(&self, ui: &mut Ui) -> Vec<ListRow> {
        let (words, today) = (ui.context.words, ui.context.environment.date);
        let mut rows = Vec::new();
        if let Some(attempt) = &self.parked {
            let title = say!(words, "puzzle-resume");
            let open = Route::Puzzle(attempt.name).into();
            let button = Some(ui.labelled("gomoku-resume-puzzle", title.clone(), open));
            rows.push(ListRow { title, icon: Some("resume"), button, ..ListRow::default() });
        }
        rows.push(ListRow {
            title: say!(words, "race-title"),
            detail: race::rules(ui),
            value: if self.best_race > 0 { self.best_race.to_string() } else { String::new() },
            icon: Some("clock"),
            button: Some(ui.button("race-title", Route::Race.into())),
            ..ListRow::default()
        });
        let due = self.due_names(today).len();
        let soonest = self.schedule().map(|(_, repeat)| repeat.days_left(today)).min();
        rows.push(ListRow {
            title: say!(words, "puzzle-due"),
            detail: match soonest.filter(|_| due == 0) {
                Some(days) => say!(words, "puzzle-due-next", days = days),
                None => say!(words, "puzzle-due-detail"),
            },
            value: if due > 0 { due.to_string() } else { String::new() },
            icon: Some("retry"),
            button: (due > 0).then(|| ui.button("puzzle-due", Route::Train(Training::Due).into())),
            ..ListRow::default()
        });
        let (title, missed) = (say!(words, "gomoku-own-missed"), self.series(Name::Missed(0)));
        rows.push(ListRow {
            detail: say!(words, "gomoku-own-missed-detail"),
            icon: Some("review"),
            ..self.list_row("gomoku-own-missed", title, &missed, ui)
        });
        rows
    }

    fn drill_row(&self, theme: PuzzleTheme, ui: &mut Ui) -> ListRow {
        let (words, id) = (ui.context.words, format!("puzzle-theme-{}", theme.name()));
        let all: Vec<_> = numbers(|entry| entry.theme() == theme).collect();
        let solved = all.iter().filter(|number| self.solved.contains(number)).count();
        ListRow {
            title: theme_name(theme, words),
            detail: say!(words, format!("{id}-detail")),
            value: format!("{solved}/{}", all.len()),
            icon: Some(match theme {
                PuzzleTheme::Defence => "shield",
                PuzzleTheme::Foul => "close",
                PuzzleTheme::Trap => "trap",
                PuzzleTheme::Threats => "swords",
                _ => "forced-win",
            }),
            button: Some(ui.button(&id, Route::Train(Training::Drill(theme)).into())),
            ..ListRow::default()
        }
    }

    /// A row that opens the first puzzle of a series that is not yet solved.
    fn list_row(&self, id: &str, title: String, series: &[Name], ui: &mut Ui) -> ListRow {
        let solved = series.iter().filter(|&&name| self.is_solved(name)).count();
        let first = series.iter().find(|&&name| !self.is_solved(name)).or(series.first());
        ListRow {
            button: first.map(|&name| ui.labelled(id, title.clone(), Route::Puzzle(name).into())),
            title,
            value: first.map(|_| format!("{solved}/{}", series.len())).unwrap_or_default(),
            icon: Some(if solved == series.len() { "check" } else { "puzzle" }),
            ..ListRow::default()
        }
    }
}
