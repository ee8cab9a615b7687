//! What happened in a turn, for the log, animation and sound.

use serde::{Deserialize, Serialize};

use super::content::ids;
use super::{Cell, Intent, ItemKind, MonsterKind, Relic, Skill, Ware};

/// Someone on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    /// The hero.
    Hero,
    /// A monster of this kind.
    Monster(MonsterKind),
}

/// What dealt damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The hero's blow.
    Hero,
    /// A monster's attack.
    Monster(MonsterKind),
    /// A relic of the hero's.
    Relic(Relic),
    /// Fire on the ground.
    Fire,
    /// A trap's spikes.
    Trap,
    /// A bomb.
    Bomb,
    /// Lava.
    Lava,
    /// The dark, once the torch is out.
    Darkness,
}

impl Cause {
    /// The stable id: a monster's or relic's own, or the variant's name.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Hero => "hero",
            Self::Monster(kind) => kind.id(),
            Self::Relic(relic) => relic.id(),
            Self::Fire => "fire",
            Self::Trap => "trap",
            Self::Bomb => "bomb",
            Self::Lava => "lava",
            Self::Darkness => "darkness",
        }
    }
}

ids! {
    /// How someone got from one cell to another.
    #[non_exhaustive]
    pub enum Motion {
        /// Walked or flew.
        Step = "step",
        /// Dashed, charged or swapped.
        Leap = "leap",
        /// Was pushed or dragged.
        Forced = "forced",
    }
}

/// One thing that happened, in the hero's sight. A turn's events are in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A wall, the edge, lava or a web stopped a step. No turn passed.
    Blocked,
    /// Someone changed cells.
    Moved { who: Actor, from: Cell, to: Cell, motion: Motion },
    /// A monster at `from` attacked `cells`. A `Hit` follows for each creature that it caught.
    Attacked { kind: MonsterKind, attack: Intent, from: Cell, cells: Vec<Cell> },
    /// `target`, on `at`, lost `amount` HP to something on `from`.
    Hit { cause: Cause, target: Actor, from: Cell, at: Cell, amount: i32 },
    /// A monster died. One that was split off, raised or summoned gives no XP and is not a kill.
    Killed { kind: MonsterKind, at: Cell, xp: i32 },
    /// Someone regained HP.
    Healed { who: Actor, at: Cell, amount: i32 },
    /// The hero took an item. For `health`, `value` is the HP really restored.
    Took { kind: ItemKind, at: Cell, value: i32 },
    /// The hero reached a level.
    Levelled { level: i32 },
    /// The hero used a skill on `cells`.
    Used { skill: Skill, from: Cell, cells: Vec<Cell> },
    /// A bomb thrown from `from` went off.
    Exploded { from: Cell, at: Cell, cells: Vec<Cell> },
    /// A monster woke.
    Woke { kind: MonsterKind, at: Cell },
    /// A monster was stunned.
    Stunned { kind: MonsterKind, at: Cell },
    /// A monster was split off, raised or summoned.
    Appeared { kind: MonsterKind, at: Cell },
    /// A monster broke a door.
    DoorBroken { at: Cell },
    /// A trap armed.
    TrapArmed { at: Cell },
    /// A trap's spikes came up.
    TrapSprung { at: Cell },
    /// A thief took gold.
    Robbed { amount: i32 },
    /// The hero can't step next turn.
    Webbed,
    /// The torch lost turns.
    Drained { turns: u32 },
    /// The torch has gone out: from now on each turn hurts, more and more.
    TorchOut,
    /// The boss entered phase 2 or 3.
    Enraged { phase: u8 },
    /// A relic spared the hero.
    Saved { relic: Relic },
    /// The hero learnt a skill.
    Learnt { skill: Skill },
    /// The hero took or bought an offer.
    Gained { ware: Ware, price: i32 },
    /// The hero reached the shop at the foot of the stairs.
    ShopOpened,
    /// The hero arrived on a floor, with `healed` HP back.
    Descended { floor: u8, healed: i32 },
    /// The run is lost.
    Died { cause: Cause },
    /// The run is won.
    Won,
}
