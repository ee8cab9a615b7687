//! When a failed puzzle comes back.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

/// The days until a puzzle is due: after it was failed, and then after each clean solve.
const INTERVALS: [u64; 4] = [1, 3, 7, 21];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Repeat {
    due: NaiveDate,
    /// How often it has been solved when due, since it was last failed.
    passes: usize,
}

impl Repeat {
    /// What becomes of a puzzle's place in the schedule after an attempt. Solving it before it is
    /// due shows only that the answer is still fresh, and changes nothing.
    pub(super) fn after(before: Option<Self>, is_clean: bool, today: NaiveDate) -> Option<Self> {
        let passes = match before {
            _ if !is_clean => 0,
            Some(repeat) if repeat.is_due(today) => repeat.passes.saturating_add(1),
            _ => return before,
        };
        Some(Self { due: today.checked_add_days(Days::new(*INTERVALS.get(passes)?))?, passes })
    }

    /// A date further off than its interval was set by a wrong clock.
    pub(super) fn is_due(self, today: NaiveDate) -> bool {
        let wait = (self.due - today).num_days();
        wait <= 0 || INTERVALS.get(self.passes).is_none_or(|&days| wait > days as i64 + 1)
    }

    pub(super) fn days_left(self, today: NaiveDate) -> i64 {
        (self.due - today).num_days()
    }
}
