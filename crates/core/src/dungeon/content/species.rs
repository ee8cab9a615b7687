//! The parts from which a kind of monster is put together.

use std::ops::RangeInclusive;

use super::Stats;

ids! {
    /// What a monster will do after your next action. An attack lands on the cells that it marks,
    /// whoever is there by then.
    #[non_exhaustive]
    pub enum Intent {
        /// Nothing. In Classic it strikes back when hit.
        Idle = "idle",
        /// Nothing, until it is hurt, sees you within four steps, or a monster near it wakes.
        Sleep = "sleep",
        /// Nothing.
        Stunned = "stunned",
        /// Goes to its target, if that is still free. This hurts nobody.
        Move = "move",
        /// Hits the marked cells, and steps into its target if that is empty.
        Strike = "strike",
        /// Hits the marked cell, diagonally, and stays where it is.
        Stab = "stab",
        /// Hits the first creature in the marked line.
        Shoot = "shoot",
        /// Runs along the marked line and hits the first creature in it.
        Charge = "charge",
        /// Hits the first creature in the marked line and drags it near.
        Tongue = "tongue",
        /// Dies, blasting the marked cells.
        Burst = "burst",
        /// Hits the marked cells and sets them on fire.
        Hurl = "hurl",
        /// Hits the marked lines and sets them on fire.
        Breathe = "breathe",
        /// Hits the marked cells around it.
        Slam = "slam",
        /// Heals the monster on its target by half of its HP.
        Mend = "mend",
        /// Calls a monster to its target, if that is still free.
        Summon = "summon",
    }
}

/// What ground a monster crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Walk,
    /// Not stunned by water.
    Swim,
    /// Crosses lava, and ignores water and traps.
    Fly,
    /// Crosses lava, and ignores fire.
    Blaze,
}

/// A rule that is not a way of attacking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quirk {
    None,
    Splits,
    Rises,
    Steals(i32),
    Swift,
    Stone,
    Pack(i32),
    Webs,
    Mends,
    Drains(u32),
    Knocks(u8),
    Reigns,
}

/// How a kind behaves in Adventure, where it is found, and how strong it is.
pub(crate) struct Species {
    pub sign: char,
    /// The first version of Adventure's rules that has it.
    pub since: u8,
    pub floors: RangeInclusive<u8>,
    /// Its figures on the first floor.
    pub base: Stats,
    pub gait: Gait,
    /// Its attack from a cell next to the hero.
    pub near: Option<Intent>,
    /// Its attack from farther off, with its range.
    pub far: Option<(Intent, u8)>,
    pub quirk: Quirk,
}

impl Species {
    /// One that walks up to the hero and strikes.
    pub(super) const fn plain(sign: char, floors: RangeInclusive<u8>, base: Stats) -> Self {
        let (gait, near, quirk) = (Gait::Walk, Some(Intent::Strike), Quirk::None);
        Self { sign, since: 1, floors, base, gait, near, far: None, quirk }
    }
}

/// Declares `MonsterKind`, with a [`Species`] for each variant.
macro_rules! monsters {
    ($(
        $(#[$rule:meta])*
        $kind:ident = $id:literal, $sign:literal, $floors:expr, $base:expr,
        { $($field:ident: $value:expr),* },
    )+) => {
        ids! {
            /// A kind of monster. Unless its rule says otherwise it walks up to you and strikes.
            /// None shoots, charges, drags, hurls or breathes two turns running.
            #[non_exhaustive]
            pub enum MonsterKind { $($(#[$rule])* $kind = $id,)+ }
        }

        impl MonsterKind {
            pub(crate) const fn species(self) -> &'static Species {
                const SPECIES: &[Species] =
                    &[$(Species { $($field: $value,)* ..Species::plain($sign, $floors, $base) }),+];
                &SPECIES[self as usize]
            }
        }
    };
}
pub(super) use monsters;
