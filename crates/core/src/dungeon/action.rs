//! What a player can do, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::seed::plain;
use super::{Direction, Skill};

/// One input. Its text form is also its serialised form.
///
/// ```
/// use stonestairs_core::dungeon::{Action, Direction, Skill};
///
/// assert_eq!("Dash  Up".parse(), Ok(Action::Aim(Skill::Dash, Direction::Up)));
/// assert_eq!(Action::Buy(0).to_string(), "buy 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Action {
    /// `up`: step, or attack the monster there. Classic has only this.
    Move(Direction),
    /// `wait`: let a turn pass.
    Wait,
    /// `heal`: use a skill that is not aimed.
    Use(Skill),
    /// `dash up`: use an aimed skill.
    Aim(Skill, Direction),
    /// `bomb up`: throw a bomb.
    Bomb(Direction),
    /// `learn dash`: spend a skill point.
    Learn(Skill),
    /// `take 1`: take a chest's offer. The index counts from 0, and the text from 1.
    Take(u8),
    /// `buy 1`: buy a shop's offer. The index counts from 0, and the text from 1.
    Buy(u8),
    /// `leave`: leave the shop for the next floor.
    Leave,
}

/// Why an action was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text names no action.
    #[error("not an action")]
    Unknown,
    /// The run has ended.
    #[error("the run is over")]
    Over,
    /// It is not among [`Run::actions`](super::Run::actions).
    #[error("`{0}` can't be done now")]
    Unavailable(Action),
}

/// The most offers that a chest or shop may hold.
pub(super) const MOST_OFFERS: u8 = 8;

impl Action {
    /// Every action. Replay codes store positions in this order, so new ones go last.
    pub(super) fn every() -> impl Iterator<Item = Self> {
        let directions = || Direction::ALL.iter().copied();
        let skills = Skill::ALL.iter().flat_map(move |&skill| {
            let aimed = directions().map(move |direction| Self::Aim(skill, direction));
            let uses = aimed.filter(move |_| skill.is_aimed());
            uses.chain((!skill.is_aimed()).then_some(Self::Use(skill))).chain([Self::Learn(skill)])
        });
        (directions().map(Self::Move).chain([Self::Wait]).chain(directions().map(Self::Bomb)))
            .chain((0..MOST_OFFERS).map(Self::Take))
            .chain((0..MOST_OFFERS).map(Self::Buy))
            .chain([Self::Leave])
            .chain(skills)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Move(direction) => out.write_str(direction.id()),
            Self::Wait => out.write_str("wait"),
            Self::Use(skill) => out.write_str(skill.id()),
            Self::Aim(skill, direction) => write!(out, "{} {}", skill.id(), direction.id()),
            Self::Bomb(direction) => write!(out, "bomb {}", direction.id()),
            Self::Learn(skill) => write!(out, "learn {}", skill.id()),
            Self::Take(index) => write!(out, "take {}", u32::from(index) + 1),
            Self::Buy(index) => write!(out, "buy {}", u32::from(index) + 1),
            Self::Leave => out.write_str("leave"),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let typed = || plain(text).map(|c| c.to_ascii_lowercase());
        Self::every()
            .find(|action| plain(&action.to_string()).eq(typed()))
            .ok_or(ActionError::Unknown)
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = ActionError;

    fn try_from(text: String) -> Result<Self, ActionError> {
        text.parse()
    }
}
