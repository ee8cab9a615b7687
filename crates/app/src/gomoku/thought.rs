//! Gomoku's slow work, which runs off the UI thread.

use std::sync::Arc;

use stonestairs_core::gomoku::{Decision, Game, Match, Point};
use stonestairs_engine::coach::{self, Effort, Exercise, Finding, Hint, Reviewer};
use stonestairs_engine::gomoku::{Analysis, Goal, Limits, Verdict, solve, solve_move};

use super::analysis::{Analyst, Done, Task};
use super::library::export::{Writing, Written};
use super::table::Computer;
use crate::feature::{Request, SLOW_TARGET, Stop};

/// What every budget is divided by. Tests take the small ones too, to stay quick.
const DIVISOR: u32 = if SLOW_TARGET || cfg!(test) { 200 } else { 1 };

/// The nodes of each search by which the analysis deepens.
const SEARCH_NODES: [u64; SEARCH_ROUNDS] = [10_000, 60_000, 300_000, 1_500_000, 6_000_000];
pub(super) const SEARCH_ROUNDS: usize = 5;
const PROOF_NODES: u64 = 3_000_000;

/// The milliseconds before a reply, so that the player sees it as a move of its own.
const PAUSE: u32 = 300;
/// The milliseconds for which the end of a game has the processor to itself.
const AFTERMATH: u32 = 1500;

#[derive(Clone, PartialEq)]
pub(crate) enum Thought {
    /// The computer's next decision, with its budget divided by so much if it is short of time.
    Turn(Box<Match>, Computer, u32),
    /// What the coach says to this move.
    Warning(Game, Point),
    Hint(Game),
    /// The next step of a review that is on screen.
    Review(Arc<Reviewer>),
    /// The next step of one that nobody waits for.
    ReviewUnseen(Arc<Reviewer>),
    /// A position, how many rounds of searching it has had, and the engine to search with.
    Search(Game, usize, Analyst),
    /// A position, and a first move that the search has shown to win.
    Prove(Game, Option<Point>),
    /// An exercise, the attempt so far, and its next move.
    Judge(Box<Exercise>, Game, Point),
    Write(Writing),
    Study(Task),
}

pub(crate) enum Answer {
    Turn(Decision),
    Warning(Option<Finding>),
    Hint(Hint),
    Review(Arc<Reviewer>),
    Search(Analysis),
    Proof(Verdict),
    Judgement(coach::Answer),
    Written(Written),
    Study(Done),
}

impl Request for Thought {
    /// There is none only when the work was stopped.
    type Answer = Option<Answer>;

    fn run(&self, stop: Stop) -> Option<Answer> {
        let effort = Effort::FULL.divided_by(DIVISOR).stop(stop);
        let limits = |nodes| Limits::nodes(nodes / u64::from(DIVISOR)).stop(stop);
        let answer = match self {
            Self::Turn(played, computer, haste) => {
                let effort = effort.divided_by(DIVISOR * haste);
                computer.opponent.decide(played, computer.seed, effort).map(Answer::Turn)
            }
            Self::Warning(game, point) => coach::warning(game, *point, effort).map(Answer::Warning),
            Self::Hint(game) => coach::hint(game, effort).map(Answer::Hint),
            Self::Review(work) | Self::ReviewUnseen(work) => {
                work.step(effort).map(|work| Answer::Review(Arc::new(work)))
            }
            Self::Search(game, round, analyst) => {
                Some(Answer::Search(analyst.best_lines(game, limits(SEARCH_NODES[*round]))))
            }
            Self::Prove(game, winner) => {
                let (goal, limits) = (Goal::THREATS.shortest(), limits(PROOF_NODES));
                let verdict = match (solve(game, goal, &limits), *winner) {
                    (Verdict::NoWin | Verdict::Unknown, Some(first)) => {
                        solve_move(game, first, goal, &limits)
                    }
                    (verdict, _) => verdict,
                };
                Some(Answer::Proof(verdict))
            }
            Self::Judge(exercise, attempt, point) => {
                exercise.judge(attempt, *point, effort).map(Answer::Judgement)
            }
            Self::Study(task) => Some(Answer::Study(task.run())),
            Self::Write(writing) => Some(Answer::Written(writing.run())),
        };
        // A panic is reported once, whereas work with no answer would be asked for without end.
        assert!(answer.is_some() || stop(), "the engine gave no answer");
        answer
    }

    fn delay(&self) -> u32 {
        match self {
            Self::Turn(..) | Self::Judge(..) | Self::Study(Task::Reply) => PAUSE,
            Self::ReviewUnseen(work) if work.report().positions.is_empty() => AFTERMATH,
            _ => 0,
        }
    }
}
