//! The days on which a daily dungeon was won or a daily puzzle solved, and the streak that they make.
//!
//! Every day is kept, so one that a wrong clock added takes nothing from the others.

use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// A streak outlasts one missed day in this many, since crossing the date line can skip one.
const DAYS_BETWEEN_MISSES: i64 = 7;
/// In days. It bounds the work that a forged save can cause.
const LONGEST_ABSORBED: u32 = 10_000;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub(crate) struct Streak {
    /// The last day of each unbroken span of days, with its length.
    spans: Arc<BTreeMap<NaiveDate, u32>>,
    longest: u32,
}

/// Version 1 of the documents kept only the latest span, as `last` and `length`.
#[derive(Deserialize)]
struct Stored {
    #[serde(default)]
    spans: BTreeMap<NaiveDate, u32>,
    last: Option<NaiveDate>,
    #[serde(default)]
    length: u32,
    longest: u32,
}

impl From<Stored> for Streak {
    fn from(Stored { mut spans, last, length, longest }: Stored) -> Self {
        spans.extend(last.map(|last| (last, length)));
        Self { spans: Arc::new(spans), longest }
    }
}

impl Streak {
    /// Counts a day, once.
    pub(crate) fn add(&mut self, day: NaiveDate) {
        if self.has(day) {
            return;
        }
        let spans = Arc::make_mut(&mut self.spans);
        let before = day.pred_opt().and_then(|yesterday| spans.remove(&yesterday)).unwrap_or(0);
        spans.insert(day, before.saturating_add(1));
        self.longest = self.longest.max(self.length_on(day));
    }

    /// Counts the days of another streak too, and says whether any was new.
    pub(crate) fn absorb(&mut self, other: &Self) -> bool {
        let before = (self.longest, Arc::clone(&self.spans));
        for (&last, &length) in other.spans.iter() {
            let length = length.min(LONGEST_ABSORBED) as usize;
            let days: Vec<_> = successors(Some(last), NaiveDate::pred_opt).take(length).collect();
            days.into_iter().rev().for_each(|day| self.add(day));
        }
        self.longest = self.longest.max(other.longest);
        before != (self.longest, Arc::clone(&self.spans))
    }

    pub(crate) fn has(&self, day: NaiveDate) -> bool {
        self.spans.range(day..).next().is_some_and(|span| first_day(span) <= number(day))
    }

    /// The days that count on `today`. Tomorrow's do too, since a flight west turns the date back.
    pub(crate) fn length_on(&self, today: NaiveDate) -> u32 {
        self.standing(number(today)).max(self.standing(number(today) + 1))
    }

    pub(crate) fn longest(&self) -> u32 {
        self.longest
    }

    /// The length of the streak that playing on `today` would go on with, or has.
    fn standing(&self, today: i64) -> u32 {
        let mut tally = Tally::default();
        for span in self.spans.iter().take_while(|&span| first_day(span) <= today) {
            tally.skip_to(first_day(span));
            tally.length = tally.length.saturating_add(*span.1);
            tally.next = number(*span.0) + 1;
        }
        tally.skip_to(today);
        tally.length
    }
}

/// A streak as it is counted up, span by span.
#[derive(Default)]
struct Tally {
    length: u32,
    /// The day after its last.
    next: i64,
    /// The latest missed day that it outlasted.
    missed: Option<i64>,
}

impl Tally {
    /// Passes the missed days before `day`, which may end the streak.
    fn skip_to(&mut self, day: i64) {
        let may_miss = self.missed.is_none_or(|missed| self.next - missed >= DAYS_BETWEEN_MISSES);
        match day - self.next {
            ..=0 => {}
            1 if may_miss => self.missed = Some(self.next),
            _ => *self = Self::default(),
        }
    }
}

fn number(day: NaiveDate) -> i64 {
    day.num_days_from_ce().into()
}

fn first_day((&last, &length): (&NaiveDate, &u32)) -> i64 {
    number(last) + 1 - i64::from(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
    }

    fn lengths<const DAYS: usize>(days: [u32; DAYS]) -> ([u32; DAYS], u32) {
        let mut streak = Streak::default();
        let lengths = days.map(|date| {
            streak.add(day(date));
            assert!(streak.has(day(date)));
            streak.length_on(day(date))
        });
        (lengths, streak.longest())
    }

    #[test]
    fn each_day_counts_once_and_two_missed_ones_break_it() {
        assert_eq!(lengths([1, 2, 2, 1, 3, 6]), ([1, 2, 2, 2, 3, 1], 3));
    }

    #[test]
    fn it_outlasts_one_missed_day_in_seven() {
        assert_eq!(lengths([1, 3, 5]), ([1, 2, 1], 2));
        assert_eq!(lengths([1, 3, 4, 5, 6, 7, 9]), ([1, 2, 3, 4, 5, 6, 1], 6));
        assert_eq!(lengths([1, 3, 4, 5, 6, 7, 8, 10]), ([1, 2, 3, 4, 5, 6, 7, 8], 8));
    }

    #[test]
    fn it_outlasts_a_flight_west_and_a_wrong_clock() {
        assert_eq!(lengths([2, 1, 3, 2]), ([1, 2, 3, 3], 3));
        assert_eq!(lengths([10, 11, 30, 12, 1, 13]), ([1, 2, 1, 3, 1, 4], 4));
    }

    #[test]
    fn a_streak_of_version_1_goes_on() {
        let stored = r#"{"last":"2027-01-09","length":4,"longest":20}"#;
        let mut streak: Streak = serde_json::from_str(stored).unwrap();
        assert_eq!([5, 6, 9, 10].map(|date| streak.has(day(date))), [false, true, true, false]);
        streak.add(day(10));
        assert_eq!((streak.length_on(day(10)), streak.longest()), (5, 20));
    }
}
