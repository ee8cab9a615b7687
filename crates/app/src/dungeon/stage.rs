//! What is shown of a game. It is worked out once a turn, and not again for each view.

use stonestairs_core::dungeon::{Actor, Event, Scene};

use super::game::Game;
use super::journal::LINES;
use crate::Cue;
use crate::view::LogLine;
use crate::wording::Words;

pub(super) struct Stage {
    pub(super) scene: Scene,
    /// The log, newest first.
    pub(super) lines: Vec<LogLine>,
    /// The language of the log.
    pub(super) words: Words,
    /// What the last turn did, if it was played just now.
    pub(super) events: Vec<Event>,
}

/// A turn that has been played and is yet to be shown.
pub(super) struct Turn {
    pub(super) scene: Scene,
    pub(super) events: Vec<Event>,
    /// What it adds to the log, oldest first.
    pub(super) lines: Vec<LogLine>,
}

impl Turn {
    /// Logs the events of an action that `game` has just taken.
    pub(super) fn logged(game: &mut Game, events: Vec<Event>, words: Words) -> Self {
        let lines = game.journal.add(&events, game.is_classic(), words);
        Self { scene: game.run.scene(), events, lines }
    }

    /// The sound of the most important thing that happened.
    pub(super) fn cue(&self) -> Option<Cue> {
        let ranked = self.events.iter().filter_map(|event| match event {
            Event::Won => Some((5, Cue::Win)),
            Event::Died { .. } => Some((5, Cue::Loss)),
            Event::Descended { .. } => Some((4, Cue::Descend)),
            Event::Hit { target: Actor::Hero, .. } => Some((3, Cue::Hurt)),
            Event::Hit { .. } | Event::Exploded { .. } => Some((2, Cue::Blow)),
            Event::Took { .. } | Event::Gained { .. } | Event::Learnt { .. } => {
                Some((1, Cue::Pickup))
            }
            _ => None,
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, cue)| cue)
    }
}

impl Stage {
    pub(super) fn of(game: &Game, words: Words) -> Self {
        let lines = game.journal.lines(game.is_classic(), words);
        Self { scene: game.run.scene(), lines, words, events: Vec::new() }
    }

    pub(super) fn show(&mut self, turn: Turn) {
        self.lines.splice(..0, turn.lines.into_iter().rev());
        self.lines.truncate(LINES);
        self.scene = turn.scene;
        self.events = turn.events;
    }

    /// Catches up with a change of language.
    pub(super) fn reword(&mut self, game: &Game, words: Words) {
        if self.words != words {
            *self = Self::of(game, words);
        }
    }
}
