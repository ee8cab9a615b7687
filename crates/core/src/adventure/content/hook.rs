//! The words in which relics are written: at a moment, on a condition, an effect.

/// When a relic acts. Most moments have a monster as their subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    /// The relic is taken.
    Gained,
    /// A floor begins.
    Arrival,
    Cleared,
    TurnEnd,
    Wait,
    Skill,
    /// Its place is the cell that the hero left.
    Dodge,
    /// The subject's melee attack missed the hero.
    Miss,
    Blow,
    /// Any monster died, however.
    Death,
    Stun,
    Slam,
    Burn,
    Shock,
    /// The hero lost HP, to the subject if there is one.
    Hurt,
    /// The hero has no HP left.
    Dying,
    // At these moments a number is being worked out, and relics add to it.
    BlowDamage,
    FireDamage,
    LightningDamage,
    SlamDamage,
    FriendlyFire,
    StunTurns,
    AttackDepth,
    // At these the hero is spared if any relic answers.
    HeroBurns,
    HeroShocked,
}

pub(crate) const MOMENTS: usize = Moment::HeroShocked as usize + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Condition {
    Always,
    Alive,
    Stunned,
    Unhurt,
    InFire,
    /// Something that it would be slammed into is behind the subject.
    Backed,
    /// The subject lives, is no boss, and has no other monster within this many cells.
    Alone(u8),
    /// The subject lives, with this much HP or less, and is no boss.
    Weak(u8),
    /// The subject is one of the floor's own, so the relic can't be farmed.
    Kill,
    HeroAtHalf,
    HeroShielded,
    /// The hero has lost no HP on this floor.
    Unscathed,
    NoBomb,
    /// The subject is no boss, and no relic has brought the moment about.
    Outplayed,
}

/// Whom an effect reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    /// The moment's cell.
    There,
    /// The four cells next to the moment's cell.
    BesideThere,
    /// The eight cells around the moment's cell.
    AroundThere,
    /// The nearest other monster within this many cells of the moment's cell.
    NearThere(u8),
    BesideHero,
    /// Every monster within this many cells of the hero.
    WithinOfHero(u8),
    /// This many monsters, the nearest to the hero first.
    Nearest(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Add(u8),
    Spare,
    Damage(Target, u8),
    Lightning(Target, u8),
    Ignite(Target),
    Stun(Target),
    /// Away from the hero, this many cells.
    Push(Target, u8),
    Slay,
    Heal(u8),
    MaxHp(u8),
    Shield(u8),
    Resource(u8),
    /// Adds to the next blow.
    Edge(u8),
    Bomb(u8),
    /// The next attack on a monster next to the hero takes no turn.
    Haste,
    Revive(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Limit {
    None,
    /// Only every so many times.
    Every(u8),
    /// At most once in so many turns.
    Cooldown(u8),
    Once,
}

#[derive(Clone, Copy)]
pub(crate) struct Hook {
    pub moment: Moment,
    pub condition: Condition,
    pub limit: Limit,
    pub effect: Effect,
}

pub(super) const fn on(moment: Moment, effect: Effect) -> Hook {
    Hook { moment, condition: Condition::Always, limit: Limit::None, effect }
}

impl Hook {
    pub(super) const fn when(self, condition: Condition) -> Self {
        Self { condition, ..self }
    }

    pub(super) const fn every(self, times: u8) -> Self {
        Self { limit: Limit::Every(times), ..self }
    }

    pub(super) const fn cooldown(self, turns: u8) -> Self {
        Self { limit: Limit::Cooldown(turns), ..self }
    }

    pub(super) const fn once(self) -> Self {
        Self { limit: Limit::Once, ..self }
    }

    /// The effect's own number, and whom it reaches.
    pub(crate) const fn amount_and_target(self) -> (u8, Target) {
        use Effect::*;
        match self.effect {
            Damage(target, amount) | Lightning(target, amount) | Push(target, amount) => {
                (amount, target)
            }
            Ignite(target) | Stun(target) => (0, target),
            Add(amount) | Heal(amount) | MaxHp(amount) | Shield(amount) | Resource(amount)
            | Edge(amount) | Bomb(amount) | Revive(amount) => (amount, Target::There),
            Spare | Slay | Haste => (0, Target::There),
        }
    }
}
