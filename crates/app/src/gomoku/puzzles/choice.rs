//! Which puzzle comes next.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use stonestairs_core::gomoku::Rule;
use stonestairs_engine::coach::{PuzzleEntry, PuzzleTheme, Task, catalogue};

use super::{Name, Progress, Training};
use crate::feature::Context;

/// A puzzle is drawn from so many of those nearest to the difficulty that is wanted.
const NEAREST: usize = 24;
const EASY_DAILY: RangeInclusive<u16> = 450..=850;
const HARD_DAILY: RangeInclusive<u16> = 1250..=2000;
/// A prime above the number of puzzles, so that stepping by it meets each before any repeats.
const DAILY_STRIDE: usize = 7919;
/// Longer wins share the last grade.
pub(super) const GRADES: RangeInclusive<u16> = 2..=8;

impl Progress {
    /// The next puzzle, other than the one that is being left.
    pub(super) fn choose(
        &self,
        training: Training,
        left: Option<Name>,
        context: &mut Context,
    ) -> Option<Name> {
        let is_wanted = |entry: &PuzzleEntry| match training {
            Training::Drill(theme) => {
                let is_renju_only = matches!(theme, PuzzleTheme::Foul | PuzzleTheme::Trap);
                entry.theme() == theme && (is_renju_only || self.plays(entry))
            }
            _ => self.plays(entry),
        };
        if training == Training::Due {
            let due = self.due_names(context.environment.date);
            let place = due.iter().position(|&name| Some(name) == left);
            return due.get(place.map_or(0, |place| (place + 1) % due.len())).copied();
        }
        let pool = numbers(is_wanted).filter(|&number| Some(Name::Shipped(number)) != left);
        // Once all have been met, they are served again.
        let (met, new): (Vec<_>, Vec<_>) = pool.partition(|&number| self.has_met(number));
        let pool = if new.is_empty() { met } else { new };
        near(self.rating.value(), pool, context).map(Name::Shipped)
    }

    /// Whether the player takes puzzles of this one's rule.
    pub(super) fn plays(&self, entry: &PuzzleEntry) -> bool {
        self.with_renju || entry.rule() != Rule::Renju
    }
}

pub(super) fn entry(number: u16) -> Option<&'static PuzzleEntry> {
    catalogue().get(usize::from(number))
}

pub(super) fn numbers(is_wanted: impl Fn(&PuzzleEntry) -> bool) -> impl Iterator<Item = u16> {
    catalogue().iter().zip(0..).filter(move |(entry, _)| is_wanted(entry)).map(|(_, number)| number)
}

/// One of the puzzles in `pool` that are nearest to `difficulty`.
pub(super) fn near(difficulty: u16, mut pool: Vec<u16>, context: &mut Context) -> Option<u16> {
    let distance = |&number: &u16| entry(number).map(|it| it.difficulty().abs_diff(difficulty));
    pool.sort_by_cached_key(distance);
    let index = context.fresh_seed().checked_rem(pool.len().min(NEAREST) as u64)?;
    Some(pool[index as usize])
}

/// The easy one needs no knowledge of renju, and is a short win.
pub(super) fn daily(day: NaiveDate, is_hard: bool) -> u16 {
    let is_wanted = |entry: &PuzzleEntry| match is_hard {
        true => HARD_DAILY.contains(&entry.difficulty()) && entry.theme() != PuzzleTheme::Foul,
        false => {
            EASY_DAILY.contains(&entry.difficulty())
                && entry.rule() == Rule::Freestyle
                && (3..=4).contains(&entry.moves())
        }
    };
    let pool: Vec<_> = numbers(is_wanted).collect();
    let turn = day.num_days_from_ce().rem_euclid(pool.len() as i32) as usize;
    pool[turn * DAILY_STRIDE % pool.len()]
}

/// The length by which a win is listed.
pub(super) fn grade(entry: &PuzzleEntry) -> Option<u16> {
    (entry.theme().task() == Task::Win).then(|| entry.moves().min(*GRADES.end()))
}

pub(super) fn graded(wanted: u16) -> Vec<Name> {
    numbers(|entry| grade(entry) == Some(wanted)).map(Name::Shipped).collect()
}
