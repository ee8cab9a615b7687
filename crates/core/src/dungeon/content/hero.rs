//! Heroes and their skills.

ids! {
    /// Who goes down. Classic has one plain hero, and ignores this.
    #[non_exhaustive]
    pub enum Class {
        /// His blows also hit the cells on either side of the target. Starts with Shove.
        Knight = "knight",
        /// A step or Dash that ends facing a monster also strikes it. Starts with Dash.
        Rogue = "rogue",
        /// Every kill makes her skills ready again, except Heal. Starts with Firebolt.
        Witch = "witch",
    }
}

ids! {
    /// Something that a hero learns. Using one takes a turn, and then it needs
    /// [`Rules::cooldown`](crate::dungeon::Rules::cooldown) turns, or a new floor, to be ready again.
    #[non_exhaustive]
    pub enum Skill {
        /// Leap two cells in a line, over a monster, fire or lava.
        Dash = "dash",
        /// Restore half of maximum HP. Its cooldown counts floors, not turns.
        Heal = "heal",
        /// The next blow is doubled.
        Empower = "empower",
        /// Push a monster next to you up to two cells and stun it: if it hits something it takes a
        /// blow and stays stunned a turn longer, and lava kills what can't cross it.
        Shove = "shove",
        /// Strike the first monster within four cells in a line, and set its cell on fire.
        Firebolt = "firebolt",
        /// Trade places with the first monster within four cells in a line, and stun it.
        Swap = "swap",
        /// Strike every monster in the eight cells around you, and stun those that are next to you.
        Whirlwind = "whirlwind",
    }
}

impl Skill {
    /// Whether it is used in a direction.
    pub const fn is_aimed(self) -> bool {
        matches!(self, Self::Dash | Self::Shove | Self::Firebolt | Self::Swap)
    }

    /// Whether its cooldown counts floors, where the others' count turns.
    pub const fn counts_floors(self) -> bool {
        matches!(self, Self::Heal)
    }
}
