//! Whole sets of rules with one tap.

use stonestairs_core::gomoku::{Board, OpeningRule, Rule};

use super::Setup;
use crate::gomoku::table::TimeControl;

const fn time(minutes: u16, increment: u16) -> TimeControl {
    TimeControl { minutes, increment }
}

pub(super) const TIME_CONTROLS: [TimeControl; 7] =
    [time(1, 2), time(3, 2), time(5, 3), time(10, 5), time(15, 10), time(30, 20), time(90, 30)];

pub(super) struct Preset {
    /// Its button's id, and its label's message.
    pub(super) id: &'static str,
    rule: Rule,
    opening_rule: OpeningRule,
    time: Option<TimeControl>,
}

const fn preset(
    id: &'static str,
    rule: Rule,
    opening_rule: OpeningRule,
    time: Option<TimeControl>,
) -> Preset {
    Preset { id, rule, opening_rule, time }
}

pub(super) const PRESETS: [Preset; 5] = [
    preset("preset-casual", Rule::Freestyle, OpeningRule::Free, None),
    preset("preset-blitz", Rule::Freestyle, OpeningRule::SwapAfterOne, Some(time(3, 2))),
    preset("preset-gomoku", Rule::Standard, OpeningRule::Swap2, Some(time(10, 5))),
    preset("preset-first-renju", Rule::Renju, OpeningRule::Rif, None),
    preset("preset-renju", Rule::Renju, OpeningRule::Taraguchi10, Some(time(15, 10))),
];

impl Preset {
    /// The same players under these rules.
    pub(super) fn applied_to(&self, setup: Setup) -> Setup {
        let Self { rule, opening_rule, time, .. } = *self;
        Setup { rule, size: Board::MIN_SIZE, opening_rule, opening: None, time, ..setup }
    }
}
