//! Look-ahead for the dungeon.
