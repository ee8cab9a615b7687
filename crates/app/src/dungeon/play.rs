//! Playing on the board: from taps, swipes and keys to the rules' actions.

use std::sync::Arc;

use stonestairs_core::dungeon::{self, Action, Cell, Event, Skill, Status, Terrain};

use super::command::{Command, Dialog};
use super::gesture::{Aim, Gesture, Goal, cell};
use super::names::Named;
use super::saved::Saved;
use super::stage::Turn;
use super::{Dungeon, pages};
use crate::feature::{Context, Input};
use crate::store::Ticket;
use crate::wording::Words;
use crate::{Direction, Effect, Failure};

/// A death on its way to the disk. Until it is there, the turn before it shows.
pub(super) struct PendingDeath {
    ticket: Ticket,
    saved: Saved,
    turn: Turn,
}

impl From<Direction> for dungeon::Direction {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl Dungeon {
    /// Ends the gesture in progress, and gives it.
    pub(super) fn interrupt(&mut self) -> Gesture {
        self.notice = None;
        std::mem::take(&mut self.gesture)
    }

    pub(super) fn touch(
        &mut self,
        input: Input<Command>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let gesture = self.interrupt();
        let scene = &self.stage.scene;
        match (input, gesture) {
            (Input::Hold(x, y), _) => self.dialog = cell(scene, x, y).map(Dialog::Inspect),
            (Input::Swipe(way) | Input::Arrow(way), Gesture::Aiming(aim)) => {
                return self.attempt(aim.toward(way.into()), context);
            }
            (Input::Swipe(way) | Input::Arrow(way), _) => {
                return self.attempt(Action::Move(way.into()), context);
            }
            (Input::Tap(x, y), Gesture::Aiming(aim)) => {
                let tapped = cell(scene, x, y);
                let hit = self.targets(aim).find(|(_, at)| Some(*at) == tapped);
                if let Some((action, _)) = hit {
                    return self.attempt(action, context);
                }
            }
            (Input::Tap(x, y), _) => match cell(scene, x, y) {
                Some(at) if at == scene.hero.at => self.dialog = Some(Dialog::Hero),
                // The next cell is a step of the player's own, and may cost what they like.
                Some(at) if at.distance(scene.hero.at) == 1 => return self.step_onto(at, context),
                Some(at) => return self.set_out(Goal::Cell(self.known_place_near(at)), context),
                None => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// Reads a tap on the unexplored as one on the nearest free cell in its direction.
    fn known_place_near(&self, tapped: Cell) -> Cell {
        let (run, scene) = (&self.saved.game.run, &self.stage.scene);
        if scene.tiles.iter().any(|tile| tile.at == tapped && tile.terrain.is_some()) {
            return tapped;
        }
        let plain = scene.tiles.iter().filter(|tile| {
            matches!(tile.terrain, Some(Terrain::Floor | Terrain::Grass | Terrain::Door))
        });
        let mut places: Vec<Cell> = plain.map(|tile| tile.at).collect();
        places.retain(|at| at.distance(tapped) < scene.hero.at.distance(tapped));
        places.sort_by_key(|at| at.distance(tapped));
        places.into_iter().find(|&at| run.step_toward(at).is_ok()).unwrap_or(tapped)
    }

    /// Each way in which `aim` can be used now, with the cell to tap for it.
    pub(super) fn targets(&self, aim: Aim) -> impl Iterator<Item = (Action, Cell)> {
        let run = &self.saved.game.run;
        let actions = dungeon::Direction::ALL.iter().map(move |&direction| aim.toward(direction));
        actions.filter_map(|action| Some((action, run.forecast(action)?.target)))
    }

    pub(super) fn use_skill(&mut self, skill: Skill, context: &mut Context) -> Result<(), Failure> {
        let known = self.stage.scene.hero.skills.iter().find(|known| known.skill == skill);
        let name = skill.name(context.words);
        if let Some(count @ 1..) = known.map(|known| known.ready_in) {
            let key = if skill.counts_floors() {
                "dungeon-not-ready-floors"
            } else {
                "dungeon-not-ready"
            };
            self.notice = Some(say!(context, key, name = name, count = count));
        } else if skill.is_aimed() {
            self.take_aim(Aim::Skill(skill), context.words);
        } else if self.saved.game.run.actions().contains(&Action::Use(skill)) {
            return self.attempt(Action::Use(skill), context);
        } else {
            self.notice = Some(say!(context, "dungeon-no-target", name = name));
        }
        Ok(())
    }

    pub(super) fn take_aim(&mut self, aim: Aim, words: Words) {
        if self.targets(aim).next().is_some() {
            self.gesture = Gesture::Aiming(aim);
        } else {
            self.notice = Some(say!(words, "dungeon-no-target", name = aim.name(words)));
        }
    }

    pub(super) fn require_life(&self, context: &Context) -> Result<(), Failure> {
        let live = self.saved.game.is_live();
        if live { Ok(()) } else { Err(Failure::refused(say!(context, "dungeon-over"))) }
    }

    /// Acts, unless this is Adventure and the action is sure to kill: then it asks first.
    pub(super) fn attempt(&mut self, action: Action, context: &mut Context) -> Result<(), Failure> {
        let game = &self.saved.game;
        let forecast = if game.is_classic() { None } else { game.run.forecast(action) };
        if forecast.is_some_and(|forecast| forecast.sure_to_die) {
            self.dialog = Some(Dialog::Warning(action));
            return Ok(());
        }
        self.act(action, context)
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Result<(), Failure> {
        self.require_life(context)?;
        let mut saved = self.saved.clone();
        let game = Arc::make_mut(&mut saved.game);
        let events = game.run.act(action);
        let events = events.map_err(|_| Failure::refused(say!(context, "dungeon-not-now")))?;
        if events == [Event::Blocked] {
            return Ok(());
        }
        let turn = Turn::logged(game, events, context.words);
        saved.note(&turn.scene, &turn.events, context);
        self.dialog = None;
        if turn.scene.status == Status::Dead {
            let ticket = context.store.save_final(crate::dungeon::SAVE_NAME, saved.clone());
            self.pending_death = Some(Box::new(PendingDeath { ticket, saved, turn }));
            self.show_saved_death(context);
        } else {
            self.show_turn(saved, turn, context);
            self.save(context);
        }
        Ok(())
    }

    /// Shows a death once it is on disk.
    pub(super) fn show_saved_death(&mut self, context: &mut Context) {
        if let Some(death) = self
            .pending_death
            .take_if(|pending_death| context.store.is_settled(pending_death.ticket))
        {
            self.show_turn(death.saved, death.turn, context);
        }
    }

    fn show_turn(&mut self, saved: Saved, turn: Turn, context: &mut Context) {
        context.effects.extend(turn.cue().map(Effect::Cue));
        self.saved = saved;
        let mut news: Vec<_> = turn.lines.iter().map(|line| line.text.clone()).collect();
        self.stage.show(turn);
        news.extend(pages::warning(&self.saved.game.run, &self.stage.scene, context.words));
        context.effects.extend((!news.is_empty()).then(|| Effect::Announce(news.join("\n"))));
        if !self.saved.game.is_live() {
            self.dialog = Some(Dialog::Result);
        }
    }
}
