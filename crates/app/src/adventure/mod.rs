//! Adventure as the app offers it: the run on the board, the pages around it, and what is kept.

mod art;
mod command;
mod forecast;
mod game;
mod journal;
mod names;
mod opening;
mod pages;
mod play;
mod puzzle;
mod records;
mod saved;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod viewer;
mod walking;

use chrono::NaiveDate;
use stonestairs_core::adventure::{Action, Cell, Lesson, Phase, Run, Seed};

pub(crate) use self::command::Command;
use self::game::Game;
use self::opening::Opening;
use self::play::PendingDeath;
use self::puzzle::Puzzle;
use self::saved::Saved;
use self::table::Table;
pub(crate) use self::task::{Done, Task};
use self::viewer::Viewer;
use crate::arena::{self, Scene};
use crate::dungeon::Kind;
use crate::feature::{Context, Input, Page, Ui};
use crate::streak::Streak;
use crate::view::{Block, Board};
use crate::wording::Words;
use crate::{Failure, Glance};

/// The name of its save document.
const SAVE_NAME: &str = "adventure";

pub(crate) struct Adventure {
    saved: Saved,
    place: Place,
    /// The floor that shows: of the run, a lesson, a puzzle or a replay.
    table: Table,
    dialog: Option<Dialog>,
    pending_death: Option<Box<PendingDeath>>,
    /// The run as it was on arriving at its present floor.
    arrival: Run,
    /// A line that clears that floor unhurt.
    flawless: Search<Vec<Action>>,
    /// The way out of the run's death.
    escape: Search<Box<Puzzle>>,
    /// The date at the last refresh, so that a new day is noticed once.
    today: Option<NaiveDate>,
    history_page: usize,
}

