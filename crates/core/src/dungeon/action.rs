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

/// Every action, at its number in replay codes and saves. These numbers are released.
#[rustfmt::skip]
pub(super) const NUMBERED: [Action; 52] = {
    use {Action::*, Direction::*, Skill::*};
    [
        Move(Up), Move(Down), Move(Left), Move(Right), Wait,
        Bomb(Up), Bomb(Down), Bomb(Left), Bomb(Right),
        Take(0), Take(1), Take(2), Take(3), Take(4), Take(5), Take(6), Take(7),
        Buy(0), Buy(1), Buy(2), Buy(3), Buy(4), Buy(5), Buy(6), Buy(7), Leave,
        Aim(Dash, Up), Aim(Dash, Down), Aim(Dash, Left), Aim(Dash, Right), Learn(Dash),
        Use(Heal), Learn(Heal),
        Use(Empower), Learn(Empower),
        Aim(Shove, Up), Aim(Shove, Down), Aim(Shove, Left), Aim(Shove, Right), Learn(Shove),
        Aim(Firebolt, Up), Aim(Firebolt, Down), Aim(Firebolt, Left), Aim(Firebolt, Right), Learn(Firebolt),
        Aim(Swap, Up), Aim(Swap, Down), Aim(Swap, Left), Aim(Swap, Right), Learn(Swap),
        Use(Whirlwind), Learn(Whirlwind),
    ]
};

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
        NUMBERED
            .into_iter()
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
