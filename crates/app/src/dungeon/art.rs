//! Each thing's sign and colour. Its icon is the entry of `art.json` that bears its id.

use stonestairs_core::dungeon::{Class, Intent, ItemKind, MonsterKind, Terrain, Zone};

use crate::view::{Look, Surface, Tile};

pub(super) const HERO: &str = "#00FFFF";
pub(super) const HP: &str = "#FF4444";
pub(super) const ATK: &str = "#FF8C00";
pub(super) const DEF: &str = "#4169E1";
pub(super) const XP: &str = "#32CD32";
pub(super) const GOLD: &str = "#FFD700";
pub(super) const FLAME: &str = "#FFA53D";
pub(super) const RELIC: &str = "#C792FF";
pub(super) const SKILL: &str = "#4FC3F7";
pub(super) const PALE: &str = "#E8E8F0";
pub(super) const DIM: &str = "#8A8AA0";
pub(super) const MAP: &str = "#111122";

/// Pictures, or the classic signs.
#[derive(Clone, Copy)]
pub(super) struct Art {
    pub(super) signs: bool,
}

pub(super) const PICTURES: Art = Art { signs: false };

impl Art {
    fn look(self, sign: char, color: &'static str, icon: &'static str) -> Look {
        Look { sign, color, icon: (!self.signs).then_some(icon) }
    }

    pub(super) fn hero(self, class: Option<Class>) -> Look {
        self.look('@', HERO, class.unwrap_or(Class::Knight).id())
    }

    pub(super) fn monster(self, kind: MonsterKind) -> Look {
        let color = match kind {
            MonsterKind::Slime => "#4CD964",
            MonsterKind::Skeleton => "#C0C0C0",
            MonsterKind::Goblin => "#FFA500",
            MonsterKind::Bat => "#C77DFF",
            MonsterKind::Gargoyle => "#9AA0A8",
            MonsterKind::Assassin => "#9457EB",
            MonsterKind::FireDemon => "#FF4020",
            MonsterKind::Dragon => "#D7263D",
            MonsterKind::Rat => "#C9A27E",
            MonsterKind::Archer => "#D4E157",
            MonsterKind::Boar => "#E0905A",
            MonsterKind::Spider => "#F48FB1",
            MonsterKind::Toad => "#9CCC65",
            MonsterKind::Puffball => "#FFE082",
            MonsterKind::Shaman => "#64D8B0",
            MonsterKind::Wraith => "#B3C7FF",
            MonsterKind::Ogre => "#C5B358",
            MonsterKind::DemonKing => "#FF6BD6",
            _ => PALE,
        };
        self.look(kind.sign(), color, kind.id())
    }

    pub(super) fn item(self, kind: ItemKind) -> Look {
        // Phones draw these three signs as emoji, in colours of their own, so they too are icons.
        let (sign, color, outline) = match kind {
            ItemKind::Health => ('♥', "#FF69B4", Some("heart")),
            ItemKind::Weapon => ('⚔', ATK, Some("swords")),
            ItemKind::Armor => ('🛡', DEF, Some("shield")),
            ItemKind::Scroll => ('?', "#F0DFB0", None),
            ItemKind::Bomb => ('ó', "#B8C2D0", None),
            ItemKind::Gold => ('$', GOLD, None),
            ItemKind::Chest => ('▣', RELIC, None),
            _ => ('%', PALE, None),
        };
        Look { sign, color, icon: if self.signs { outline } else { Some(kind.id()) } }
    }

    /// A tile without its label.
    pub(super) fn terrain(self, terrain: Terrain, zone: Zone) -> Tile {
        let (floor, wall) = match zone {
            Zone::Caves => ("#1F302C", "#4F6B52"),
            Zone::Forge => ("#2F2224", "#7A4636"),
            _ if self.signs => (MAP, "#8B4513"),
            _ => ("#25263A", "#5A5E82"),
        };
        let (sign, color, fill) = match terrain {
            Terrain::Floor => ('·', "#555555", floor),
            Terrain::Wall => ('█', wall, wall),
            Terrain::Stairs => ('▼', GOLD, floor),
            Terrain::Door => (terrain.sign(), "#C8935A", "#3A2A1C"),
            Terrain::Water => (terrain.sign(), "#4A9BD8", "#17406A"),
            Terrain::Grass => (terrain.sign(), "#4E9A4A", "#1F3A26"),
            Terrain::Fire => (terrain.sign(), FLAME, "#5A2A14"),
            Terrain::Lava => (terrain.sign(), "#FFB13D", "#B5380F"),
            Terrain::ArmedTrap => (terrain.sign(), PALE, floor),
            _ => (terrain.sign(), DIM, floor),
        };
        let surface = match terrain {
            Terrain::Wall => Surface::Raised,
            _ if self.signs => Surface::Bare,
            _ => Surface::Paved,
        };
        let pictured = !self.signs && !is_plain(terrain);
        let look = Look { sign, color, icon: pictured.then(|| terrain.id()) };
        Tile { look, surface, fill, label: None }
    }
}

/// Whether it needs neither a picture nor a name.
pub(super) fn is_plain(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Floor | Terrain::Wall)
}

/// The badge for what a monster will do. A step has an arrow instead.
pub(super) fn intent(intent: Intent) -> Option<Look> {
    let (sign, color, icon) = match intent {
        Intent::Idle | Intent::Move => return None,
        Intent::Sleep => ('z', SKILL, "asleep"),
        Intent::Stunned => ('*', GOLD, "stunned"),
        Intent::Mend => ('+', XP, "mending"),
        Intent::Summon => ('&', RELIC, "summoning"),
        _ => ('!', HP, "attacking"),
    };
    Some(Look { sign, color, icon: Some(icon) })
}

pub(super) const FALLEN: Look = Look { sign: '@', color: PALE, icon: Some("grave") };
pub(super) const WEBBED: Look = Look { sign: '#', color: PALE, icon: Some("webbed") };
pub(super) const EMPOWERED: Look = Look { sign: '2', color: ATK, icon: Some("empowered") };
pub(super) const WARDED: Look = Look { sign: 'o', color: SKILL, icon: Some("shield") };

/// Whether an item's value means something to the player.
pub(super) fn has_figure(kind: ItemKind) -> bool {
    matches!(kind, ItemKind::Health | ItemKind::Weapon | ItemKind::Armor | ItemKind::Gold)
}
