//! What a finished run tells a report.

use anyhow::Result;
use stonestairs_core::adventure::{Action, Cause, Class, Intent, Phase, Run, Skill, State};

pub(super) struct Outcome {
    pub class: Class,
    pub won: bool,
    pub death: Option<Cause>,
    pub floor: u8,
    pub act: u8,
    pub actions: usize,
    /// The actions taken with no monster awake, choices and stairs among them.
    pub idle_actions: usize,
    /// The floors that opened with a monster on the board.
    pub encounters: u8,
    /// Each floor's turns and HP lost.
    pub floors: Vec<(u8, u8)>,
    pub skills_used: Vec<Skill>,
}

impl Outcome {
    /// Goes through the run again, to see what happened on the way.
    pub(super) fn of(run: &Run) -> Result<Self> {
        let (end, mut past) = (run.state(), Run::new(run.setup()));
        let has_monsters = |state: &State| u8::from(!state.monsters().is_empty());
        let mut outcome = Self {
            class: run.setup().class,
            won: end.phase() == Phase::Won,
            death: end.death(),
            floor: end.floor(),
            act: end.biome().act(),
            actions: run.history().len(),
            idle_actions: 0,
            encounters: has_monsters(past.state()),
            floors: Vec::new(),
            skills_used: Vec::new(),
        };
        for &action in run.history() {
            let state = past.state();
            let figures = (state.turn(), state.harm());
            let is_idle = state.monsters().iter().all(|it| it.intent == Intent::Sleep);
            outcome.idle_actions += usize::from(is_idle);
            past.apply(action)?;
            match action {
                Action::Use(skill) | Action::Aim(skill, _) => outcome.skills_used.push(skill),
                Action::Descend(_) => {
                    outcome.floors.push(figures);
                    outcome.encounters += has_monsters(past.state());
                }
                _ => {}
            }
        }
        outcome.floors.push((end.turn(), end.harm()));
        Ok(outcome)
    }
}
