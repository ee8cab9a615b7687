//! Turns games into positions with targets.

use std::ops::Range;

use anyhow::{Context, Result};
use stonestairs_core::gomoku::Game;
use stonestairs_engine::gomoku::lab::{Input, Inputs};

use crate::gomoku::selfplay::Record;

pub(super) struct Sample {
    inputs: Range<usize>,
    pub(super) side: usize,
    /// The chance that the side to move wins.
    pub(super) value: f32,
    /// Where the best move is among the inputs, unless every move loses.
    pub(super) best: Option<usize>,
}

#[derive(Default)]
pub(super) struct Samples {
    pub(super) list: Vec<Sample>,
    inputs: Vec<Input>,
}

impl Samples {
    pub(super) fn new(records: &[Record], hindsight: f32) -> Result<Self> {
        let mut samples = Self::default();
        for record in records {
            samples.add(record, hindsight).context("the data holds an illegal game")?;
        }
        Ok(samples)
    }

    pub(super) fn inputs(&self, sample: &Sample) -> &[Input] {
        &self.inputs[sample.inputs.clone()]
    }

    fn add(&mut self, record: &Record, hindsight: f32) -> Result<()> {
        let mut game = Game::new(record.rule, record.size)?;
        let mut board = Inputs::new(record.rule, record.size);
        for &point in &record.opening {
            game.play(point)?;
            board.play(point);
        }
        for (&(played, best, chance), value) in record.turns.iter().zip(targets(record, hindsight))
        {
            if board.is_evaluated() {
                let (start, mut place) = (self.inputs.len(), None);
                for (point, input) in board.points() {
                    if point == best && input.offsets.is_some() && chance > 0 {
                        place = Some(self.inputs.len() - start);
                    }
                    self.inputs.push(input);
                }
                self.list.push(Sample {
                    inputs: start..self.inputs.len(),
                    side: game.moves().len() % 2,
                    value,
                    best: place,
                });
            }
            game.play(played)?;
            board.play(played);
        }
        Ok(())
    }
}

/// Each search's chance, blended with those that followed and so in the end with the result.
fn targets(record: &Record, hindsight: f32) -> Vec<f32> {
    let mut next = None;
    let backwards = record.turns.iter().rev().map(|&(played, best, chance)| {
        let own = f32::from(chance) / 1000.0;
        // A proof needs no hindsight, and what followed a random move says nothing.
        let later = next.filter(|_| played == best && (1..1000).contains(&chance));
        *next.insert(later.map_or(own, |later: f32| own + hindsight * (1.0 - later - own)))
    });
    let mut targets: Vec<_> = backwards.collect();
    targets.reverse();
    targets
}
