//! The dungeon's slow work, and the steps that the player should see one by one.

use std::sync::Arc;

use stonestairs_core::dungeon::{Action, Run, Scene, Status};
use stonestairs_engine::dungeon::{self as engine, PostMortem};

use super::play::Gesture;
use super::viewer::Reel;
use super::{Dungeon, Place};
use crate::feature::{Context, Request, Stop};

#[derive(Clone, PartialEq)]
pub(crate) enum Thought {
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

pub(crate) enum Answer {
    Step,
    Verdict(Verdict),
    Checked(Result<Reel, &'static str>, Verdict),
}

/// What a post-mortem found.
pub(crate) type Verdict = Option<Rescue>;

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

impl Request for Thought {
    type Answer = Answer;

    fn run(&self, stop: Stop) -> Answer {
        match self {
            Self::Walk(_) | Self::Watch(_) => Answer::Step,
            Self::PostMortem(run) => Answer::Verdict(post_mortem(run, stop)),
            Self::Check { code, seeks_rescue } => {
                let checked = Reel::check(Arc::clone(code));
                let death = checked.as_ref().ok().and_then(|reel| reel.death.as_ref());
                let verdict =
                    death.filter(|_| *seeks_rescue).and_then(|run| post_mortem(run, stop));
                Answer::Checked(checked, verdict)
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
    pub(super) fn is_mourning(&self) -> bool {
        self.stage.scene.status == Status::Dead && !self.saved.game.is_classic()
    }

    pub(super) fn thought(&self) -> Option<Thought> {
        let run = &self.saved.game.run;
        match &self.place {
            // An answer would be saved over the death that is being written.
            _ if self.sealing.is_some() => None,
            Place::Board if self.is_mourning() && self.verdict.is_none() => {
                Some(Thought::PostMortem(Box::new(run.clone())))
            }
            Place::Board => matches!(self.gesture, Gesture::Walking(_))
                .then(|| Thought::Walk(run.history().len())),
            Place::Opening(opening) => Some(Thought::Check {
                code: Arc::clone(&opening.code),
                seeks_rescue: opening.seeks_rescue,
            }),
            Place::Viewer(viewer) => {
                (viewer.playing && self.dialog.is_none()).then(|| Thought::Watch(viewer.step()))
            }
            Place::Menu(_) | Place::Bestiary(_) | Place::Paste(..) => None,
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Step => match &mut self.place {
                Place::Viewer(viewer) => viewer.advance(context.words),
                _ => self.walk_on(context),
            },
            Answer::Verdict(verdict) => self.verdict = Some(verdict),
            Answer::Checked(checked, verdict) => self.show_replay(checked, verdict, context),
        }
    }
}
