//! What the dungeon's reports share: seeds, figures, and the targets that they must meet.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use stonestairs_core::dungeon::Seed;

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Seeds {
    /// Seeds for each hero and bot
    #[arg(long = "seeds", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    pub first: u32,
}

impl Seeds {
    pub(crate) fn each(self) -> impl Iterator<Item = Seed> {
        (u64::from(self.first)..).take(self.count as usize).map(Seed::from)
    }
}

/// The figures that have missed their targets.
#[derive(Default)]
pub(crate) struct Report {
    misses: Vec<String>,
}

impl Report {
    pub(crate) fn check(&mut self, what: String, figure: f64, target: &RangeInclusive<f64>) {
        if !target.contains(&figure) {
            self.misses.push(format!("{what} is {figure:.1}, outside {target:?}"));
        }
    }

    pub(crate) fn finish(self) -> Result<()> {
        ensure!(self.misses.is_empty(), "out of balance:\n{}", self.misses.join("\n"));
        Ok(())
    }
}

pub(crate) fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    let (hits, count) = cases.fold((0, 0), |(hits, count), hit| (hits + u32::from(hit), count + 1));
    100.0 * f64::from(hits) / f64::from(count)
}

/// A row for each named list of figures.
pub(crate) fn print_spread<'a>(rows: impl IntoIterator<Item = (&'a str, Vec<u64>)>) {
    println!("{:24}   least  median    mean    most", "");
    for (name, mut figures) in rows {
        figures.sort_unstable();
        let count = figures.len();
        let mean = figures.iter().sum::<u64>() as f64 / count as f64;
        let (least, median, most) = (figures[0], figures[count / 2], figures[count - 1]);
        println!("{name:24}{least:8}{median:8}{mean:8.1}{most:8}");
    }
}
