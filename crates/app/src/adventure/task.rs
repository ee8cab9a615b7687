//! Adventure's slow work, and the steps that the player should see one by one.

use std::sync::Arc;

use chrono::NaiveDate;
use stonestairs_core::adventure::{Action, Phase, Run, State};
use stonestairs_engine::adventure::{self as engine, Verdict};

use super::game::{Daily, Split};
use super::opening::Purpose;
use super::puzzle::Puzzle;
use super::viewer::Opened;
use super::{Adventure, Place, Search};
use crate::dungeon::Kind;
use crate::feature::{Context, Request};
use crate::job::Stop;

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// The pause in a replay that is playing, after this many actions.
    Watch(usize),
    Daily(NaiveDate),
    Flawless(Box<State>),
    PostMortem(Box<Run>),
    Judge(Box<State>),
    Open(Arc<str>, Purpose),
}

pub(crate) enum Done {
    Step,
    Daily(Option<Daily>),
    Flawless(Option<Vec<Action>>),
    PostMortem(Option<Box<Puzzle>>),
    Verdict(Option<Verdict>),
    /// The error is the message that says what is wrong.
    Opened(Result<Opened, &'static str>),
}

impl Request for Task {
    type Output = Done;

    fn run(&self, stop: Stop) -> Done {
        match self {
            Self::Watch(_) => Done::Step,
            Self::Daily(date) => Done::Daily(find_daily(*date, stop)),
            Self::Flawless(state) => Done::Flawless(engine::flawless(state, stop)),
            Self::PostMortem(run) => Done::PostMortem(Puzzle::from_death(run, stop)),
            Self::Judge(state) => Done::Verdict(engine::judge(state, stop)),
            Self::Open(code, purpose) => Done::Opened(Opened::read(code, purpose, stop)),
        }
    }

    fn delay(&self) -> u32 {
        if matches!(self, Self::Watch(_)) { 600 } else { 0 }
    }
}

fn find_daily(date: NaiveDate, stop: Stop) -> Option<Daily> {
    // A clock that is set before 1970 still gets a run.
    let run = engine::daily(date.to_epoch_days().unsigned_abs(), stop)?.run;
    let (setup, par, code) = (run.setup(), run.state().score(), run.replay().code().into());
    Some(Daily { date, setup, par, splits: Split::all_of(&run), code })
}

impl Adventure {
    pub(super) fn task(&self, today: NaiveDate) -> Option<Task> {
        let run = &self.saved.game.run;
        let is_dead = run.state().phase() == Phase::Dead;
        match &self.place {
            _ if self.pending_death.is_some() => None,
            Place::Board if is_dead && matches!(self.escape, Search::Pending) => {
                Some(Task::PostMortem(Box::new(run.clone())))
            }
            Place::Board if matches!(self.flawless, Search::Pending) => {
                Some(Task::Flawless(Box::new(self.arrival.state().clone())))
            }
            Place::Menu(Kind::Daily) if self.saved.daily_of(today).is_none() => {
                Some(Task::Daily(today))
            }
            Place::Opening(opening) if opening.complaint.is_none() => {
                Some(Task::Open(Arc::clone(&opening.code), opening.purpose.clone()))
            }
            Place::Viewer(viewer) if viewer.is_playing && self.dialog.is_none() => {
                Some(Task::Watch(self.table.actions.len()))
            }
            Place::Puzzle(puzzle) if puzzle.verdict.is_none() => {
                Some(Task::Judge(Box::new(self.table.state.clone())))
            }
            _ => None,
        }
    }

    pub(super) fn finish_task(&mut self, answer: Done, context: &mut Context) {
        match answer {
            Done::Step => self.advance(),
            Done::Daily(daily) => {
                self.saved.daily = daily.map(Arc::new);
                self.save(context);
            }
            Done::Flawless(line) => self.flawless = line.into(),
            Done::PostMortem(mut puzzle) => {
                if let Some(puzzle) = &mut puzzle {
                    self.add_to_book(puzzle, self.saved.game.record, context);
                }
                self.escape = puzzle.into();
            }
            Done::Verdict(verdict) => self.take_verdict(verdict),
            Done::Opened(opened) => self.show_opened(opened, context),
        }
    }
}
