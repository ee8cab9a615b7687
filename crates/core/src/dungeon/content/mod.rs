//! The things that a dungeon holds, each with its rule in a sentence.

/// Declares an enum whose variants have stable text ids. New variants go last: their positions are
/// part of hashes and replay codes.
macro_rules! ids {
    (
        $(#[$outer:meta])*
        pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $id:literal,)+ }
    ) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$inner])* #[serde(rename = $id)] $variant,)+
        }

        impl $name {
            /// Every one, in a fixed order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The stable id, which is also the serialised form.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }
        }
    };
}
pub(crate) use ids;

mod figures;
mod hero;
mod monster;
mod place;
mod relic;
mod species;
mod ware;

pub use figures::Stats;
pub(super) use figures::stats;
pub use hero::{Class, Skill};
pub use monster::MonsterKind;
pub use place::{ItemKind, Terrain, Zone};
pub use relic::Relic;
pub use species::Intent;
pub(super) use species::{Gait, Quirk};
pub use ware::Ware;
