//! What an empty point sees when it looks one way along a line.
//!
//! A colour sees as far as the edge or the first stone of the other colour, since nothing beyond
//! can be part of its five. That leaves 57 different rays of four points, and 120 of five.

/// One colour's view: a bit for each of its stones, nearest first, under a marker bit at its reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct View(pub(crate) u8);

impl View {
    pub(crate) const COUNT: usize = 64;

    const fn open(reach: u32) -> Self {
        Self(1 << reach)
    }

    pub(crate) const fn reach(self) -> u32 {
        self.0.ilog2()
    }

    pub(crate) const fn stones(self) -> u8 {
        self.0 ^ 1 << self.reach()
    }

    pub(crate) const fn gaps(self) -> u8 {
        !self.0 & ((1 << self.reach()) - 1)
    }

    pub(crate) const fn with_stone(self, distance: u32) -> Self {
        if distance < self.reach() { Self(self.0 | 1 << distance) } else { self }
    }

    const fn cut(self, reach: u32) -> Self {
        if reach < self.reach() { Self(self.0 & ((1 << reach) - 1) | 1 << reach) } else { self }
    }
}

/// Black's view and White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ray(pub(crate) [View; 2]);

impl Ray {
    pub(crate) const fn open(reach: u32) -> Self {
        Self([View::open(reach); 2])
    }

    /// The empty points in sight, as a mask of distances. Each of them sees this point too.
    pub(crate) const fn gaps(self) -> u8 {
        self.0[0].gaps() | self.0[1].gaps()
    }

    pub(crate) fn with_stone(mut self, side: usize, distance: u32) -> Self {
        self.0[side] = self.0[side].with_stone(distance);
        self.0[side ^ 1] = self.0[side ^ 1].cut(distance);
        self
    }

    pub(crate) fn cut(self, reach: u32) -> Self {
        Self(self.0.map(|view| view.cut(reach)))
    }

    /// Every ray of at most `reach` points, sorted.
    pub(crate) fn all(reach: u32) -> Vec<Self> {
        let mut rays: Vec<_> = (0..=reach).map(Self::open).collect();
        for distance in 0..reach {
            for ray in rays.clone().into_iter().filter(|ray| ray.gaps() >> distance & 1 == 1) {
                rays.extend([0, 1].map(|side| ray.with_stone(side, distance)));
            }
            rays.sort_unstable();
            rays.dedup();
        }
        rays
    }
}

/// How far the evaluation looks along a ray.
pub(crate) const PATTERN_REACH: u32 = 4;
/// The number of line patterns: pairs of the 57 short rays, in either order.
pub(crate) const PATTERNS: usize = 57 * 58 / 2;

/// The pattern of a line, from the places of its two rays in `Ray::all(PATTERN_REACH)`.
pub(crate) fn pattern(one: usize, other: usize) -> u16 {
    let (low, high) = (one.min(other), one.max(other));
    (high * (high + 1) / 2 + low) as u16
}
