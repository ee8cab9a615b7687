//! Gomoku's rules and records, through the public interface.

mod classic;
mod formats;
mod fuzz;
mod invariants;
mod limits;
mod properties;
mod records;
mod renju;
mod renlib;
mod round_trip;
mod sgf;
mod support;
mod swap2;
mod tournament;
mod tree;
