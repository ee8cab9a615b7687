//! What thinks ahead in Stones & Stairs.

pub mod coach;
pub mod dungeon;
pub mod gomoku;
