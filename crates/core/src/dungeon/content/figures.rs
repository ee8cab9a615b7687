//! What heroes and monsters are measured by.

/// The figures of a monster, or of a new hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Hit points.
    pub hp: i32,
    /// Attack.
    pub atk: i32,
    /// Defence.
    pub def: i32,
    /// A monster's reward, or what a hero's second level costs.
    pub xp: i32,
}

pub(crate) const fn stats(hp: i32, atk: i32, def: i32, xp: i32) -> Stats {
    Stats { hp, atk, def, xp }
}
