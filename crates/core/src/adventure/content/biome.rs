//! The six biomes, two for each act.

use super::monster::MonsterKind::{self, *};
use super::rooms;
use super::terrain::Terrain;

/// Terrain that a generated room has: this many patches, each of up to this many cells.
pub(crate) struct Feature(pub Terrain, pub u8, pub u8);

pub(crate) struct Region {
    act: u8,
    /// What packs are drawn from. A kind that stands twice is twice as likely.
    pub monsters: &'static [MonsterKind],
    pub reinforcement: MonsterKind,
    boss: MonsterKind,
    pub features: &'static [Feature],
    pub rooms: &'static [&'static str],
}

/// The threat that each floor's pack, or its boss's company, may add up to.
pub(crate) const THREAT: [u8; 10] = [10, 16, 11, 19, 27, 15, 24, 28, 31, 22];

/// The same for its reserve.
pub(crate) const RESERVE_THREAT: [u8; 10] = [5, 8, 0, 14, 19, 0, 19, 24, 27, 0];

/// The last floor of each act, where its boss waits.
pub(crate) const BOSS_FLOORS: [u8; 3] = [3, 6, 10];

table! {
    /// The look, terrain and monsters of an act.
    pub enum Biome: Region {
        /// Act 1: traps.
        Crypt = "crypt" => Region {
            act: 1,
            monsters: &[Rat, Skeleton, Skeleton, Slime, Goblin, Bat, Archer, Archer, Puffball],
            reinforcement: Skeleton,
            boss: Colossus,
            features: &[Feature(Terrain::Wall, 4, 2), Feature(Terrain::Trap, 5, 1), Feature(Terrain::Pit, 1, 2)],
            rooms: rooms::CRYPT,
        },
        /// Act 1: grass and braziers.
        Garden = "garden" => Region {
            act: 1,
            monsters: &[Rat, Slime, Goblin, Goblin, Bat, Archer, Boar, Boar, Puffball],
            reinforcement: Boar,
            boss: Broodmother,
            features: &[Feature(Terrain::Wall, 3, 2), Feature(Terrain::Grass, 3, 7), Feature(Terrain::Brazier, 2, 1)],
            rooms: rooms::GARDEN,
        },
        /// Act 2: water and coils.
        Cistern = "cistern" => Region {
            act: 2,
            monsters: &[Slime, Goblin, Archer, Puffball, Spider, Toad, Toad, Shaman, Assassin, Gargoyle, Wisp],
            reinforcement: Assassin,
            boss: Kraken,
            features: &[Feature(Terrain::Wall, 3, 2), Feature(Terrain::Water, 2, 8), Feature(Terrain::Coil, 2, 1)],
            rooms: rooms::CISTERN,
        },
        /// Act 2: ice and pits.
        Glacier = "glacier" => Region {
            act: 2,
            monsters: &[Goblin, Bat, Archer, Boar, Spider, Shaman, Wisp, Yeti, Wolf, Wolf],
            reinforcement: Wolf,
            boss: Mammoth,
            features: &[Feature(Terrain::Wall, 3, 1), Feature(Terrain::Ice, 3, 6), Feature(Terrain::Pit, 3, 2)],
            rooms: rooms::GLACIER,
        },
        /// Act 3: lava and barrels.
        Forge = "forge" => Region {
            act: 3,
            monsters: &[Goblin, Shaman, Gargoyle, Wolf, Imp, Ogre, Dragon, Golem, Bomber, Assassin],
            reinforcement: Gargoyle,
            boss: DemonKing,
            features: &[Feature(Terrain::Wall, 2, 2), Feature(Terrain::Lava, 2, 3), Feature(Terrain::Barrel, 3, 1)],
            rooms: rooms::FORGE,
        },
        /// Act 3: cracked floor and pits.
        Abyss = "abyss" => Region {
            act: 3,
            monsters: &[Archer, Puffball, Assassin, Wolf, Ogre, Dragon, Wraith, Wraith, Golem, Necromancer, Bomber, Watcher],
            reinforcement: Wraith,
            boss: DemonKing,
            features: &[Feature(Terrain::Wall, 2, 1), Feature(Terrain::Pit, 3, 2), Feature(Terrain::Cracked, 5, 1)],
            rooms: rooms::ABYSS,
        },
    }
}

impl Biome {
    /// Its act, from 1.
    pub const fn act(self) -> u8 {
        self.row().act
    }

    /// The boss that ends it.
    pub const fn boss(self) -> MonsterKind {
        self.row().boss
    }

    /// Whether a kind is among its packs, or is its boss.
    pub fn has(self, kind: MonsterKind) -> bool {
        self.row().monsters.contains(&kind) || self.boss() == kind
    }
}
