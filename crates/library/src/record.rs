//! The values in a volume. Each has a mark and a checksum, by which it can be found and trusted
//! in a file that the engine can no longer open.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Card;
use crate::collection::Stored;

/// Raise it when an earlier release would misread a record. Records are positional, so a new field
/// needs a new variant.
pub(crate) const FORMAT: u32 = 1;

/// No text holds these bytes, since they are not UTF-8.
const MARK: [u8; 4] = [0xFF, 0xFE, b'S', b'L'];

#[derive(Serialize, Deserialize)]
pub(crate) enum Record<'a> {
    Format(u32),
    State(State),
    /// The volume's free pages may still hold what was deleted or renamed.
    HasTraces,
    Collection(Stored),
    Game {
        number: u32,
        /// The number of the first game of its import, or else its own.
        batch: u32,
        card: Cow<'a, Card>,
        body: &'a str,
    },
}

/// What the main volume knows of the whole library.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) next_game: u32,
    pub(crate) last_collection: u32,
    /// The other volumes. It only serves to tell that one is missing.
    pub(crate) volumes: BTreeSet<u32>,
}

/// Where a record stands in its volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub(crate) u64);

impl Key {
    pub(crate) const HAS_TRACES: Self = Self(2);

    pub(crate) fn collection(id: u32) -> Self {
        Self(1 << 32 | u64::from(id))
    }

    pub(crate) fn game(number: u32) -> Self {
        Self(2 << 32 | u64::from(number))
    }
}

/// A record's key and bytes.
pub(crate) type Sealed = (Key, Vec<u8>);

impl<'a> Record<'a> {
    pub(crate) fn key(&self) -> Key {
        match self {
            Self::Format(_) => Key(0),
            Self::State(_) => Key(1),
            Self::HasTraces => Key::HAS_TRACES,
            Self::Collection(stored) => Key::collection(stored.id),
            Self::Game { number, .. } => Key::game(*number),
        }
    }

    pub(crate) fn seal(&self) -> Sealed {
        let content = postcard::to_allocvec(self).expect("a record is numbers, texts and lists");
        let (length, checksum) = (content.len() as u32, crc32fast::hash(&content));
        (self.key(), [&MARK[..], &length.to_le_bytes(), &checksum.to_le_bytes(), &content].concat())
    }

    /// The record with which these bytes begin, if they begin with a sound one.
    pub(crate) fn unseal(bytes: &'a [u8]) -> Option<Self> {
        let (length, rest) = bytes.strip_prefix(&MARK)?.split_first_chunk()?;
        let (checksum, rest) = rest.split_first_chunk()?;
        let content = rest.get(..u32::from_le_bytes(*length) as usize)?;
        let is_sound = crc32fast::hash(content) == u32::from_le_bytes(*checksum);
        is_sound.then(|| postcard::from_bytes(content).ok())?
    }
}
