//! Reports on the dungeon.

mod balance;
mod dailies;
mod outcome;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play the dungeon's bots over many seeds, and fail if the game is out of balance
    Balance(balance::Arguments),
    /// Find a run of daily dungeons, and report what they cost
    Dailies(dailies::Arguments),
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Balance(arguments) => balance::run(&arguments),
            Self::Dailies(arguments) => dailies::run(&arguments),
        }
    }
}
