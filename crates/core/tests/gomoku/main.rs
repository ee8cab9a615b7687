//! Gomoku's rules and records, through the public interface.

mod classic;
mod fuzz;
mod properties;
mod records;
mod renju;
mod round_trip;
mod sgf;
mod support;
mod swap2;
