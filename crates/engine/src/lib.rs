//! What thinks ahead in Stones & Stairs.

pub mod adventure;
pub mod coach;
pub mod dungeon;
pub mod gomoku;
