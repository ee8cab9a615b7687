//! Playing a game: what the player's actions do at the board.

mod dialogs;
mod page;
mod setup;

use stonestairs_core::gomoku::Status;

pub(super) use self::setup::Setup;
use super::games::Options;
use super::pointer::{Pointer, Touch};
use super::table::{Bout, Step};
use super::{Gomoku, terms};
use crate::feature::Context;
use crate::{Cue, Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Act(Step),
    Undo,
    Redo,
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
}

impl Gomoku {
    pub(super) fn command_play(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match command {
            Command::Act(step) => return self.act(step, context),
            Command::Undo => {
                self.games.undo();
                self.after_change(context);
            }
            Command::Redo => {
                self.games.table.redo();
                self.after_step(context);
            }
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
        self.games.table.act(step).map_err(|illegal| terms::refusal(illegal, context.words))?;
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
