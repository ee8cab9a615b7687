//! Monsters: what each kind does in Adventure. In Classic they all stand still and strike back.

ids! {
    /// A kind of monster. Unless its rule says otherwise it walks up to you and strikes.
    /// None shoots, charges, drags, hurls or breathes two turns running.
    #[non_exhaustive]
    pub enum MonsterKind {
        /// The first blow that fails to kill it splits it in two.
        Slime = "slime",
        /// It rises once from its bones, unless you step on them in time.
        Skeleton = "skeleton",
        /// It steals up to 20 gold and runs; kill it to get twice as much back.
        Goblin = "goblin",
        /// It flies two cells a turn.
        Bat = "bat",
        /// It is stone, and takes only 1 from a blow, unless stunned, as it is for two turns after
        /// each of its strikes.
        Gargoyle = "gargoyle",
        /// It strikes only diagonally, where your plain attack can't reach.
        Assassin = "assassin",
        /// From two to four cells away it hurls fire on your cell and the two beside it.
        FireDemon = "fire_demon",
        /// It breathes fire along a whole line, through everything in it.
        Dragon = "dragon",
        /// It bites 2 harder for each other monster in the eight cells around you.
        Rat = "rat",
        /// It shoots the first thing in a line, but can't hit what is next to it.
        Archer = "archer",
        /// It charges along a line, and is stunned for two turns if it hits nobody.
        Boar = "boar",
        /// Its bite webs you: next turn you can fight and use skills, but not step.
        Spider = "spider",
        /// Its tongue drags you to it from up to three cells away in a line.
        Toad = "toad",
        /// Next to you it bursts, blasting the eight cells around it.
        Puffball = "puffball",
        /// It heals a monster within four cells that is hurt or next to you, instead of fighting.
        Shaman = "shaman",
        /// It flies, and its touch burns 10 turns off your torch.
        Wraith = "wraith",
        /// Its club knocks you two cells back.
        Ogre = "ogre",
        /// The boss. His strikes are three cells wide, and after two he slams the eight cells around
        /// him and is stunned for two turns. Below two thirds of his HP he also summons skeletons;
        /// below one third he burns his whole row and column instead of slamming.
        DemonKing = "demon_king",
    }
}

ids! {
    /// What a monster will do after your next action. An attack lands on the cells that it marks,
    /// whoever is there by then.
    #[non_exhaustive]
    pub enum Intent {
        /// Nothing. In Classic it strikes back when hit.
        Idle = "idle",
        /// Nothing, until it is hurt, sees you within four steps, or a monster near it wakes.
        Sleep = "sleep",
        /// Nothing.
        Stunned = "stunned",
        /// Goes to its target, if that is still free. This hurts nobody.
        Move = "move",
        /// Hits the marked cells, and steps into its target if that is empty.
        Strike = "strike",
        /// Hits the marked cell, diagonally, and stays where it is.
        Stab = "stab",
        /// Hits the first creature in the marked line.
        Shoot = "shoot",
        /// Runs along the marked line and hits the first creature in it.
        Charge = "charge",
        /// Hits the first creature in the marked line and drags it near.
        Tongue = "tongue",
        /// Dies, blasting the marked cells.
        Burst = "burst",
        /// Hits the marked cells and sets them on fire.
        Hurl = "hurl",
        /// Hits the marked lines and sets them on fire.
        Breathe = "breathe",
        /// Hits the marked cells around it.
        Slam = "slam",
        /// Heals the monster on its target by half of its HP.
        Mend = "mend",
        /// Calls a monster to its target, if that is still free.
        Summon = "summon",
    }
}

/// What ground a monster crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Walk,
    /// Not stunned by water.
    Swim,
    /// Crosses lava, and ignores water and traps.
    Fly,
    /// Crosses lava, and ignores fire.
    Blaze,
}

/// A rule that is not a way of attacking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quirk {
    None,
    Splits,
    Rises,
    Steals(i32),
    Swift,
    Stone,
    Pack(i32),
    Webs,
    Mends,
    Drains(u32),
    Knocks(u8),
    Reigns,
}

/// How a kind behaves.
#[derive(Clone, Copy)]
pub(crate) struct Species {
    pub sign: char,
    pub gait: Gait,
    /// Its attack from a cell next to the hero.
    pub near: Option<Intent>,
    /// Its attack from farther off, with its range.
    pub far: Option<(Intent, u8)>,
    pub quirk: Quirk,
}

impl MonsterKind {
    /// Its classic sign.
    pub const fn sign(self) -> char {
        self.species().sign
    }

    pub(crate) const fn species(self) -> Species {
        use {Gait::*, Intent::*};
        let (sign, gait, near, far, quirk) = match self {
            Self::Slime => ('S', Walk, Some(Strike), None, Quirk::Splits),
            Self::Skeleton => ('K', Walk, Some(Strike), None, Quirk::Rises),
            Self::Goblin => ('G', Walk, Some(Strike), None, Quirk::Steals(20)),
            Self::Bat => ('B', Fly, Some(Strike), None, Quirk::Swift),
            Self::Gargoyle => ('R', Walk, Some(Strike), None, Quirk::Stone),
            Self::Assassin => ('A', Walk, None, Some((Stab, 2)), Quirk::None),
            Self::FireDemon => ('F', Blaze, Some(Strike), Some((Hurl, 4)), Quirk::None),
            Self::Dragon => ('D', Blaze, Some(Strike), Some((Breathe, 5)), Quirk::None),
            Self::Rat => ('r', Walk, Some(Strike), None, Quirk::Pack(2)),
            Self::Archer => ('a', Walk, None, Some((Shoot, 5)), Quirk::None),
            Self::Boar => ('b', Walk, Some(Strike), Some((Charge, 5)), Quirk::None),
            Self::Spider => ('s', Walk, Some(Strike), None, Quirk::Webs),
            Self::Toad => ('t', Swim, Some(Strike), Some((Tongue, 3)), Quirk::None),
            Self::Puffball => ('p', Walk, Some(Burst), None, Quirk::None),
            Self::Shaman => ('h', Walk, Some(Strike), None, Quirk::Mends),
            Self::Wraith => ('w', Fly, Some(Strike), None, Quirk::Drains(10)),
            Self::Ogre => ('O', Walk, Some(Strike), None, Quirk::Knocks(2)),
            Self::DemonKing => ('&', Blaze, Some(Strike), None, Quirk::Reigns),
        };
        Species { sign, gait, near, far, quirk }
    }
}
