//! Skills, and the two upgrades of each.

use super::{Figures, figures_of};

/// A skill's row, or that row as an upgrade has changed it.
#[derive(Clone, Copy)]
pub(crate) struct SkillRule {
    pub cost: u8,
    pub power: u8,
    /// Nothing if the skill is not aimed.
    pub reach: u8,
    pub shield: u8,
    /// No turn passes.
    pub free: bool,
    pub stuns: bool,
    pub pierces: bool,
    pub ignites: bool,
}

const fn skill(cost: u8, power: u8, reach: u8) -> SkillRule {
    let (free, stuns, pierces, ignites) = (false, false, false, false);
    SkillRule { cost, power, reach, shield: 0, free, stuns, pierces, ignites }
}

table! {
    /// Something that a hero does for `{cost}` of the resource.
    pub enum Skill: SkillRule {
        /// Push a monster next to you {reach} cells.
        Shove = "shove" => skill(1, 0, 3),
        /// This turn monsters' attacks do nothing to you, and one that attacks you from a cell
        /// around you is stunned.
        Guard = "guard" => skill(2, 0, 0),
        /// Your next blow is multiplied by {power}. It takes no turn.
        Empower = "empower" => SkillRule { free: true, ..skill(2, 2, 0) },
        /// Leap {reach} cells in a line, over a monster, a pit or lava, and out of a web.
        Dash = "dash" => skill(3, 0, 2),
        /// A blow of {power} on the first monster within {reach} cells in a line.
        Knife = "knife" => skill(2, 2, 3),
        /// Stun the monsters in the eight cells around you.
        Smoke = "smoke" => SkillRule { stuns: true, ..skill(2, 0, 0) },
        /// A blow of {power} on the first monster or barrel within {reach} cells in a line, whose
        /// cell catches fire.
        Firebolt = "firebolt" => SkillRule { ignites: true, ..skill(2, 2, 4) },
        /// Trade places with the first monster within {reach} cells in a line.
        Swap = "swap" => skill(3, 0, 4),
        /// Restore {power} HP, once a floor.
        Heal = "heal" => skill(4, 2, 0),
        /// Throw a monster next to you over your head, onto the cell behind you, and stun it.
        Throw = "throw" => SkillRule { stuns: true, ..skill(1, 0, 1) },
        /// A blow of {power} on each monster in the eight cells around you. Those next to you are
        /// pushed as by your attack.
        Whirlwind = "whirlwind" => skill(2, 2, 0),
        /// {power} lightning on the first monster within {reach} cells in a line, and on each in
        /// the cells around it.
        Spark = "spark" => skill(2, 2, 4),
        /// Put a barrel on the cell next to you.
        Keg = "keg" => skill(3, 0, 1),
        /// Take a step, and leave an armed trap on the cell that you left.
        Snare = "snare" => skill(2, 0, 1),
        /// Pull the first monster within {reach} cells in a line to you, or into a pit on the way,
        /// and stun it.
        Hook = "hook" => SkillRule { stuns: true, ..skill(2, 0, 4) },
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Change {
    Cost(u8),
    Power(u8),
    Shield(u8),
    Free,
    Stuns,
    Pierces,
    Ignites,
}

table! {
    /// A change to a skill. A hero may have one of each skill's two.
    pub enum Upgrade: (Skill, Change) {
        /// Shove is also a blow of {power}.
        Ram = "ram" => (Skill::Shove, Change::Power(2)),
        /// Shove takes no turn.
        Shoulder = "shoulder" => (Skill::Shove, Change::Free),
        /// Each monster that Guard stuns takes a blow of {power} first.
        Riposte = "riposte" => (Skill::Guard, Change::Power(2)),
        /// Guard costs {cost}.
        Bulwark = "bulwark" => (Skill::Guard, Change::Cost(1)),
        /// Empower multiplies by {power}.
        Wrath = "wrath" => (Skill::Empower, Change::Power(3)),
        /// An empowered blow also stuns.
        Concussion = "concussion" => (Skill::Empower, Change::Stuns),
        /// Dash deals a blow of {power} to the monster that you leap over.
        Vault = "vault" => (Skill::Dash, Change::Power(2)),
        /// Dash costs {cost}.
        Fleet = "fleet" => (Skill::Dash, Change::Cost(2)),
        /// Knife hits every monster in its line.
        Skewer = "skewer" => (Skill::Knife, Change::Pierces),
        /// Knife also stuns.
        Venom = "venom" => (Skill::Knife, Change::Stuns),
        /// Smoke takes no turn.
        Vanish = "vanish" => (Skill::Smoke, Change::Free),
        /// Smoke is also a blow of {power} on each.
        Choke = "choke" => (Skill::Smoke, Change::Power(2)),
        /// Firebolt hits every monster in its line.
        Lance = "lance" => (Skill::Firebolt, Change::Pierces),
        /// Firebolt is a blow of {power}.
        Blaze = "blaze" => (Skill::Firebolt, Change::Power(3)),
        /// Swap also stuns.
        Vertigo = "vertigo" => (Skill::Swap, Change::Stuns),
        /// Swap takes no turn.
        Blink = "blink" => (Skill::Swap, Change::Free),
        /// Heal restores {power}.
        Mend = "mend" => (Skill::Heal, Change::Power(3)),
        /// Heal also gives {shield} shield.
        Aegis = "aegis" => (Skill::Heal, Change::Shield(2)),
        /// Throw is also a blow of {power}.
        Suplex = "suplex" => (Skill::Throw, Change::Power(2)),
        /// Throw takes no turn.
        Flow = "flow" => (Skill::Throw, Change::Free),
        /// Whirlwind is a blow of {power}.
        Cyclone = "cyclone" => (Skill::Whirlwind, Change::Power(3)),
        /// Whirlwind also stuns.
        Dizzy = "dizzy" => (Skill::Whirlwind, Change::Stuns),
        /// Spark deals {power}.
        Surge = "surge" => (Skill::Spark, Change::Power(3)),
        /// Spark also stuns.
        Numb = "numb" => (Skill::Spark, Change::Stuns),
        /// Keg takes no turn.
        ShortFuse = "short-fuse" => (Skill::Keg, Change::Free),
        /// Keg costs {cost}.
        Cooper = "cooper" => (Skill::Keg, Change::Cost(2)),
        /// Snare's cell also catches fire.
        Pitch = "pitch" => (Skill::Snare, Change::Ignites),
        /// Snare also gives {shield} shield.
        Dugout = "dugout" => (Skill::Snare, Change::Shield(1)),
        /// Hook is also a blow of {power}.
        Barb = "barb" => (Skill::Hook, Change::Power(2)),
        /// Hook takes no turn.
        Winch = "winch" => (Skill::Hook, Change::Free),
    }
}

impl SkillRule {
    fn figures(self) -> Figures {
        let Self { cost, power, reach, shield, .. } = self;
        figures_of([("cost", cost), ("power", power), ("reach", reach), ("shield", shield)])
    }
}

impl Skill {
    /// Whether it is used in a direction.
    pub const fn is_aimed(self) -> bool {
        self.row().reach > 0
    }

    /// Its two upgrades.
    pub fn upgrades(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.iter().copied().filter(move |upgrade| upgrade.skill() == self)
    }

    /// The numbers in its rule, before any upgrade.
    pub fn figures(self) -> Figures {
        self.row().figures()
    }
}

impl Upgrade {
    /// The skill that it changes.
    pub const fn skill(self) -> Skill {
        self.row().0
    }

    /// All of the skill's numbers, as they are with this upgrade.
    pub fn figures(self) -> Figures {
        self.rule().figures()
    }

    pub(crate) fn rule(self) -> SkillRule {
        let rule = *self.skill().row();
        match self.row().1 {
            Change::Cost(cost) => SkillRule { cost, ..rule },
            Change::Power(power) => SkillRule { power, ..rule },
            Change::Shield(shield) => SkillRule { shield, ..rule },
            Change::Free => SkillRule { free: true, ..rule },
            Change::Stuns => SkillRule { stuns: true, ..rule },
            Change::Pierces => SkillRule { pierces: true, ..rule },
            Change::Ignites => SkillRule { ignites: true, ..rule },
        }
    }
}
