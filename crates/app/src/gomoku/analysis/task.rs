//! The analysis board's slow work.

use std::sync::{Arc, Mutex};

use stonestairs_core::gomoku::record::Tree;
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::gomoku::{Analysis, Goal, Limits, Verdict, solve, solve_move};

use super::analyst::Analyst;
use super::study::Study;
use crate::store::{Fetch, Fetched};

/// The nodes of each search by which the analysis deepens.
const SEARCH_NODES: [u64; 5] = [10_000, 60_000, 300_000, 1_500_000, 6_000_000];
pub(super) const SEARCH_ROUNDS: usize = SEARCH_NODES.len();
const PROOF_NODES: u64 = 3_000_000;

#[derive(Clone, PartialEq)]
pub(crate) enum Task {
    /// A position, how many rounds of searching it has had, and the engine to search with.
    Search(Game, usize, Analyst),
    /// A position, and a first move that the search has shown to win.
    Prove(Game, Option<Point>),
    Open(Fetch),
    Free(Closed),
    /// The pause before the app's move in training.
    Reply,
}

pub(crate) enum Done {
    Searched(Analysis),
    Proved(Verdict),
    Opened(Box<Fetched<Tree>>),
    Freed,
    Reply,
}

/// A study that was closed. Freeing a million moves takes too long for the UI thread.
#[derive(Clone)]
pub(crate) struct Closed(Arc<Mutex<Option<Study>>>);

impl Closed {
    pub(super) fn new(study: Study) -> Self {
        Self(Arc::new(Mutex::new(Some(study))))
    }
}

impl PartialEq for Closed {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Task {
    /// `limits` turns a budget in nodes into what this machine may spend.
    pub(in crate::gomoku) fn run<'a>(&self, limits: impl Fn(u64) -> Limits<'a>) -> Done {
        match self {
            Self::Search(game, round, analyst) => {
                Done::Searched(analyst.best_lines(game, limits(SEARCH_NODES[*round])))
            }
            Self::Prove(game, winner) => {
                let (goal, limits) = (Goal::THREATS.shortest(), limits(PROOF_NODES));
                Done::Proved(match (solve(game, goal, &limits), *winner) {
                    (Verdict::NoWin | Verdict::Unknown, Some(first)) => {
                        solve_move(game, first, goal, &limits)
                    }
                    (verdict, _) => verdict,
                })
            }
            Self::Open(fetch) => Done::Opened(Box::new(fetch.run())),
            Self::Free(Closed(study)) => {
                drop(study.lock().map(|mut study| study.take()));
                Done::Freed
            }
            Self::Reply => Done::Reply,
        }
    }
}
