//! A replay that has been checked, and the way out of its death.

use std::sync::Arc;

use stonestairs_core::dungeon::{Action, Event, Replay, Run, Scene, Status};

use super::parts::complaint;

/// A replay that has been played through, and found to be what it claims.
pub(crate) struct Recording {
    pub(super) code: Arc<str>,
    pub(super) actions: Vec<Action>,
    /// The run on arriving at each floor, so that a step back replays one floor at most.
    pub(super) floors: Vec<Run>,
    pub(super) score: i32,
    /// The run at its end, if that is a death in Adventure.
    pub(super) death: Option<Box<Run>>,
}

impl Recording {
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

    pub(super) fn arrivals(&self) -> impl DoubleEndedIterator<Item = (usize, &Run)> {
        self.floors.iter().map(|run| (run.history().len(), run))
    }
}

/// The last move at which the hero could have lived.
#[derive(Clone)]
pub(crate) struct Rescue {
    /// How many actions came before it.
    pub(super) step: usize,
    pub(super) scene: Arc<Scene>,
    pub(super) played: Action,
    /// What would have lived, all the way to safety.
    pub(super) line: Vec<Action>,
}
