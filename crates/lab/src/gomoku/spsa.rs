//! Tunes the search by simultaneous perturbation stochastic approximation (SPSA).
//!
//! Each step nudges every parameter up or down at random. The nudged engine plays its opposite on a
//! few openings, from both sides, and the parameters move a little towards the winner's.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use stonestairs_core::gomoku::{Game, Rule, Status, Stone};
use stonestairs_engine::gomoku::lab::{self, Tuning};
use stonestairs_engine::gomoku::{Engine, Limits, Score};

use super::journal::Journal;
use super::openings::{is_even, random_opening};

/// A nudge is this share of a parameter's starting value, and at least `LEAST_NUDGE`.
const NUDGE: f64 = 0.3;
const LEAST_NUDGE: f64 = 2.0;
const PAIRS_A_STEP: u64 = 8;
/// A game this long counts as drawn.
const LONGEST_GAME: usize = 90;

type Parameters = BTreeMap<String, f64>;

/// Tune the search's parameters by self-play, and print them for `search/tuning.rs`.
#[derive(Args)]
pub(crate) struct Arguments {
    /// Each step's parameters are added to this file, and a stopped run goes on from it.
    results: PathBuf,
    /// Each has 16 games.
    #[arg(long, default_value_t = 500)]
    steps: usize,
    /// The budget of a move.
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// How many nudges the parameters move for one game's lead, at first. It falls to a third.
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
}

impl Arguments {
    pub(super) fn run(self) -> Result<()> {
        let start: Parameters = serde_json::from_value(serde_json::to_value(Tuning::LARGE)?)?;
        let (mut journal, mut done) = Journal::open::<Parameters>(&self.results)?;
        let mut parameters = done.last().unwrap_or(&start).clone();
        let bar = crate::progress::progress_bar(done.len(), self.steps);
        for step in done.len()..self.steps {
            let pairs = (0..PAIRS_A_STEP).into_par_iter().map(|pair| {
                let random = &mut ChaCha8Rng::seed_from_u64(step as u64 * PAIRS_A_STEP + pair);
                let nudges = nudges(&start, random);
                let tunings = [
                    tuning(&moved(&parameters, &nudges, 1.0))?,
                    tuning(&moved(&parameters, &nudges, -1.0))?,
                ];
                Ok((nudges, self.lead(tunings, random)?))
            });
            let rate = self.rate / (1.0 + 2.0 * step as f64 / self.steps as f64);
            for (nudges, lead) in pairs.collect::<Result<Vec<_>>>()? {
                parameters = moved(&parameters, &nudges, rate * lead);
            }
            journal.append(&parameters)?;
            done.push(parameters.clone());
            bar.inc(1);
        }
        bar.finish_and_clear();
        println!("{:#?}", tuning(&mean(&done[done.len() / 2..]))?);
        Ok(())
    }

    /// The first tuning's wins less its losses, on one opening from both sides.
    fn lead(&self, [first, second]: [Tuning; 2], random: &mut ChaCha8Rng) -> Result<f64> {
        let empty = Game::new(Rule::ALL[random.random_range(0..Rule::ALL.len())], 15)?;
        let mut engine = Engine::new();
        let opening = loop {
            let game = random_opening(&mut engine, empty.clone(), 2..=7, random, 0);
            if is_even(&mut engine, &game, self.nodes, 120) {
                break game;
            }
        };
        Ok(self.blacks_lead([first, second], opening.clone())?
            - self.blacks_lead([second, first], opening)?)
    }

    fn blacks_lead(&self, tunings: [Tuning; 2], mut game: Game) -> Result<f64> {
        let mut engines = tunings.map(lab::tuned_engine);
        while !game.is_over() && game.moves().len() < LONGEST_GAME {
            let side = game.side();
            let engine = &mut engines[usize::from(side == Stone::White)];
            let Some(line) = engine.search(&game, &Limits::nodes(self.nodes)).lines.pop() else {
                break;
            };
            match line.score {
                Score::Win(_) => game.resign(!side)?,
                Score::Loss(_) => game.resign(side)?,
                Score::Estimate(_) => game.play(line.moves[0])?,
            }
        }
        Ok(match game.status() {
            Status::Won(Stone::Black) => 1.0,
            Status::Won(Stone::White) => -1.0,
            _ => 0.0,
        })
    }
}

fn nudges(start: &Parameters, random: &mut ChaCha8Rng) -> Vec<f64> {
    let sizes = start.values().map(|value| (NUDGE * value).max(LEAST_NUDGE));
    sizes.map(|size| if random.random() { size } else { -size }).collect()
}

/// No parameter is below 1, since some are depths, counts and widths.
fn moved(parameters: &Parameters, nudges: &[f64], times: f64) -> Parameters {
    let pairs = parameters.iter().zip(nudges);
    pairs.map(|((name, value), nudge)| (name.clone(), (value + times * nudge).max(1.0))).collect()
}

/// The parameters wander from step to step, and their mean wanders much less.
fn mean(steps: &[Parameters]) -> Parameters {
    let mut mean = Parameters::new();
    for (name, value) in steps.iter().flatten() {
        *mean.entry(name.clone()).or_default() += value / steps.len() as f64;
    }
    mean
}

fn tuning(parameters: &Parameters) -> Result<Tuning> {
    let whole =
        parameters.iter().map(|(name, value)| (name.clone(), (value.round() as i32).into()));
    Ok(serde_json::from_value(serde_json::Value::Object(whole.collect()))?)
}