/// The page that shows.
enum Place {
    Board,
    Lesson(Lesson),
    Menu(Kind),
    Codex(Chapter),
    /// A page of the book of deaths.
    Book(usize),
    Opening(Opening),
    Viewer(Box<Viewer>),
    Puzzle(Box<Puzzle>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chapter {
    Feats,
    Monsters,
    Relics,
    Heroes,
}

/// A dialog that the player opened or caused. Offers and shops follow from the state.
#[derive(Clone)]
pub(crate) enum Dialog {
    Inspect(Cell),
    Look,
    Hero,
    /// The offer that is picked and not yet confirmed.
    Picked(Action),
    /// An offer or a shop is being left with this picked and not taken.
    Untaken(Action),
    /// The daily on the board is of this date, and not today's.
    OtherDay(NaiveDate),
    Warning(Action),
    /// Beginning this game would end another.
    Abandon(Box<Game>),
    Result,
}

impl Adventure {
    /// The menu that shows, if one does. Classic's is for the tab to hand on.
    pub(crate) fn menu(&self) -> Option<Kind> {
        if let Place::Menu(kind) = self.place { Some(kind) } else { None }
    }

    pub(crate) fn open_menu(&mut self, kind: Kind) {
        self.go(Place::Menu(kind));
    }

    pub(crate) fn is_on_board(&self) -> bool {
        matches!(self.place, Place::Board | Place::Lesson(_))
    }

    /// Whether the tab's board is Adventure's, and not Classic's.
    pub(crate) fn has_the_board(&self) -> bool {
        self.saved.has_the_board
    }

    pub(crate) fn give_the_board(&mut self, has_the_board: bool, context: &mut Context) {
        if std::mem::replace(&mut self.saved.has_the_board, has_the_board) != has_the_board {
            self.save(context);
        }
    }

    /// Shows the lesson that is due, or else the run.
    pub(crate) fn return_to_board(&mut self) {
        match self.saved.lesson {
            Some(lesson) => {
                self.table = Table::new(lesson.state());
                self.go(Place::Lesson(lesson));
            }
            None => {
                self.table = Table::following(&self.arrival, self.saved.game.run.history()).0;
                self.go(Place::Board);
            }
        }
    }

    /// Counts the days on which a daily was won under the first rules.
    pub(crate) fn adopt_streak(&mut self, streak: &Streak, context: &mut Context) {
        if self.saved.records.streak.absorb(streak) {
            self.save(context);
        }
    }

    fn go(&mut self, place: Place) {
        self.place = place;
        self.dialog = None;
    }

    fn save(&self, context: &mut Context) {
        // It would be written over the death that is on its way to the disk.
        if self.pending_death.is_none() {
            context.store.save(SAVE_NAME, self.saved.clone());
        }
    }

    fn mention_other_day(&mut self, today: NaiveDate) {
        let game = &self.saved.game;
        if let (Place::Board, Some(date), true) =
            (&self.place, game.other_day(today), game.is_live())
        {
            self.dialog = Some(Dialog::OtherDay(date));
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.show_saved_death(context);
        if !context.environment.visible {
            self.table.interrupt();
        }
        let today = context.environment.date;
        if self.today.replace(today) != Some(today) {
            self.mention_other_day(today);
        }
    }
}

/// What [`Feature`](crate::feature::Feature) asks of a game. The tab passes these on.
impl Adventure {
    /// `has_the_board` counts only on a first launch.
    pub(crate) fn open(has_the_board: bool, context: &mut Context) -> Self {
        let saved = context.store.load::<Saved>(SAVE_NAME).unwrap_or_else(|| {
            let first = Saved::first(Seed::from_entropy(context.fresh_seed()), has_the_board);
            context.store.save(SAVE_NAME, first.clone());
            first
        });
        if saved.game.run.state().phase() == Phase::Dead {
            // The app may have been killed between the two copies.
            context.store.save_final(SAVE_NAME, saved.clone());
        }
        let mut adventure = Self {
            arrival: saved.game.arrival(),
            table: Table::new(saved.game.run.state().clone()),
            saved,
            place: Place::Board,
            dialog: None,
            pending_death: None,
            flawless: Search::Pending,
            escape: Search::Pending,
            today: None,
            history_page: 0,
        };
        adventure.return_to_board();
        if matches!(adventure.place, Place::Board) && !adventure.saved.game.is_live() {
            adventure.dialog = Some(Dialog::Result);
        }
        adventure
    }

    pub(crate) fn update(
        &mut self,
        input: Input<Command>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match input {
            Input::Refresh => self.refresh(context),
            _ if self.pending_death.is_some() => {}
            Input::Launch => self.launch(context),
            Input::Shortcut(_) => self.open_daily(context),
            Input::Press(command) => return self.press(command, context),
            Input::Enter(_, text) => return self.practise(&text, context),
            input => return self.touch(input, context),
        }
        Ok(())
    }

    pub(crate) fn wanted(&self, context: &Context) -> Option<Task> {
        self.task(context.environment.date)
    }

    pub(crate) fn answer(&mut self, answer: Done, context: &mut Context) {
        self.finish_task(answer, context);
    }

    pub(crate) fn page(&self, ui: &mut Ui<Command>) -> Page {
        pages::page(self, ui)
    }

    pub(crate) fn records(&self, ui: &mut Ui<Command>) -> Vec<Block> {
        pages::records(&self.saved.records, self.history_page, ui)
    }

    pub(crate) fn rules(&self, words: Words) -> Vec<Block> {
        pages::rules(words)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.saved.under_way().is_some()
    }

    pub(crate) fn glance(&self, words: Words) -> Glance {
        pages::glance(&self.saved, words)
    }

    pub(crate) fn widget_board(&self, words: Words) -> Board {
        let game = self.saved.under_way().unwrap_or(&self.saved.game);
        arena::draw(&Scene::still(game.run.state()), words)
    }
}

/// How far a search has come. One that finds nothing has not proven that there is nothing.
enum Search<T> {
    Pending,
    Fruitless,
    Found(T),
}

impl<T> From<Option<T>> for Search<T> {
    fn from(found: Option<T>) -> Self {
        found.map_or(Self::Fruitless, Self::Found)
    }
}
