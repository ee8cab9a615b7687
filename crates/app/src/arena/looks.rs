//! How each thing looks. A creature's, item's or terrain's drawing bears its id.

use std::sync::LazyLock;

use stonestairs_core::adventure::{
    Attack, Cause, Cell, Class, Family, ItemKind, MonsterKind, Skill, Terrain,
};

use crate::view::{Look, Square};

pub(super) const WHITE: &str = "#FFF6E0";
pub(super) const GREY: &str = "#A9B0C6";
pub(super) const RED: &str = "#FF5A5F";
pub(super) const ORANGE: &str = "#FF9A3D";
pub(super) const GOLD: &str = "#FFD24A";
pub(super) const GREEN: &str = "#6FDC7A";
pub(super) const BLUE: &str = "#6CC6FF";
pub(super) const VIOLET: &str = "#C08CFF";
const BROWN: &str = "#C98F5A";

pub(super) fn square(cell: Cell) -> Square {
    Square { x: cell.x(), y: cell.y() }
}

pub(super) fn sign(sign: char, color: &'static str) -> Look {
    Look { sign, color, icon: None }
}

/// The icon that shows a monster in full colour.
pub(crate) fn portrait(kind: MonsterKind) -> &'static str {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| MonsterKind::ALL.iter().map(|it| portrait_name(it.id())).collect());
    &NAMES[kind as usize]
}

/// The icon that shows a hero in full colour.
pub(crate) fn hero_portrait(class: Class) -> &'static str {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Class::ALL.iter().map(|it| portrait_name(it.id())).collect());
    &NAMES[class as usize]
}

fn portrait_name(id: &str) -> String {
    format!("portrait-{id}")
}

pub(crate) fn family_color(family: Family) -> &'static str {
    match family {
        Family::Fire => ORANGE,
        Family::Storm => GOLD,
        Family::Frost => BLUE,
        Family::Shadow => VIOLET,
        Family::Blood => RED,
        _ => GREY,
    }
}

/// The colour of a hero's resource.
pub(super) fn class_color(class: Class) -> &'static str {
    match class {
        Class::Rogue => GREEN,
        Class::Witch => VIOLET,
        Class::Monk => BLUE,
        Class::Sapper => ORANGE,
        _ => GOLD,
    }
}

/// The colour of a monster's sign, and of the bits that fly when it dies.
pub(super) fn monster_color(kind: MonsterKind) -> &'static str {
    use MonsterKind::*;
    match kind {
        Slime | Goblin | Toad | Archer | Dragon => GREEN,
        Skeleton | Colossus | Yeti => WHITE,
        Boar | Ogre | Mammoth | Golem | Bomber => BROWN,
        Bat | Spider | Broodmother | Necromancer | Kraken | Watcher => VIOLET,
        Wisp | Wraith | Shaman => BLUE,
        Imp | DemonKing | Puffball | Assassin => RED,
        _ => GREY,
    }
}

pub(super) fn terrain_look(terrain: Terrain) -> Look {
    let color = match terrain {
        Terrain::Floor | Terrain::Pit | Terrain::Cracked => "#6B7189",
        Terrain::Lava | Terrain::Brazier => ORANGE,
        Terrain::Water => "#3F9BE0",
        Terrain::Ice => "#BFE9FF",
        Terrain::Grass => GREEN,
        Terrain::ArmedTrap | Terrain::Barrel => RED,
        Terrain::Coil => GOLD,
        _ => GREY,
    };
    sign(terrain.sign(), color)
}

pub(super) fn item_look(item: ItemKind) -> Look {
    let color = match item {
        ItemKind::Gold => GOLD,
        ItemKind::Potion => RED,
        ItemKind::Bomb => GREY,
        _ => WHITE,
    };
    sign(item.sign(), color)
}

/// The colour of the sparks of a hit.
pub(super) fn cause_color(cause: Cause) -> &'static str {
    match cause {
        Cause::Fire | Cause::Brazier | Cause::Blast => ORANGE,
        Cause::Lightning | Cause::Coil => BLUE,
        Cause::Relic(relic) => family_color(relic.family()),
        Cause::Slam | Cause::Crash | Cause::Roof | Cause::Trap => GREY,
        _ => WHITE,
    }
}

/// How an attack or a skill gets to its cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delivery {
    /// This drawing bursts on each of them.
    Swing(&'static str),
    /// This drawing flies straight.
    Shot(&'static str),
    /// This drawing flies in an arc.
    Lob(&'static str),
    /// A line of this colour reaches out.
    Lash(&'static str),
    /// The events that follow show it: a charge, a blast, lightning.
    Shown,
}

pub(super) fn attack_delivery(attack: Attack) -> Delivery {
    use Attack::*;
    match attack {
        Shoot => Delivery::Shot("arrow"),
        Web => Delivery::Shot("web"),
        Breath => Delivery::Shot("fireball"),
        Net => Delivery::Lob("web"),
        Hurl | Meteor => Delivery::Lob("fireball"),
        Shell => Delivery::Lob("bomb"),
        Icicles => Delivery::Lob("icicle"),
        Tongue => Delivery::Lash("#FF8FB1"),
        Gaze => Delivery::Lash(VIOLET),
        Hellfire => Delivery::Lash(ORANGE),
        LashRow | LashColumn => Delivery::Swing("tentacle"),
        Stomp | Smash | Club => Delivery::Swing("impact"),
        Charge | Burst | Zap => Delivery::Shown,
        _ => Delivery::Swing("claws"),
    }
}

/// Whether an attack passes over what is in between.
pub(super) fn is_airborne(attack: Attack) -> bool {
    matches!(attack_delivery(attack), Delivery::Lob(_))
        || matches!(attack, Attack::Zap | Attack::Pounce | Attack::LashRow | Attack::LashColumn)
}

pub(super) fn skill_delivery(skill: Skill) -> Delivery {
    match skill {
        Skill::Knife => Delivery::Shot("knife"),
        Skill::Firebolt => Delivery::Shot("fireball"),
        Skill::Keg => Delivery::Lob("keg"),
        Skill::Hook => Delivery::Lash(BROWN),
        Skill::Shove | Skill::Throw | Skill::Snare => Delivery::Swing("impact"),
        Skill::Smoke | Skill::Swap => Delivery::Swing("smoke"),
        Skill::Whirlwind => Delivery::Swing("whirl"),
        Skill::Guard => Delivery::Swing("block"),
        Skill::Empower | Skill::Heal => Delivery::Swing("glint"),
        _ => Delivery::Shown,
    }
}
