//! Finds daily runs, checks that each is won again, and reports their cost.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use stonestairs_core::dungeon::{Mode, Rules, Status};
use stonestairs_engine::dungeon::{Bot, daily};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// How many days
    #[arg(long, default_value_t = 365, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// The first, in days since 1970; the default is 1 January 2027
    #[arg(long, default_value_t = 20_819)]
    first: u32,
}

pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let bar = crate::progress::progress_bar(0, arguments.days as usize);
    let mut columns =
        ["runs played", "actions played", "milliseconds", "par"].map(|name| (name, vec![]));
    for day in (arguments.first..=u32::MAX).take(arguments.days as usize) {
        // The search asks whether to stop once an action, which makes a count of its work.
        let (actions, start) = (AtomicU64::new(0), Instant::now());
        let count = || actions.fetch_add(1, Ordering::Relaxed) == u64::MAX;
        let found = daily(Rules::newest(Mode::Adventure), day, &count);
        let (found, time) =
            (found.with_context(|| format!("day {day} has no daily"))?, start.elapsed());

        let mut run = found.start();
        Bot::LookAhead.play(&mut run);
        let end = run.replay().verify()?.scene();
        ensure!((end.status, end.score) == (Status::Won, found.par), "day {day} did not replay");

        let row =
            [found.tries.into(), actions.into_inner(), time.as_millis() as u64, found.par as u64];
        columns.iter_mut().zip(row).for_each(|(column, figure)| column.1.push(figure));
        bar.inc(1);
    }
    bar.finish_and_clear();
    println!(
        "{} dailies found and replayed to a win\n{:16}   least  median    mean    most",
        arguments.days, ""
    );
    for (name, mut figures) in columns {
        figures.sort_unstable();
        let (count, sum) = (figures.len(), figures.iter().sum::<u64>());
        let mean = sum as f64 / count as f64;
        println!(
            "{name:16}{:8}{:8}{mean:8.1}{:8}",
            figures[0],
            figures[count / 2],
            figures[count - 1]
        );
    }
    Ok(())
}
