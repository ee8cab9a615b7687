//! Inputs that take more than one event: aiming and walking.

use stonestairs_core::dungeon::{self, Action, Cell, ItemKind, Scene, Skill};

use super::names::Named;
use crate::wording::Words;

/// An input that takes more than one event. Any other input ends it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Gesture {
    #[default]
    None,
    Aiming(Aim),
    Walking(Goal),
}

/// Something that needs a direction.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Skill(Skill),
    Bomb,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Cell(Cell),
    Explore,
}

impl Aim {
    pub(super) fn toward(self, direction: dungeon::Direction) -> Action {
        match self {
            Self::Skill(skill) => Action::Aim(skill, direction),
            Self::Bomb => Action::Bomb(direction),
        }
    }

    pub(super) fn rule(self, words: Words) -> String {
        match self {
            Self::Skill(skill) => skill.rule(words),
            Self::Bomb => ItemKind::Bomb.rule(words),
        }
    }

    pub(super) fn name(self, words: Words) -> String {
        match self {
            Self::Skill(skill) => skill.name(words),
            Self::Bomb => say!(words, "dungeon-bomb"),
        }
    }
}

/// The cell under a touch, if that is on the floor.
pub(super) fn cell(scene: &Scene, x: i32, y: i32) -> Option<Cell> {
    let within = |value| u8::try_from(value).ok().filter(|&value| value < scene.size);
    Cell::new(within(x)?, within(y)?)
}
