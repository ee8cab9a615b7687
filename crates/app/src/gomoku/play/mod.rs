//! Playing a game: what the player's actions do at the board.

mod cards;
mod dialogs;
mod hint;
mod page;
mod setup;

use stonestairs_core::gomoku::{Choice, Status};
use stonestairs_engine::coach::{Act, Hint};

pub(super) use self::setup::Setup;
use super::games::Options;
use super::pointer::{Pointer, Touch};
use super::table::{Bout, Step};
use super::thought::Thought;
use super::walk::Walk;
use super::{Gomoku, Route, terms};
use crate::feature::Context;
use crate::{Cue, Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Act(Step),
    Undo,
    Redo,
    Hint,
    CancelAim,
    Start(Setup),
    Set(Options),
    Show(Option<Dialog>),
}

/// What can stand over the board.
#[derive(Clone, Copy)]
pub(crate) enum Dialog {
    Result,
    NewGame(Setup),
    Options,
    Resign,
}

/// What the board shows besides the game, none of which outlasts a move.
#[derive(Default)]
pub(super) struct Play {
    pointer: Pointer,
    dialog: Option<Dialog>,
    asking: bool,
    hint: Option<Hint>,
}

impl Play {
    /// Another page opens. The hint and the aim are still there when it closes.
    pub(super) fn leave(&mut self) {
        (self.dialog, self.asking) = (None, false);
    }

    pub(super) fn wanted(&self, bout: &Bout) -> Option<Thought> {
        match bout.computer_to_act() {
            // A stone that came while a dialog is open would close it under the player's finger.
            Some(_) if self.dialog.is_some() => None,
            Some(computer) => Some(Thought::Turn(bout.game.clone(), computer)),
            None => self.asking.then(|| Thought::Hint(bout.game.clone())),
        }
    }
}

impl Gomoku {
    pub(super) fn press_play(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match command {
            Command::Act(step) => return self.act(step, context),
            Command::Undo => {
                self.games.table.undo();
                self.after_change(context);
            }
            Command::Redo => {
                self.games.table.redo();
                self.after_step(context);
            }
            Command::Hint => match self.play.hint.as_ref().and_then(|hint| hint.win.as_ref()) {
                Some(win) => {
                    let walk = Walk::new(self.games.table.game(), &win.line);
                    self.go(Route::Walk(Box::new(walk)), context);
                }
                None => self.play.asking = !self.play.asking,
            },
            Command::CancelAim => self.play.pointer = Pointer::default(),
            Command::Start(setup) => {
                let bout = setup.bout(context).map_err(Failure::invalid)?;
                self.start(bout, context);
            }
            Command::Set(options) => {
                self.games.options = options;
                self.play.pointer = Pointer::default();
                self.games.save(context);
            }
            Command::Show(dialog) => self.play.dialog = dialog,
        }
        Ok(())
    }

    pub(super) fn touch_play(
        &mut self,
        touch: Touch,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let bout = &self.games.table.bout;
        if bout.computer_to_act().is_some() {
            return Err(Failure::refused(say!(context, "gomoku-wait")));
        }
        let mut pointer = self.pointer(context);
        let aiming = self.games.options.aiming(context);
        let chosen = pointer.choose_move(touch, &bout.game, aiming, context.words)?;
        self.play.pointer = pointer;
        chosen.map_or(Ok(()), |point| self.act(Step::Stone(point), context))
    }

    pub(super) fn computer_acts(&mut self, act: Act, context: &mut Context) {
        let step = match act {
            Act::Place(point) => Step::Stone(point),
            Act::Choose(choice) => {
                let key = match choice {
                    Choice::Black => "gomoku-computer-black",
                    Choice::White => "gomoku-computer-white",
                    Choice::PlaceTwo => "gomoku-computer-two",
                };
                context.effects.push(Effect::Toast(say!(context, key)));
                Step::Choose(choice)
            }
        };
        self.act(step, context).expect("the computer keeps to the rules");
        if let Step::Stone(point) = step {
            let (bout, words) = (&self.games.table.bout, context.words);
            let news = [terms::stone_played(&bout.game, point, words), terms::result(bout, words)];
            context.effects.push(Effect::Announce(news.join("\n")));
        }
    }

    /// Shows a hint, and aims at its point.
    pub(super) fn give_hint(&mut self, hint: Hint, context: &mut Context) {
        self.games.take_help(context);
        context.effects.push(Effect::Announce(hint::sentence(&hint, context.words)));
        self.play.pointer = Pointer::at(hint.point);
        (self.play.hint, self.play.asking) = (Some(hint), false);
    }

    /// Shows a game for two. It asks before putting away one against the computer.
    pub(super) fn open_two_players(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.go(Route::Table, context);
        let setup = Setup { alone: false, ..Setup::like(&self.games) };
        match (self.games.table.bout.is_under_way(), self.games.table.bout.computer) {
            (true, None) => Ok(()),
            (true, Some(_)) => {
                self.press_play(Command::Show(Some(Dialog::NewGame(setup))), context)
            }
            (false, _) => self.press_play(Command::Start(setup), context),
        }
    }

    /// Puts a game on the board. An unfinished one makes way into the library.
    pub(super) fn start(&mut self, bout: Bout, context: &mut Context) {
        if self.games.replace(bout, context) {
            context.effects.push(Effect::Toast(say!(context, "gomoku-put-away")));
        }
        self.after_change(context);
    }

    /// On an empty board the centre is aimed at already, so the usual first move takes one tap.
    fn pointer(&self, context: &Context) -> Pointer {
        let bout = &self.games.table.bout;
        let opening = bout.game.moves().is_empty() && bout.computer_to_act().is_none();
        if opening && !self.play.pointer.is_set() && self.games.options.aiming(context) {
            Pointer::at(bout.game.board().centre())
        } else {
            self.play.pointer
        }
    }

    fn act(&mut self, step: Step, context: &mut Context) -> Result<(), Failure> {
        self.games.act(step).map_err(|illegal| terms::refusal(illegal, context.words))?;
        self.after_step(context);
        Ok(())
    }

    fn after_step(&mut self, context: &mut Context) {
        let bout = &self.games.table.bout;
        let cue = match (bout.game.status(), bout.player_won()) {
            (_, Some(false)) => Cue::Loss,
            (Status::Won(_), _) => Cue::Win,
            _ => Cue::Stone,
        };
        context.effects.push(Effect::Cue(cue));
        let over = bout.game.is_over();
        if over {
            self.reviews.push(bout.clone(), context);
            self.games.finish(context);
        }
        self.after_change(context);
        self.play.dialog = over.then_some(Dialog::Result);
    }

    fn after_change(&mut self, context: &mut Context) {
        self.play = Play::default();
        self.games.save(context);
    }
}
