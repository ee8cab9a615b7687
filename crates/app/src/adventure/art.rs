//! The icons and colours of Adventure's lists and buttons. The board's are the arena's.

use stonestairs_core::adventure::{ItemKind, Route, Skill, Terrain};

pub(super) const HP: &str = "#FF5A5A";
pub(super) const GOOD: &str = "#6FDC8C";
pub(super) const GOLD: &str = "#FFD166";
pub(super) const FLAME: &str = "#FFA53D";
pub(super) const SKILL: &str = "#4FC3F7";
pub(super) const PALE: &str = "#E8E8F0";
pub(super) const DIM: &str = "#8A8AA0";

/// An entry of `art.json`, and its colour.
pub(super) type Icon = (&'static str, &'static str);

pub(super) fn skill(skill: Skill) -> Icon {
    (skill.id(), SKILL)
}

pub(super) fn item(kind: ItemKind) -> Icon {
    match kind {
        ItemKind::Potion => ("health", HP),
        ItemKind::Gold => ("gold", GOLD),
        _ => (kind.id(), PALE),
    }
}

pub(super) fn terrain(terrain: Terrain) -> Icon {
    match terrain {
        Terrain::ArmedTrap => ("armed_trap", HP),
        Terrain::Lava | Terrain::Brazier | Terrain::Barrel => (terrain.id(), FLAME),
        Terrain::Water | Terrain::Ice | Terrain::Coil => (terrain.id(), SKILL),
        Terrain::Grass => (terrain.id(), GOOD),
        Terrain::Stairs => (terrain.id(), GOLD),
        _ => (terrain.id(), DIM),
    }
}

pub(super) fn route(route: Route) -> Icon {
    match route {
        Route::Elite => ("elite", FLAME),
        Route::Shop => ("shop", GOLD),
        Route::Shrine => ("shrine", SKILL),
        Route::Rescue => ("captive", GOOD),
        Route::Boss => ("demon_king", HP),
        _ => ("stairs", PALE),
    }
}
