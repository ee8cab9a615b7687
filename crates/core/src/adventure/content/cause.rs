//! What can deal damage.

use serde::Serialize;

use super::monster::MonsterKind;
use super::relic::Relic;

/// What dealt damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The hero's attack, or a skill's blow.
    Blow,
    /// A relic.
    Relic(Relic),
    /// A monster's attack, or its bursting.
    Monster(MonsterKind),
    /// Being pushed into something, or having something pushed into one.
    Slam,
    /// Charging into a wall.
    Crash,
    /// A pit or lava.
    Fall,
    /// Fire on the ground.
    Fire,
    /// A brazier.
    Brazier,
    /// The lightning of a skill or relic.
    Lightning,
    /// A coil.
    Coil,
    /// A barrel or a bomb.
    Blast,
    /// A trap.
    Trap,
    /// The falling roof.
    Roof,
}
