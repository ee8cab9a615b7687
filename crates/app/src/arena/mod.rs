//! Turns a floor of Adventure into what a shell draws: the board, its timeline and the hero's panel.

mod beats;
mod board;
mod hud;
mod looks;
mod moments;
mod outcome;
mod schedule;
mod sound;
#[cfg(test)]
mod tests;
mod threats;

use stonestairs_core::adventure::{Cell, Cells, Event, Preview, State, Unlock};

pub(crate) use self::board::draw;
pub(crate) use self::hud::hud;
pub(crate) use self::looks::{family_color, hero_portrait, portrait};

/// What there is to draw.
pub(crate) struct Scene<'a> {
    pub(crate) state: &'a State,
    /// The state before the last action.
    pub(crate) before: &'a State,
    /// What that action did, or nothing if it is not to be played.
    pub(crate) events: &'a [Event],
    /// What it unlocked, each with the words for it.
    pub(crate) unlocks: Vec<(Unlock, String)>,
    /// Changes with each action.
    pub(crate) turn: u32,
    /// An action that is chosen and not yet confirmed.
    pub(crate) preview: Option<&'a Preview>,
    pub(crate) targets: Cells,
    pub(crate) focus: Option<Cell>,
    pub(crate) advice: Option<Cell>,
    /// What a screen reader says for the board.
    pub(crate) label: String,
    /// What it says for a cell, or nothing.
    pub(crate) describe: &'a dyn Fn(Cell) -> String,
}

impl<'a> Scene<'a> {
    /// A floor at rest, with nothing chosen and nothing for a screen reader.
    pub(crate) fn still(state: &'a State) -> Self {
        Self {
            state,
            before: state,
            events: &[],
            unlocks: Vec::new(),
            turn: 0,
            preview: None,
            targets: Cells::default(),
            focus: None,
            advice: None,
            label: String::new(),
            describe: &|_| String::new(),
        }
    }
}
