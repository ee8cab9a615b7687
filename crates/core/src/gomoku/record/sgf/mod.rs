//! Smart Game Format. A point is two letters, the column and then the row from the top.

mod read;
mod syntax;
mod values;
mod write;

pub(super) use read::read;
pub(super) use syntax::{find_game, game_starts, stray_brackets};
pub(super) use write::write;
