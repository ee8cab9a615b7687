//! Gomoku and renju.
