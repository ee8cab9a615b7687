//! Stepping through a replay.

use std::sync::Arc;

use stonestairs_core::dungeon::{Action, Event, Replay, Run, Status};

use super::command::Command;
use super::parts::{Seek, complaint};
use super::play::{self, Dialog};
use super::saved::{Game, Kind};
use super::stage::{Stage, Turn};
use super::thought::Rescue;
use super::{Dungeon, Place};
use crate::Effect;
use crate::feature::{Context, Input};
use crate::view::Tab;
use crate::wording::Words;

/// A replay that has been played through, and found to be what it claims.
pub(crate) struct Reel {
    pub(super) code: Arc<str>,
    pub(super) actions: Vec<Action>,
    /// The run on arriving at each floor, so that a step back replays one floor at most.
    floors: Vec<Run>,
    pub(super) score: i32,
    /// The run at its end, if that is a death in Adventure.
    pub(super) death: Option<Box<Run>>,
}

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
    pub(super) reel: Reel,
    origin: Origin,
    /// The post-mortem that is being shown. Its way out takes the place of the run's own end.
    pub(super) rescue: Option<Rescue>,
    pub(super) game: Game,
    pub(super) stage: Stage,
    pub(super) playing: bool,
}

impl Reel {
    /// Reads a code and plays it through. The error is the message that says what is wrong.
    pub(super) fn check(code: Arc<str>) -> Result<Self, &'static str> {
        let replay: Replay = code.parse().map_err(complaint)?;
        let score = replay.verify().map_err(complaint)?.scene().score;
        let mut run = replay.start();
        let mut floors = vec![run.clone()];
        for &action in replay.actions() {
            let events = run.act(action).map_err(|_| "dungeon-code-false")?;
            if events.iter().any(|event| matches!(event, Event::Descended { .. })) {
                floors.push(run.clone());
            }
        }
        let death = (run.status() == Status::Dead && run.class().is_some()).then(|| Box::new(run));
        let (code, actions) = (replay.code().into(), replay.actions().into());
        Ok(Self { code, actions, floors, score, death })
    }

    fn arrivals(&self) -> impl DoubleEndedIterator<Item = (usize, &Run)> {
        self.floors.iter().map(|run| (run.history().len(), run))
    }
}

impl Viewer {
    fn open(mut reel: Reel, opening: Opening, words: Words) -> Self {
        let game = Game::watching(reel.floors[0].clone());
        let Opening { origin, rescue, .. } = opening;
        if let Some(Rescue { step, line, .. }) = &rescue {
            reel.actions.truncate(*step);
            reel.actions.extend(line);
            reel.floors.retain(|run| run.history().len() <= *step);
        }
        let stage = Stage::of(&game, words);
        let mut viewer = Self { reel, origin, rescue, game, stage, playing: false };
        viewer.jump(viewer.rescue.as_ref().map_or(0, |rescue| rescue.step), words);
        viewer
    }

    /// How many actions have been played.
    pub(super) fn step(&self) -> usize {
        self.game.run.history().len()
    }

    pub(super) fn next_action(&self) -> Option<Action> {
        self.reel.actions.get(self.step()).copied()
    }

    pub(super) fn advance(&mut self, words: Words) {
        if let Some(events) = self.next_action().and_then(|action| self.game.run.act(action).ok()) {
            self.stage.show(Turn::logged(&mut self.game, events, words));
        }
        self.playing &= self.next_action().is_some();
    }

    fn jump(&mut self, step: usize, words: Words) {
        let Some((start, run)) = self.reel.arrivals().rfind(|(start, _)| *start <= step) else {
            return;
        };
        let mut game = Game::watching(run.clone());
        for &action in self.reel.actions.iter().take(step).skip(start) {
            let events = game.run.act(action).unwrap_or_default();
            game.journal.add(&events, game.is_classic(), words);
        }
        (self.stage, self.game) = (Stage::of(&game, words), game);
    }

    fn seek(&mut self, seek: Seek, words: Words) {
        let (step, was_playing) = (self.step(), std::mem::take(&mut self.playing));
        let mut arrivals = self.reel.arrivals().map(|(start, _)| start);
        let target = match seek {
            Seek::FloorBack => arrivals.rfind(|&start| start < step).unwrap_or(0),
            Seek::FloorOn => {
                arrivals.find(|&start| start > step).unwrap_or(self.reel.actions.len())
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
            let (code, origin) = (Arc::clone(&viewer.reel.code), viewer.origin);
            self.go(Place::Opening(Opening { code, origin, rescue: None, seeks_rescue: true }));
        }
    }

    pub(super) fn show_replay(
        &mut self,
        checked: Result<Reel, &'static str>,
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
            (Ok(reel), _) => Place::Viewer(Box::new(Viewer::open(reel, opening.clone(), words))),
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
                self.dialog = play::cell(&viewer.stage.scene, x, y).map(Dialog::Inspect);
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
