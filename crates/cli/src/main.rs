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
use stonestairs_core::gomoku::record::one_line;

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

/// A complaint about the arguments quotes them, so it is made about harmless copies.
fn parse() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let harmless = std::env::args_os().map(|word| one_line(&word.to_string_lossy()));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    match run(parse()) {
        Err(error) if !reader_has_left(&error) => {
            // It may quote a file's name, which must not steer the terminal.
            eprintln!("error: {}", one_line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As when the output is piped into `head`, which is no failure.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
