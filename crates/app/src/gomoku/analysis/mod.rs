//! The analysis board: a tree of moves with comments and labels, the engine's view of any position
//! in it, and training. The tree is the scratch board's, or a named study's.

mod analyst;
mod cursor;
mod dialogs;
mod engine;
mod labels;
mod lines;
mod page;
mod saved;
mod set_up;
mod studies;
mod study;
mod task;
mod training;
mod verdict;

use stonestairs_core::gomoku::record::{self, Assume, Tree};
use stonestairs_core::gomoku::{Game, Illegal, Point, Rule, Stone};

use self::analyst::Analyst;
use self::cursor::{Cursor, Move};
use self::dialogs::{COMMENT_CHARACTERS, Dialog, NAME_CHARACTERS, Naming};
use self::engine::Engine;
use self::labels::Pen;
use self::saved::List;
use self::set_up::{Brush, Change};
use self::study::Study;
use self::task::Closed;
pub(super) use self::task::{Done, Task};
use self::training::Training;
use super::pointer::{Pointer, Touch};
use super::{Route, terms};
use crate::feature::Context;
use crate::{Cue, Effect, Failure};

#[derive(Clone)]
pub(crate) enum Command {
    Play(Point),
    Pass,
    Previous,
    Start,
    End,
    Undo,
    Redo,
    Promote,
    DeleteLine,
    Mark(bool),
    Change(Change),
    SetRule(Rule),
    Panel(Panel),
    Engine(engine::Command),
    Training(training::Command),
    Show(Option<Dialog>),
    /// These four each start a [`Mode`], or go on with it.
    SetUp(Brush),
    Label(Pen),
    Train(Stone),
    List(usize),
    /// Ends the mode.
    Done,
    /// A study by its id, or the scratch board.
    Open(Option<u32>),
    DeleteStudy,
    /// These three stand for text fields.
    Comment,
    OwnLabel,
    Name(Naming),
}

/// What shows under the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Panel {
    Lines,
    Engine,
    /// The explorer.
    Games,
}

enum Mode {
    Moves,
    SetUp(Brush),
    Label(Pen),
    Training(Box<Training>),
    /// This page of the list of studies.
    List(usize),
}

pub(super) struct Analysis {
    /// The board without a name. Other pages put their positions here, never into a study.
    scratch: Study,
    list: List,
    /// The list's open study, once it is loaded.
    named: Option<Study>,
    /// Whether that study could not be loaded.
    is_missing: bool,
    closed: Vec<Closed>,
    mode: Mode,
    panel: Panel,
    dialog: Option<Dialog>,
    pointer: Pointer,
    engine: Engine,
    analyst: Analyst,
}

impl Analysis {
    pub(super) fn load(context: &mut Context) -> Self {
        let mut list = List::load(context);
        list.is_open = list.open().is_some();
        Self {
            scratch: Study::new(saved::load_scratch(&mut context.store)),
            panel: if list.is_open { Panel::Lines } else { Panel::Engine },
            list,
            named: None,
            is_missing: false,
            closed: Vec::new(),
            mode: Mode::Moves,
            dialog: None,
            pointer: Pointer::default(),
            engine: Engine::default(),
            analyst: Analyst::default(),
        }
    }

    /// The position on the board.
    pub(super) fn game(&self) -> &Game {
        match &self.mode {
            Mode::Training(training) => training.cursor().game(),
            _ => self.cursor().game(),
        }
    }

    /// The position, while the explorer shows.
    pub(super) fn explored(&self) -> Option<&Game> {
        let shows = self.panel == Panel::Games && matches!(self.mode, Mode::Moves);
        (shows && self.is_loaded()).then(|| self.game())
    }

    /// What a pasted record is taken to be where it does not say.
    pub(super) fn assume(&self) -> Assume {
        Assume { rule: self.game().rule(), size: self.game().board().size() }
    }

