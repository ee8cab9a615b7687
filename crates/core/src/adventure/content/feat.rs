//! Feats, each done within one run, and the option that each unlocks.

use serde::{Deserialize, Serialize};

use super::Figures;
use super::biome::Biome;
use super::hero::Class;
use super::relic::Relic;
use super::skill::Upgrade;

/// What a run counts.
#[derive(Clone, Copy)]
pub(crate) enum Count {
    Floors,
    UnhurtFloors,
    UnhurtBosses,
    QuickFloors,
    NarrowFloors,
    Kills,
    MostKillsAtOnce,
    Dodges,
    Slams,
    Stuns,
    Falls,
    FireKills,
    LightningKills,
    BlastKills,
    TrapKills,
    FriendlyKills,
    Skills,
    Rescues,
    Capstones,
    Upgrades,
    Purchases,
    Declines,
    Stopped,
}

pub(crate) const COUNTS: usize = Count::Stopped as usize + 1;

/// A floor cleared within this many turns is quick.
pub(crate) const QUICK_TURNS: u8 = 12;

/// An option that a feat adds to later runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unlock {
    /// A hero may be chosen.
    Class(Class),
    /// A biome may be drawn.
    Biome(Biome),
    /// A relic may be offered.
    Relic(Relic),
    /// An upgrade may be offered.
    Upgrade(Upgrade),
}

use Count::*;

table! {
    /// Something done within one run.
    pub enum Feat: (Count, u16, Unlock) {
        /// Clear {goal} floors: beat the first boss.
        Gatecrasher = "gatecrasher" => (Floors, 3, Unlock::Biome(Biome::Garden)),
        /// Clear {goal} floors: beat the second boss.
        Delver = "delver" => (Floors, 6, Unlock::Biome(Biome::Glacier)),
        /// Clear {goal} floors: win.
        Kingslayer = "kingslayer" => (Floors, 10, Unlock::Biome(Biome::Abyss)),
        /// Slam monsters {goal} times.
        Bouncer = "bouncer" => (Slams, 8, Unlock::Class(Class::Monk)),
        /// Slay {goal} monsters with barrels and bombs.
        Demolisher = "demolisher" => (BlastKills, 4, Unlock::Class(Class::Sapper)),
        /// Slay {goal} monsters with fire.
        Arsonist = "arsonist" => (FireKills, 5, Unlock::Relic(Relic::PyreUrn)),
        /// Slay {goal} monsters with fire.
        Pyromancer = "pyromancer" => (FireKills, 15, Unlock::Relic(Relic::Kindling)),
        /// Clear {goal} floor with 1 HP left.
        CloseCall = "close-call" => (NarrowFloors, 1, Unlock::Relic(Relic::PhoenixFeather)),
        /// Slay {goal} monsters with lightning.
        Conductor = "conductor" => (LightningKills, 5, Unlock::Relic(Relic::Kite)),
        /// Slay {goal} monsters with lightning.
        Thunderer = "thunderer" => (LightningKills, 15, Unlock::Relic(Relic::EelSkin)),
        /// Use skills {goal} times.
        Adept = "adept" => (Skills, 30, Unlock::Relic(Relic::AmberBead)),
        /// Stun monsters {goal} times.
        Stunner = "stunner" => (Stuns, 40, Unlock::Relic(Relic::GlassBell)),
        /// Clear {goal} floor unhurt.
        Unscathed = "unscathed" => (UnhurtFloors, 1, Unlock::Relic(Relic::IceMail)),
        /// Slay {goal} monsters in one turn.
        Triple = "triple" => (MostKillsAtOnce, 3, Unlock::Relic(Relic::DreadMask)),
        /// Drop {goal} monsters into pits or lava.
        Gravedigger = "gravedigger" => (Falls, 4, Unlock::Relic(Relic::BullHorn)),
        /// Slam monsters {goal} times.
        Wrecker = "wrecker" => (Slams, 25, Unlock::Relic(Relic::QuakeStone)),
        /// Have monsters slay {goal} of their own.
        Instigator = "instigator" => (FriendlyKills, 6, Unlock::Relic(Relic::DiscordBell)),
        /// Dodge {goal} times.
        Dancer = "dancer" => (Dodges, 60, Unlock::Relic(Relic::SmokeVeil)),
        /// Clear {goal} floor within {turns} turns.
        Sprinter = "sprinter" => (QuickFloors, 1, Unlock::Relic(Relic::Quicksilver)),
        /// Slay {goal} monsters with traps.
        Trapper = "trapper" => (TrapKills, 3, Unlock::Relic(Relic::Caltrops)),
        /// Clear {goal} floors unhurt.
        Untouchable = "untouchable" => (UnhurtFloors, 5, Unlock::Relic(Relic::Garrote)),
        /// Make {goal} kills.
        Slayer = "slayer" => (Kills, 40, Unlock::Relic(Relic::Cleaver)),
        /// Slay {goal} monsters in one turn.
        Reaper = "reaper" => (MostKillsAtOnce, 5, Unlock::Relic(Relic::Scythe)),
        /// Rescue {goal} captives.
        Liberator = "liberator" => (Rescues, 2, Unlock::Relic(Relic::HerbPouch)),
        /// Decline {goal} offers.
        Ascetic = "ascetic" => (Declines, 2, Unlock::Relic(Relic::BloodPact)),
        /// Beat {goal} boss unhurt.
        Duelist = "duelist" => (UnhurtBosses, 1, Unlock::Upgrade(Upgrade::Riposte)),
        /// Buy {goal} things.
        Patron = "patron" => (Purchases, 4, Unlock::Upgrade(Upgrade::Vanish)),
        /// Earn {goal} capstone.
        Devotee = "devotee" => (Capstones, 1, Unlock::Upgrade(Upgrade::Blink)),
        /// Take {goal} upgrades.
        Master = "master" => (Upgrades, 3, Unlock::Upgrade(Upgrade::Flow)),
        /// Stand on {goal} marked arrivals.
        Doorkeeper = "doorkeeper" => (Stopped, 3, Unlock::Upgrade(Upgrade::Winch)),
    }
}

