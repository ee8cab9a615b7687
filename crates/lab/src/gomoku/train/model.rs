//! The engine's network in floating point, forwards and backwards.

use std::fmt;

use stonestairs_engine::gomoku::lab::{CHANNELS, HIDDEN, Input, Network, OFFSETS, PATTERNS};

use super::samples::Sample;

pub(super) type Vector = [f32; CHANNELS];

/// The pool is a sum over the whole board, and is scaled down to the size of the other inputs.
const POOL_SCALE: f32 = 1.0 / 16.0;
/// The engine's integers count in these fractions.
const COARSE: f32 = 64.0;
const BIAS: f32 = 256.0;
const FINE: f32 = 1024.0;

#[derive(Clone)]
pub(super) struct Head {
    pub(super) hidden: [[f32; HIDDEN]; CHANNELS],
    pub(super) hidden_biases: [f32; HIDDEN],
    pub(super) policy: [Vector; HIDDEN],
    pub(super) policy_biases: Vector,
    pub(super) value: [f32; HIDDEN],
    pub(super) value_bias: [f32; 1],
    offsets: [[f32; OFFSETS]; 2],
}

impl Head {
    pub(super) const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; CHANNELS],
        hidden_biases: [0.0; HIDDEN],
        policy: [[0.0; CHANNELS]; HIDDEN],
        policy_biases: [0.0; CHANNELS],
        value: [0.0; HIDDEN],
        value_bias: [0.0],
        offsets: [[0.0; OFFSETS]; 2],
    };

    /// Every part in the order of the file, with its scale there.
    pub(super) fn parts(&mut self) -> [(&mut [f32], f32); 7] {
        [
            (self.hidden.as_flattened_mut(), FINE),
            (&mut self.hidden_biases, BIAS),
            (self.policy.as_flattened_mut(), FINE),
            (&mut self.policy_biases, BIAS),
            (&mut self.value, FINE),
            (&mut self.value_bias, BIAS),
            (self.offsets.as_flattened_mut(), COARSE),
        ]
    }

    /// The head that does for the other colour what this one does for its own.
    pub(super) fn twin(&self) -> Self {
        let mut twin = Self {
            policy: self.policy.map(|row| twin(&row)),
            policy_biases: twin(&self.policy_biases),
            ..*self
        };
        twin.hidden.rotate_left(CHANNELS / 2);
        twin
    }
}

/// A vector with the colours exchanged: each half of the channels does for one what the other does
/// for the other.
pub(super) fn twin(vector: &Vector) -> Vector {
    std::array::from_fn(|channel| vector[(channel + CHANNELS / 2) % CHANNELS])
}

#[derive(Clone)]
pub(super) struct Weights {
    pub(super) patterns: Vec<Vector>,
    pub(super) heads: [Head; 2],
}

impl Weights {
    pub(super) fn zero() -> Self {
        Self { patterns: vec![[0.0; CHANNELS]; PATTERNS], heads: [Head::ZERO; 2] }
    }

    fn numbers(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        let parts = [(self.patterns.as_flattened_mut(), COARSE)]
            .into_iter()
            .chain(self.heads.iter_mut().flat_map(Head::parts));
        parts.flat_map(|(part, scale)| part.iter_mut().map(move |number| (number, scale)))
    }

    pub(super) fn to_file(&self) -> Vec<u8> {
        Network::file(
            self.clone().numbers().map(|(number, scale)| (*number * scale).round() as i16),
        )
    }

    pub(super) fn from_file(bytes: &[u8]) -> Option<Self> {
        Network::from_bytes(bytes)?;
        let mut weights = Self::zero();
        let stored = bytes[Network::file([]).len()..].as_chunks().0;
        for ((number, scale), &stored) in weights.numbers().zip(stored) {
            *number = f32::from(i16::from_le_bytes(stored)) / scale;
        }
        Some(weights)
    }
}

#[derive(Default)]
pub(super) struct Losses {
    positions: f64,
    value: f64,
    moves: f64,
    policy: f64,
    hits: f64,
}

impl fmt::Display for Losses {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { positions, value, moves, policy, hits } = self;
        let (value, policy, hits) =
            (value / positions.max(1.0), policy / moves.max(1.0), 100.0 * hits / moves.max(1.0));
        write!(
            formatter,
            "{positions} positions, value {value:.4}, policy {policy:.3} ({hits:.1}% first)"
        )
    }
}

/// What the forward pass over one position leaves for the backward one.
pub(super) struct Pass {
    value_weight: f32,
    points: Vec<Vector>,
    pool: Vector,
    hidden: [f32; HIDDEN],
    wanted: Vector,
    pub(super) chance: f32,
    probabilities: Vec<f32>,
}

impl Pass {
    pub(super) fn new(value_weight: f32) -> Self {
        let zero = [0.0; CHANNELS];
        Self {
            value_weight,
            points: Vec::new(),
            pool: zero,
            hidden: [0.0; HIDDEN],
            wanted: zero,
            chance: 0.0,
            probabilities: Vec::new(),
        }
    }