    pub(super) fn press(&mut self, command: Command, context: &mut Context) -> Result<(), Failure> {
        let words = context.words;
        let refused = |illegal| terms::refusal(illegal, words);
        match command {
            Command::Play(point) => self.play(Some(point), context).map_err(refused)?,
            Command::Pass => self.play(None, context).map_err(refused)?,
            Command::Previous => self.study_mut().back(),
            Command::Start => self.study_mut().go_to_start(),
            Command::End => self.study_mut().go_to_end(),
            Command::Undo => self.study_mut().undo(),
            Command::Redo => self.study_mut().redo(),
            Command::Promote => self.study_mut().edit(|cursor| {
                let nodes = cursor.last_nodes();
                cursor.change(|tree| nodes.into_iter().rev().for_each(|node| tree.promote(node)));
            }),
            Command::Mark(is_marked) => self.study_mut().edit(|cursor| {
                let nodes = cursor.last_nodes();
                cursor.change(|tree| nodes.iter().for_each(|&it| tree.set_marked(it, is_marked)));
            }),
            Command::DeleteLine => {
                let moves = self.study_mut().delete_line();
                context.effects.push(Effect::Toast(say!(
                    words,
                    "gomoku-study-deleted",
                    moves = moves
                )));
            }
            Command::Change(change) => self.set_up(change, context).map_err(refused)?,
            Command::SetRule(rule) if rule == self.game().rule() => {}
            Command::SetRule(rule) => {
                let set_rule = |cursor: &mut Cursor| cursor.change(|tree| tree.set_rule(rule));
                self.study_mut().try_edit(set_rule).map_err(refused)?;
            }
            Command::Open(id) => self.open(id, context),
            Command::DeleteStudy => self.delete_study(context),
            command => {
                self.press_in_place(command, context);
                return Ok(());
            }
        }
        self.changed(context);
        Ok(())
    }

    /// Carries out a command that leaves the position as it is, and with it the engine's work.
    fn press_in_place(&mut self, command: Command, context: &mut Context) {
        self.dialog = None;
        self.pointer = Pointer::default();
        match (command, &mut self.mode) {
            (Command::Show(dialog), _) => self.dialog = dialog,
            (Command::Panel(panel), _) => self.panel = panel,
            (Command::Engine(command), _) => {
                let study = self.named.as_mut().unwrap_or(&mut self.scratch);
                self.engine.press(command, study, context);
                self.save(context);
            }
            (Command::Training(command), Mode::Training(training)) => training.press(command),
            (Command::SetUp(brush), _) => self.mode = Mode::SetUp(brush),
            (Command::Label(pen), _) => self.mode = Mode::Label(pen),
            (Command::Train(side), _) => {
                let training = Training::new(self.cursor(), side);
                self.mode = training.map_or(Mode::Moves, |it| Mode::Training(Box::new(it)));
            }
            (Command::List(page), _) => self.mode = Mode::List(page),
            _ => self.mode = Mode::Moves,
        }
    }

    /// Takes the text of a field.
    pub(super) fn enter(
        &mut self,
        command: Command,
        text: &str,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (most, words) = match command {
            Command::Comment => (COMMENT_CHARACTERS, context.words),
            Command::OwnLabel => (labels::LONGEST, context.words),
            _ => (NAME_CHARACTERS, context.words),
        };
        if text.trim().chars().nth(most).is_some() {
            return Err(Failure::refused(say!(words, "gomoku-study-too-long", most = most)));
        }
        match (command, record::one_line(text.trim())) {
            (Command::Comment, _) => {
                self.study_mut().edit(|cursor| cursor.set_comment(text.trim()))
            }
            (_, line) if line.is_empty() => {
                return Err(Failure::refused(say!(words, "gomoku-study-blank")));
            }
            (Command::Name(naming), name) => self.name(naming, name, context),
            (_, label) => self.mode = Mode::Label(Pen::Text(label)),
        }
        self.changed(context);
        Ok(())
    }

