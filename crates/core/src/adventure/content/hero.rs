//! The five heroes.

use super::skill::Skill::{self, *};
use super::{Figures, figures_of};

/// What sets a hero apart, outside the skills.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Talent {
    Cleave,
    Lunge,
    Fireproof,
    /// This many cells.
    Push(u8),
    Blastproof,
}

/// What earns a point of a hero's resource.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Income {
    Attack,
    Dodge,
    Kill,
    Slam,
    /// Every so many turns.
    Turns(u8),
}

pub(crate) struct ClassRule {
    pub hp: u8,
    pub blow: u8,
    pub talent: Talent,
    pub income: Income,
    /// The resource on arriving at a floor, and the most that is held.
    pub start: u8,
    pub most: u8,
    skills: [Skill; 3],
}

table! {
    /// A hero. Each has `{hp}`, a `{blow}`, and a resource that is `{start}` on each floor, at
    /// `{most}`.
    pub enum Class: ClassRule {
        /// His attack also hits the cells on either side of the target. Each attack on a monster
        /// earns 1 Valor.
        Knight = "knight" => ClassRule {
            hp: 14, blow: 2, talent: Talent::Cleave, income: Income::Attack, start: 4, most: 6,
            skills: [Shove, Guard, Empower],
        },
        /// A step or Dash that ends facing a monster strikes it. Each dodge earns 1 Focus.
        Rogue = "rogue" => ClassRule {
            hp: 9, blow: 2, talent: Talent::Lunge, income: Income::Dodge, start: 0, most: 3,
            skills: [Dash, Knife, Smoke],
        },
        /// Fire on the ground doesn't hurt her. Each kill earns 1 Mana.
        Witch = "witch" => ClassRule {
            hp: 10, blow: 2, talent: Talent::Fireproof, income: Income::Kill, start: 2, most: 5,
            skills: [Firebolt, Swap, Heal],
        },
        /// His attack pushes its target {push} cell. Each monster that is slammed or falls earns
        /// 1 Chi.
        Monk = "monk" => ClassRule {
            hp: 15, blow: 2, talent: Talent::Push(1), income: Income::Slam, start: 8, most: 8,
            skills: [Throw, Whirlwind, Spark],
        },
        /// Blasts don't hurt her. Every {turns} turns earn 1 Scrap.
        Sapper = "sapper" => ClassRule {
            hp: 12, blow: 2, talent: Talent::Blastproof, income: Income::Turns(3), start: 3, most: 5,
            skills: [Keg, Snare, Hook],
        },
    }
}

impl Class {
    /// The hero's three skills.
    pub const fn skills(self) -> [Skill; 3] {
        self.row().skills
    }

    /// The most of the resource that the hero holds.
    pub const fn most_resource(self) -> u8 {
        self.row().most
    }

    /// The numbers in the hero's rule.
    pub fn figures(self) -> Figures {
        let rule = self.row();
        let mut figures = figures_of([
            ("hp", rule.hp),
            ("blow", rule.blow),
            ("most", rule.most),
            ("push", if let Talent::Push(cells) = rule.talent { cells } else { 0 }),
            ("turns", if let Income::Turns(turns) = rule.income { turns } else { 0 }),
        ]);
        // It is quoted even when it is nothing.
        figures.push(("start", rule.start.into()));
        figures
    }
}
