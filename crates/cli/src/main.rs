//! `stonestairs`: both games in a terminal, and commands for scripts.

mod bounded;
mod dungeon;
mod gomoku;
mod lines;
mod terminal;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Stones & Stairs: a dungeon and gomoku. With no command, play both in this terminal
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    terminal: terminal::Options,
}

#[derive(Subcommand)]
enum Command {
    /// The dungeon, for scripts
    #[command(subcommand)]
    Dungeon(dungeon::Command),
    /// Gomoku and renju, for scripts
    #[command(subcommand)]
    Gomoku(gomoku::Command),
}

fn run(arguments: Arguments) -> Result<()> {
    match arguments.command {
        Some(Command::Dungeon(command)) => command.run(),
        Some(Command::Gomoku(command)) => command.run(),
        None => arguments.terminal.run(),
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Err(error) if !reader_has_left(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As when the output is piped into `head`, which is no failure.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
