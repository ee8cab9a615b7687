//! A game's result, and what a match's results add up to.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Point;

use super::player::{Entrant, Fault};

/// One program's use of time in one game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Usage {
    pub(super) moves: u32,
    pub(super) milliseconds: f64,
    pub(super) processor_milliseconds: f64,
    pub(super) slowest: f64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    /// Games `2n` and `2n + 1` have opening `n`. The first program is Black in the even one.
    pub(super) number: usize,
    /// For the first program: 1, ½ or 0.
    pub(super) score: f64,
    /// The loser's.
    pub(super) fault: Option<Fault>,
    pub(super) usage: [Usage; 2],
    pub(super) moves: Vec<Point>,
}

pub(super) struct Report<'a>(pub(super) &'a [Entrant; 2], pub(super) &'a [Outcome]);

/// The first program's mean score and its 95% margin. An opening's two games count as one sample,
/// since they are not independent.
pub(super) fn score(outcomes: &[Outcome]) -> (f64, f64) {
    let mean =
        outcomes.iter().map(|outcome| outcome.score).sum::<f64>() / outcomes.len().max(1) as f64;
    let mut surplus = BTreeMap::<usize, f64>::new();
    for outcome in outcomes {
        *surplus.entry(outcome.number / 2).or_default() += outcome.score - mean;
    }
    let squares: f64 = surplus.values().map(|surplus| surplus * surplus).sum();
    (mean, 1.96 * squares.sqrt() / outcomes.len().max(1) as f64)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(entrants, outcomes) = self;
        let count = |score: f64| outcomes.iter().filter(|outcome| outcome.score == score).count();
        let (mean, margin) = score(outcomes);
        writeln!(
            formatter,
            "{} games: +{} ={} -{}, {:.1}% ± {:.1} (95%), {:+.0} Elo",
            outcomes.len(),
            count(1.0),
            count(0.5),
            count(0.0),
            100.0 * mean,
            100.0 * margin,
            400.0 * (mean / (1.0 - mean)).log10()
        )?;
        for (seat, entrant) in entrants.iter().enumerate() {
            let usage = || outcomes.iter().map(|outcome| outcome.usage[seat]);
            let moves = f64::from(usage().map(|usage| usage.moves).sum::<u32>().max(1));
            let lost = || outcomes.iter().filter(|outcome| outcome.score == seat as f64);
            let faults = |fault| lost().filter(|outcome| outcome.fault == Some(fault)).count();
            writeln!(
                formatter,
                "{}: {:.1} ms a move ({:.1} on the processor, slowest {:.0}); {} crashes, {} illegal moves, {} losses on time",
                entrant.command,
                usage().map(|usage| usage.milliseconds).sum::<f64>() / moves,
                usage().map(|usage| usage.processor_milliseconds).sum::<f64>() / moves,
                usage().map(|usage| usage.slowest).fold(0.0, f64::max),
                faults(Fault::Crash),
                faults(Fault::IllegalMove),
                faults(Fault::Time),
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn margin(scores: &[f64]) -> (f64, f64) {
        let outcome = |(number, &score)| Outcome {
            number,
            score,
            fault: None,
            usage: Default::default(),
            moves: Vec::new(),
        };
        score(&scores.iter().enumerate().map(outcome).collect::<Vec<_>>())
    }

    #[test]
    fn the_margin_is_taken_over_openings() {
        assert_eq!(margin(&[1.0, 0.0, 0.0, 1.0]), (0.5, 0.0));
        assert_eq!(margin(&[1.0, 1.0, 0.0, 0.0].repeat(2)), (0.5, 0.49));
    }
}
