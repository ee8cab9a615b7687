//! What the buttons off the board do.

use super::command::{Command, Dialog};
use super::game::{Kind, Start};
use super::gesture::{Aim, Gesture};
use super::parts::{self, copy};
use super::viewer::{Opening, Origin};
use super::{Dungeon, Place};
use crate::Failure;
use crate::feature::Context;
use crate::view::Tab;
use std::sync::Arc;
use stonestairs_core::dungeon::{Action, Seed};

impl Dungeon {
    pub(super) fn press(&mut self, command: Command, context: &mut Context) -> Result<(), Failure> {
        let gesture = self.interrupt();
        match command {
            Command::Act(action) => return self.attempt(action, context),
            Command::Insist(action) => return self.act(action, context),
            Command::BuyAndLeave(buy) => {
                self.act(buy, context)?;
                return self.act(Action::Leave, context);
            }
            Command::Use(skill) if gesture == Gesture::Aiming(Aim::Skill(skill)) => {}
            Command::Use(skill) => return self.use_skill(skill, context),
            Command::Bomb if gesture == Gesture::Aiming(Aim::Bomb) => {}
            Command::Bomb => self.take_aim(Aim::Bomb, context.words),
            Command::Walk(goal) if gesture == Gesture::Walking(goal) => {}
            Command::Walk(goal) => return self.set_out(goal, context),
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::Dismiss => self.dialog = None,
            Command::Menu(kind) => self.go(Place::Menu(kind)),
            Command::Bestiary(kind) => self.go(Place::Bestiary(kind)),
            Command::Paste(kind) => self.go(Place::Paste(kind, None)),
            Command::Resume(kind) => self.resume(kind, context),
            Command::ToggleSigns(kind) => {
                let signs = &mut self.saved.signs;
                *if kind == Kind::Classic { &mut signs.classic } else { &mut signs.adventure } ^=
                    true;
                self.save(context);
            }
            Command::New => {
                let seed = Seed::from_entropy(context.fresh_seed());
                self.propose(Start::Classic(seed), context);
            }
            Command::Propose(start) => self.propose(start, context),
            Command::Begin(start) => self.begin(start, context),
            Command::Again => self.again(context),
            Command::CopySeed(seed) => copy(seed.to_string(), "dungeon-seed-copied", context),
            Command::CopyReplay => copy(self.shown_code().to_string(), "dungeon-copied", context),
            Command::Watch { rescue } => {
                let rescue = self.verdict.clone().flatten().filter(|_| rescue);
                self.go(Place::Opening(Opening {
                    code: self.shown_code(),
                    origin: Origin::Board,
                    rescue,
                    seeks_rescue: false,
                }));
            }
            Command::WatchPast(id) => {
                if let Some(past) = self.saved.records.runs.get(&mut context.store, id) {
                    self.open_replay(Arc::clone(&past.code), Origin::Records);
                    context.tab = Tab::Dungeon;
                }
            }
            Command::PostMortem => self.open_post_mortem(),
            Command::Seek(seek) => self.seek(seek, context.words),
            Command::LeaveReplay => self.leave_replay(context),
            Command::TurnHistory(page) => self.history_page = page,
        }
        Ok(())
    }

    pub(super) fn enter(
        &mut self,
        command: Command,
        text: String,
        context: &mut Context,
    ) -> Result<(), Failure> {
        match command {
            Command::New => {
                let seed = parts::read_seed(&text, context.words)?;
                self.propose(Start::Classic(seed), context);
            }
            Command::Paste(kind) => self.open_replay(text.into(), Origin::Paste(kind)),
            _ => return Err(Failure::invalid("that button takes no text")),
        }
        Ok(())
    }

    pub(super) fn go(&mut self, place: Place) {
        self.place = place;
        self.dialog = None;
    }

    /// Shows the run in progress, or with none the board as it was left.
    pub(super) fn launch(&mut self, context: &mut Context) {
        let kind = self.saved.under_way().unwrap_or(&self.saved.game).kind();
        self.resume(kind, context);
        let other_day = self.saved.game.other_day(context.environment.date);
        self.dialog = other_day.filter(|_| self.saved.game.is_live()).map(Dialog::OtherDay);
    }

    fn propose(&mut self, start: Start, context: &mut Context) {
        if self.saved.begun(start.kind()).is_some() {
            self.dialog = Some(Dialog::Abandon(start));
        } else {
            self.begin(start, context);
        }
    }

    fn begin(&mut self, start: Start, context: &mut Context) {
        self.saved.begin(start, context);
        self.change_game(context);
    }

    fn resume(&mut self, kind: Kind, context: &mut Context) {
        if kind == self.saved.game.kind() {
            self.return_to_board(context.words);
        } else {
            self.saved.resume(kind);
            self.change_game(context);
        }
    }

    fn change_game(&mut self, context: &mut Context) {
        self.verdict = None;
        self.return_to_board(context.words);
        self.save(context);
    }

    fn again(&mut self, context: &mut Context) {
        match self.saved.game.kind() {
            Kind::Classic => {
                self.begin(Start::Classic(Seed::from_entropy(context.fresh_seed())), context);
            }
            kind => self.go(Place::Menu(kind)),
        }
    }

    /// The code of the replay that is being watched, or else of the game on the board.
    fn shown_code(&self) -> Arc<str> {
        match &self.place {
            Place::Viewer(viewer) => Arc::clone(&viewer.recording.code),
            _ => self.saved.game.run.replay().code().into(),
        }
    }
}
