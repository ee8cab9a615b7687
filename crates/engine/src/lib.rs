//! What thinks ahead in Stones & Stairs.

pub mod dungeon;
pub mod gomoku;
