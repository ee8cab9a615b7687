//! A player's strength on the Elo scale, by Glickman's Glicko system.

use std::f64::consts::{LN_10, PI};

use serde::{Deserialize, Serialize};

use super::Outcome;

/// Natural-log odds for each Elo point.
const SCALE: f64 = LN_10 / 400.0;
const FIRST_DEVIATION: f64 = 300.0;
/// Keeps a rating moving, by about 14 points for an even game, since a learner goes on improving.
const LEAST_DEVIATION: f64 = 70.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// How far an opponent's or a puzzle's stated rating may be from the truth.
const OPPONENT_DEVIATION: f64 = 60.0;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 4000.0;
/// As many past values as a chart can show.
const MOST_HISTORY: usize = 100;

/// A rating that moves fast while little is known of the player, and then settles.
///
/// ```
/// use stonestairs_engine::coach::{Outcome, Rating};
///
/// let mut rating = Rating::new(1000);
/// assert_eq!(rating.record(1000, Outcome::Won), 148);
/// assert_eq!(rating.history(), [1000, 1148]);
/// assert!(rating.is_provisional());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    value: u16,
    deviation: u16,
    results: u32,
    /// The values before each of the latest results, oldest first.
    past: Vec<u16>,
}

impl Rating {
    /// A newcomer's rating.
    pub fn new(value: u16) -> Self {
        Self { value, deviation: FIRST_DEVIATION as u16, results: 0, past: Vec::new() }
    }

    /// In Elo points.
    pub fn value(&self) -> u16 {
        self.value
    }

    /// How many results have been recorded.
    pub fn results(&self) -> u32 {
        self.results
    }

    /// Whether it rests on too few results to be trusted: about ten even ones settle it.
    pub fn is_provisional(&self) -> bool {
        f64::from(self.deviation) > PROVISIONAL_DEVIATION
    }

    /// The latest values, oldest first and ending with the present one.
    pub fn history(&self) -> Vec<u16> {
        self.past.iter().copied().chain([self.value]).collect()
    }

    /// Takes in a result against `opponent`, and gives the change in points.
    ///
    /// An advantage of the player's, such as moving first, is taken off `opponent` by the caller.
    pub fn record(&mut self, opponent: i32, outcome: Outcome) -> i32 {
        let score = match outcome {
            Outcome::Won => 1.0,
            Outcome::Drawn => 0.5,
            Outcome::Lost => 0.0,
        };
        let (value, deviation) = (f64::from(self.value), f64::from(self.deviation));
        let trust = (1.0 + 3.0 * (SCALE * OPPONENT_DEVIATION / PI).powi(2)).sqrt().recip();
        let expected = (1.0 + (SCALE * trust * (f64::from(opponent) - value)).exp()).recip();
        let information = (SCALE * trust).powi(2) * expected * (1.0 - expected);
        let variance = (deviation.powi(-2) + information).recip();
        let before = self.value;
        let moved = value + SCALE * trust * variance * (score - expected);
        self.value = moved.clamp(LOWEST, HIGHEST).round() as u16;
        self.deviation = variance.sqrt().max(LEAST_DEVIATION) as u16;
        self.results = self.results.saturating_add(1);
        self.past.push(before);
        self.past.drain(..self.past.len().saturating_sub(MOST_HISTORY));
        i32::from(self.value) - i32::from(before)
    }
}
