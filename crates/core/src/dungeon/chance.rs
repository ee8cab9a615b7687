//! All of the dungeon's randomness: a ChaCha stream for each floor and purpose.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Cell, Cells, Seed};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Map,
    Monsters,
    Loot,
    Dice,
    Relics,
}

pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    pub(crate) fn new(seed: Seed, floor: u8, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.number().to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(u64::from(floor) << 8 | purpose as u64);
        Self(stream)
    }

    /// Scales one word, since `rand` may change how its own ranges are sampled. The bias is under
    /// one in ten million.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.below(u32::from(range.end() - range.start()) + 1) as u8
    }

    pub(crate) fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len() as u32) as usize]
    }

    pub(crate) fn cell(&mut self, cells: Cells) -> Option<Cell> {
        cells.iter().nth(self.below(cells.count()) as usize)
    }

    pub(crate) fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// What is added to the blows of one turn. One roll for each side keeps a turn's outcomes few
/// enough to list, so that forecasts are exact.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    pub hero: i32,
    pub monster: i32,
}

impl Dice {
    pub(super) const LOWEST: Self = Self { hero: 0, monster: 0 };
    pub(super) const HIGHEST: Self = Self { hero: 2, monster: 1 };

    pub(super) fn roll(seed: Seed, floor: u8, turn: u32) -> Self {
        let mut chance = Chance::new(seed, floor, Purpose::Dice);
        chance.0.set_word_pos(u128::from(turn) * 2);
        let mut up_to = |most: i32| chance.below(most as u32 + 1) as i32;
        Self { hero: up_to(Self::HIGHEST.hero), monster: up_to(Self::HIGHEST.monster) }
    }

    pub(super) fn every() -> impl Iterator<Item = Self> {
        (0..=Self::HIGHEST.hero)
            .flat_map(|hero| (0..=Self::HIGHEST.monster).map(move |monster| Self { hero, monster }))
    }
}
