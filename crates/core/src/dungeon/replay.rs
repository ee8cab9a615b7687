//! Replays, and the short code that carries one.
//!
//! A code is `SS`, the format's version, `-`, and then URL-safe Base64 of a `postcard` [`Body`]
//! followed by its CRC-32.

use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::packed::{pack, unpack};
use super::seed::plain;
use super::{Action, Class, Mode, Rules, Run, Seed};

const FORMAT: u32 = 1;

/// A run's rules, seed, actions and final hash: enough to play it again and check it.
///
/// ```
/// use stonestairs_core::dungeon::{Class, Mode, Replay, Run, Seed};
///
/// let mut run = Run::new(Mode::Adventure, Class::Rogue, Seed::from(3));
/// run.act(run.explore().unwrap())?;
/// let pasted: Replay = format!("Beat this!\n{}\n", run.replay().code()).parse()?;
/// assert_eq!(pasted.verify()?.scene().score, run.scene().score);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    rules: Rules,
    class: Class,
    seed: Seed,
    actions: Vec<Action>,
    hash: u64,
}

/// Why a code can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no code.
    #[error("this is not a replay code")]
    NotACode,
    /// The text is longer than [`Replay::LONGEST`].
    #[error("the text is too long to be a replay code")]
    TooLong,
    /// The code is cut short or altered.
    #[error("the replay code is damaged or incomplete")]
    Damaged,
    /// The code's format or rules are newer than this build.
    #[error("the replay code is from a newer version")]
    Newer,
    /// The actions don't lead to the result that the code claims.
    #[error("the replay does not lead to the result that it claims")]
    Mismatch,
}

#[derive(Serialize, Deserialize)]
struct Body {
    mode: Mode,
    version: u8,
    class: u8,
    seed: u64,
    hash: [u8; 8],
    actions: Vec<u8>,
}

impl Replay {
    /// The most bytes of text that are searched for a code. An Adventure's takes about 400.
    pub const LONGEST: usize = 32 * 1024;

    pub(super) fn of(run: &Run) -> Self {
        Self {
            rules: run.rules(),
            class: run.class().unwrap_or(Class::Knight),
            seed: run.seed,
            actions: run.history.clone(),
            hash: run.fingerprint(),
        }
    }

    /// The code to copy and paste. [`str::parse`] reads it back.
    pub fn code(&self) -> String {
        let body = Body {
            mode: self.rules.mode(),
            version: self.rules.version(),
            class: self.class as u8,
            seed: self.seed.number(),
            hash: self.hash.to_le_bytes(),
            actions: pack(&self.actions),
        };
        write_code(FORMAT, &body)
    }

    /// The run before its first action.
    pub fn start(&self) -> Run {
        Run::under(self.rules, self.class, self.seed)
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Plays it all again, and gives the run as it ends, with its true score.
    pub fn verify(&self) -> Result<Run, ReplayError> {
        let mut run = self.start();
        for &action in &self.actions {
            run.act(action).map_err(|_| ReplayError::Mismatch)?;
        }
        let same = run.fingerprint() == self.hash && run.history == self.actions;
        if same { Ok(run) } else { Err(ReplayError::Mismatch) }
    }

    fn decode(text: &str) -> Result<Self, ReplayError> {
        let body: Body = read_body(text).ok_or(ReplayError::Damaged)?;
        Ok(Self {
            rules: Rules::find(body.mode, body.version).ok_or(ReplayError::Newer)?,
            class: *Class::ALL.get(usize::from(body.class)).ok_or(ReplayError::Newer)?,
            seed: body.seed.into(),
            actions: unpack(&body.actions).ok_or(ReplayError::Damaged)?,
            hash: u64::from_le_bytes(body.hash),
        })
    }
}

/// Words may follow a code with nothing to mark where it ends, since spaces are dropped to undo
/// line wrapping. The body knows its own length, so whatever follows its checksum is ignored.
pub(crate) fn read_body<B: DeserializeOwned>(text: &str) -> Option<B> {
    let padded = format!("{text}{}", &"AAA"[..text.len().next_multiple_of(4) - text.len()]);
    let bytes = BASE64.decode(padded).ok()?;
    let (body, rest) = postcard::take_from_bytes(&bytes).ok()?;
    let checksum = crc32fast::hash(&bytes[..bytes.len() - rest.len()]);
    rest.starts_with(&checksum.to_le_bytes()).then_some(body)
}

impl FromStr for Replay {
    type Err = ReplayError;

    /// Finds a code in pasted text, whatever surrounds it and however its lines were wrapped.
    fn from_str(text: &str) -> Result<Self, ReplayError> {
        find_code(text, FORMAT, Self::decode)
    }
}

pub(crate) fn write_code(format: u32, body: &impl Serialize) -> String {
    let mut bytes = postcard::to_allocvec(body).expect("a body is plain data of known length");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("SS{format}-{}", BASE64.encode(bytes))
}

/// Finds a code of one format in pasted text, and gives its Base64 to `decode`.
pub(crate) fn find_code<T>(
    text: &str,
    format: u32,
    decode: fn(&str) -> Result<T, ReplayError>,
) -> Result<T, ReplayError> {
    if text.len() > Replay::LONGEST {
        return Err(ReplayError::TooLong);
    }
    let text: String = plain(text).collect();
    let starts = text.match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index);
    let mut error = ReplayError::NotACode;
    for start in starts.filter(|&start| text[..start].ends_with("SS")).take(8) {
        match after_format(&text[start..], format).and_then(decode) {
            Ok(replay) => return Ok(replay),
            Err(first) if error == ReplayError::NotACode => error = first,
            Err(_) => {}
        }
    }
    Err(error)
}

/// The Base64 in what follows `SS`.
fn after_format(text: &str, wanted: u32) -> Result<&str, ReplayError> {
    let (format, rest) = text.split_once('-').ok_or(ReplayError::NotACode)?;
    let format: u32 = format.parse().map_err(|_| ReplayError::NotACode)?;
    if format != wanted {
        return Err(if format > wanted { ReplayError::Newer } else { ReplayError::NotACode });
    }
    let in_alphabet = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    Ok(rest.split(|c| !in_alphabet(c)).next().unwrap_or_default())
}

impl Run {
    /// The run so far, to share or step through.
    pub fn replay(&self) -> Replay {
        Replay::of(self)
    }
}
