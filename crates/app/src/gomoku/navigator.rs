//! The buttons that step through moves.

use super::{Command, Ui};
use crate::view::Button;

#[derive(Clone, Copy)]
pub(super) enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Step {
    pub(super) const ALL: [Self; 4] = [Self::First, Self::Previous, Self::Next, Self::Last];

    pub(super) fn button(self, command: impl Into<Command>, ui: &mut Ui) -> Button {
        let (id, icon) = match self {
            Self::First => ("gomoku-first", "first"),
            Self::Previous => ("gomoku-previous", "back"),
            Self::Next => ("gomoku-next", "forward"),
            Self::Last => ("gomoku-last", "last"),
        };
        ui.button(id, command.into()).icon(icon)
    }

    /// Its button, on an arrow key, for a line of `length` moves of which `shown` are on the board.
    pub(super) fn along_line<C: Into<Command>>(
        self,
        shown: usize,
        length: usize,
        show: fn(usize) -> C,
        ui: &mut Ui,
    ) -> Button {
        let (key, target) = match self {
            Self::First => ("up", 0),
            Self::Previous => ("left", shown.saturating_sub(1)),
            Self::Next => ("right", length.min(shown + 1)),
            Self::Last => ("down", length),
        };
        self.button(show(target), ui).key(key).enabled(target != shown)
    }
}
