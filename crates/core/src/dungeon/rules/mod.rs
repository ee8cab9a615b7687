//! The numbers of each mode, by version.
//!
//! A released table never changes, since saves and replays name it. To rebalance, add a table with
//! the next version to the end of `TABLES`.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::content::{Stats, ids, stats};
use super::{Cause, Cells, Class, ItemKind, MonsterKind, Relic, Skill, Zone};

mod adventure;
mod classic;

static TABLES: &[&Table] = &[&classic::VERSION_1, &adventure::VERSION_1];

ids! {
    /// Which game.
    #[non_exhaustive]
    pub enum Mode {
        /// Monsters stand still, and arriving on floor 10 wins.
        Classic = "classic",
        /// Monsters move and show their intent, and beating the boss on floor 10 wins.
        Adventure = "adventure",
    }
}

type Range = RangeInclusive<u8>;

pub(super) struct Table {
    mode: Mode,
    version: u8,
    pub size: u8,
    /// Tenths of its base that a monster's HP, ATK and DEF, and a hazard's damage, gain a floor.
    growth: i32,
    /// The first stands in for a class that is not listed.
    heroes: &'static [(Class, Stats, Option<Skill>)],
    /// What a level adds to maximum HP, ATK and DEF.
    pub level_gain: Stats,
    pub level_heal: i32,
    pub stairs_heal: i32,
    /// Kinds, with their floors and base figures. In Adventure a kind that is not listed has its own.
    roster: &'static [(MonsterKind, Range, Stats)],
    /// How many monsters and random items each floor has, from the first to the ninth.
    pub counts: [(Range, Range); 9],
    /// Random items are drawn evenly from this list, each with the range of its value.
    pub loot: &'static [(ItemKind, Range)],
    /// The items that every floor has as well.
    pub staples: &'static [(ItemKind, Range)],
    /// The gold inside a wall, and where a floor with a shop would have its chest.
    pub hoard: Range,
    /// What a shop sells beside two relics: kind, value and price.
    pub stock: &'static [(ItemKind, i32, i32)],
    pub relic_price: i32,
    pub torch: i32,
    hazards: &'static [(Cause, i32)],
    pub cooldowns: &'static [(Skill, u8)],
    pub relics: &'static [(Relic, i32)],
}

/// One version of one mode's rules. Serialised as its mode and version.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "(Mode, u8)", try_from = "(Mode, u8)")]
pub struct Rules(&'static Table);

fn look_up<K: PartialEq, V: Copy + Default>(rows: &[(K, V)], key: K) -> V {
    rows.iter().find(|row| row.0 == key).map_or_else(V::default, |row| row.1)
}

impl Rules {
    /// The floor that ends a run.
    pub const LAST_FLOOR: u8 = 10;

    /// The rules that new runs use.
    pub fn newest(mode: Mode) -> Self {
        Self(TABLES.iter().rfind(|table| table.mode == mode).expect("each mode has a table"))
    }

    /// One version, if this build has it.
    pub fn find(mode: Mode, version: u8) -> Option<Self> {
        TABLES.iter().copied().find(|t| (t.mode, t.version) == (mode, version)).map(Self)
    }

    /// The mode.
    pub fn mode(self) -> Mode {
        self.0.mode
    }

    /// The version, from 1.
    pub fn version(self) -> u8 {
        self.0.version
    }

    /// A new hero's figures and first skill.
    pub fn hero(self, class: Class) -> (Stats, Option<Skill>) {
        let row = self.0.heroes.iter().find(|row| row.0 == class).unwrap_or(&self.0.heroes[0]);
        (row.1, row.2)
    }

    /// Each kind of monster in this mode, with the floors that it is found on.
    pub(super) fn roster(self) -> impl Iterator<Item = (MonsterKind, &'static Range)> {
        MonsterKind::ALL.iter().filter_map(move |&kind| Some((kind, self.listing(kind)?.0)))
    }

    fn listing(self, kind: MonsterKind) -> Option<(&'static Range, Stats)> {
        if let Some((_, floors, base)) = self.0.roster.iter().find(|row| row.0 == kind) {
            return Some((floors, *base));
        }
        let own = kind.species();
        (!self.is_classic() && own.since <= self.version()).then_some((&own.floors, own.base))
    }

    /// A kind's figures on a floor, if it is in this mode. The boss is not scaled.
    pub fn monster(self, kind: MonsterKind, floor: u8) -> Option<Stats> {
        let (floors, base) = self.listing(kind)?;
        let floor = if *floors.start() == Self::LAST_FLOOR { 1 } else { floor };
        let [hp, atk, def] = [base.hp, base.atk, base.def].map(|base| self.scale(base, floor));
        Some(stats(hp, atk, def, base.xp))
    }

    /// What [`Cause::Fire`], [`Cause::Trap`] or [`Cause::Bomb`] deals on a floor, whatever the DEF.
    pub(super) fn hazard(self, cause: Cause, floor: u8) -> i32 {
        self.scale(look_up(self.0.hazards, cause), floor)
    }

    /// The turns that a skill needs between uses; for Heal, the floors.
    pub(super) fn cooldown(self, skill: Skill) -> u8 {
        look_up(self.0.cooldowns, skill)
    }

    /// The *N* in a relic's rule, or 0 where it has none.
    pub fn amount(self, relic: Relic) -> i32 {
        look_up(self.0.relics, relic)
    }

    /// The HP that the stairs restore.
    pub(super) fn stairs_heal(self) -> i32 {
        self.0.stairs_heal
    }

    /// The zone of a floor.
    pub fn zone(self, floor: u8) -> Zone {
        match floor {
            _ if self.is_classic() => Zone::Crypt,
            ..=3 => Zone::Crypt,
            4..=6 => Zone::Caves,
            7.. => Zone::Forge,
        }
    }

    fn scale(self, base: i32, floor: u8) -> i32 {
        base * (10 + self.0.growth * i32::from(floor.saturating_sub(1))) / 10
    }

    pub(super) fn table(self) -> &'static Table {
        self.0
    }

    pub(super) fn is_classic(self) -> bool {
        self.0.mode == Mode::Classic
    }

    pub(super) fn area(self) -> Cells {
        Cells::block(0, 0, self.0.size, self.0.size)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.mode(), self.version()) == (other.mode(), other.version())
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.mode().id(), self.version())
    }
}

impl From<Rules> for (Mode, u8) {
    fn from(rules: Rules) -> Self {
        (rules.mode(), rules.version())
    }
}

impl TryFrom<(Mode, u8)> for Rules {
    type Error = &'static str;

    fn try_from((mode, version): (Mode, u8)) -> Result<Self, Self::Error> {
        Self::find(mode, version).ok_or("the rules are of an unknown version")
    }
}
