//! Replays, and the short code that carries one.
//!
//! A code is `SS2-`, and then URL-safe Base64 of a `postcard` [`Body`] followed by its CRC-32.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Action, Class, Feats, Rank, ReplayError, Run, Setup};
use crate::dungeon::replay::{find_code, read_body, write_code};

const FORMAT: u32 = 2;
const RULES: u8 = 2;

/// A run's setup, actions and final hash, and perhaps a position in it to look at.
///
/// A version 1 code is [`ReplayError::NotACode`] here: [`dungeon::Replay`](crate::dungeon::Replay)
/// reads those.
///
/// ```
/// use stonestairs_core::adventure::{Action, Class, Replay, Run, Setup};
///
/// let mut run = Run::new(Setup::new(3.into(), Class::Rogue));
/// run.apply(Action::Wait)?;
/// let pasted: Replay = format!("Try this!\n{}\n", run.replay().at(0).code()).parse()?;
/// assert_eq!(pasted.position(), Some(0));
/// assert_eq!(pasted.verify()?, run);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    setup: Setup,
    actions: Vec<Action>,
    position: Option<u32>,
    hash: u64,
}

#[derive(Serialize, Deserialize)]
struct Body {
    rules: u8,
    class: u8,
    rank: u8,
    feats: u32,
    seed: u64,
    position: Option<u32>,
    hash: [u8; 8],
    actions: Vec<u8>,
}

impl Replay {
    pub(super) fn of(run: &Run) -> Self {
        let (setup, hash) = (run.setup(), run.state().fingerprint());
        Self { setup, actions: run.history().to_vec(), position: None, hash }
    }

    /// The same replay, naming the position after its first `actions` actions.
    pub fn at(self, actions: usize) -> Self {
        Self { position: Some(actions.min(self.actions.len()) as u32), ..self }
    }

    /// The position that it names, for [`Run::rewound`].
    pub fn position(&self) -> Option<usize> {
        self.position.map(|actions| actions as usize)
    }

    /// How the run began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The code to copy and paste. [`str::parse`] reads it back.
    pub fn code(&self) -> String {
        let body = Body {
            rules: RULES,
            class: self.setup.class as u8,
            rank: self.setup.rank.number(),
            feats: self.setup.feats.0,
            seed: self.setup.seed.number(),
            position: self.position,
            hash: self.hash.to_le_bytes(),
            actions: self.actions.iter().map(|action| action.number()).collect(),
        };
        write_code(FORMAT, &body)
    }

    /// Plays it all again, and gives the run as it ends, with its true score.
    pub fn verify(&self) -> Result<Run, ReplayError> {
        let run = Run::played(self.setup, &self.actions).ok();
        run.filter(|run| run.state().fingerprint() == self.hash).ok_or(ReplayError::Mismatch)
    }

    fn decode(text: &str) -> Result<Self, ReplayError> {
        let body: Body = read_body(text).ok_or(ReplayError::Damaged)?;
        if body.rules < RULES || body.position.is_some_and(|at| at as usize > body.actions.len()) {
            return Err(ReplayError::Damaged);
        }
        // The checksum holds, so whatever is unknown was written by a later release.
        let known = || {
            let class = *Class::ALL.get(usize::from(body.class)).filter(|_| body.rules == RULES)?;
            let feats = Some(Feats(body.feats)).filter(|feats| feats.0 <= Feats::ALL.0)?;
            let setup = Setup { seed: body.seed.into(), class, rank: Rank::new(body.rank)?, feats };
            let actions = body.actions.iter().map(|&number| Action::from_number(number));
            let (position, hash) = (body.position, u64::from_le_bytes(body.hash));
            Some(Self { setup, actions: actions.collect::<Option<_>>()?, position, hash })
        };
        known().ok_or(ReplayError::Newer)
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    /// Finds a code in pasted text, whatever surrounds it and however its lines were wrapped.
    fn from_str(text: &str) -> Result<Self, ReplayError> {
        find_code(text, FORMAT, Self::decode)
    }
}

impl Run {
    /// The run so far, to share or step through.
    pub fn replay(&self) -> Replay {
        Replay::of(self)
    }
}

impl From<Run> for String {
    fn from(run: Run) -> Self {
        run.replay().code()
    }
}

impl TryFrom<String> for Run {
    type Error = ReplayError;

    fn try_from(code: String) -> Result<Self, ReplayError> {
        code.parse::<Replay>()?.verify()
    }
}
