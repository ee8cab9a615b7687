//! Finds daily runs, checks that each is won again, and reports their cost.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use stonestairs_core::dungeon::{Mode, Rules, Status};
use stonestairs_engine::dungeon::{Bot, daily};

use crate::targets::print_spread;

pub(super) fn run(days: &[u32]) -> Result<()> {
    let bar = crate::progress::progress_bar(0, days.len());
    let mut columns =
        ["runs played", "actions played", "milliseconds", "par"].map(|name| (name, vec![]));
    for &day in days {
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
    println!("{} dailies found and replayed to a win", days.len());
    print_spread(columns);
    Ok(())
}
