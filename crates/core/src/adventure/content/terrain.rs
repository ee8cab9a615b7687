//! What a cell is made of. The figures are in [`figures`](super::figures).

/// Nothing stands in it, and it stops shots.
pub(crate) const SOLID: u8 = 1;
/// Only a flier stands above it.
pub(crate) const GAP: u8 = 2;
/// The hero's attack sets it off.
pub(crate) const DEVICE: u8 = 4;
/// Fire can lie on it.
pub(crate) const BURNS: u8 = 8;
/// A skill may build on it, and a floor's monsters and loot may begin on it.
pub(crate) const PLAIN: u8 = 16;

pub(crate) struct Ground {
    sign: char,
    flags: u8,
}

const fn ground(sign: char, flags: u8) -> Ground {
    Ground { sign, flags }
}

table! {
    /// What a cell is made of. Fire lies on top: see [`State::fire`](crate::adventure::State::fire).
    pub enum Terrain: Ground {
        /// Bare floor.
        Floor = "floor" => ground('.', BURNS | PLAIN),
        /// Blocks steps and shots.
        Wall = "wall" => ground('#', SOLID),
        /// Shut, and like bare floor, until the floor is cleared.
        Stairs = "stairs" => ground('>', BURNS),
        /// Kills a monster that is pushed in, and a flier that is stunned above it.
        Pit = "pit" => ground('_', GAP),
        /// Like a pit.
        Lava = "lava" => ground('=', GAP),
        /// Lightning that strikes it hits everyone in the pool, and harder. It doesn't burn.
        Water = "water" => ground('~', PLAIN),
        /// Whoever is pushed or stumbles onto it slides to its far side. Fire melts it to water.
        Ice = "ice" => ground('-', PLAIN),
        /// Fire spreads through it, a cell a turn.
        Grass = "grass" => ground('"', BURNS | PLAIN),
        /// Arms when a turn ends with someone on it who doesn't fly.
        Trap = "trap" => ground('^', BURNS),
        /// Springs at the end of this turn on whoever is on it and doesn't fly, and is then gone.
        ArmedTrap = "armed-trap" => ground('!', BURNS),
        /// Falls into a pit as the hero leaves it.
        Cracked = "cracked" => ground('%', BURNS),
        /// Attacked by the hero, it rolls until it meets something. There, or when anything hurts
        /// it, it blasts nine cells.
        Barrel = "barrel" => ground('0', SOLID | DEVICE),
        /// Attacked by the hero, it tips over: it throws fire on the cells beyond, and is gone.
        Brazier = "brazier" => ground('U', SOLID | DEVICE),
        /// Attacked by the hero, it sends lightning through each pool next to it.
        Coil = "coil" => ground('Y', SOLID | DEVICE),
    }
}

impl Terrain {
    /// Its character on a drawn map.
    pub const fn sign(self) -> char {
        self.row().sign
    }

    /// Whether the hero can stand on it.
    pub const fn is_walkable(self) -> bool {
        !self.has(SOLID | GAP)
    }

    pub(crate) const fn has(self, flags: u8) -> bool {
        self.row().flags & flags != 0
    }
}
