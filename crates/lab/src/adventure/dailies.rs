//! Finds daily runs, checks that each replays to a win, and searches each of their floors for a
//! flawless line. It reports what both cost.

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use stonestairs_core::adventure::{Action, Phase, Replay, Run, State, figures};
use stonestairs_engine::adventure::{daily, flawless};

use crate::targets::{percent, print_spread};

pub(crate) fn run(days: &[u32]) -> Result<()> {
    let bar = crate::progress::progress_bar(0, days.len());
    let (mut tries, mut times, mut pars) = (Vec::new(), Vec::new(), Vec::new());
    let (mut searches, mut proven) = (Vec::new(), Vec::new());
    for &day in days {
        let start = ThreadTime::now();
        let found = daily(day, &|| false).with_context(|| format!("day {day} has no daily"))?;
        times.push(start.elapsed().as_millis() as u64);
        let run = found.run.replay().code().parse::<Replay>()?.verify()?;
        ensure!(run.state().phase() == Phase::Won, "day {day} did not replay to a win");
        tries.push(found.tries.into());
        pars.push(run.state().score().into());

        for state in arrivals(&run)? {
            let start = ThreadTime::now();
            let line = flawless(&state, &|| false);
            searches.push(start.elapsed().as_millis() as u64);
            proven.push((state.floor(), line.is_some()));
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    println!("{} dailies found and replayed to a win", days.len());
    print_spread([
        ("runs played", tries),
        ("CPU ms a daily", times),
        ("par", pars),
        ("CPU ms a flawless search", searches),
    ]);
    println!("floors with a flawless line: {:.1}%", percent(proven.iter().map(|it| it.1)));
    for floor in 1..=figures::FLOORS {
        print!(
            "  {floor}: {:.0}",
            percent(proven.iter().filter(|it| it.0 == floor).map(|it| it.1))
        );
    }
    println!();
    Ok(())
}

/// Each floor of a run, as the hero arrived on it.
fn arrivals(run: &Run) -> Result<Vec<State>> {
    let mut past = Run::new(run.setup());
    let mut states = vec![past.state().clone()];
    for &action in run.history() {
        past.apply(action)?;
        if matches!(action, Action::Descend(_)) {
            states.push(past.state().clone());
        }
    }
    Ok(states)
}
