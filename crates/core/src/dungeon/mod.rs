//! The dungeon.
