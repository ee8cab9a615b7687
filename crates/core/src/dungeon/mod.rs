//! The dungeon: Classic and Adventure, two rule sets over one set of mechanics.
//!
//! A [`Run`] takes [`Action`]s and answers with [`Event`]s. Its [`Scene`] is what the player sees.
//!
//! ```
//! use stonestairs_core::dungeon::{Class, Mode, Run, Status};
//!
//! let mut run = Run::new(Mode::Adventure, Class::Knight, "42".parse()?);
//! while run.status() == Status::Playing {
//!     let action = run.explore().unwrap_or(run.actions()[0]);
//!     run.act(action)?;
//! }
//! let scene = run.scene();
//! assert_eq!(scene.hero.hp, 0);
//! assert!(scene.death.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
pub(crate) mod chance;
mod check;
pub(crate) mod content;
mod event;
mod floor;
mod grid;
mod ground;
mod guess;
mod hash;
mod lesson;
mod packed;
pub(crate) mod replay;
mod rules;
mod run;
mod scene;
pub(crate) mod seed;
mod state;
#[cfg(test)]
mod tests;
mod travel;
mod turn;
mod walk;

pub use action::{Action, ActionError};
pub use content::{Class, Intent, ItemKind, MonsterKind, Relic, Skill, Stats, Terrain, Ware, Zone};
pub use event::{Actor, Cause, Event, Motion};
pub use grid::{Cell, Cells, Direction};
#[doc(hidden)]
pub use guess::Guess;
pub use lesson::Lesson;
pub use replay::{Replay, ReplayError};
pub use rules::{Mode, Rules};
pub use run::{Forecast, Run};
pub use scene::{Damage, HeroView, MonsterView, Scene, SkillView, Tile};
pub use seed::{Seed, SeedError};
pub use state::{Hero, Item, Monster, Offer, Phase, Status};
pub use travel::Halt;
