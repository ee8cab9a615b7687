//! Zones, terrain and what lies on it.

ids! {
    /// A stretch of floors with a look and a layout of its own. All of Classic is crypt.
    #[non_exhaustive]
    pub enum Zone {
        /// Floors 1–3: small rooms, doors and traps.
        Crypt = "crypt",
        /// Floors 4–6: open caverns, water and grass.
        Caves = "caves",
        /// Floors 7–10: pillared halls, cut by lava.
        Forge = "forge",
    }
}

ids! {
    /// What a cell is made of.
    #[non_exhaustive]
    pub enum Terrain {
        /// Plain ground.
        Floor = "floor",
        /// Blocks steps and sight, until a bomb opens it.
        Wall = "wall",
        /// Leads to the next floor at once, and restores some HP.
        Stairs = "stairs",
        /// Blocks sight and shots; you walk through, but a monster spends a turn breaking it.
        Door = "door",
        /// Stuns a monster that walks in, halves the blows that you strike from it, and never burns.
        Water = "water",
        /// Catches fire from the cells next to it.
        Grass = "grass",
        /// Arms when someone ends a turn on it, unless they fly.
        Trap = "trap",
        /// Spikes whoever is on it at the end of this turn, unless they fly, and is then spent.
        ArmedTrap = "armed_trap",
        /// Burns whoever ends a turn in it, and goes out after three turns.
        Fire = "fire",
        /// Can't be walked on, and kills a monster that is pushed in, unless it flies or is of fire.
        Lava = "lava",
    }
}

impl Terrain {
    /// Its sign in a text map.
    pub const fn sign(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Stairs => '>',
            Self::Door => '+',
            Self::Water => '~',
            Self::Grass => '"',
            Self::Trap => '^',
            Self::ArmedTrap => '!',
            Self::Fire => '*',
            Self::Lava => '=',
        }
    }
}

ids! {
    /// Something that is taken by stepping on it.
    #[non_exhaustive]
    pub enum ItemKind {
        /// Restores its value in HP.
        Health = "health",
        /// Adds its value to ATK.
        Weapon = "weapon",
        /// Adds its value to DEF.
        Armor = "armor",
        /// Reveals the whole floor.
        Scroll = "scroll",
        /// Thrown up to three cells, it blasts the nine cells where it lands: it hurts anyone there,
        /// you too, opens walls and lights grass.
        Bomb = "bomb",
        /// Adds its value to the score. Some lies inside walls, for a bomb to open.
        Gold = "gold",
        /// Offers three relics, of which you take one.
        Chest = "chest",
        /// Rises as a skeleton when its value has counted down, unless you step on it first.
        Bones = "bones",
    }
}
