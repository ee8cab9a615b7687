//! Gomoku and renju: the board, the three rules, a whole game, and a tournament match.
//!
//! ```
//! use stonestairs_core::gomoku::{Game, Rule, Status, Stone};
//!
//! let mut game = Game::new(Rule::Freestyle, 15)?;
//! for point in "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! assert_eq!(game.status(), Status::Won(Stone::Black));
//! assert_eq!(game.winning_line().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod error;
mod foul;
mod game;
mod line;
mod opening;
mod point;
mod possible_fouls;
pub mod record;
mod renju;
mod rule;
mod saved;
mod shape;
mod stone;
mod swap2;
mod symmetry;
mod tournament;

pub use board::Board;
pub use error::Illegal;
pub use foul::Foul;
pub use game::{Game, Status};
pub use opening::{Opening, ParseOpeningError};
pub use point::{ParsePointError, Point};
pub use rule::{ParseRuleError, Rule};
pub use shape::{Shape, ShapeKind};
pub use stone::Stone;
pub use swap2::{Choice, Phase, Seat};
pub use tournament::{Decision, Duty, Ending, Match, OpeningRule, Zone};
