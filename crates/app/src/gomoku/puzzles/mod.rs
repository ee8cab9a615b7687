//! Puzzles: which there are, and which the player has solved.

pub(super) mod attempt;
mod page;

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use stonestairs_engine::coach::{Puzzle, daily_puzzle, puzzles};

use self::attempt::Attempt;
use crate::Effect;
use crate::feature::Context;
use crate::store::Document;
use crate::streak::Streak;

const NAME: &str = "gomoku-puzzles";
/// As many of the player's missed wins as are kept. Solved ones make way first.
const MOST_MISSED: usize = 100;

/// Names a puzzle.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Name {
    /// One that ships, by its index.
    Shipped(u16),
    Daily(NaiveDate),
    /// One of the player's missed wins, by its place in the list.
    Missed(u16),
}

#[derive(Clone, Serialize, Deserialize)]
struct Missed {
    puzzle: Arc<Puzzle>,
    solved: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    solved: BTreeSet<u16>,
    streak: Streak,
    /// Oldest first.
    missed: Vec<Missed>,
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
        let puzzle = match name {
            Name::Shipped(index) => puzzles().get(usize::from(index))?,
            Name::Daily(day) => &puzzles()[daily(day)],
            Name::Missed(index) => &self.missed.get(usize::from(index))?.puzzle,
        };
        Some(Attempt::new(name, puzzle.clone()))
    }

    /// Keeps the wins that a review found, unless they are kept already.
    pub(super) fn add_missed(&mut self, found: Vec<Puzzle>, context: &mut Context) {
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
            context.effects.push(Effect::Toast(say!(context, "gomoku-missed-kept", wins = added)));
            context.store.save(NAME, self.clone());
        }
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
