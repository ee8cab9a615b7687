//! The list of puzzles.

use stonestairs_engine::coach::puzzles;

use super::{GRADES, Name, Progress, daily, graded};
use crate::feature::Page;
use crate::gomoku::{Route, Ui};
use crate::view::{Block, Card, ListRow, Screen, Tone};

impl Progress {
    pub(in crate::gomoku) fn page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let mut missed = self.row(
            "gomoku-own-missed",
            say!(words, "gomoku-own-missed"),
            &self.series(Name::Missed(0)),
            ui,
        );
        (missed.detail, missed.icon) = (say!(words, "gomoku-own-missed-detail"), Some("review"));
        let grades = GRADES.map(|grade| (grade, graded(grade))).filter(|(_, all)| !all.is_empty());
        let grades = grades.map(|(grade, series)| {
            let key = if grade == *GRADES.end() { "gomoku-win-in-more" } else { "gomoku-win-in" };
            self.row(&format!("gomoku-grade-{grade}"), say!(words, key, moves = grade), &series, ui)
        });
        let grades = Block::Rows(grades.collect());
        let parked = self.parked.iter().map(|attempt| {
            let title = say!(words, "puzzle-resume");
            let open = Route::Puzzle(attempt.name).into();
            let button = Some(ui.labelled("gomoku-resume-puzzle", title.clone(), open));
            ListRow { title, icon: Some("resume"), button, ..ListRow::default() }
        });
        let own = Block::Rows(parked.chain([missed]).collect());
        let screen = Screen {
            id: "gomoku-puzzles",
            title: say!(words, "gomoku-puzzles"),
            back: ui.back(Route::Back.into()),
            body: vec![
                Block::Card(self.daily_card(ui)),
                own,
                grades,
                Block::text(say!(words, "gomoku-puzzles-help"), Tone::Muted),
            ],
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    fn daily_card(&self, ui: &mut Ui) -> Card {
        let (words, today) = (ui.context.words, ui.context.environment.date);
        let solved = self.has_solved_daily(today);
        let mut parts = vec![match solved {
            true => say!(words, "gomoku-daily-solved"),
            false => say!(words, "gomoku-win-in", moves = puzzles()[daily(today)].solution().moves),
        }];
        let days = self.streak.length_on(today);
        parts.extend((days > 0).then(|| say!(words, "gomoku-streak", days = days)));
        let label = say!(words, if solved { "gomoku-solve-again" } else { "gomoku-solve" });
        let open = ui.labelled("gomoku-daily", label, Route::Puzzle(Name::Daily(today)).into());
        Card {
            title: say!(words, "gomoku-daily"),
            text: parts.join(" · "),
            tone: Tone::Accent,
            icon: Some(if solved { "check" } else { "today" }),
            stats: Vec::new(),
            buttons: vec![open.tone(if solved { Tone::Plain } else { Tone::Accent }).key("d")],
        }
    }

    /// A row that opens the first puzzle of a series that is not yet solved.
    fn row(&self, id: &str, title: String, series: &[Name], ui: &mut Ui) -> ListRow {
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
