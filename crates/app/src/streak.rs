//! Days in a row on which a daily dungeon was won, or a daily puzzle solved.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Streak {
    /// The last of its days.
    last: Option<NaiveDate>,
    length: u32,
    longest: u32,
}

impl Streak {
    /// Counts a day, once.
    pub(crate) fn add(&mut self, day: NaiveDate) {
        if !self.has(day) {
            let length = self.length_on(day);
            self.last = self.last.filter(|_| length > 0).max(Some(day));
            self.length = length.saturating_add(1);
            self.longest = self.longest.max(self.length);
        }
    }

    pub(crate) fn has(self, day: NaiveDate) -> bool {
        self.days_after(day).is_some_and(|days| (0..self.length.into()).contains(&days))
    }

    /// It stands until a whole day has been missed. It outlasts a date that goes back, as on a
    /// flight west, but not one from long before it began: that is a clock which was set right.
    pub(crate) fn length_on(self, today: NaiveDate) -> u32 {
        let stands = |days| (-1..=self.length.into()).contains(&days);
        if self.days_after(today).is_some_and(stands) { self.length } else { 0 }
    }

    pub(crate) fn longest(self) -> u32 {
        self.longest
    }

    /// How long after `day` it ends.
    fn days_after(self, day: NaiveDate) -> Option<i64> {
        self.last.map(|last| (last - day).num_days())
    }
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
    fn each_day_counts_once_and_a_missed_one_breaks_it() {
        assert_eq!(lengths([1, 2, 2, 1, 3, 5]), ([1, 2, 2, 2, 3, 1], 3));
    }

    #[test]
    fn a_flight_west_keeps_it_and_a_clock_set_right_begins_it_again() {
        assert_eq!(lengths([2, 1, 3, 2]), ([1, 2, 3, 3], 3));
        assert_eq!(lengths([29, 30, 5, 6]), ([1, 2, 1, 2], 2));
    }
}
