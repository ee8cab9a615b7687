//! Adam, over weights that are shared between related patterns and between the colours.
//!
//! A pattern's vector is trained as a sum: one term for its two shapes, one for each colour's view,
//! and one of its own. So a rare pattern starts from what its relatives have learned.

use stonestairs_engine::gomoku::lab::{self, CHANNELS, PATTERNS};

use super::model::{Head, Vector, Weights, add, twin};

const TERMS: usize = 4;
const WARM_UP_STEPS: f32 = 100.0;

/// The running means of a slope and of its square.
#[derive(Clone, Copy)]
struct Moments<T>(T, T);

pub(super) struct Optimiser {
    pub(super) weights: Weights,
    pub(super) gradients: Weights,
    /// Where each pattern's terms are, its own last.
    places: Vec<[usize; TERMS]>,
    terms: Vec<Vector>,
    term_moments: Vec<Moments<Vector>>,
    head_moments: [Moments<Head>; 2],
    /// Each pattern with the colours exchanged, if the colours are to be treated alike.
    twins: Option<Vec<usize>>,
    decay: f32,
    steps: f32,
}

impl Optimiser {
    pub(super) fn new(weights: Weights, is_symmetric: bool, decay: f32) -> Self {
        let kinships = lab::kinships();
        let names: Vec<_> = (kinships.iter().enumerate())
            .map(|(pattern, kin)| {
                [
                    (0, kin.shapes[0] * 16 + kin.shapes[1]),
                    (1, kin.views[0]),
                    (2, kin.views[1]),
                    (3, pattern),
                ]
            })
            .collect();
        let mut distinct = names.concat();
        distinct.sort_unstable();
        distinct.dedup();
        let places: Vec<_> = names
            .iter()
            .map(|names| names.map(|name| distinct.partition_point(|&other| other < name)))
            .collect();
        let zero = [0.0; CHANNELS];
        Self {
            terms: split(&weights.patterns, &places, distinct.len()),
            weights,
            gradients: Weights::zero(),
            places,
            term_moments: vec![Moments(zero, zero); distinct.len()],
            head_moments: [const { Moments(Head::ZERO, Head::ZERO) }; 2],
            twins: is_symmetric.then(|| kinships.iter().map(|kin| kin.twin).collect()),
            decay,
            steps: 0.0,
        }
    }

    /// Moves the weights against the gradients, and clears those.
    pub(super) fn step(&mut self, rate: f32) {
        self.steps += 1.0;
        let rate = rate
            * (self.steps / WARM_UP_STEPS).min(1.0)
            * (1.0 - 0.999_f32.powf(self.steps)).sqrt();
        self.step_patterns(rate);
        self.step_heads(rate);
    }

    fn step_patterns(&mut self, rate: f32) {
        let mut slopes = vec![[0.0; CHANNELS]; self.terms.len()];
        for (pattern, places) in self.places.iter().enumerate() {
            let mut slope = self.gradients.patterns[pattern];
            if let Some(twins) = &self.twins {
                add(&mut slope, &twin(&self.gradients.patterns[twins[pattern]]), 1.0);
            }
            places.iter().for_each(|&place| add(&mut slopes[place], &slope, 1.0));
        }
        self.gradients.patterns.fill([0.0; CHANNELS]);
        let first_own = self.terms.len() - PATTERNS;
        for (place, (term, Moments(mean, square))) in
            self.terms.iter_mut().zip(&mut self.term_moments).enumerate()
        {
            let decay = if place >= first_own { self.decay } else { self.decay / 10.0 };
            adam(term, &slopes[place], Moments(mean, square), rate, decay);
        }
        for (vector, places) in self.weights.patterns.iter_mut().zip(&self.places) {
            *vector = [0.0; CHANNELS];
            places.iter().for_each(|&place| add(vector, &self.terms[place], 1.0));
        }
    }

    fn step_heads(&mut self, rate: f32) {
        let mut slopes = std::mem::replace(&mut self.gradients.heads, [Head::ZERO; 2]);
        if self.twins.is_some() {
            let mut other = slopes[1].twin();
            for ((sums, _), (terms, _)) in slopes[0].parts().into_iter().zip(other.parts()) {
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += *term);
            }
        }
        for ((head, slopes), Moments(means, squares)) in
            self.weights.heads.iter_mut().zip(&mut slopes).zip(&mut self.head_moments)
        {
            let moments = means.parts().into_iter().zip(squares.parts());
            for ((part, slopes), (mean, square)) in
                head.parts().into_iter().zip(slopes.parts()).zip(moments)
            {
                adam(part.0, slopes.0, Moments(mean.0, square.0), rate, self.decay / 10.0);
            }
        }
        if self.twins.is_some() {
            self.weights.heads[1] = self.weights.heads[0].twin();
        }
    }
}

#[inline]
fn adam(
    weights: &mut [f32],
    slopes: &[f32],
    Moments(means, squares): Moments<&mut [f32]>,
    rate: f32,
    decay: f32,
) {
    // The tiny terms keep unused weights away from subnormal numbers, which are very slow.
    for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares)
    {
        *mean += 0.1 * (slope + 1e-20 - *mean);
        *square += 0.001 * (slope * slope + 1e-20 - *square);
        *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
    }
}

/// Splits vectors into terms: each shared term takes the mean of what is left of its patterns.
fn split(patterns: &[Vector], places: &[[usize; TERMS]], count: usize) -> Vec<Vector> {
    let (mut terms, mut rest) = (vec![[0.0; CHANNELS]; count], patterns.to_vec());
    let mut users = vec![0.0_f32; count];
    places.as_flattened().iter().for_each(|&place| users[place] += 1.0);
    // The two views take half each and in one go, so that neither colour comes first.
    let views = [(1..3, 0.5), (1..3, 0.5), (1..3, 0.5), (1..3, 0.5)];
    for (kinds, share) in [(0..1, 1.0)].into_iter().chain(views).chain([(3..4, 1.0)]) {
        let mut means = vec![[0.0; CHANNELS]; count];
        for (vector, places) in rest.iter().zip(places) {
            places[kinds.clone()]
                .iter()
                .for_each(|&place| add(&mut means[place], vector, share / users[place]));
        }
        for (vector, places) in rest.iter_mut().zip(places) {
            places[kinds.clone()].iter().for_each(|&place| add(vector, &means[place], -1.0));
        }
        terms.iter_mut().zip(&means).for_each(|(term, mean)| add(term, mean, 1.0));
    }
    terms
}
