//! Stones & Stairs without a screen: [`Event`]s in, [`View`](view::View)s and [`Effect`]s out.
//!
//! A shell draws the view, carries out the effects, and forwards what the player does. It holds no
//! rule and no wording. Shells written in Rust use [`App`]; the others use [`boundary`].
//!
//! ```
//! use stonestairs_app::{App, Event, Setup, view::Tab};
//!
//! let mut app = App::open(Setup::new("en", "2027-01-01".parse()?, 7));
//! app.update(Event::Tab(Tab::About));
//! assert_eq!(app.view().screen.title, "Stones & Stairs");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod wording;

mod about;
mod adventure;
mod arena;
pub mod boundary;
#[cfg(test)]
mod declarations;
mod dungeon;
mod dungeon_tab;
mod event;
mod feature;
mod frame;
mod gomoku;
mod job;
#[cfg(test)]
mod player;
mod store;
mod streak;
mod update;
mod upload;
pub mod view;

pub use event::{Direction, Environment, Event, Setup, Shortcut};
pub use frame::App;
pub use job::Job;
pub use update::{Cue, Effect, Failure, FailureKind, Glance, Update, Widget, WidgetBoards};
