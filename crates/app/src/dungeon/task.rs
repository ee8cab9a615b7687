//! The dungeon's slow work, and the steps that the player should see one by one.

use std::sync::Arc;

use stonestairs_core::dungeon::{Run, Status};
use stonestairs_engine::dungeon::{self as engine, PostMortem};

use super::gesture::Gesture;
use super::recording::{Recording, Rescue};
use super::{Dungeon, Place};
use crate::feature::{Context, Request};
use crate::job::Stop;

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// The pause before a walk's next step, after this many actions.
    Walk(usize),
    /// The same, in a replay that is playing.
    Watch(usize),
    PostMortem(Box<Run>),
    Check {
        code: Arc<str>,
        seeks_rescue: bool,
    },
}

pub(crate) enum Done {
    Step,
    Verdict(Verdict),
    Checked(Result<Recording, &'static str>, Verdict),
}

/// What a post-mortem found.
pub(crate) type Verdict = Option<Rescue>;

impl Request for Task {
    type Output = Done;

    fn run(&self, stop: Stop) -> Done {
        match self {
            Self::Walk(_) | Self::Watch(_) => Done::Step,
            Self::PostMortem(run) => Done::Verdict(post_mortem(run, stop)),
            Self::Check { code, seeks_rescue } => {
                let checked = Recording::check(Arc::clone(code));
                let death = checked.as_ref().ok().and_then(|recording| recording.death.as_ref());
                let verdict =
                    death.filter(|_| *seeks_rescue).and_then(|run| post_mortem(run, stop));
                Done::Checked(checked, verdict)
            }
        }
    }

    fn delay(&self) -> u32 {
        match self {
            Self::Walk(_) => 80,
            Self::Watch(_) => 240,
            _ => 0,
        }
    }
}

fn post_mortem(run: &Run, stop: Stop) -> Verdict {
    let PostMortem::Escape(escape) = engine::post_mortem(run, stop)? else { return None };
    let (step, scene) = (escape.run.history().len(), escape.run.scene().into());
    Some(Rescue { step, scene, played: escape.played, line: escape.line })
}

impl Dungeon {
    /// Whether the game on the board gets a post-mortem.
    pub(super) fn has_post_mortem(&self) -> bool {
        self.stage.scene.status == Status::Dead && !self.saved.game.is_classic()
    }

    pub(super) fn task(&self) -> Option<Task> {
        let run = &self.saved.game.run;
        match &self.place {
            // An answer would be saved over the death that is being written.
            _ if self.pending_death.is_some() => None,
            Place::Board if self.has_post_mortem() && self.verdict.is_none() => {
                Some(Task::PostMortem(Box::new(run.clone())))
            }
            Place::Board => {
                matches!(self.gesture, Gesture::Walking(_)).then(|| Task::Walk(run.history().len()))
            }
            Place::Opening(opening) => Some(Task::Check {
                code: Arc::clone(&opening.code),
                seeks_rescue: opening.seeks_rescue,
            }),
            Place::Viewer(viewer) => {
                (viewer.playing && self.dialog.is_none()).then(|| Task::Watch(viewer.step()))
            }
            Place::Menu(_) | Place::Bestiary(_) | Place::Paste(..) => None,
        }
    }

    pub(super) fn finish_task(&mut self, answer: Done, context: &mut Context) {
        match answer {
            Done::Step => match &mut self.place {
                Place::Viewer(viewer) => viewer.advance(context.words),
                _ => self.walk_on(context),
            },
            Done::Verdict(verdict) => self.verdict = Some(verdict),
            Done::Checked(checked, verdict) => self.show_replay(checked, verdict, context),
        }
    }
}