    pub(super) fn forward(
        &mut self,
        weights: &Weights,
        sample: &Sample,
        inputs: &[Input],
        losses: &mut Losses,
    ) {
        let head = &weights.heads[sample.side];
        let mut pool = [0.0; CHANNELS];
        self.points.resize(inputs.len(), pool);
        for (point, input) in self.points.iter_mut().zip(inputs) {
            let [first, second, third, fourth] =
                input.patterns.map(|pattern| &weights.patterns[usize::from(pattern)]);
            *point = std::array::from_fn(|channel| {
                positive(first[channel] + second[channel] + third[channel] + fourth[channel])
            });
            add(&mut pool, point, POOL_SCALE);
        }
        self.pool = pool;
        self.hidden = dense(&head.hidden, head.hidden_biases, &pool).map(positive);
        self.chance = 1.0 / (1.0 + (-dot(&self.hidden, &head.value) - head.value_bias[0]).exp());
        let entropy =
            |target: f32, chance: f32| target * (target.max(1e-6) / chance.max(1e-6)).ln();
        losses.positions += 1.0;
        losses.value += f64::from(
            entropy(sample.value, self.chance) + entropy(1.0 - sample.value, 1.0 - self.chance),
        );

        let Some(best) = sample.best else { return };
        self.wanted = dense(&head.policy, head.policy_biases, &self.hidden);
        self.probabilities.clear();
        self.probabilities.extend(self.points.iter().zip(inputs).map(|(point, input)| {
            match input.offsets {
                Some([last, before]) => {
                    dot(point, &self.wanted)
                        + head.offsets[0][usize::from(last)]
                        + head.offsets[1][usize::from(before)]
                }
                None => f32::MIN,
            }
        }));
        let top = self.probabilities.iter().copied().fold(f32::MIN, f32::max);
        losses.hits += f64::from(self.probabilities[best] == top);
        for logit in &mut self.probabilities {
            *logit = if *logit < top - 12.0 { 0.0 } else { (*logit - top).exp() };
        }
        let total: f32 = self.probabilities.iter().sum();
        self.probabilities.iter_mut().for_each(|probability| *probability /= total);
        losses.moves += 1.0;
        losses.policy -= f64::from(self.probabilities[best].max(1e-6).ln());
    }

    pub(super) fn backward(
        &mut self,
        weights: &Weights,
        sample: &Sample,
        inputs: &[Input],
        gradients: &mut Weights,
    ) {
        let (head, slopes) = (&weights.heads[sample.side], &mut gradients.heads[sample.side]);
        let error = self.value_weight * (self.chance - sample.value);
        slopes.value_bias[0] += error;
        add(&mut slopes.value, &self.hidden, error);
        let mut by_hidden = head.value.map(|weight| weight * error);

        // From here on `probabilities` holds the slope of each logit.
        if let Some(best) = sample.best {
            self.probabilities[best] -= 1.0;
            let mut by_wanted = [0.0; CHANNELS];
            for ((point, input), &slope) in self.points.iter().zip(inputs).zip(&self.probabilities)
            {
                let Some([last, before]) = input.offsets else { continue };
                add(&mut by_wanted, point, slope);
                slopes.offsets[0][usize::from(last)] += slope;
                slopes.offsets[1][usize::from(before)] += slope;
            }
            add(&mut slopes.policy_biases, &by_wanted, 1.0);
            for (unit, slope) in by_hidden.iter_mut().enumerate() {
                add(&mut slopes.policy[unit], &by_wanted, self.hidden[unit]);
                *slope += dot(&head.policy[unit], &by_wanted);
            }
        } else {
            self.probabilities.clear();
            self.probabilities.resize(inputs.len(), 0.0);
        }

        let by_hidden = gate(by_hidden, &self.hidden);
        add(&mut slopes.hidden_biases, &by_hidden, 1.0);
        for (row, &input) in slopes.hidden.iter_mut().zip(&self.pool) {
            add(row, &by_hidden, input);
        }
        let by_pool: Vector =
            std::array::from_fn(|channel| POOL_SCALE * dot(&head.hidden[channel], &by_hidden));
        for ((point, input), &slope) in self.points.iter().zip(inputs).zip(&self.probabilities) {
            let mut by_point = by_pool;
            add(&mut by_point, &self.wanted, slope);
            let by_point = gate(by_point, point);
            for pattern in input.patterns {
                add(&mut gradients.patterns[usize::from(pattern)], &by_point, 1.0);
            }
        }
    }
}

#[inline(always)]
fn positive(number: f32) -> f32 {
    if number > 0.0 { number } else { 0.0 }
}

/// Slopes pass back only through the units that were active.
#[inline(always)]
fn gate<const LENGTH: usize>(mut slopes: [f32; LENGTH], outputs: &[f32; LENGTH]) -> [f32; LENGTH] {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

#[inline(always)]
pub(super) fn add<const LENGTH: usize>(
    sums: &mut [f32; LENGTH],
    terms: &[f32; LENGTH],
    factor: f32,
) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Summed in eight lanes, because the compiler may not reorder a floating-point sum by itself.
#[inline(always)]
fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

fn dense<const OUTPUTS: usize>(
    rows: &[[f32; OUTPUTS]],
    mut sums: [f32; OUTPUTS],
    inputs: &[f32],
) -> [f32; OUTPUTS] {
    rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut sums, row, input));
    sums
}
