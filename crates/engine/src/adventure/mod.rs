//! Thinking ahead under version 2 of Adventure's rules: bots, the daily run, flawless lines and the
//! post-mortem.
//!
//! Every search is bounded by a count of positions, never by time, so each answer is the same on
//! every device. Each line that is returned has been played.
//!
//! ```
//! use stonestairs_core::adventure::{Class, Run, Setup};
//! use stonestairs_engine::adventure::{Bot, PostMortem, post_mortem};
//!
//! let mut run = Run::new(Setup::new(1.into(), Class::Knight));
//! Bot::Brawler.play(&mut run);
//! if let Some(PostMortem::Escape(escape)) = post_mortem(&run, &|| false) {
//!     println!("`{}` would have lived, where `{}` did not", escape.line[0], escape.played);
//! }
//! ```

mod beam;
mod bot;
mod choices;
mod daily;
mod evaluation;
mod flawless;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod post_mortem;
mod route;

pub use bot::Bot;
pub use daily::{Daily, Split, daily, splits};
pub use flawless::flawless;
pub use post_mortem::{Escape, PostMortem, Verdict, judge, post_mortem};
