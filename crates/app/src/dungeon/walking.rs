//! Walks: the steps that a tap on a far cell, Explore or Stairs takes for the player.

use stonestairs_core::dungeon::{Action, Cell, Halt, Phase, Scene};

use super::Dungeon;
use super::gesture::{Gesture, Goal};
use crate::feature::Context;
use crate::{Effect, Failure};

impl Dungeon {
    /// Steps to the next cell or strikes what is there, whatever it costs.
    pub(super) fn step_onto(&mut self, cell: Cell, context: &mut Context) -> Result<(), Failure> {
        self.require_life(context)?;
        let step = Action::Move(self.stage.scene.hero.at.toward(cell));
        if self.saved.game.run.actions().contains(&step) {
            return self.attempt(step, context);
        }
        self.halt(Halt::NoWay, context);
        Ok(())
    }

    /// Takes the first step of a walk. Towards a cell it is taken even with a monster awake.
    pub(super) fn set_out(&mut self, goal: Goal, context: &mut Context) -> Result<(), Failure> {
        self.require_life(context)?;
        let step = match goal {
            Goal::Cell(cell) => self.saved.game.run.harmless_step(Some(cell)),
            Goal::Explore => self.next_step(goal),
        };
        match step {
            Ok(action) => self.walk(goal, action, context),
            Err(halt) => {
                self.halt(halt, context);
                Ok(())
            }
        }
    }

    /// Takes a later step of the walk in progress, unless anything threatens.
    pub(super) fn walk_on(&mut self, context: &mut Context) {
        let Gesture::Walking(goal) = self.interrupt() else { return };
        if let Ok(action) = self.next_step(goal) {
            // The rules have just offered this step, so they don't refuse it.
            let _ = self.walk(goal, action, context);
        }
    }

    fn next_step(&self, goal: Goal) -> Result<Action, Halt> {
        let run = &self.saved.game.run;
        match goal {
            _ if run.is_hunted() => Err(Halt::Threat),
            Goal::Cell(cell) => run.harmless_step(Some(cell)),
            Goal::Explore => run.harmless_step(None),
        }
    }

    fn walk(&mut self, goal: Goal, step: Action, context: &mut Context) -> Result<(), Failure> {
        let before = (self.stage.scene.floor, self.stage.scene.hero.at);
        self.attempt(step, context)?;
        let Scene { floor, hero, phase, .. } = &self.stage.scene;
        let moved = *floor == before.0 && hero.at != before.1 && *phase == Phase::Explore;
        if moved && self.dialog.is_none() {
            match self.next_step(goal) {
                Ok(_) => self.gesture = Gesture::Walking(goal),
                // What threatens is on the board, and the line under it has more to say of that.
                Err(Halt::Threat) => {}
                Err(halt) => self.halt(halt, context),
            }
        }
        Ok(())
    }

    /// Says why the walk has stopped.
    fn halt(&mut self, halt: Halt, context: &mut Context) {
        let key = match halt {
            Halt::Threat => "dungeon-halt-threat",
            Halt::Explored => "dungeon-halt-explored",
            Halt::NoWay if self.stage.scene.hero.webbed => "dungeon-webbed",
            Halt::NoWay => "dungeon-halt-no-way",
            Halt::Harm => "dungeon-halt-harm",
            Halt::Monster => "dungeon-halt-monster",
            Halt::Trap => "dungeon-halt-trap",
            Halt::Sleeper => "dungeon-halt-sleeper",
            Halt::Potion => "dungeon-halt-potion",
            _ => return,
        };
        let text = say!(context, key);
        if self.saved.game.is_classic() {
            // Classic has no line under its board.
            context.effects.push(Effect::Toast(text));
        } else {
            self.notice = Some(text);
        }
    }
}
