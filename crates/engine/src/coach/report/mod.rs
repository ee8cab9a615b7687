//! A review that explains: a grade for every move, and what a teacher would point to.

mod findings;
mod grade;
mod reviewer;
mod turning;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Stone};

pub use self::grade::Grade;
pub use self::reviewer::Reviewer;
use super::{Assessment, Finding, FindingKind};

/// What a [`Reviewer`] has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The game after 0, 1, 2, … moves, with the benefit of hindsight.
    pub positions: Vec<Assessment>,
    /// Each move's grade. Swap2's opening stones have none, nor has a move in a lost position
    /// unless there is a finding about it.
    pub grades: Vec<Option<Grade>>,
    /// In the order of their moves. A move can have several, and its losing move comes first.
    pub findings: Vec<Finding>,
}

impl Report {
    /// The mean worth of a side's graded moves in `game`, from 0 to 100. Forced moves don't count.
    pub fn accuracy(&self, game: &Game, side: Stone) -> Option<u8> {
        let own = self.grades.iter().enumerate().filter(|(index, _)| game.side_at(*index) == side);
        let worths: Vec<usize> =
            own.filter_map(|(_, grade)| grade.and_then(Grade::worth)).collect();
        let total: usize = worths.iter().sum();
        (total + worths.len() / 2).checked_div(worths.len()).map(|mean| mean as u8)
    }
}
