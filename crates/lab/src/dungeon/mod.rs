//! Reports on the dungeon: here for version 1 of its rules, and in `adventure` for version 2.

mod balance;
mod dailies;
mod outcome;

use anyhow::Result;
use clap::Subcommand;

use crate::adventure;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play the dungeon's bots over many seeds, and fail if the game is out of balance
    Balance {
        #[command(flatten)]
        rules: Rules,
        #[command(flatten)]
        arguments: adventure::balance::Arguments,
    },
    /// Find a run of daily dungeons, and report what they cost
    Dailies {
        #[command(flatten)]
        rules: Rules,
        /// How many days
        #[arg(long, default_value_t = 365, value_parser = clap::value_parser!(u32).range(1..))]
        days: u32,
        /// The first, in days since 1970; the default is 1 January 2027
        #[arg(long, default_value_t = 20_819)]
        first: u32,
    },
}

#[derive(clap::Args)]
pub(crate) struct Rules {
    /// The version of Adventure's rules. The balance report of 1 also covers Classic
    #[arg(long = "rules", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=2))]
    version: u8,
}

impl Command {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Balance { rules: Rules { version: 1 }, arguments } => {
                balance::run(&arguments.seeds)
            }
            Self::Balance { arguments, .. } => adventure::balance::run(&arguments),
            Self::Dailies { rules, days, first } => {
                let days: Vec<u32> = (first..=u32::MAX).take(days as usize).collect();
                if rules.version == 1 {
                    dailies::run(&days)
                } else {
                    adventure::dailies::run(&days)
                }
            }
        }
    }
}
