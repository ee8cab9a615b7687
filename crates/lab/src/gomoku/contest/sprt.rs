//! The sequential probability ratio test (SPRT), which ends a match as soon as its answer is known.
//!
//! An opening's two games are one sample with five possible scores. The log-likelihood ratio is the
//! usual normal approximation to the generalised test.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

use super::report::Outcome;

/// The chance of a wrong verdict, either way.
const ERROR: f64 = 0.05;
/// Pairs of each score that are counted besides the real ones, so that a few pairs with the same
/// score don't pass for certainty.
const PRIOR_PAIRS: f64 = 0.5;

/// Whether the first program is `high` Elo points ahead, and not just `low`.
#[derive(Clone, Copy)]
pub(super) struct Sprt {
    low: f64,
    high: f64,
}

/// How a test stands.
pub(super) struct Standing {
    test: Sprt,
    log_likelihood_ratio: f64,
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (low, high) = text.split_once(',').context("give two Elo figures, such as 0,10")?;
        let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
        ensure!(low < high, "the first figure must be the lower");
        Ok(Self { low, high })
    }
}

impl Sprt {
    /// An opening that has had only one of its games is left out.
    pub(super) fn standing(self, outcomes: &[Outcome]) -> Standing {
        let mut openings = BTreeMap::<usize, Vec<f64>>::new();
        for outcome in outcomes {
            openings.entry(outcome.number / 2).or_default().push(outcome.score);
        }
        let mut pairs = [PRIOR_PAIRS; 5];
        for scores in openings.values() {
            if let [first, second] = scores[..] {
                pairs[(2.0 * (first + second)) as usize] += 1.0;
            }
        }
        Standing { test: self, log_likelihood_ratio: self.log_likelihood_ratio(pairs) }
    }

    /// `pairs` counts those that scored 0, ½, 1, 1½ and 2.
    fn log_likelihood_ratio(self, pairs: [f64; 5]) -> f64 {
        let count: f64 = pairs.iter().sum();
        let mean_of = |figure: &dyn Fn(f64) -> f64| {
            let each = pairs.iter().zip(0..).map(|(pairs, it)| pairs * figure(f64::from(it) / 4.0));
            each.sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let [low, high] = [self.low, self.high].map(expected_score);
        count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }
}

fn expected_score(elo: f64) -> f64 {
    (1.0 + 10_f64.powf(-elo / 400.0)).recip()
}

fn bound() -> f64 {
    ((1.0 - ERROR) / ERROR).ln()
}

impl Standing {
    /// Whether the test has passed or failed, once it has done either.
    pub(super) fn verdict(&self) -> Option<bool> {
        (self.log_likelihood_ratio.abs() >= bound()).then_some(self.log_likelihood_ratio > 0.0)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Sprt { low, high }, ratio, bound) = (self.test, self.log_likelihood_ratio, bound());
        let verdict = match self.verdict() {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        write!(
            formatter,
            "SPRT [{low}, {high}]: LLR {ratio:.2} (-{bound:.2}, {bound:.2}), {verdict}"
        )
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn outcome(number: usize, score: f64) -> Outcome {
        Outcome { number, score, fault: None, usage: Default::default(), moves: Vec::new() }
    }

    /// How many of 200 tests pass, when the first program is truly `elo` ahead.
    fn passes(test: Sprt, elo: f64) -> usize {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut run = || {
            let mut pairs = [PRIOR_PAIRS; 5];
            loop {
                let wins = (0..2).filter(|_| random.random_bool(expected_score(elo))).count();
                pairs[2 * wins] += 1.0;
                let log_likelihood_ratio = test.log_likelihood_ratio(pairs);
                if let Some(verdict) = (Standing { test, log_likelihood_ratio }).verdict() {
                    return verdict;
                }
            }
        };
        (0..200).filter(|_| run()).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_at_either_figure() {
        let test = "0,50".parse().unwrap();
        assert!((2..=20).contains(&passes(test, 0.0)));
        assert!((180..=198).contains(&passes(test, 50.0)));
    }

    #[test]
    fn only_whole_pairs_count_and_a_few_decide_nothing() {
        let test: Sprt = "0,50".parse().unwrap();
        let verdict = |numbers: &mut dyn Iterator<Item = usize>| {
            test.standing(&numbers.map(|it| outcome(it, 1.0)).collect::<Vec<_>>()).verdict()
        };
        assert_eq!(verdict(&mut (0..6)), None);
        assert_eq!(verdict(&mut (0..40)), Some(true));
        assert_eq!(verdict(&mut (0..80).step_by(2)), None);
    }
}
