//! Puzzles: which there are, and which the player has solved.

pub(super) mod attempt;
mod page;

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use stonestairs_engine::coach::{Exercise, Puzzle, daily_puzzle, puzzles};

use self::attempt::Attempt;
use crate::feature::Context;
use crate::store::Document;
use crate::streak::Streak;

const NAME: &str = "gomoku-puzzles";
/// As many of the player's mistakes as are kept. Solved ones make way first.
const MOST_MISSED: usize = 100;

/// Names a puzzle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Name {
    /// One that ships, by its index.
    Shipped(u16),
    Daily(NaiveDate),
    /// One of the player's mistakes, by its place in the list.
    Missed(u16),
}

#[derive(Clone, Serialize, Deserialize)]
struct Missed {
    puzzle: Arc<Exercise>,
    solved: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    solved: BTreeSet<u16>,
    streak: Streak,
    /// Oldest first.
    missed: Vec<Missed>,
    /// The puzzle that was left half solved, which opens where it was.
    #[serde(default)]
    parked: Option<Arc<Attempt>>,
}

impl Document for Progress {
    const VERSION: u32 = 2;
}

impl Progress {
    pub(super) fn load(context: &mut Context) -> Self {
        context.store.load(NAME).unwrap_or_default()
    }

    pub(super) fn solved(&self) -> usize {
        self.solved.len() + self.missed.iter().filter(|missed| missed.solved).count()
    }

    pub(super) fn has_solved_daily(&self, day: NaiveDate) -> bool {
        self.streak.has(day)
    }

    pub(super) fn attempt(&self, name: Name) -> Option<Attempt> {
        let exercise = match name {
            Name::Shipped(index) => puzzles().get(usize::from(index))?.clone().into(),
            Name::Daily(day) => puzzles()[daily(day)].clone().into(),
            Name::Missed(index) => Exercise::clone(&self.missed.get(usize::from(index))?.puzzle),
        };
        let parked = self.parked.as_deref();
        let parked = parked.filter(|it| it.name == name && *it.solving.exercise() == exercise);
        Some(parked.cloned().unwrap_or_else(|| Attempt::new(name, exercise)))
    }

    /// Keeps an attempt while it is under way and would count.
    fn park(&mut self, attempt: &Attempt, context: &mut Context) {
        let is_worth_keeping = attempt.solving.is_under_way() && !attempt.solving.has_peeked();
        if is_worth_keeping || self.parked.as_ref().is_some_and(|it| it.name == attempt.name) {
            self.parked = is_worth_keeping.then(|| Arc::new(attempt.clone()));
            context.store.save(NAME, self.clone());
        }
    }

    /// Keeps the mistakes that a review found, and says how many were new.
    pub(super) fn add_mistakes(&mut self, found: Vec<Exercise>, context: &mut Context) -> usize {
        let mut added = 0;
        for puzzle in found {
            if self.missed.iter().any(|missed| missed.puzzle.game() == puzzle.game()) {
                continue;
            }
            if self.missed.len() >= MOST_MISSED {
                self.missed
                    .remove(self.missed.iter().position(|missed| missed.solved).unwrap_or(0));
            }
            self.missed.push(Missed { puzzle: Arc::new(puzzle), solved: false });
            added += 1;
        }
        if added > 0 {
            context.store.save(NAME, self.clone());
        }
        added
    }

    fn solve(&mut self, name: Name, context: &mut Context) {
        match name {
            Name::Shipped(index) => drop(self.solved.insert(index)),
            Name::Daily(day) => {
                self.solved.insert(daily(day) as u16);
                self.streak.add(day);
            }
            Name::Missed(index) => {
                self.missed.get_mut(usize::from(index)).into_iter().for_each(|it| it.solved = true);
            }
        }
        context.store.save(NAME, self.clone());
    }

    fn is_solved(&self, name: Name) -> bool {
        match name {
            Name::Shipped(index) => self.solved.contains(&index),
            Name::Daily(day) => self.has_solved_daily(day),
            Name::Missed(index) => self.missed.get(usize::from(index)).is_some_and(|it| it.solved),
        }
    }

    /// The puzzles among which this one is listed, in order.
    fn series(&self, name: Name) -> Vec<Name> {
        match name {
            Name::Shipped(index) => {
                puzzles().get(usize::from(index)).map(|it| graded(grade(it))).unwrap_or_default()
            }
            Name::Daily(_) => vec![name],
            Name::Missed(_) => (0..self.missed.len() as u16).rev().map(Name::Missed).collect(),
        }
    }
}

/// Longer wins share the last grade.
const GRADES: std::ops::RangeInclusive<u16> = 2..=8;

fn grade(puzzle: &Puzzle) -> u16 {
    puzzle.solution().moves.clamp(*GRADES.start(), *GRADES.end())
}

fn graded(wanted: u16) -> Vec<Name> {
    let all = puzzles().iter().zip(0..);
    all.filter(|(puzzle, _)| grade(puzzle) == wanted)
        .map(|(_, index)| Name::Shipped(index))
        .collect()
}

fn daily(day: NaiveDate) -> usize {
    daily_puzzle(day.num_days_from_ce().into())
}
