//! What a chest or shop gives.

use serde::{Deserialize, Serialize};

use super::{ItemKind, Relic};

/// What a chest or shop gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ware {
    /// A relic.
    Relic(Relic),
    /// An item with its value, used at once.
    Item(ItemKind, i32),
}
