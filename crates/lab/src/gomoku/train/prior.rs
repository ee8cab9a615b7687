//! The weights from which training starts: they count stones in open runs of five.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_engine::gomoku::lab::{self, CHANNELS};

use super::model::{Head, Weights, add, twin};

/// What a run of five is worth, by the stones that it holds.
const WINDOW_WORTH: [f32; 5] = [0.0, 0.02, 0.1, 0.3, 0.6];
const WHITE: usize = CHANNELS / 2;

pub(super) fn weights(random: &mut ChaCha8Rng) -> Weights {
    let mut noise = |size: f32| random.random_range(-size..size);
    // Channel 0 is Black's plain count. The others are random variations, for training to shape.
    let mut mixes = [(); WHITE].map(|()| (0.5 + noise(0.7), noise(0.4), noise(0.06) - 0.03));
    mixes[0] = (1.0, 0.0, -0.01);
    let by_shape = [(); 16].map(|()| [(); WHITE].map(|()| noise(0.1)));
    let mut weights = Weights::zero();
    for (pattern, kin) in lab::kinships().iter().enumerate() {
        let [black, white] = kin.windows.each_ref().map(|windows| {
            windows.iter().map(|&stones| WINDOW_WORTH[stones as usize]).sum::<f32>()
        });
        let mut vector = [0.0; CHANNELS];
        for (channel, (own, other, bias)) in mixes.into_iter().enumerate() {
            let variation =
                if channel == 0 || black == 0.0 { 0.0 } else { by_shape[kin.shapes[0]][channel] };
            vector[channel] = own * black + other * white + bias + variation;
        }
        add(&mut weights.patterns[pattern], &vector, 1.0);
        add(&mut weights.patterns[kin.twin], &twin(&vector), 1.0);
    }

    let mut head = Head::ZERO;
    head.hidden = head.hidden.map(|row| row.map(|_| noise(0.15)));
    head.hidden_biases.fill(0.3);
    head.policy = head.policy.map(|row| row.map(|_| noise(0.03)));
    head.value = head.value.map(|_| noise(0.05));
    head.hidden.iter_mut().for_each(|row| row[0] = 0.0);
    (head.hidden[0][0], head.hidden[WHITE][0], head.hidden_biases[0]) = (3.5, -3.0, 2.0);
    (head.value[0], head.value_bias) = (1.5, [-2.8]);
    (head.policy_biases[0], head.policy_biases[WHITE]) = (5.0, 4.0);
    weights.heads = [head.clone(), head.twin()];
    weights
}
