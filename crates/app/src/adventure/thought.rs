//! Adventure's slow work, and the steps that the player should see one by one.

use std::sync::Arc;

use chrono::NaiveDate;
use stonestairs_core::adventure::{Action, Phase, Run, State};
use stonestairs_engine::adventure::{self as engine, Verdict};

use super::puzzle::Puzzle;
use super::saved::{Daily, Split};
use super::viewer::{Opened, Purpose};
use super::{Adventure, Place};
use crate::dungeon::Kind;
use crate::feature::{Context, Request, Stop};

/// How far a search has come. One that finds nothing has not proven that there is nothing.
pub(super) enum Search<T> {
    Pending,
    Fruitless,
    Found(T),
}

impl<T> From<Option<T>> for Search<T> {
    fn from(found: Option<T>) -> Self {
        found.map_or(Self::Fruitless, Self::Found)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Thought {
    /// The pause in a replay that is playing, after this many actions.
    Watch(usize),
    Daily(NaiveDate),
    Flawless(Box<State>),
    PostMortem(Box<Run>),
    Judge(Box<State>),
    Open(Arc<str>, Purpose),
}

pub(crate) enum Answer {
    Step,
    Daily(Option<Daily>),
    Flawless(Option<Vec<Action>>),
    PostMortem(Option<Box<Puzzle>>),
    Verdict(Option<Verdict>),
    /// The error is the message that says what is wrong.
    Opened(Result<Opened, &'static str>),
}

impl Request for Thought {
    type Answer = Answer;

    fn run(&self, stop: Stop) -> Answer {
        match self {
            Self::Watch(_) => Answer::Step,
            Self::Daily(date) => Answer::Daily(find_daily(*date, stop)),
            Self::Flawless(state) => Answer::Flawless(engine::flawless(state, stop)),
            Self::PostMortem(run) => Answer::PostMortem(Puzzle::from_death(run, stop)),
            Self::Judge(state) => Answer::Verdict(engine::judge(state, stop)),
            Self::Open(code, purpose) => Answer::Opened(Opened::read(code, purpose, stop)),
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
    pub(super) fn thought(&self, today: NaiveDate) -> Option<Thought> {
        let run = &self.saved.game.run;
        let is_dead = run.state().phase() == Phase::Dead;
        match &self.place {
            _ if self.sealing.is_some() => None,
            Place::Board if is_dead && matches!(self.escape, Search::Pending) => {
                Some(Thought::PostMortem(Box::new(run.clone())))
            }
            Place::Board if matches!(self.flawless, Search::Pending) => {
                Some(Thought::Flawless(Box::new(self.arrival.state().clone())))
            }
            Place::Menu(Kind::Daily) if self.saved.daily_of(today).is_none() => {
                Some(Thought::Daily(today))
            }
            Place::Opening(opening) if opening.complaint.is_none() => {
                Some(Thought::Open(Arc::clone(&opening.code), opening.purpose.clone()))
            }
            Place::Viewer(viewer) if viewer.is_playing && self.dialog.is_none() => {
                Some(Thought::Watch(self.table.actions.len()))
            }
            Place::Puzzle(puzzle) if puzzle.verdict.is_none() => {
                Some(Thought::Judge(Box::new(self.table.state.clone())))
            }
            _ => None,
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Step => self.advance(),
            Answer::Daily(daily) => {
                self.saved.daily = daily.map(Arc::new);
                self.save(context);
            }
            Answer::Flawless(line) => self.flawless = line.into(),
            Answer::PostMortem(mut puzzle) => {
                if let Some(puzzle) = &mut puzzle {
                    self.add_to_book(puzzle, self.saved.game.record, context);
                }
                self.escape = puzzle.into();
            }
            Answer::Verdict(verdict) => self.take_verdict(verdict),
            Answer::Opened(opened) => self.show_opened(opened, context),
        }
    }
}
