//! Gomoku that teaches: opponents at eight levels, hints that say why, reviews and puzzles.
//!
//! Everything is a function of its arguments, the same on every machine, and comes without wording.
//!
//! ```
//! use stonestairs_core::gomoku::{Rule, record::play_moves};
//! use stonestairs_engine::coach::{Effort, Reason, hint};
//!
//! let game = play_moves("h8 a1 i8 a3 j8", Rule::Freestyle, 15)?;
//! let hint = hint(&game, Effort::FULL.divided_by(50)).unwrap();
//! assert_eq!(hint.reason, Reason::BlocksOpenThree);
//! assert_eq!(hint.stones, ["h8".parse()?, "i8".parse()?, "j8".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collection;
mod defence;
mod effort;
mod exercise;
mod finding;
mod hint;
mod ladder;
mod level;
mod opponent;
mod proof;
mod puzzle;
mod rating;
mod reason;
mod report;
mod review;
mod shapes;
mod style;
mod symmetry;
mod theme;
mod tournament;
mod warning;

pub use collection::{PuzzleEntry, PuzzleTheme, catalogue, daily_puzzle, puzzles};
pub use effort::Effort;
pub use exercise::{Exercise, Task};
pub use finding::{Finding, FindingKind};
pub use hint::{Hint, hint};
pub use ladder::{NoSuchOpponent, Opponent};
pub use level::{Level, NoSuchLevel, Outcome};
pub use opponent::{Act, act};
pub use proof::ForcedWin;
pub use puzzle::{Answer, Puzzle};
pub use rating::Rating;
pub use reason::Reason;
pub use report::{Grade, Report, Reviewer};
pub use review::{Assessment, LosingMove, MissedWin, Review, assess};
pub use style::Style;
pub use warning::warning;
