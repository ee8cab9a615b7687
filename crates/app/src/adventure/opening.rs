//! A code on its way to being shown.

use std::sync::Arc;

use stonestairs_core::adventure::Action;

use crate::dungeon::Kind;

/// A code that is being checked.
pub(super) struct Opening {
    pub(super) code: Arc<str>,
    pub(super) purpose: Purpose,
    pub(super) origin: Origin,
    /// The message that says why it can't be shown.
    pub(super) complaint: Option<&'static str>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Purpose {
    /// Its replay, or its puzzle if it names a position.
    Watch,
    /// The puzzle of its death.
    PostMortem,
    /// Its puzzle, to which this is a way out.
    Solve(Vec<Action>),
}

/// The page from which a replay or a puzzle was opened.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Board,
    /// The run with this id in the history.
    Records(u32),
    /// The book's death of the run with this id.
    Book(u32),
    Menu(Kind),
}
