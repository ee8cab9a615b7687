//! Playing a game: what the player's actions do at the board.

mod cards;
mod clock;
mod coach;
mod controls;
mod dialogs;
mod hint;
mod news;
mod page;
mod setup;

use stonestairs_core::gomoku::{Decision, Duty, Illegal, Match, Point, Status};
use stonestairs_engine::coach::Hint;

use self::coach::Held;
use self::setup::List;
pub(super) use self::setup::Setup;
use super::games::Options;
use super::pointer::{Pointer, Touch};
use super::table::Matchup;
use super::task::Task;
use super::{Gomoku, Route, terms};
use crate::feature::Context;
use crate::wording::Words;
use crate::{Cue, Effect, Failure};

/// With fewer milliseconds on its clock than the first figure, the computer divides its thinking by
/// the second.
const HASTE: [(u32, u32); 2] = [(15_000, 100), (60_000, 10)];

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Decide(Decision),
    Undo,
    Redo,
    Hint,
    CancelAim,
    ShowWhy,
    Start(Setup),
    Set(Options),
    Show(Option<Dialog>),
}

/// What can stand over the board.
#[derive(Clone, Copy)]
pub(crate) enum Dialog {
    Result,
    NewGame(Setup),
    List(Setup, List),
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
    held: Option<Held>,
    has_unsaved_time: bool,
}

impl Play {
    /// Another page opens. The hint and the aim are still there when it closes.
    pub(super) fn leave(&mut self) {
        self.dialog = None;
        self.asking = false;
    }

