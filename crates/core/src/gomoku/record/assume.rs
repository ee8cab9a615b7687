//! What to take where a record doesn't say.

use crate::gomoku::{Board, Rule};

/// What to take where a record doesn't say. The default is freestyle on 15×15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assume {
    /// The rule, if the moves are legal under it.
    pub rule: Rule,
    /// The board size.
    pub size: u8,
}

impl Default for Assume {
    fn default() -> Self {
        Self { rule: Rule::default(), size: Board::MIN_SIZE }
    }
}
