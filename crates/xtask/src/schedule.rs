//! Runs stages in two queues side by side, since many of them keep only one core busy.

use std::fs::{self, File};
use std::io;
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::output::{self, show};
use crate::stages::Stage;
use crate::workspace::Workspace;

struct Outcome {
    stage: Stage,
    has_failed: bool,
    /// For the summary.
    line: String,
}

/// Runs every stage, even after one fails, and ends with how each went.
pub(crate) fn run(workspace: &Workspace, stages: &[Stage], skipped: &[Stage]) -> Result<()> {
    let start = Instant::now();
    let (skipped, wanted): (Vec<Stage>, Vec<_>) =
        stages.iter().partition(|it| skipped.contains(it));
    let (second, first): (Vec<Stage>, Vec<_>) =
        wanted.iter().partition(|it| it.is_in_second_queue());
    let mut outcomes = match first.is_empty() || second.is_empty() {
        true => one_by_one(workspace, &wanted),
        false => side_by_side(workspace, &first, &second)?,
    };
    outcomes.sort_by_key(|outcome| outcome.stage as usize);

    show("");
    outcomes.iter().for_each(|outcome| show(&outcome.line));
    skipped.iter().for_each(|stage| show(&format!("{:<13} skipped on request", stage.name())));
    show(&format!("{:<13} {:>6.1} s", "in all", start.elapsed().as_secs_f32()));
    let failed: Vec<_> =
        outcomes.iter().filter(|it| it.has_failed).map(|it| it.stage.name()).collect();
    ensure!(
        failed.is_empty(),
        "to run the failed stages again: cargo xtask test {}",
        failed.join(" ")
    );
    Ok(())
}

/// The second queue's output is shown once both have ended.
fn side_by_side(workspace: &Workspace, first: &[Stage], second: &[Stage]) -> Result<Vec<Outcome>> {
    // Now, so that no stage reads the assets while they are rewritten. If this fails, so do the
    // stages that need them, and the others still run.
    let _ = workspace.generate_assets();
    fs::create_dir_all(&workspace.target)?;
    let path = workspace.target.join("second-queue.log");
    let log = File::create(&path)?;
    let outcomes = thread::scope(|scope| {
        let others = scope.spawn(|| {
            output::divert(log);
            one_by_one(workspace, second)
        });
        let mut outcomes = one_by_one(workspace, first);
        show(&format!("\nWaiting for the other stages, which write to {}", path.display()));
        outcomes.extend(others.join().expect("no stage panics"));
        outcomes
    });
    io::copy(&mut File::open(path)?, &mut io::stderr())?;
    Ok(outcomes)
}

fn one_by_one(workspace: &Workspace, stages: &[Stage]) -> Vec<Outcome> {
    let run = |&stage: &Stage| {
        let (name, start) = (stage.name(), Instant::now());
        show(&format!("\n== {name}"));
        let error = stage.run(workspace).err();
        let verdict = error.as_ref().map_or("ok".into(), |error| format!("FAILED: {error:#}"));
        let line = format!("{name:<13} {:>6.1} s  {verdict}", start.elapsed().as_secs_f32());
        show(&format!("== {line}"));
        Outcome { stage, has_failed: error.is_some(), line }
    };
    stages.iter().map(run).collect()
}
