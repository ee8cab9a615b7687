//! What `INFO` has set, and the budgets that follow from it.

use std::time::Duration;

use anyhow::{Result, bail};
use stonestairs_core::gomoku::Rule;

const MEBIBYTE: u64 = 1 << 20;
/// What the process needs beside its table.
const OTHER_MEMORY: u64 = 8 * MEBIBYTE;
/// The `time_left` of a match without a limit.
const UNLIMITED: u64 = i32::MAX as u64;

/// Times are in milliseconds. For memory, nodes and depth, 0 is no limit.
pub(crate) struct Settings {
    turn: u64,
    whole_match: u64,
    left: u64,
    increment: u64,
    memory: u64,
    rule: u64,
    nodes: u64,
    depth: u16,
    /// Whether the manager has shown that it speaks Yixin's protocol.
    pub(crate) is_yixin: bool,
    pub(crate) threads: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turn: 5000,
            whole_match: 0,
            left: UNLIMITED,
            memory: 64 * MEBIBYTE,
            rule: 0,
            nodes: 0,
            depth: 0,
            increment: 0,
            is_yixin: false,
            threads: 1,
        }
    }
}

impl Settings {
    /// The manager reads no reply to `INFO`, so what cannot be understood is ignored.
    pub(crate) fn set(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>().map(|number| number.max(0).unsigned_abs()) else {
            return;
        };
        match key {
            "TIMEOUT_TURN" => self.turn = number.min(UNLIMITED),
            "TIMEOUT_MATCH" => {
                self.whole_match = number.min(UNLIMITED);
                self.start_match();
            }
            "TIME_LEFT" => self.left = number.min(UNLIMITED),
            "MAX_MEMORY" => self.memory = number,
            "HASH_SIZE" => self.memory = number.saturating_mul(1024).saturating_add(OTHER_MEMORY),
            "TIME_INCREMENT" => self.increment = number.min(UNLIMITED),
            "MAX_DEPTH" => self.depth = number.try_into().unwrap_or(u16::MAX),
            "RULE" => self.rule = number,
            "MAX_NODE" => self.nodes = number,
            "THREAD_NUM" => self.threads = number.try_into().unwrap_or(usize::MAX),
            _ => {}
        }
    }

    pub(crate) fn start_match(&mut self) {
        self.left = if self.whole_match == 0 { UNLIMITED } else { self.whole_match };
    }

    /// Keeps the match clock for a manager that does not send `time_left`.
    pub(crate) fn spend(&mut self, time: Duration) {
        if self.left < UNLIMITED {
            self.left = self.left.saturating_sub(time.as_millis() as u64 + 1) + self.increment;
        }
    }

    pub(crate) fn rule(&self) -> Result<Rule> {
        Ok(match self.rule {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            2 if self.is_yixin => Rule::Renju,
            4 | 5 => Rule::Renju,
            _ => bail!("rule {} is not supported: use 0, 1 or 4", self.rule),
        })
    }

    pub(crate) fn nodes(&self) -> u64 {
        if self.nodes == 0 { u64::MAX } else { self.nodes }
    }

    pub(crate) fn depth(&self) -> u16 {
        if self.depth == 0 { u16::MAX } else { self.depth }
    }

    /// When to start no further depth, and when to stop at all costs.
    pub(crate) fn times(&self) -> [Duration; 2] {
        let most = self.share(8);
        // The reserve covers the pipe and the scheduler.
        let most = most.saturating_sub((most / 20 + 10).min(200));
        [most.min(self.share(30)), most].map(Duration::from_millis)
    }

    /// One of so many parts of the match's time, with the increment, as far as a turn allows.
    fn share(&self, parts: u64) -> u64 {
        (self.left / parts + self.increment).min(self.left / 2).min(self.turn)
    }

    /// As much as a move's time can fill, so that clearing it never takes much of that time.
    pub(crate) fn table_bytes(&self) -> usize {
        let allowed = if self.memory == 0 {
            256 * MEBIBYTE
        } else {
            self.memory.saturating_sub(OTHER_MEMORY)
        };
        let useful = (self.share(8) * 48 * 1024).min(self.nodes().saturating_mul(256));
        allowed.min(useful).clamp(64 * 1024, 1024 * MEBIBYTE) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_never_runs_out_of_time_and_uses_its_increment() {
        let spent_in_100_moves = |increment: &str| {
            let mut settings = Settings::default();
            settings.set("TIMEOUT_MATCH", "60000");
            settings.set("TIME_INCREMENT", increment);
            let spend = |_| {
                let [_, most] = settings.times();
                assert!(most.as_millis() <= u128::from(settings.left / 2).min(5000));
                settings.spend(most);
                most.as_secs_f32()
            };
            (0..100).map(spend).sum::<f32>()
        };
        assert!((50.0..60.0).contains(&spent_in_100_moves("0")));
        assert!((140.0..160.0).contains(&spent_in_100_moves("1000")));
    }
}
