//! The ten ranks. Each adds its rule to those below it.

use serde::{Deserialize, Serialize};

use super::{Figures, figures_of};

table! {
    /// The rule that a rank adds, in the order of the ranks.
    pub enum Handicap: u8 {
        /// Packs are larger, and more so in each act.
        Packs = "packs" => 4,
        /// The reserve and reinforcements come {amount} turns sooner.
        Hurry = "hurry" => 4,
        /// Shops charge {amount} more for everything.
        Prices = "prices" => 6,
        /// Every pack after the first has one more elite.
        Elites = "elites" => 0,
        /// A monster whose ranged attack misses you doesn't rest, unless it is a boss.
        Relentless = "relentless" => 0,
        /// A second wind, and beating a boss, restore {amount} HP less.
        Scars = "scars" => 3,
        /// Bosses have {amount} more HP, and whatever they summon is an elite.
        Bosses = "bosses" => 8,
        /// An elite is not stunned by a miss.
        Steady = "steady" => 0,
        /// You begin with {amount} less HP and maximum HP.
        Frail = "frail" => 3,
        /// Every monster but a boss has {amount} more HP.
        Tough = "tough" => 1,
    }
}

impl Handicap {
    /// The numbers in its rule.
    pub fn figures(self) -> Figures {
        // A pack's threat is not something that a player sees.
        figures_of([("amount", *self.row())].into_iter().filter(|_| self != Self::Packs))
    }
}

/// How hard a run is, from 0 to 10. Serialised as the number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "u8", try_from = "u8")]
pub struct Rank(u8);

impl Rank {
    /// Rank 10.
    pub const HIGHEST: Self = Self(Handicap::ALL.len() as u8);

    /// The rank with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::HIGHEST.0 { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its rules, of which the last is the one that it adds.
    pub fn handicaps(self) -> &'static [Handicap] {
        &Handicap::ALL[..usize::from(self.0)]
    }

    pub(crate) fn has(self, handicap: Handicap) -> bool {
        self.0 > handicap as u8
    }

    /// A handicap's figure, or nothing below its rank.
    pub(crate) fn amount(self, handicap: Handicap) -> u8 {
        if self.has(handicap) { *handicap.row() } else { 0 }
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

impl TryFrom<u8> for Rank {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a rank is from 0 to 10")
    }
}
