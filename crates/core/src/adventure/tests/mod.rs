//! Most tests are a drawn map, and what happens on it.

mod codes;
mod fight;
mod heroes;
mod monsters;
mod quoted;
mod random;
mod relics;
mod runs;
mod terrain;
mod turn;
