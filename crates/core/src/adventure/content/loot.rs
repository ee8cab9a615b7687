//! What lies on a floor, where its stairs lead, and what is offered between floors.

use serde::Serialize;

use super::relic::Relic;
use super::skill::Upgrade;

table! {
    /// Something that the hero takes by stepping on it, or by clearing the floor.
    pub enum ItemKind: char {
        /// Score.
        Gold = "gold" => '$',
        /// Drunk at once.
        Potion = "potion" => '+',
        /// Thrown in a line, it blasts nine cells.
        Bomb = "bomb" => '(',
        /// Read, it stuns every monster but a boss.
        Scroll = "scroll" => '?',
        /// Adds HP and maximum HP, but is gone after a few turns, and leaves a bomb.
        Captive = "captive" => 'P',
    }
}

impl ItemKind {
    /// Its character on a drawn map.
    pub const fn sign(self) -> char {
        *self.row()
    }
}

/// What a floor has besides gold. One is drawn, and half of them are nothing.
pub(crate) const FINDS: [Option<ItemKind>; 8] = {
    use ItemKind::*;
    [Some(Potion), Some(Potion), Some(Bomb), Some(Scroll), None, None, None, None]
};

table! {
    /// A floor's risk and reward, as the stairs to it show them. The row is its extra threat.
    pub enum Route: u8 {
        /// The first floor. Then a choice of relics.
        Entrance = "entrance" => 0,
        /// One of the pack is an elite. Then a choice of relics.
        Elite = "elite" => 1,
        /// A larger pack. Then a shop, which takes kills.
        Shop = "shop" => 2,
        /// No further risk. Then a choice of upgrades, or a rest.
        Shrine = "shrine" => 0,
        /// A captive behind the pack, to be reached in time.
        Rescue = "rescue" => 0,
        /// The act's boss. Then some HP, and a choice of relics.
        Boss = "boss" => 0,
    }
}

/// The pairs of routes that a floor's two stairs may have.
pub(crate) const FORKS: &[[Route; 2]] = {
    use Route::*;
    &[
        [Elite, Shop],
        [Elite, Shrine],
        [Elite, Rescue],
        [Elite, Shrine],
        [Shop, Rescue],
        [Shrine, Shop],
    ]
};

/// Something that is offered or sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ware {
    /// A relic.
    Relic(Relic),
    /// An upgrade of a skill.
    Upgrade(Upgrade),
    /// This much HP restored.
    Heal(u8),
    /// A bomb.
    Bomb,
    /// A scroll.
    Scroll,
}

/// The HP that a shrine's rest restores, and that a shop sells.
pub(crate) const REST: Ware = Ware::Heal(4);

impl Ware {
    /// Whether a shop sells it again, at twice the price.
    pub(crate) const fn is_restocked(self) -> bool {
        !matches!(self, Self::Relic(_) | Self::Upgrade(_))
    }

    /// In kills.
    pub(crate) const fn price(self) -> u8 {
        match self {
            Self::Relic(_) => 18,
            Self::Upgrade(_) => 13,
            Self::Heal(_) => 11,
            Self::Scroll => 8,
            Self::Bomb => 5,
        }
    }
}