    pub(super) fn touch(
        &mut self,
        touch: Touch,
        aiming: bool,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (game, words) = (self.game().clone(), context.words);
        let Some(point) = self.pointer.follow(touch, &game, words)? else { return Ok(()) };
        let pointer = self.pointer;
        match &mut self.mode {
            Mode::SetUp(brush) => {
                let change = Change::Tap(point, *brush);
                self.press(Command::Change(change), context)?;
                self.pointer = pointer;
            }
            Mode::Label(pen) => {
                let pen = pen.clone();
                self.study_mut().edit(|cursor| pen.tap(point, cursor));
                self.save(context);
            }
            Mode::Training(training) if !training.is_asking() => {}
            Mode::Training(training) => {
                if let Some(point) = self.pointer.choose_move(touch, &game, aiming, words)? {
                    training.answer(point, context);
                }
            }
            Mode::Moves | Mode::List(_) => {
                // Following a known move changes nothing, so it needs no aim, and may be a foul.
                let is_known = !self.cursor().nodes_of(Some(point)).is_empty();
                if is_known || self.pointer.choose_move(touch, &game, aiming, words)?.is_some() {
                    self.press(Command::Play(point), context)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn wanted(&self, context: &Context) -> Option<Task> {
        match (self.closed.last(), self.list.open(), &self.mode) {
            (Some(closed), ..) => Some(Task::Free(closed.clone())),
            (_, Some(entry), _) if !self.is_loaded() && !self.is_missing => {
                Some(Task::Open(context.store.fetch(&saved::document(entry.id))))
            }
            (.., Mode::Training(training)) if training.is_replying() => Some(Task::Reply),
            _ => self.search(),
        }
    }

    /// Gives the page to open, if the task has found a forced win to show.
    pub(super) fn finished(&mut self, done: Done, context: &mut Context) -> Option<Route> {
        match (done, &mut self.mode) {
            (Done::Searched(found), _) => {
                let study = self.named.as_mut().unwrap_or(&mut self.scratch);
                if self.engine.searched(found, study, context) {
                    self.save(context);
                }
            }
            (Done::Proved(verdict), _) => {
                let game = self.game().clone();
                return self.engine.proved(verdict, &game);
            }
            (Done::Freed, _) => drop(self.closed.pop()),
            (Done::Opened(fetched), _) => {
                let line = self.list.open().map(|entry| entry.line.clone()).unwrap_or_default();
                let tree = context.store.receive(*fetched);
                self.named = tree.map(|tree| Study::new(Cursor::new(tree, line)));
                self.is_missing = self.named.is_none();
                self.save(context);
            }
            (Done::Reply, Mode::Training(training)) => training.reply(context),
            (Done::Reply, _) => {}
        }
        None
    }

    /// The engine works only while its panel shows.
    fn search(&self) -> Option<Task> {
        let shows = self.panel == Panel::Engine && matches!(self.mode, Mode::Moves);
        self.engine.wanted(self.game(), &self.analyst).filter(|_| shows && self.is_loaded())
    }

    fn is_loaded(&self) -> bool {
        !self.list.is_open || self.named.is_some()
    }

    fn is_empty(&self) -> bool {
        let tree = self.cursor().tree();
        tree.moves() == 0 && !tree.start().has_setup()
    }

    fn study(&self) -> &Study {
        self.named.as_ref().unwrap_or(&self.scratch)
    }

    fn study_mut(&mut self) -> &mut Study {
        self.named.as_mut().unwrap_or(&mut self.scratch)
    }

    fn cursor(&self) -> &Cursor {
        self.study().cursor()
    }

    fn play(&mut self, step: Move, context: &mut Context) -> Result<(), Illegal> {
        self.study_mut().play(step)?;
        context.effects.push(Effect::Cue(Cue::Stone));
        Ok(())
    }

    /// The new position starts a new tree. It goes on the scratch board, unless a study has no move.
    fn set_up(&mut self, change: Change, context: &mut Context) -> Result<(), Illegal> {
        let (old, game) = (self.game(), change.apply(self.game())?);
        let clears_moves = matches!(change, Change::Clear) && !self.is_empty();
        if (game.board(), game.side()) == (old.board(), old.side()) && !clears_moves {
            return Ok(());
        }
        if self.cursor().tree().moves() > 0 {
            let mode = std::mem::replace(&mut self.mode, Mode::Moves);
            self.open(None, context);
            self.mode = mode;
        }
        self.study_mut().replace(Cursor::at_end(Tree::new(&game)));
        Ok(())
    }

    /// Saves, and forgets all that was known of the last position.
    fn changed(&mut self, context: &mut Context) {
        (self.dialog, self.pointer, self.engine) = Default::default();
        self.save(context);
    }

    fn save(&mut self, context: &mut Context) {
        let store = &mut context.store;
        match (&mut self.named, self.list.open_mut()) {
            (Some(study), Some(entry)) => {
                if study.take_edited() {
                    store.save(&saved::document(entry.id), study.cursor().tree().clone());
                }
                entry.moves = Some(study.cursor().tree().moves());
                entry.line = study.cursor().line().into();
                self.list.save(store);
            }
            (_, None) => saved::save_scratch(self.scratch.cursor(), store),
            (None, Some(_)) => {}
        }
    }
}
