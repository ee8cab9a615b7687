//! The dungeon tab. It holds two games under one menu: Adventure, and beside it Classic with
//! whatever is left of Adventure's first rules.
//!
//! At most one of the two is on a page other than its board, and that one shows. Otherwise the board
//! on which a run was last begun or resumed does.

use stonestairs_core::adventure::{Replay, ReplayError};

use crate::adventure::{self, Adventure};
use crate::dungeon::{self, Dungeon, Kind, parts};
use crate::feature::{Context, Feature, Input, Page, Request, Ui};
use crate::job::Stop;
use crate::view::{Block, Board, Screen};
use crate::wording::Words;
use crate::{Failure, Glance};

pub(crate) struct DungeonTab {
    adventure: Adventure,
    dungeon: Dungeon,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Adventure,
    Dungeon,
}

#[derive(Clone)]
pub(crate) enum Command {
    Adventure(adventure::Command),
    Dungeon(dungeon::Command),
    Menu(Kind),
    LeaveMenu,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    Adventure(adventure::Task),
    Dungeon(dungeon::Task),
}

pub(crate) enum Done {
    Adventure(adventure::Done),
    Dungeon(dungeon::Done),
}

impl Request for Task {
    type Output = Done;

    fn run(&self, stop: Stop) -> Done {
        match self {
            Self::Adventure(task) => Done::Adventure(task.run(stop)),
            Self::Dungeon(task) => Done::Dungeon(task.run(stop)),
        }
    }

    fn delay(&self) -> u32 {
        match self {
            Self::Adventure(task) => task.delay(),
            Self::Dungeon(task) => task.delay(),
        }
    }
}

impl DungeonTab {
    fn board(&self) -> Side {
        if self.adventure.has_the_board() { Side::Adventure } else { Side::Dungeon }
    }

    fn showing(&self) -> Side {
        match (self.adventure.is_on_board(), self.dungeon.is_on_board()) {
            (false, _) => Side::Adventure,
            (_, false) => Side::Dungeon,
            _ => self.board(),
        }
    }

    /// The side that the widget shows and opens: the board's, unless only the other has a run.
    fn in_progress(&self) -> Side {
        match (self.adventure.is_under_way(), self.dungeon.is_under_way()) {
            (true, false) => Side::Adventure,
            (false, true) => Side::Dungeon,
            _ => self.board(),
        }
    }

    fn menu(&self) -> Option<Kind> {
        self.adventure.menu().or(self.dungeon.menu())
    }

    fn close_pages(&mut self, side: Side, words: Words) {
        match side {
            Side::Adventure if !self.adventure.is_on_board() => self.adventure.return_to_board(),
            Side::Dungeon if !self.dungeon.is_on_board() => self.dungeon.return_to_board(words),
            _ => {}
        }
    }

    fn open_menu(&mut self, kind: Kind, context: &mut Context) {
        if kind == Kind::Classic {
            self.close_pages(Side::Adventure, context.words);
            self.dungeon.open_menu(kind);
        } else {
            self.close_pages(Side::Dungeon, context.words);
            self.adventure.adopt_streak(self.dungeon.streak(), context);
            self.adventure.open_menu(kind);
        }
    }

    /// Follows up an input that `side` has taken, which may have put a run on its board.
    fn settle(&mut self, side: Side, opens_run: bool, context: &mut Context) {
        let (other, is_on_board) = match side {
            Side::Adventure => (Side::Dungeon, self.adventure.is_on_board()),
            Side::Dungeon => (Side::Adventure, self.dungeon.is_on_board()),
        };
        if opens_run || !is_on_board {
            self.close_pages(other, context.words);
        }
        if opens_run && is_on_board {
            self.adventure.give_the_board(side == Side::Adventure, context);
        }
        match (self.adventure.menu(), self.dungeon.menu()) {
            (Some(kind @ Kind::Classic), _) | (_, Some(kind @ (Kind::Adventure | Kind::Daily))) => {
                self.open_menu(kind, context);
            }
            _ => {}
        }
    }

    /// Opens a code of either version of the rules.
    fn paste(&mut self, kind: Kind, text: String, context: &mut Context) -> Result<(), Failure> {
        match text.parse::<Replay>() {
            Ok(replay) => {
                self.close_pages(Side::Dungeon, context.words);
                self.adventure.open_pasted(&replay, kind);
            }
            Err(ReplayError::NotACode) => {
                let paste = dungeon::Command::Paste(kind);
                return self.dungeon.update(Input::Enter(paste, text), context);
            }
            Err(error) => self.dungeon.refuse_paste(kind, parts::complaint(error)),
        }
        Ok(())
    }

