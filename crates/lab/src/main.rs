//! Training, matches and balance reports. Nothing here ships.

mod adventure;
mod dungeon;
mod gomoku;
mod progress;
mod targets;

use anyhow::Result;
use clap::Parser;

/// Training, matches and balance reports.
#[derive(Parser)]
#[command(name = "cargo lab")]
#[allow(clippy::large_enum_variant, reason = "one is made, once")]
enum Command {
    #[command(flatten)]
    Dungeon(dungeon::Command),
    #[command(flatten)]
    Gomoku(gomoku::Command),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Dungeon(command) => command.run(),
        Command::Gomoku(command) => command.run(),
    }
}
