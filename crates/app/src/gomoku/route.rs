//! The ways from one page to another.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::coach::PuzzleTheme;
use stonestairs_library::Query;

use super::filed::Filed;
use super::table::Matchup;

/// A way to another page.
#[derive(Clone)]
pub(crate) enum Route {
    Back,
    /// To the game on the board.
    Table,
    /// To the board, with this game put on it.
    Play(Box<Matchup>),
    Library,
    /// To the library's list of those games, of some, that reach a position.
    Search(Box<Game>, Box<Query>),
    /// To the review of the library's game with this number.
    Filed(u32, Arc<Filed>),
    ReviewTable,
    /// To the analysis board as it was left.
    Analysis,
    /// Puts the game on the board on the analysis board, which is open.
    AnalyseTable,
    Analyse(Box<Game>),
    /// To a forced win from a position, to step through.
    Win(Box<Game>, Vec<Point>),
    Puzzles,
    Puzzle(Name),
    Train(Training),
    Race,
    Course,
    /// To the lesson with this id.
    Lesson(&'static str),
}

impl Route {
    pub(super) fn to_win(start: &Game, line: &[Point]) -> Self {
        Self::Win(Box::new(start.position(start.side())), line.to_vec())
    }
}

/// Names a puzzle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Name {
    /// One that ships, by its index.
    Shipped(u16),
    /// A day's easy one.
    Daily(NaiveDate),
    HardDaily(NaiveDate),
    /// One of the player's mistakes, by its place in the list.
    Missed(u16),
}

/// A way of being served one puzzle after another.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Training {
    /// Near the player's rating.
    Rated,
    /// The same, in one theme.
    Drill(PuzzleTheme),
    /// Failed ones whose day has come.
    Due,
}
