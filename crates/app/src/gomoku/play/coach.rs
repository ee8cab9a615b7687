//! The coach, who asks "Look again?" before a move that loses by force.

use stonestairs_core::gomoku::{Decision, Game, Point};
use stonestairs_engine::coach::Finding;

use super::{Command, Play};
use crate::Effect;
use crate::feature::Context;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::review::sentences;
use crate::gomoku::{Gomoku, Route, Ui};
use crate::view::{Block, Button, Card, GomokuMarkKind as Mark, Status, Tone};
use crate::wording::Words;

/// A move that the player has chosen, and that is not on the board yet.
pub(super) struct Held {
    pub(super) point: Point,
    /// None while the coach is still looking.
    pub(super) fault: Option<Finding>,
    pub(super) shows_why: bool,
}

impl Held {
    pub(super) fn new(point: Point) -> Self {
        Self { point, fault: None, shows_why: false }
    }

    pub(super) fn status(&self, words: Words) -> Option<Status> {
        let fault = self.fault.as_ref()?;
        let key = if fault.was_lost { "coach-look-again-lost" } else { "coach-look-again" };
        let text = say!(words, key, point = self.point.to_string());
        Some(Status { text, tone: Tone::Danger, icon: Some("mistake"), ..Status::default() })
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        let Some(fault) = &self.fault else { return };
        drawing.mark(Mark::Mistake, [self.point]);
        if self.shows_why {
            drawing.mark(Mark::Lit, fault.stones.iter().copied());
        }
    }

    pub(super) fn buttons(&self, game: &Game, ui: &mut Ui) -> Option<Vec<Button>> {
        let fault = self.fault.as_ref()?;
        let mut after = game.clone();
        after.play(self.point).ok()?;
        let why = match fault.win.as_ref().filter(|_| self.shows_why) {
            Some(win) => {
                let walk = Route::to_win(&after, &win.line);
                ui.button("coach-see-loss", walk.into()).icon("forced-win")
            }
            None => ui.button("coach-why", Command::ShowWhy.into()).icon("solution"),
        };
        let again = ui.button("coach-again", Command::CancelAim.into()).icon("undo");
        let anyway = ui.button("coach-anyway", Command::Decide(Decision::Stone(self.point)).into());
        Some(vec![again.key("u").tone(Tone::Accent), why.key("h"), anyway.icon("resume").key("y")])
    }

    pub(super) fn explanation(&self, game: &Game, words: Words) -> Option<Block> {
        let fault = self.fault.as_ref().filter(|_| self.shows_why)?;
        let (title, text) = (sentences::title(fault, words), sentences::reason(fault, game, words));
        Some(Block::Card(Card { title, text, tone: Tone::Danger, ..Card::default() }))
    }
}

impl Play {
    /// Whether the coach is looking at a move.
    pub(super) fn is_checking(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.fault.is_none())
    }
}

impl Gomoku {
    pub(in crate::gomoku) fn coach_answers(
        &mut self,
        fault: Option<Finding>,
        context: &mut Context,
    ) {
        let Some(held) = &mut self.play.held else { return };
        held.fault = fault;
        match held.status(context.words) {
            Some(status) => context.effects.push(Effect::Announce(status.text)),
            None => {
                let decision = Decision::Stone(held.point);
                self.decide(decision, context).expect("the move was checked when it was chosen");
            }
        }
    }
}
