//! The library: every game that was played or imported. The database is `stonestairs_library`.

mod edit;
pub(super) mod explorer;
pub(super) mod export;
pub(super) mod import;
pub(super) mod intake;
pub(super) mod librarian;
mod migration;
mod picture;
pub(super) mod question;
pub(super) mod remarks;
pub(super) mod rows;
mod shelf;
mod task;

pub(super) use self::intake::Content;
pub(super) use self::librarian::Librarian;
pub(super) use self::shelf::{Command, Shelf};
