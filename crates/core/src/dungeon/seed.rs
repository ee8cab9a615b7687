//! Seeds, as players type and share them.

use std::fmt;
use std::hash::Hasher;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The number that decides a whole dungeon. Serialised as decimal text.
///
/// A typed number is itself. Any other text stands for a number of at most nine digits, whatever
/// its letter case, spacing or character width.
///
/// ```
/// use stonestairs_core::dungeon::Seed;
///
/// assert_eq!(" ４２ ".parse(), Ok(Seed::from(42)));
/// let seed: Seed = "Dragon's Den".parse()?;
/// assert_eq!(seed.to_string().parse(), Ok(seed));
/// # Ok::<(), stonestairs_core::dungeon::SeedError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(u64);

/// Why text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// Nothing but spaces.
    #[error("the seed is blank")]
    Blank,
    /// More than [`Seed::LONGEST`] characters.
    #[error("the seed is longer than {} characters", Seed::LONGEST)]
    TooLong,
}

impl Seed {
    /// The most characters that a typed seed may have, spaces aside.
    pub const LONGEST: usize = 64;

    /// A seed that is short enough to read out, from any random bits.
    pub const fn from_entropy(entropy: u64) -> Self {
        Self(entropy % 1_000_000_000)
    }

    /// The number.
    pub const fn number(self) -> u64 {
        self.0
    }
}

/// The characters of typed or pasted text, with full-width forms as ASCII and nothing invisible.
pub(crate) fn plain(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}'))
        .map(|c| match c {
            '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
            _ => c,
        })
}

pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let text: String = plain(text).take(Self::LONGEST + 1).collect();
        match text.chars().count() {
            0 => Err(SeedError::Blank),
            1..=Self::LONGEST => Ok(text.parse().map_or_else(
                |_| Self::from_entropy(fingerprint(text.to_lowercase().as_bytes())),
                Self,
            )),
            _ => Err(SeedError::TooLong),
        }
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = SeedError;

    fn try_from(text: String) -> Result<Self, SeedError> {
        text.parse()
    }
}
