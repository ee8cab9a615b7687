//! The rules of Stones & Stairs. Nothing here does I/O, reads a clock or uses a float, so the same
//! seed and actions give the same state on every target.

pub mod adventure;
pub mod dungeon;
pub mod gomoku;
