//! A gomoku and renju engine: a search with a learned evaluation, and a solver of forced wins.
//!
//! ```
//! use stonestairs_core::gomoku::Game;
//! use stonestairs_engine::gomoku::{Engine, Goal, Limits, Score, solve};
//!
//! let mut game = Game::default();
//! for point in ["h8", "a1", "i8", "a3", "j9", "o1", "j10", "o3"] {
//!     game.play(point.parse()?)?;
//! }
//! let analysis = Engine::new().search(&game, &Limits::nodes(20_000));
//! assert_eq!(analysis.score(), Some(Score::Win(5)));
//!
//! let win = solve(&game, Goal::THREATS.shortest(), &Limits::nodes(20_000)).win().unwrap();
//! assert_eq!((win.line[0], win.moves), ("j8".parse()?, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod book;
mod engine;
mod eval;
mod fours;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod limits;
mod position;
mod score;
mod search;
mod solver;
mod swap2;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use limits::Limits;
pub use score::Score;
pub use solver::{Goal, Verdict, Win, solve, solve_move};
