//! Adventure under version 2 of its rules. Version 1 and Classic are in [`dungeon`](crate::dungeon).
//!
//! A [`Run`] takes [`Action`]s and answers with [`Event`]s. Its [`State`] is the floor as the player
//! sees it, which is all of it: a fight has no dice and hides nothing, so a copy of the state shows
//! exactly what any line of play would do. Only the run knows the seed, and so what is to come.
//!
//! ```
//! use stonestairs_core::adventure::{Action, Class, Phase, Run, Setup};
//!
//! let mut run = Run::new(Setup::new(7.into(), Class::Knight));
//! while !run.state().phase().is_over() {
//!     let preview = run.state().preview(Action::Wait)?;
//!     assert_eq!(run.apply(Action::Wait)?, preview.events);
//! }
//! assert_eq!(run.state().phase(), Phase::Dead);
//! # Ok::<(), stonestairs_core::adventure::ActionError>(())
//! ```

mod action;
mod aim;
mod board;
mod content;
mod drawn;
mod event;
mod floor;
mod hash;
mod legal;
mod lesson;
mod offer;
mod piece;
mod preview;
mod replay;
mod run;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod turn;

pub use action::{Action, ActionError};
pub use aim::Aim;
pub use content::attack::Attack;
pub use content::biome::Biome;
pub use content::cause::Cause;
pub use content::feat::{Feat, Feats, Unlock};
pub use content::hero::Class;
pub use content::loot::{ItemKind, Route, Ware};
pub use content::monster::MonsterKind;
pub use content::rank::{Handicap, Rank};
pub use content::relic::{Family, Relic};
pub use content::skill::{Skill, Upgrade};
pub use content::terrain::Terrain;
pub use content::{Figures, figures};
pub use drawn::MapError;
pub use event::{Event, Motion, Stage};
pub use lesson::Lesson;
pub use piece::{Arrival, Hero, Intent, Item, Monster, PieceId};
pub use preview::Preview;
pub use replay::Replay;
pub use run::{Run, Setup};
pub use state::{Offer, Phase, Stairs, State};

pub use crate::dungeon::{Cell, Cells, Direction, ReplayError, Seed};
