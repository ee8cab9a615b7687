//! Training and measuring the gomoku engine.

mod bench;
mod coach;
mod contest;
mod journal;
mod openings;
mod selfplay;
mod train;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Subcommand;
use stonestairs_engine::gomoku::lab::Network;

#[derive(Subcommand)]
pub(crate) enum Command {
    Selfplay(selfplay::Arguments),
    Train(train::Arguments),
    Openings(openings::Arguments),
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
            Self::Train(arguments) => arguments.run(),
            Self::Openings(arguments) => arguments.run(),
            Self::Ladder(arguments) => arguments.run(),
            Self::Puzzles(arguments) => arguments.run(),
            Self::Reviews(arguments) => arguments.run(),
            Self::Match(arguments) => arguments.run(),
            Self::Bench(arguments) => arguments.run(),
        }
    }
}

fn read_network(path: &Path) -> Result<Arc<Network>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let network = Network::from_bytes(&bytes)
        .with_context(|| format!("{} is not a weights file", path.display()))?;
    Ok(Arc::new(network))
}
