//! What a finished run tells a report.

use std::collections::BTreeSet;

use anyhow::Result;
use stonestairs_core::dungeon::{
    Action, Event, MonsterKind, Relic, Run, Scene, Skill, Status, Ware,
};

pub(super) struct Outcome {
    pub end: Scene,
    pub actions: usize,
    pub skills_used: Vec<Skill>,
    pub met: BTreeSet<MonsterKind>,
    /// Each relic that a chest offered, and whether it was the one taken.
    pub trials: Vec<(Relic, bool)>,
}

impl Outcome {
    /// Goes through the run again, to see what happened on the way.
    pub(super) fn of(run: &Run) -> Result<Self> {
        let (mut past, mut met) = (run.replay().start(), BTreeSet::new());
        let (mut skills_used, mut trials) = (Vec::new(), Vec::new());
        for &action in run.history() {
            if let Action::Take(taken) = action {
                for (offer, index) in past.scene().offers.iter().zip(0..) {
                    if let Ware::Relic(relic) = offer.ware {
                        trials.push((relic, index == taken));
                    }
                }
            }
            for event in past.act(action)? {
                match event {
                    Event::Used { skill, .. } => skills_used.push(skill),
                    Event::Descended { .. } => {
                        met.extend(past.scene().monsters.iter().map(|m| m.kind))
                    }
                    _ => {}
                }
            }
        }
        Ok(Self { end: run.scene(), actions: run.history().len(), skills_used, met, trials })
    }

    pub(super) fn won(&self) -> bool {
        self.end.status == Status::Won
    }
}
