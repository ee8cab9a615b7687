//! Search for gomoku and renju.
