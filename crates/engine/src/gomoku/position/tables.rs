//! The look-up tables of one rule, built at first use in about a millisecond.

use std::sync::{LazyLock, OnceLock};

use stonestairs_core::gomoku::Rule;

use super::cell::{Cell, CellSet, SLOTS, WIDTH};
use super::ray::{PATTERN_REACH, Ray, pattern};
use super::shape::{Shape, Shapes, Terms, Threat};

/// Above the number of rays, and a power of two.
const RAYS: usize = 128;

/// The eight ways to look. Ways `2 * line` and `2 * line + 1` are opposite.
pub(super) const WAYS: [(i16, i16); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// The offset to another cell for each bit of a sight mask: a byte a way, a bit a distance.
pub(super) const OFFSETS: [i16; 64] = {
    let mut offsets = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        let (x, y) = WAYS[bit / 8];
        offsets[bit] = (y * WIDTH as i16 + x) * (bit as i16 % 8 + 1);
        bit += 1;
    }
    offsets
};

/// What is known of a line through an empty point.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(super) weights: [u16; 2],
    pub(super) pattern: u16,
    pub(crate) shapes: [Shape; 2],
}

pub(super) struct Tables {
    /// The ray without stones, by the number of points before the edge.
    pub(super) open: [u8; 6],
    gaps: [u8; RAYS],
    black_runs: [u8; RAYS],
    /// By side, distance and ray: the ray after a stone is played there.
    next: [[[u8; RAYS]; 8]; 2],
    lines: Box<[Line; RAYS * RAYS]>,
    threats: [[Threat; Threat::SUMS]; 2],
}

impl Tables {
    pub(super) fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; 3] = [const { OnceLock::new() }; 3];
        let terms = Terms::of(rule);
        TABLES[terms[0] as usize].get_or_init(|| Box::new(Self::new(terms)))
    }

    fn new(terms: [Terms; 2]) -> Self {
        // Only a rule that minds overlines has to see the point beyond a five.
        let reach = if terms[0] == Terms::FiveOrMore { 4 } else { 5 };
        let (rays, short_rays) = (Ray::all(reach), Ray::all(PATTERN_REACH));
        let place = |rays: &[Ray], ray| rays.partition_point(|&other| other < ray);
        let short: Vec<_> =
            rays.iter().map(|ray| place(&short_rays, ray.cut(PATTERN_REACH))).collect();
        let shapes = terms.map(Shapes::new);
        let blank = Line { weights: [0; 2], pattern: 0, shapes: [Shape::Dead; 2] };
        let mut tables = Self {
            open: [0, 1, 2, 3, 4, reach].map(|room| place(&rays, Ray::open(room)) as u8),
            gaps: [0; RAYS],
            black_runs: [0; RAYS],
            next: [[[0; RAYS]; 8]; 2],
            lines: vec![blank; RAYS * RAYS].try_into().ok().expect("the length is right"),
            threats: [[Threat::Five; Threat::SUMS]; 2],
        };
        for (index, ray) in rays.iter().enumerate() {
            tables.gaps[index] = ray.gaps();
            tables.black_runs[index] = ray.0[0].stones().trailing_ones() as u8;
            for (side, distance) in (0..reach).flat_map(|distance| [(0, distance), (1, distance)]) {
                tables.next[side][distance as usize][index] =
                    place(&rays, ray.with_stone(side, distance)) as u8;
            }
            for (other_index, other) in rays.iter().enumerate() {
                let shapes = [0, 1].map(|side| shapes[side].get(ray.0[side], other.0[side]));
                tables.lines[index * RAYS + other_index] = Line {
                    weights: shapes.map(Shape::weight),
                    pattern: pattern(short[index], short[other_index]),
                    shapes,
                };
            }
        }
        for (threats, terms) in tables.threats.iter_mut().zip(terms) {
            for sum in 0..Shape::Five.weight() {
                threats[usize::from(sum)] = Threat::from_weights(sum, terms);
            }
        }
        tables
    }

    #[inline]
    pub(super) fn gaps(&self, ray: u8) -> u8 {
        self.gaps[usize::from(ray) % RAYS]
    }

    /// The number of black stones with which a ray begins.
    pub(super) fn black_run(&self, ray: u8) -> u32 {
        self.black_runs[usize::from(ray) % RAYS].into()
    }

    #[inline]
    pub(super) fn next(&self, ray: u8, side: usize, distance: usize) -> u8 {
        self.next[side % 2][distance % 8][usize::from(ray) % RAYS]
    }

    #[inline]
    pub(super) fn line(&self, one: u8, other: u8) -> Line {
        self.lines[(usize::from(one) * RAYS + usize::from(other)) % (RAYS * RAYS)]
    }

    #[inline]
    pub(super) fn threat(&self, side: usize, weights: u16) -> Threat {
        self.threats[side % 2][usize::from(weights) % Threat::SUMS]
    }
}

/// The points worth a move because of a stone: those within two steps, or three along a line.
pub(super) static NEIGHBOURS: LazyLock<Vec<CellSet>> = LazyLock::new(|| {
    let around = |centre: usize| centre.saturating_sub(3)..(centre + 4).min(WIDTH);
    let neighbours = |stone: Cell| {
        let square = around(stone.y()).flat_map(|y| around(stone.x()).map(move |x| Cell::at(x, y)));
        square
            .filter(|cell| {
                let steps = (cell.x().abs_diff(stone.x()), cell.y().abs_diff(stone.y()));
                !matches!(steps, (3, 1 | 2) | (1 | 2, 3))
            })
            .collect()
    };
    (0..SLOTS as u32).map(Cell::from_bits).map(neighbours).collect()
});

/// The Zobrist key of a stone: the SplitMix64 output for its number.
pub(crate) const fn key(side: usize, cell: Cell) -> u64 {
    let mut bits = ((cell.index() * 2 + side + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