    /// Adds to a side's menu what all three have, and what is left of the first rules.
    fn finish_menu(&self, kind: Kind, screen: Screen, ui: &mut Ui<Command>) -> Screen {
        let kinds = Kind::ALL.into_iter().zip(["a", "d", "c"]);
        let kinds = kinds
            .map(|(it, key)| ui.button(it.name(), Command::Menu(it)).selected(it == kind).key(key));
        let mut screen = Screen {
            id: ["dungeon-menu-adventure", "dungeon-menu-daily", "dungeon-menu-classic"]
                [kind as usize],
            header: vec![Block::Choice(kinds.collect())],
            title: say!(ui, "dungeon-menu-title"),
            back: ui.back(Command::LeaveMenu),
            ..screen
        };
        ui.within(Command::Dungeon, |ui| self.dungeon.add_to_menu(kind, &mut screen, ui));
        screen
    }
}

impl Feature for DungeonTab {
    type Command = Command;
    type Request = Task;

    fn open(context: &mut Context) -> Self {
        let dungeon = Dungeon::open(context);
        let mut adventure = Adventure::open(!dungeon.has_been_played(), context);
        adventure.adopt_streak(dungeon.streak(), context);
        Self { adventure, dungeon }
    }

    fn update(&mut self, input: Input<Command>, context: &mut Context) -> Result<(), Failure> {
        let (side, opens_run) = match &input {
            Input::Refresh => {
                self.adventure.update(Input::Refresh, context)?;
                return self.dungeon.update(Input::Refresh, context);
            }
            Input::Launch => (self.in_progress(), true),
            Input::Shortcut(_) => (Side::Adventure, true),
            Input::Enter(Command::Dungeon(dungeon::Command::Paste(kind)), text) => {
                return self.paste(*kind, text.clone(), context);
            }
            Input::Press(command) | Input::Enter(command, _) => match command {
                Command::Adventure(command) => (Side::Adventure, command.opens_run()),
                Command::Dungeon(command) => (Side::Dungeon, command.opens_run()),
                Command::Menu(kind) => {
                    self.open_menu(*kind, context);
                    return Ok(());
                }
                Command::LeaveMenu => {
                    self.close_pages(self.showing(), context.words);
                    return Ok(());
                }
            },
            _ => (self.showing(), false),
        };
        match side {
            Side::Adventure => self.adventure.update(
                input.map(|command| match command {
                    Command::Adventure(command) => command,
                    _ => unreachable!("a command goes to its own side"),
                }),
                context,
            )?,
            Side::Dungeon => self.dungeon.update(
                input.map(|command| match command {
                    Command::Dungeon(command) => command,
                    _ => unreachable!("a command goes to its own side"),
                }),
                context,
            )?,
        }
        self.settle(side, opens_run, context);
        Ok(())
    }

    fn wanted(&self, context: &Context) -> Option<Task> {
        match self.showing() {
            Side::Adventure => self.adventure.wanted(context).map(Task::Adventure),
            Side::Dungeon => self.dungeon.wanted(context).map(Task::Dungeon),
        }
    }

    fn answer(&mut self, answer: Done, context: &mut Context) {
        match answer {
            Done::Adventure(answer) => self.adventure.answer(answer, context),
            Done::Dungeon(answer) => self.dungeon.answer(answer, context),
        }
    }

    fn page(&self, ui: &mut Ui<Command>) -> Page {
        let page = match self.showing() {
            Side::Adventure => ui.within(Command::Adventure, |ui| self.adventure.page(ui)),
            Side::Dungeon => ui.within(Command::Dungeon, |ui| self.dungeon.page(ui)),
        };
        match self.menu() {
            Some(kind) => Page { screen: self.finish_menu(kind, page.screen, ui), ..page },
            None => page,
        }
    }

    fn records(&self, ui: &mut Ui<Command>) -> Vec<Block> {
        let mut blocks = ui.within(Command::Adventure, |ui| self.adventure.records(ui));
        blocks.extend(ui.within(Command::Dungeon, |ui| self.dungeon.records(ui)));
        blocks
    }

    fn rules(&self, words: Words) -> Vec<Block> {
        [self.adventure.rules(words), self.dungeon.rules(words)].concat()
    }

    fn is_under_way(&self) -> bool {
        self.adventure.is_under_way() || self.dungeon.is_under_way()
    }

    fn glance(&self, words: Words) -> Glance {
        match self.in_progress() {
            Side::Adventure => self.adventure.glance(words),
            Side::Dungeon => self.dungeon.glance(words),
        }
    }

    fn widget_board(&self, words: Words) -> Option<Board> {
        match self.in_progress() {
            Side::Adventure => Some(self.adventure.widget_board(words)),
            Side::Dungeon => self.dungeon.widget_board(words),
        }
    }
}