impl Feat {
    /// What it adds to later runs.
    pub const fn unlock(self) -> Unlock {
        self.row().2
    }

    /// The count at which it is done.
    pub const fn goal(self) -> u16 {
        self.row().1
    }

    /// The numbers in its rule.
    pub fn figures(self) -> Figures {
        let turns = matches!(self.row().0, QuickFloors).then_some(("turns", QUICK_TURNS.into()));
        [("goal", self.goal())].into_iter().chain(turns).collect()
    }
}

impl Unlock {
    /// The feat that unlocks it, unless it is there from the first run.
    pub fn feat(self) -> Option<Feat> {
        Feat::ALL.iter().copied().find(|feat| feat.unlock() == self)
    }
}

/// A set of feats, and so of what they unlock. Serialised as a list of ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Feat>", from = "Vec<Feat>")]
pub struct Feats(pub(crate) u32);

impl Feats {
    /// A newcomer's.
    pub const NONE: Self = Self(0);
    /// Everything unlocked.
    pub const ALL: Self = Self((1 << Feat::ALL.len()) - 1);

    /// Whether the set holds `feat`.
    pub const fn has(self, feat: Feat) -> bool {
        self.0 >> feat as u32 & 1 == 1
    }

    /// Whether an option is open to someone with these feats.
    pub fn allows(self, unlock: Unlock) -> bool {
        unlock.feat().is_none_or(|feat| self.has(feat))
    }

    /// The feats, in the table's order.
    pub fn iter(self) -> impl Iterator<Item = Feat> {
        Feat::ALL.iter().copied().filter(move |&feat| self.has(feat))
    }
}

impl FromIterator<Feat> for Feats {
    fn from_iter<I: IntoIterator<Item = Feat>>(feats: I) -> Self {
        Self(feats.into_iter().fold(0, |bits, feat| bits | 1 << feat as u32))
    }
}

impl From<Vec<Feat>> for Feats {
    fn from(feats: Vec<Feat>) -> Self {
        feats.into_iter().collect()
    }
}

impl From<Feats> for Vec<Feat> {
    fn from(feats: Feats) -> Self {
        feats.iter().collect()
    }
}