    pub(super) fn wanted(&self, matchup: &Matchup) -> Option<Task> {
        match matchup.computer_to_act() {
            // A stone that came while a dialog is open would close it under the player's finger.
            Some(_) if self.dialog.is_some() => None,
            Some(computer) => {
                let time = matchup.clocks.as_ref().map_or(u32::MAX, |it| it.reading(computer.seat));
                let haste = HASTE.iter().find(|&&(under, _)| time < under).map_or(1, |it| it.1);
                Some(Task::Turn(Box::new(matchup.played().into_owned()), computer, haste))
            }
            None if self.is_checking() => {
                let held = self.held.as_ref().filter(|_| self.dialog.is_none());
                held.map(|held| Task::Warning(matchup.game.clone(), held.point))
            }
            None => self.asking.then(|| Task::Hint(matchup.game.clone())),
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
            Command::Decide(decision) => return self.decide(decision, context),
            Command::Undo => {
                self.games.table.undo();
                self.after_change(context);
            }
            Command::Redo => {
                self.games.table.redo();
                self.after_step(context);
            }
            Command::Hint => match self.play.hint.as_ref().and_then(|hint| hint.win.as_ref()) {
                Some(win) => self.go(Route::to_win(self.games.table.game(), &win.line), context),
                None => self.play.asking = !self.play.asking,
            },
            Command::CancelAim => (self.play.pointer, self.play.held) = Default::default(),
            Command::ShowWhy => self.play.held.iter_mut().for_each(|held| held.shows_why = true),
            Command::Start(setup) => {
                let matchup = setup.matchup(context).map_err(Failure::invalid)?;
                self.start(matchup, context);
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
        let matchup = &self.games.table.matchup;
        if matchup.computer_to_act().is_some() {
            return Err(Failure::refused(say!(context, "gomoku-wait")));
        }
        let (played, words) = (matchup.played(), context.words);
        let mut pointer = self.pointer(context);
        if let Some(point) = pointer.clone().follow(touch, &matchup.game, words)? {
            played.check(played.at(point)).map_err(|why| refusal(&played, point, why, words))?;
        }
        let aiming = self.games.options.aiming(context);
        let chosen = pointer.choose_move(touch, &matchup.game, aiming, words)?;
        self.play.pointer = pointer;
        self.play.held = None;
        match chosen {
            Some(point) if matchup.coached && played.duty() == Some(Duty::Play) => {
                self.play.pointer = Pointer::at(point);
                self.play.held = Some(Held::new(point));
                self.play.hint = None;
                Ok(())
            }
            Some(point) => self.decide(played.at(point), context),
            None => Ok(()),
        }
    }

    pub(super) fn computer_decides(&mut self, decision: Decision, context: &mut Context) {
        let words = context.words;
        let remark = news::of_computer(&self.games.table.matchup.played(), decision, words);
        context.effects.extend(remark.map(Effect::Toast));
        self.decide(decision, context).expect("the computer keeps to the rules");
        let matchup = &self.games.table.matchup;
        let deed = match decision {
            Decision::Stone(point) => terms::stone_played(&matchup.game, point, words),
            Decision::Offer(point) => say!(words, "match-offered", point = point.to_string()),
            _ => return,
        };
        let news = [deed, news::standing(matchup, &matchup.played(), words)];
        context.effects.push(Effect::Announce(news.join("\n")));
    }

    /// Shows a hint, and aims at its point.
    pub(super) fn give_hint(&mut self, hint: Hint, context: &mut Context) {
        self.games.take_help(context);
        context.effects.push(Effect::Announce(hint::sentence(&hint, context.words)));
        self.play.pointer = Pointer::at(hint.point);
        self.play.hint = Some(hint);
        self.play.asking = false;
    }

    /// Shows a game for two. It asks before putting away one against the computer.
    pub(super) fn open_two_players(&mut self, context: &mut Context) -> Result<(), Failure> {
        self.go(Route::Table, context);
        let setup = Setup::like(&self.games).with_computer(false);
        match (self.games.table.matchup.is_under_way(), self.games.table.matchup.computer) {
            (true, None) => Ok(()),
            (true, Some(_)) => {
                self.press_play(Command::Show(Some(Dialog::NewGame(setup))), context)
            }
            (false, _) => self.press_play(Command::Start(setup), context),
        }
    }

    /// Puts a game on the board. An unfinished one makes way into the library.
    pub(super) fn start(&mut self, matchup: Matchup, context: &mut Context) {
        if self.games.replace(matchup, context) {
            context.effects.push(Effect::Toast(say!(context, "gomoku-put-away")));
        }
        self.after_change(context);
    }

    /// On an empty board the centre is aimed at already, so the usual first move takes one tap.
    fn pointer(&self, context: &Context) -> Pointer {
        let matchup = &self.games.table.matchup;
        let opening = matchup.game.moves().is_empty()
            && matchup.computer_to_act().is_none()
            && !matchup.is_over();
        if opening && !self.play.pointer.is_set() && self.games.options.aiming(context) {
            Pointer::at(matchup.game.board().centre())
        } else {
            self.play.pointer
        }
    }

    fn decide(&mut self, decision: Decision, context: &mut Context) -> Result<(), Failure> {
        self.games.act(decision).map_err(|illegal| terms::refusal(illegal, context.words))?;
        self.after_step(context);
        Ok(())
    }

    fn after_step(&mut self, context: &mut Context) {
        let matchup = &self.games.table.matchup;
        let cue = match (matchup.status(), matchup.player_won()) {
            (_, Some(false)) => Cue::Loss,
            (Status::Won(_), _) => Cue::Win,
            _ => Cue::Stone,
        };
        context.effects.push(Effect::Cue(cue));
        let over = matchup.is_over();
        if over {
            self.reviews.push(matchup.clone(), context);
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

/// Why a tap on `point` is refused, with what the opening rule wants instead.
fn refusal(played: &Match, point: Point, why: Illegal, words: Words) -> Failure {
    let key = match (why, played.duty()) {
        (Illegal::OutsideZone(_), _) => "match-outside-zone",
        (Illegal::NotOnOffer, Some(Duty::Pick)) => "match-not-offered",
        (Illegal::NotOnOffer, Some(Duty::Count(_))) => "match-count-due",
        _ => return terms::refusal(why, words),
    };
    Failure::refused(say!(words, key, point = point.to_string()))
}
