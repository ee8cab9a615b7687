//! Fits the network to self-play data.

mod model;
mod optimiser;
mod prior;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::Rule;

use super::journal;
use super::selfplay::{Record, VERSION};
use model::{Losses, Pass, Weights};
use optimiser::Optimiser;
use samples::Samples;

const BATCH: usize = 256;
/// Positions are shuffled within so many games, which keeps memory flat however much data there is.
const GAMES_AT_ONCE: usize = 1000;

/// Train the evaluation on self-play data. With no data, write the untrained starting weights.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Files from `selfplay`.
    data: Vec<PathBuf>,
    /// The weights file to write. It is replaced after every epoch.
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from, such as those of a run that was stopped.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The learning rate at the start. It falls to zero by the end.
    #[arg(long, default_value_t = 0.008)]
    rate: f32,
    /// How much of a position's target comes from the rest of its game, not from its own search.
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
    /// How much the value counts against the policy.
    #[arg(long, default_value_t = 3.0)]
    value_weight: f32,
    /// How strongly a pattern is drawn towards its relatives.
    #[arg(long, default_value_t = 0.4)]
    decay: f32,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let (mut games, mut held_out) = (Vec::new(), Vec::new());
        for path in &self.data {
            for (index, record) in journal::read::<Record>(path)?.into_iter().enumerate() {
                ensure!(
                    record.version == VERSION,
                    "{} has data of version {}",
                    path.display(),
                    record.version
                );
                if index % 40 == 39 { &mut held_out } else { &mut games }.push(record);
            }
        }
        let start = match &self.from {
            Some(path) => Weights::from_file(&fs::read(path)?)
                .with_context(|| format!("{} is not a weights file", path.display()))?,
            None => prior::weights(&mut random),
        };
        // Only renju treats the colours differently.
        let is_symmetric = games.iter().all(|record| record.rule != Rule::Renju);
        let mut optimiser = Optimiser::new(start, is_symmetric, self.decay);
        let held_out = Samples::new(&held_out, self.hindsight)?;
        let mut pass = Pass::new(self.value_weight);
        let bar = crate::progress::progress_bar(0, self.epochs * games.len());
        for epoch in 0..if games.is_empty() { 0 } else { self.epochs } {
            games.shuffle(&mut random);
            let mut losses = Losses::default();
            for (index, chunk) in games.chunks(GAMES_AT_ONCE).enumerate() {
                let mut samples = Samples::new(chunk, self.hindsight)?;
                samples.list.shuffle(&mut random);
                let batches = samples.list.len().div_ceil(BATCH) as f32;
                for (number, batch) in samples.list.chunks(BATCH).enumerate() {
                    for sample in batch {
                        pass.forward(
                            &optimiser.weights,
                            sample,
                            samples.inputs(sample),
                            &mut losses,
                        );
                        pass.backward(
                            &optimiser.weights,
                            sample,
                            samples.inputs(sample),
                            &mut optimiser.gradients,
                        );
                    }
                    let seen = (epoch * games.len() + index * GAMES_AT_ONCE) as f32
                        + chunk.len() as f32 * number as f32 / batches;
                    optimiser.step(self.rate * (1.0 - seen / (self.epochs * games.len()) as f32));
                }
                bar.inc(chunk.len() as u64);
            }
            let mut unseen = Losses::default();
            for sample in &held_out.list {
                pass.forward(&optimiser.weights, sample, held_out.inputs(sample), &mut unseen);
            }
            bar.suspend(|| println!("epoch {}: {losses}; held out: {unseen}", epoch + 1));
            save(&optimiser.weights, &self.out)?;
        }
        save(&optimiser.weights, &self.out)
    }
}

fn save(weights: &Weights, path: &Path) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = fs::write(&partial, weights.to_file()).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
