//! The ways in which monsters attack. A monster's row says which it has, and for how much.

/// The cells that an attack marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// A line ahead, of which only the first piece is hit.
    Shot,
    /// A line ahead, and everyone in it.
    Beam,
    /// A line ahead, along which the attacker runs.
    Lane,
    /// Beams in all four directions.
    Cross,
    /// The cells around the attacker.
    Ring,
    /// One cell at a corner of the attacker.
    Corner,
    /// The cell aimed at, and the pool that it is in if the attack is lightning.
    Spot,
    /// The cell aimed at and the two beside it.
    Arc,
    /// Two cells by two.
    Square,
    /// The whole row of the cell aimed at.
    Row,
    /// The whole column of the cell aimed at.
    Column,
}

/// What an attack does besides its damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SideEffect {
    None,
    Fire,
    Lightning,
    Web,
    Drag,
    Knock(u8),
    Drain,
    /// It sets off the coils that it crosses.
    Coils,
    /// The attacker dies, and its death does the damage.
    Burst,
}

/// What becomes of an attacker that doesn't hit the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Miss {
    /// A ranged attack: hit or miss, the attacker rests for a turn.
    Rest,
    Nothing,
    Advance,
    Stun,
    /// It advances and is stunned.
    Stumble,
}

pub(crate) struct AttackRule {
    pub shape: Shape,
    /// The least and the greatest distance at which it is aimed.
    pub near: u8,
    pub far: u8,
    pub miss: Miss,
    pub side_effect: SideEffect,
}

const fn melee(shape: Shape, far: u8, miss: Miss, side_effect: SideEffect) -> AttackRule {
    AttackRule { shape, near: 1, far, miss, side_effect }
}

const fn ranged(shape: Shape, near: u8, far: u8, side_effect: SideEffect) -> AttackRule {
    AttackRule { shape, near, far, miss: Miss::Rest, side_effect }
}

/// Further than any two cells are apart.
const ANY: u8 = 16;

table! {
    /// A way in which a monster attacks.
    pub enum Attack: AttackRule {
        /// The cell ahead.
        Strike = "strike" => melee(Shape::Beam, 1, Miss::Stumble, SideEffect::None),
        /// A cell next to the hero, into which the attacker then steps.
        CutOff = "cut-off" => melee(Shape::Beam, 1, Miss::Advance, SideEffect::None),
        /// Two cells ahead.
        Thrust = "thrust" => melee(Shape::Beam, 2, Miss::Stumble, SideEffect::None),
        /// The cell ahead and the two beside it.
        Sweep = "sweep" => melee(Shape::Arc, 1, Miss::Stumble, SideEffect::None),
        /// A diagonal cell.
        Stab = "stab" => melee(Shape::Corner, 2, Miss::Stumble, SideEffect::None),
        /// The cell ahead, knocking the hero back.
        Club = "club" => melee(Shape::Beam, 1, Miss::Stumble, SideEffect::Knock(2)),
        /// The cell ahead, emptying the hero's resource.
        Drain = "drain" => melee(Shape::Beam, 1, Miss::Stumble, SideEffect::Drain),
        /// Every cell around.
        Stomp = "stomp" => melee(Shape::Ring, 2, Miss::Stun, SideEffect::None),
        /// Every cell around, at the cost of the attacker's life.
        Burst = "burst" => melee(Shape::Ring, 1, Miss::Nothing, SideEffect::Burst),
        /// A cell two steps away.
        Pounce = "pounce" => AttackRule { near: 2, ..melee(Shape::Spot, 2, Miss::Stumble, SideEffect::None) },
        /// A run along a line, into the first thing there.
        Charge = "charge" => ranged(Shape::Lane, 1, ANY, SideEffect::None),
        /// The first thing in a line.
        Shoot = "shoot" => ranged(Shape::Shot, 2, ANY, SideEffect::None),
        /// The first thing in a line. The hero can't step on the next turn.
        Web = "web" => ranged(Shape::Shot, 2, 4, SideEffect::Web),
        /// The first thing in a line. The hero is dragged to the attacker.
        Tongue = "tongue" => ranged(Shape::Shot, 2, 4, SideEffect::Drag),
        /// Lightning on one cell, or on its whole pool.
        Zap = "zap" => ranged(Shape::Spot, 2, 4, SideEffect::Lightning),
        /// Fire on three cells across.
        Hurl = "hurl" => ranged(Shape::Arc, 2, 4, SideEffect::Fire),
        /// Fire along a line.
        Breath = "breath" => ranged(Shape::Beam, 2, 5, SideEffect::Fire),
        /// A square of four cells.
        Shell = "shell" => ranged(Shape::Square, 2, 3, SideEffect::None),
        /// The attacker's row and column.
        Gaze = "gaze" => ranged(Shape::Cross, 1, ANY, SideEffect::None),
        /// A boss's blow, two cells deep, after which it lurches forward.
        Smash = "smash" => melee(Shape::Beam, 2, Miss::Advance, SideEffect::None),
        /// Webs on three cells across.
        Net = "net" => ranged(Shape::Arc, 1, ANY, SideEffect::Web),
        /// A whole row, and any coil in it.
        LashRow = "lash-row" => melee(Shape::Row, ANY, Miss::Nothing, SideEffect::Coils),
        /// A whole column, and any coil in it.
        LashColumn = "lash-column" => melee(Shape::Column, ANY, Miss::Nothing, SideEffect::Coils),
        /// A square of four cells, anywhere.
        Icicles = "icicles" => melee(Shape::Square, ANY, Miss::Nothing, SideEffect::None),
        /// Fire on three cells across, anywhere.
        Meteor = "meteor" => melee(Shape::Arc, ANY, Miss::Nothing, SideEffect::Fire),
        /// Fire along the attacker's rows and columns.
        Hellfire = "hellfire" => ranged(Shape::Cross, 1, ANY, SideEffect::Fire),
    }
}

impl Attack {
    /// Whether it is made from afar, so that the attacker rests after it.
    pub fn is_ranged(self) -> bool {
        self.row().miss == Miss::Rest
    }

    /// How far it reaches, unless only walls stop it.
    pub fn reach(self) -> Option<u8> {
        Some(self.row().far).filter(|&far| far < ANY)
    }
}
