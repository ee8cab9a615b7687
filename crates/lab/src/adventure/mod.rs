//! Reports on version 2 of Adventure's rules.

pub(crate) mod balance;
pub(crate) mod dailies;
mod estimate;
mod outcome;
mod relics;
