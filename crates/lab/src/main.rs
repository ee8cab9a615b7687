//! Training, matches and balance reports. Nothing here ships.

mod gomoku;

use anyhow::Result;
use clap::Parser;

/// Training, matches and balance reports.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    #[command(flatten)]
    Gomoku(gomoku::Command),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Gomoku(command) => command.run(),
    }
}
