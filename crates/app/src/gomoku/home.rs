//! What stands under the board: at a first visit a question, and later what there is to do today.

use super::route::Name;
use super::{Gomoku, Route, Ui};
use crate::view::{Block, Button, ListRow};

const GREEN: &str = "#1F8A5B";
const BLUE: &str = "#3B6FC4";
const AMBER: &str = "#C2701A";

impl Gomoku {
    pub(super) fn home(&self, ui: &mut Ui) -> Vec<Block> {
        let mut blocks = if self.is_first_visit() {
            vec![Block::Heading(say!(ui, "home-question")), Block::Doors(self.first_doors(ui))]
        } else {
            vec![Block::Doors(self.doors_for_today(ui))]
        };
        let mut puzzles = ui.button("gomoku-puzzles", Route::Puzzles.into());
        if !self.progress.has_solved_daily(ui.context.environment.date) {
            puzzles = puzzles.badge(1);
        }
        blocks.push(Block::Toolbar(vec![
            self.other_kind_of_game(ui),
            ui.button("gomoku-course", Route::Course.into()).icon("lesson").key("c"),
            puzzles.icon("puzzle").key("p"),
            ui.button("gomoku-analysis", Route::Analysis.into()).icon("analysis").key("a"),
            ui.button("gomoku-library", Route::Library.into()).icon("library").key("l"),
        ]));
        blocks
    }

    /// The question stands beside the board and not over it, so a tap there answers it too.
    fn is_first_visit(&self) -> bool {
        let matchup = &self.games.table.matchup;
        self.games.results.games() == 0
            && self.progress.solved() == 0
            && self.course.finished() == 0
            && matchup.computer.is_none()
            && matchup.game.moves().is_empty()
    }

    fn first_doors(&self, ui: &mut Ui) -> Vec<ListRow> {
        let computer = ui.button("home-quick-game", self.quick_game());
        let friend = ui.button("gomoku-two-players", self.ask_new_game(false));
        let learn = ui.button("home-learn", Route::Course.into());
        vec![
            door(computer, "computer", GREEN),
            door(friend, "two-players", BLUE),
            door(learn, "lesson", AMBER),
        ]
    }

    fn doors_for_today(&self, ui: &mut Ui) -> Vec<ListRow> {
        let today = ui.context.environment.date;
        let (icon, detail) = match self.progress.has_solved_daily(today) {
            true => ("check", "home-daily-solved"),
            false => ("today", "home-daily-open"),
        };
        let daily = ui.labelled(
            "home-daily",
            say!(ui, "gomoku-daily"),
            Route::Puzzle(Name::Daily(today)).into(),
        );
        let daily = ListRow { detail: say!(ui, detail), ..door(daily, icon, GREEN) };
        let lesson = self.course.next_lesson(ui.context.words).map(|(title, route)| {
            let lesson = ui.labelled("home-lesson", say!(ui, "course-next-lesson"), route.into());
            ListRow { detail: title, ..door(lesson, "lesson", AMBER) }
        });
        [daily].into_iter().chain(lesson).collect()
    }

    fn other_kind_of_game(&self, ui: &mut Ui) -> Button {
        if self.games.table.matchup.computer.is_some() {
            ui.button("gomoku-two-players", self.ask_new_game(false)).icon("two-players")
        } else {
            ui.button("gomoku-computer", self.ask_new_game(true)).icon("computer")
        }
    }
}

fn door(button: Button, icon: &'static str, color: &'static str) -> ListRow {
    let title = button.label.clone();
    ListRow {
        title,
        icon: Some(icon),
        color: Some(color),
        button: Some(button),
        ..ListRow::default()
    }
}
