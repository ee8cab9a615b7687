//! Classic, and the runs, replays and records of Adventure's first rules.

mod art;
mod board;
mod command;
mod game;
mod gesture;
mod journal;
mod names;
mod pages;
pub(crate) mod parts;
mod play;
mod press;
mod recording;
mod records;
mod saved;
mod stage;
mod task;
#[cfg(test)]
mod tests;
mod viewer;
mod walking;

use stonestairs_core::dungeon::{Seed, Status};

pub(crate) use self::command::Command;
use self::command::Dialog;
pub(crate) use self::game::Kind;
use self::gesture::Gesture;
use self::play::PendingDeath;
use self::saved::Saved;
use self::stage::Stage;
use self::task::Verdict;
pub(crate) use self::task::{Done, Task};
use self::viewer::{Opening, Viewer};
use crate::feature::{Context, Feature, Input, Page, Ui};
use crate::streak::Streak;
use crate::view::{Block, Board, Screen};
use crate::wording::Words;
use crate::{Failure, Glance};

/// The name of its save document.
const SAVE_NAME: &str = "dungeon";

pub(crate) struct Dungeon {
    saved: Saved,
    /// What is shown of the game on the board.
    stage: Stage,
    place: Place,
    gesture: Gesture,
    dialog: Option<Dialog>,
    /// Why the last input did nothing, for the line under the board.
    notice: Option<String>,
    pending_death: Option<Box<PendingDeath>>,
    /// The post-mortem of the game on the board, once it is known.
    verdict: Option<Verdict>,
    /// The date at the last refresh, so that a new day is noticed once.
    today: Option<chrono::NaiveDate>,
    history_page: usize,
}

/// The page that the tab shows.
enum Place {
    Board,
    Menu(Kind),
    Bestiary(Kind),
    /// The field for a replay code, and why the last one was refused.
    Paste(Kind, Option<&'static str>),
    Opening(Opening),
    Viewer(Box<Viewer>),
}

impl Dungeon {
    /// Whether its board has more than the untouched Adventure of a first launch.
    pub(crate) fn has_been_played(&self) -> bool {
        let game = &self.saved.game;
        game.kind() != Kind::Adventure || game.is_under_way() || !game.is_live()
    }

    pub(crate) fn is_on_board(&self) -> bool {
        matches!(self.place, Place::Board)
    }

    /// The menu that is asked for, if one is. All but Classic's are for the tab to hand on.
    pub(crate) fn menu(&self) -> Option<Kind> {
        if let Place::Menu(kind) = self.place { Some(kind) } else { None }
    }

    pub(crate) fn open_menu(&mut self, kind: Kind) {
        self.go(Place::Menu(kind));
    }

    pub(crate) fn add_to_menu(&self, kind: Kind, screen: &mut Screen, ui: &mut Ui<Command>) {
        pages::add_to_menu(self, kind, screen, ui);
    }

    pub(crate) fn refuse_paste(&mut self, kind: Kind, complaint: &'static str) {
        self.go(Place::Paste(kind, Some(complaint)));
    }

    pub(crate) fn streak(&self) -> &Streak {
        &self.saved.records.streak
    }

    fn save(&self, context: &mut Context) {
        context.store.save(SAVE_NAME, self.saved.clone());
    }

    /// Shows the game on the board afresh.
    pub(crate) fn return_to_board(&mut self, words: Words) {
        self.stage = Stage::of(&self.saved.game, words);
        self.place = Place::Board;
        self.gesture = Gesture::None;
        self.dialog = None;
        self.notice = None;
    }

    fn refresh(&mut self, context: &mut Context) {
        self.show_saved_death(context);
        if self.stage.words != context.words {
            self.notice = None;
        }
        self.stage.reword(&self.saved.game, context.words);
        if let Place::Viewer(viewer) = &mut self.place {
            viewer.stage.reword(&viewer.game, context.words);
        }
        if !context.environment.visible {
            self.gesture = Gesture::None;
        }
        let (game, today) = (&self.saved.game, context.environment.date);
        let is_new_day = self.today.replace(today) != Some(today);
        if let (true, Place::Board, Some(date)) = (is_new_day, &self.place, game.other_day(today))
            && game.is_live()
        {
            self.gesture = Gesture::None;
            self.dialog = Some(Dialog::OtherDay(date));
        }
    }
}

impl Feature for Dungeon {
    type Command = Command;
    type Request = Task;

    fn open(context: &mut Context) -> Self {
        let saved = context.store.load::<Saved>(SAVE_NAME).unwrap_or_else(|| {
            let first = Saved::first(Seed::from_entropy(context.fresh_seed()));
            context.store.save(SAVE_NAME, first.clone());
            first
        });
        if saved.game.run.status() == Status::Dead {
            // The app may have been killed between the two copies.
            context.store.save_final(SAVE_NAME, saved.clone());
        }
        Self {
            stage: Stage::of(&saved.game, context.words),
            dialog: (!saved.game.is_live()).then_some(Dialog::Result),
            saved,
            place: Place::Board,
            gesture: Gesture::None,
            notice: None,
            pending_death: None,
            verdict: None,
            today: None,
            history_page: 0,
        }
    }

    fn update(&mut self, input: Input<Command>, context: &mut Context) -> Result<(), Failure> {
        match input {
            Input::Refresh => self.refresh(context),
            _ if self.pending_death.is_some() => {}
            Input::Launch => self.launch(context),
            Input::Press(command) => return self.press(command, context),
            Input::Enter(command, text) => return self.enter(command, text, context),
            input if matches!(self.place, Place::Board) => return self.touch(input, context),
            input => self.touch_replay(input, context.words),
        }
        Ok(())
    }

    fn wanted(&self, _: &Context) -> Option<Task> {
        self.task()
    }

    fn answer(&mut self, answer: Done, context: &mut Context) {
        self.finish_task(answer, context);
    }

    fn page(&self, ui: &mut Ui<Command>) -> Page {
        pages::page(self, ui)
    }

    fn records(&self, ui: &mut Ui<Command>) -> Vec<Block> {
        pages::records(&self.saved.records, self.history_page, ui)
    }

    fn rules(&self, words: Words) -> Vec<Block> {
        pages::rules(&self.saved, words)
    }

    fn is_under_way(&self) -> bool {
        self.saved.under_way().is_some()
    }

    fn glance(&self, words: Words) -> Glance {
        pages::glance(&self.saved, words)
    }

    fn widget_board(&self, words: Words) -> Option<Board> {
        let game = self.saved.under_way().unwrap_or(&self.saved.game);
        let art = art::Art { signs: self.saved.signs.are_on(game.is_classic()) };
        Some(Board::Dungeon(board::draw(game, &Stage::of(game, words), art)))
    }
}
