//! Thinking ahead in the dungeon: bots, the daily run and the post-mortem.
//!
//! ```
//! use stonestairs_core::dungeon::{Class, Mode, Run, Seed, Status};
//! use stonestairs_engine::dungeon::{Bot, PostMortem, post_mortem};
//!
//! let mut run = Run::new(Mode::Adventure, Class::Knight, Seed::from(1));
//! Bot::Brawler.play(&mut run);
//! assert_eq!(run.status(), Status::Dead);
//! if let Some(PostMortem::Escape(escape)) = post_mortem(&run, &|| false) {
//!     println!("`{}` would have lived, where `{}` did not", escape.line[0], escape.played);
//! }
//! ```

mod bot;
mod careful;
mod choices;
mod daily;
mod look_ahead;
mod post_mortem;
mod route;
mod search;

pub use bot::Bot;
pub use daily::{Daily, daily};
pub use post_mortem::{Escape, PostMortem, post_mortem};
