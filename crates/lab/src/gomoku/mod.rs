//! Training and measuring the gomoku engine.

mod bench;
mod book;
mod coach;
mod contest;
mod journal;
mod openings;
mod spsa;
mod training;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    Selfplay(training::selfplay::Arguments),
    Guided(training::guided::Arguments),
    Samples(training::samples::Arguments),
    /// For the trainer: print what each line pattern is made of, and those of the empty board.
    Patterns,
    Openings(openings::Arguments),
    Book(book::Arguments),
    Spsa(spsa::Arguments),
    Ladder(coach::ladder::Arguments),
    Puzzles(coach::puzzles::Arguments),
    Reviews(coach::reviews::Arguments),
    Match(contest::Arguments),
    Bench(bench::Arguments),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Selfplay(arguments) => arguments.run(),
            Self::Guided(arguments) => arguments.run(),
            Self::Samples(arguments) => arguments.run(),
            Self::Patterns => training::print_patterns(),
            Self::Openings(arguments) => arguments.run(),
            Self::Book(arguments) => arguments.run(),
            Self::Spsa(arguments) => arguments.run(),
            Self::Ladder(arguments) => arguments.run(),
            Self::Puzzles(arguments) => arguments.run(),
            Self::Reviews(arguments) => arguments.run(),
            Self::Match(arguments) => arguments.run(),
            Self::Bench(arguments) => arguments.run(),
        }
    }
}
