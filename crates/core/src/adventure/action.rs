//! What a player can do, with its text form and its number in replay codes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Direction, Skill};
use crate::dungeon::seed::plain;

/// One input. Its text form is also its serialised form. Indexes count from 0, and from 1 in text.
///
/// ```
/// use stonestairs_core::adventure::{Action, Direction, Skill};
///
/// assert_eq!("Dash  Up".parse(), Ok(Action::Aim(Skill::Dash, Direction::Up)));
/// assert_eq!(Action::Descend(0).to_string(), "descend 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Action {
    /// `up`: step, or attack the monster, barrel, brazier or coil there.
    Move(Direction),
    /// `wait`: let a turn pass.
    Wait,
    /// `heal`: use a skill that is not aimed.
    Use(Skill),
    /// `dash up`: use an aimed skill.
    Aim(Skill, Direction),
    /// `bomb up`: throw a bomb.
    Bomb(Direction),
    /// `scroll`: read a scroll.
    Scroll,
    /// `take 1`: take one thing from an offer.
    Take(u8),
    /// `buy 1`: buy in a shop.
    Buy(u8),
    /// `leave`: decline an offer, or leave a shop.
    Leave,
    /// `descend 1`: take one of a cleared floor's stairs.
    Descend(u8),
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
    /// It is not among [`State::actions`](super::State::actions).
    #[error("`{0}` can't be done now")]
    Unavailable(Action),
}

const DIRECTIONS: u8 = 4;
const FIRST_SKILL: u8 = 32;

impl Action {
    /// Replay codes store these numbers, so they never change.
    pub(super) fn number(self) -> u8 {
        match self {
            Self::Move(direction) => direction as u8,
            Self::Bomb(direction) => 4 + direction as u8,
            Self::Wait => 8,
            Self::Scroll => 9,
            Self::Leave => 10,
            Self::Descend(index) => 12 + index,
            Self::Take(index) => 16 + index,
            Self::Buy(index) => 24 + index,
            Self::Use(skill) => FIRST_SKILL + skill as u8 * DIRECTIONS,
            Self::Aim(skill, direction) => FIRST_SKILL + skill as u8 * DIRECTIONS + direction as u8,
        }
    }

    pub(super) fn from_number(number: u8) -> Option<Self> {
        let direction = Direction::ALL[usize::from(number % DIRECTIONS)];
        Some(match number {
            0..4 => Self::Move(direction),
            4..8 => Self::Bomb(direction),
            8 => Self::Wait,
            9 => Self::Scroll,
            10 => Self::Leave,
            11 => return None,
            12..16 => Self::Descend(number - 12),
            16..24 => Self::Take(number - 16),
            24..FIRST_SKILL => Self::Buy(number - 24),
            _ => match *Skill::ALL.get(usize::from((number - FIRST_SKILL) / DIRECTIONS))? {
                skill if skill.is_aimed() => Self::Aim(skill, direction),
                skill if direction == Direction::Up => Self::Use(skill),
                _ => return None,
            },
        })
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
            Self::Scroll => out.write_str("scroll"),
            Self::Leave => out.write_str("leave"),
            Self::Take(index) => write!(out, "take {}", u32::from(index) + 1),
            Self::Buy(index) => write!(out, "buy {}", u32::from(index) + 1),
            Self::Descend(index) => write!(out, "descend {}", u32::from(index) + 1),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let typed = || plain(text).map(|letter| letter.to_ascii_lowercase());
        let mut every = (0..=u8::MAX).filter_map(Self::from_number);
        every.find(|action| plain(&action.to_string()).eq(typed())).ok_or(ActionError::Unknown)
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
