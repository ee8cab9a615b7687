//! Everything that a dungeon holds, as tables. The turn reads rows and knows no particular kind.
//!
//! A row's comment is its rule. A name in braces there is one of the row's `figures()`.

/// Declares an enum with stable text ids, and a row for each variant. New variants go last: their
/// positions are part of hashes and replay codes.
macro_rules! table {
    (
        $(#[$outer:meta])*
        pub enum $name:ident: $row:ty {
            $($(#[$inner:meta])* $variant:ident = $id:literal => $value:expr,)+
        }
    ) => {
        crate::dungeon::content::ids! {
            $(#[$outer])*
            #[non_exhaustive]
            pub enum $name { $($(#[$inner])* $variant = $id,)+ }
        }

        impl $name {
            pub(crate) const fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($value),+];
                &ROWS[self as usize]
            }
        }
    };
}
pub(super) use table;

pub(super) mod attack;
pub(super) mod biome;
pub(super) mod boss;
pub(super) mod cause;
pub(super) mod feat;
pub mod figures;
pub(super) mod hero;
pub(super) mod hook;
pub(super) mod loot;
pub(super) mod monster;
mod moves;
pub(super) mod rank;
pub(super) mod relic;
pub(super) mod rooms;
pub(super) mod skill;
pub(super) mod terrain;

/// The numbers that a rule's text quotes, each under the name that the rule's comment gives it.
pub type Figures = Vec<(&'static str, u16)>;

/// Leaves out the figures that a row doesn't use.
fn figures_of(named: impl IntoIterator<Item = (&'static str, u8)>) -> Figures {
    let used = named.into_iter().filter(|&(_, value)| value > 0);
    used.map(|(name, value)| (name, value.into())).collect()
}
