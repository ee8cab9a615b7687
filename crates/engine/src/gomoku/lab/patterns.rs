//! What each line pattern is made of, so that a model can learn what patterns have in common.

use serde::Serialize;

use crate::gomoku::position::ray::{PATTERN_REACH, PATTERNS, Ray, View, pattern};
use crate::gomoku::position::shape::{Shapes, Terms};

/// A line through an empty point. Each field has Black's view of it, then White's.
#[derive(Clone, Default, Serialize)]
pub struct Pattern {
    /// What a stone there would make, from 0 for a dead line to 10 for five.
    shapes: [u8; 2],
    /// How many runs of five through the point are open and hold 0, 1, 2, 3 and 4 stones.
    windows: [[u8; 5]; 2],
    /// How many stones are in sight at each distance.
    stones: [[u8; 4]; 2],
    /// How many of the two ways are open as far as each distance.
    room: [[u8; 4]; 2],
}

/// Every pattern, in the order of their numbers.
pub fn patterns() -> Vec<Pattern> {
    let (rays, shapes) = (Ray::all(PATTERN_REACH), Shapes::new(Terms::FiveOrMore));
    let mut patterns = vec![Pattern::default(); PATTERNS];
    for (index, left) in rays.iter().enumerate() {
        for (other, right) in rays.iter().enumerate() {
            let views = [0, 1].map(|side| [left.0[side], right.0[side]]);
            let by_distance = |is_counted: fn(View, usize) -> bool| {
                views.map(|[left, right]| {
                    std::array::from_fn(|distance| {
                        u8::from(is_counted(left, distance)) + u8::from(is_counted(right, distance))
                    })
                })
            };
            patterns[usize::from(pattern(index, other))] = Pattern {
                shapes: views.map(|[left, right]| shapes.get(left, right) as u8),
                windows: views.map(windows),
                stones: by_distance(|view, distance| view.stones() >> distance & 1 == 1),
                room: by_distance(|view, distance| view.reach() as usize > distance),
            };
        }
    }
    patterns
}

fn windows([left, right]: [View; 2]) -> [u8; 5] {
    let within = |view: View, reach: u32| (view.stones() & ((1 << reach) - 1)).count_ones();
    let mut windows = [0; 5];
    for reach in 4 - right.reach()..=left.reach() {
        windows[(within(left, reach) + within(right, 4 - reach)) as usize] += 1;
    }
    windows
}
