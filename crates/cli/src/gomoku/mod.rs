//! `stonestairs gomoku …`

mod convert;
mod judge;
mod position;
mod review;
mod solve;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// For each position on standard input, say who has won and what is forbidden to Black
    Judge(position::PositionArgs),
    /// For each position on standard input, find a forced win for the side to move
    Solve(solve::SolveArgs),
    /// For each game on standard input, grade its moves and say where it turned
    Review(position::PositionArgs),
    /// Print a game record in another format
    Convert(convert::ConvertArgs),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Judge(arguments) => judge::run(&arguments),
            Self::Solve(arguments) => solve::run(&arguments),
            Self::Review(arguments) => review::run(&arguments),
            Self::Convert(arguments) => convert::run(&arguments),
        }
    }
}
