//! A database of gomoku games: search, collections, imports, and an explorer of positions.
//!
//! Games are kept in redb files, and a catalogue of them in memory. Every call may be slow, and
//! none is for a UI thread. This crate serves the app alone: it is not a stable interface.
//!
//! ```
//! use stonestairs_core::gomoku::Game;
//! use stonestairs_library::{Card, Entry, Library, Query};
//!
//! let mut game = Game::default();
//! game.play("h8".parse()?)?;
//! let card = Card { black: "Ando Meritee".into(), ..Card::of(1, &game) };
//! let mut library = Library::in_memory();
//! library.add(Entry { card, body: "whatever the caller needs".into() })?;
//! assert_eq!(library.search(&Query { text: "meri".into(), ..Query::default() }).len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "some of it serves files alone"))]

mod card;
mod catalogue;
mod collection;
mod error;
mod explore;
mod library;
mod position;
mod query;
mod record;
mod storage;
mod text;

pub use card::{Card, Entry, Origin, Score};
pub use collection::Collection;
pub use error::Error;
pub use explore::{Continuation, Exploration, Tally};
pub use library::{Imported, Library, MOST_GAMES, MOST_MOVES};
pub use position::Line;
pub use query::{Found, Order, Query, ResultFilter, Scope};
#[cfg(not(target_family = "wasm"))]
pub use storage::files::Losses;
pub use storage::is_volume;
pub use text::Day;
