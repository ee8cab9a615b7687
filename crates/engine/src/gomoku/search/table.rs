//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::gomoku::eval::simd;
use crate::gomoku::position::Cell;
use crate::gomoku::score::ESTIMATE_LIMIT;

/// The score is at least the stored one.
pub(super) const LOWER: u8 = 1;
/// The score is at most the stored one.
pub(super) const UPPER: u8 = 2;

/// From the lowest bit: move 9, score 14, depth 8, bounds 2, age 3, and 28 bits of the hash.
const HASH_SHIFT: u32 = 36;
/// Depths are stored to this many search units.
const DEPTH_STEP: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: Cell,
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bounds: u8,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

#[derive(Default)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

/// The memory of a table that has been dropped, for the next one. Searches run on whichever worker
/// thread is free, and an allocator would otherwise keep a freed table for each of those threads.
static SPARE: Mutex<Vec<Bucket>> = Mutex::new(Vec::new());
/// In bytes. A larger table was asked for on purpose, and goes back to the system.
pub(crate) const USUAL_MEMORY: usize = 16 << 20;

/// Leaves `buckets` with the more or the less roomy of itself and the spare.
fn trade(buckets: &mut Vec<Bucket>, wants_room: bool) {
    let mut spare = SPARE.lock().unwrap_or_else(PoisonError::into_inner);
    if (spare.capacity() > buckets.capacity()) == wants_room {
        std::mem::swap(&mut *spare, buckets);
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if self.buckets.capacity() * size_of::<Bucket>() <= USUAL_MEMORY {
            trade(&mut self.buckets, false);
        }
    }
}

impl Table {
    /// Starts a search, growing first to what its budget can fill, within `memory` bytes.
    pub(crate) fn prepare(&mut self, nodes: u64, memory: usize) {
        let most = (memory / size_of::<Bucket>()).clamp(1, 1 << 25);
        let wanted =
            (nodes.clamp(1024, 1 << 25).next_power_of_two() as usize).min(1 << most.ilog2());
        if self.buckets.len() < wanted {
            trade(&mut self.buckets, true);
            self.buckets.clear();
            if self.buckets.capacity() < wanted {
                self.buckets = Vec::new();
            }
            self.buckets.resize_with(wanted, Bucket::default);
        }
        self.age = (self.age + 1) % 8;
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; 4] {
        &self.buckets[hash as usize & (self.buckets.len() - 1)].0
    }

    pub(super) fn prefetch(&self, hash: u64) {
        simd::prefetch(self.bucket(hash));
    }

    pub(super) fn get(&self, hash: u64, ply: i32) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| (word ^ hash) >> HASH_SHIFT == 0 && word != 0)?;
        Some(Entry {
            best: Cell::from_bits(word as u32),
            score: shift_proof((word as i32) << 9 >> 18, -ply),
            depth: depth_of(word) * DEPTH_STEP,
            bounds: (word >> 31) as u8 & 3,
        })
    }

    pub(super) fn put(&self, hash: u64, ply: i32, mut entry: Entry) {
        let bucket = self.bucket(hash);
        let depth = (entry.depth / DEPTH_STEP).clamp(0, 255);
        let staleness = |word: u64| (self.age.wrapping_sub(word >> 33) % 8) as i32;
        let worth = |word: u64| match word {
            0 => i32::MIN + 1,
            _ if (word ^ hash) >> HASH_SHIFT == 0 => i32::MIN,
            _ => depth_of(word) - 16 * staleness(word),
        };
        let slot = bucket.iter().min_by_key(|slot| worth(slot.load(Relaxed))).unwrap_or(&bucket[0]);
        let old = slot.load(Relaxed);
        if worth(old) == i32::MIN {
            let is_firm = entry.bounds == LOWER | UPPER || entry.score.abs() > ESTIMATE_LIMIT;
            if !is_firm && staleness(old) == 0 && depth + 12 < depth_of(old) {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = Cell::from_bits(old as u32);
            }
        }
        let score = shift_proof(entry.score, ply) as u64 & 0x3fff;
        let fields = entry.best.index() as u64
            | score << 9
            | (depth as u64) << 23
            | u64::from(entry.bounds) << 31;
        slot.store(fields | self.age << 33 | hash >> HASH_SHIFT << HASH_SHIFT, Relaxed);
    }
}

fn depth_of(word: u64) -> i32 {
    (word >> 23) as i32 & 255
}

/// The search counts a win's length from the root, and the table from the position itself.
fn shift_proof(score: i32, plies: i32) -> i32 {
    if score.abs() > ESTIMATE_LIMIT { score + score.signum() * plies } else { score }
}
