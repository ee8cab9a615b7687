//! Stepping through a replay.

use std::sync::Arc;

use stonestairs_core::dungeon::Action;

use super::command::{Command, Dialog};
use super::game::{Game, Kind};
use super::parts::Seek;
use super::recording::{Recording, Rescue};
use super::stage::{Stage, Turn};
use super::{Dungeon, Place, gesture};
use crate::Effect;
use crate::feature::{Context, Input};
use crate::view::Tab;
use crate::wording::Words;

/// A replay that is being checked.
#[derive(Clone)]
pub(super) struct Opening {
    pub(super) code: Arc<str>,
    pub(super) origin: Origin,
    pub(super) rescue: Option<Rescue>,
    /// Whether its post-mortem is to be worked out and shown.
    pub(super) seeks_rescue: bool,
}

/// The page from which a replay was opened.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Board,
    Records,
    Paste(Kind),
}

pub(super) struct Viewer {
    pub(super) recording: Recording,
    origin: Origin,
    /// The post-mortem that is being shown. Its way out takes the place of the run's own end.
    pub(super) rescue: Option<Rescue>,
    pub(super) game: Game,
    pub(super) stage: Stage,
    pub(super) playing: bool,
}

impl Viewer {
    fn open(mut recording: Recording, opening: Opening, words: Words) -> Self {
        let game = Game::watching(recording.floors[0].clone());
        let Opening { origin, rescue, .. } = opening;
        if let Some(Rescue { step, line, .. }) = &rescue {
            recording.actions.truncate(*step);
            recording.actions.extend(line);
            recording.floors.retain(|run| run.history().len() <= *step);
        }
        let stage = Stage::of(&game, words);
        let mut viewer = Self { recording, origin, rescue, game, stage, playing: false };
        viewer.jump(viewer.rescue.as_ref().map_or(0, |rescue| rescue.step), words);
        viewer
    }

    /// How many actions have been played.
    pub(super) fn step(&self) -> usize {
        self.game.run.history().len()
    }

    pub(super) fn next_action(&self) -> Option<Action> {
        self.recording.actions.get(self.step()).copied()
    }

    pub(super) fn advance(&mut self, words: Words) {
        if let Some(events) = self.next_action().and_then(|action| self.game.run.act(action).ok()) {
            self.stage.show(Turn::logged(&mut self.game, events, words));
        }
        self.playing &= self.next_action().is_some();
    }

    fn jump(&mut self, step: usize, words: Words) {
        let Some((start, run)) = self.recording.arrivals().rfind(|(start, _)| *start <= step)
        else {
            return;
        };
        let mut game = Game::watching(run.clone());
        for &action in self.recording.actions.iter().take(step).skip(start) {
            let events = game.run.act(action).unwrap_or_default();
            game.journal.add(&events, game.is_classic(), words);
        }
        self.stage = Stage::of(&game, words);
        self.game = game;
    }

    fn seek(&mut self, seek: Seek, words: Words) {
        let (step, was_playing) = (self.step(), std::mem::take(&mut self.playing));
        let mut arrivals = self.recording.arrivals().map(|(start, _)| start);
        let target = match seek {
            Seek::FloorBack => arrivals.rfind(|&start| start < step).unwrap_or(0),
            Seek::FloorOn => {
                arrivals.find(|&start| start > step).unwrap_or(self.recording.actions.len())
            }
            Seek::Back => step.saturating_sub(1),
            Seek::On | Seek::PlayOrPause => step,
        };
        drop(arrivals);
        match seek {
            Seek::On => self.advance(words),
            Seek::PlayOrPause => self.playing = !was_playing,
            _ => self.jump(target, words),
        }
    }
}

impl Dungeon {
    pub(super) fn open_replay(&mut self, code: Arc<str>, origin: Origin) {
        self.go(Place::Opening(Opening { code, origin, rescue: None, seeks_rescue: false }));
    }

    pub(super) fn open_post_mortem(&mut self) {
        if let Place::Viewer(viewer) = &self.place {
            let (code, origin) = (Arc::clone(&viewer.recording.code), viewer.origin);
            self.go(Place::Opening(Opening { code, origin, rescue: None, seeks_rescue: true }));
        }
    }

    pub(super) fn show_replay(
        &mut self,
        checked: Result<Recording, &'static str>,
        found: Option<Rescue>,
        context: &mut Context,
    ) {
        let (Place::Opening(opening), words) = (&mut self.place, context.words) else { return };
        if opening.seeks_rescue {
            let toast = || Effect::Toast(say!(words, "dungeon-no-rescue"));
            context.effects.extend(found.is_none().then(toast));
            opening.rescue = found;
        }
        self.place = match (checked, opening.origin) {
            (Ok(recording), _) => {
                Place::Viewer(Box::new(Viewer::open(recording, opening.clone(), words)))
            }
            (Err(complaint), Origin::Paste(kind)) => Place::Paste(kind, Some(complaint)),
            (Err(complaint), _) => Place::Paste(self.saved.game.kind(), Some(complaint)),
        };
    }

    pub(super) fn seek(&mut self, seek: Seek, words: Words) {
        if let Place::Viewer(viewer) = &mut self.place {
            viewer.seek(seek, words);
        }
    }

    pub(super) fn touch_replay(&mut self, input: Input<Command>, words: Words) {
        let Place::Viewer(viewer) = &mut self.place else { return };
        match input {
            Input::Tap(x, y) | Input::Hold(x, y) => {
                viewer.playing = false;
                self.dialog = gesture::cell(&viewer.stage.scene, x, y).map(Dialog::Inspect);
            }
            Input::Swipe(crate::Direction::Left) => viewer.seek(Seek::Back, words),
            Input::Swipe(crate::Direction::Right) => viewer.seek(Seek::On, words),
            _ => {}
        }
    }

    pub(super) fn leave_replay(&mut self, context: &mut Context) {
        let origin = match &self.place {
            Place::Viewer(viewer) => viewer.origin,
            Place::Opening(opening) => opening.origin,
            _ => return,
        };
        self.return_to_board(context.words);
        match origin {
            Origin::Board => {}
            Origin::Records => context.tab = Tab::Records,
            Origin::Paste(kind) => self.place = Place::Menu(kind),
        }
    }
}
