//! Gomoku's slow work, which runs off the UI thread.

use std::sync::Arc;

use stonestairs_core::gomoku::{Decision, Game, Match, Point};
use stonestairs_engine::coach::{self, Effort, Exercise, Finding, Hint, Reviewer};
use stonestairs_engine::gomoku::Limits;

use super::analysis;
use super::library::export::{Writing, Written};
use super::table::Computer;
use crate::feature::{Request, SLOW_TARGET};
use crate::job::Stop;

/// What every budget is divided by. Tests take the small ones too, to stay quick.
const DIVISOR: u32 = if SLOW_TARGET || cfg!(test) { 200 } else { 1 };

/// The milliseconds before a reply, so that the player sees it as a move of its own.
const PAUSE: u32 = 300;
/// The milliseconds for which the end of a game has the processor to itself.
const AFTERMATH: u32 = 1500;

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// The computer's next decision, with its budget divided by so much if it is short of time.
    Turn(Box<Match>, Computer, u32),
    /// What the coach says to this move.
    Warning(Game, Point),
    Hint(Game),
    /// The next step of a review that is on screen.
    Review(Arc<Reviewer>),
    /// The next step of one that nobody waits for.
    ReviewUnseen(Arc<Reviewer>),
    /// An exercise, the attempt so far, and its next move.
    Judge(Box<Exercise>, Game, Point),
    Write(Writing),
    Analysis(analysis::Task),
}

pub(crate) enum Done {
    Turn(Decision),
    Warning(Option<Finding>),
    Hint(Hint),
    Review(Arc<Reviewer>),
    Judgement(coach::Answer),
    Written(Written),
    Analysis(analysis::Done),
}

impl Request for Task {
    /// There is none only when the work was stopped.
    type Output = Option<Done>;

    fn run(&self, stop: Stop) -> Option<Done> {
        let effort = Effort::FULL.divided_by(DIVISOR).stop(stop);
        let limits = |nodes| Limits::nodes(nodes / u64::from(DIVISOR)).stop(stop);
        let answer = match self {
            Self::Turn(played, computer, haste) => {
                let effort = effort.divided_by(DIVISOR * haste);
                computer.opponent.decide(played, computer.seed, effort).map(Done::Turn)
            }
            Self::Warning(game, point) => coach::warning(game, *point, effort).map(Done::Warning),
            Self::Hint(game) => coach::hint(game, effort).map(Done::Hint),
            Self::Review(work) | Self::ReviewUnseen(work) => {
                work.step(effort).map(|work| Done::Review(Arc::new(work)))
            }
            Self::Judge(exercise, attempt, point) => {
                exercise.judge(attempt, *point, effort).map(Done::Judgement)
            }
            Self::Analysis(task) => Some(Done::Analysis(task.run(limits))),
            Self::Write(writing) => Some(Done::Written(writing.run())),
        };
        // A panic is reported once, whereas work with no answer would be asked for without end.
        assert!(answer.is_some() || stop(), "the engine gave no answer");
        answer
    }

    fn delay(&self) -> u32 {
        match self {
            Self::Turn(..) | Self::Judge(..) | Self::Analysis(analysis::Task::Reply) => PAUSE,
            Self::ReviewUnseen(work) if work.report().positions.is_empty() => AFTERMATH,
            _ => 0,
        }
    }
}
