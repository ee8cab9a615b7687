//! `stonestairs`: both games in a terminal, and commands for scripts.

mod lines;

fn main() {}
