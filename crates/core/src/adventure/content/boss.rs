//! What each boss does, and what in its room beats it.

use super::attack::Attack::*;
use super::cause::Cause;
use super::monster::MonsterKind::{self, *};
use super::monster::Move::{self, Hit, Summon};
use super::terrain::Terrain;

pub(crate) struct Boss {
    /// Each phase takes an equal share of its HP, and is a round of moves made in order.
    pub phases: &'static [&'static [Move]],
    /// The damage that stuns it.
    pub weakness: &'static [Cause],
    pub stun_turns: u8,
    /// It summons nothing while it has this many minions.
    pub company: u8,
    pub recovery: Recovery,
    pub room: &'static str,
}

/// What happens as a boss comes out of a stun.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recovery {
    Nothing,
    /// While it has its weakness and no barrel near the hero is in line with it, one lands there.
    Barrels,
    /// These terrains come back where the room began with them, then and on every turn on which the
    /// boss is not stunned. It never steps clear of the cells of the second.
    Renew(&'static [Terrain]),
    /// It moves to the water that is farthest from the hero.
    Dive,
}

impl MonsterKind {
    /// Whether it is a boss, which covers two cells by two.
    pub const fn is_boss(self) -> bool {
        self.boss().is_some()
    }

    pub(crate) const fn boss(self) -> Option<&'static Boss> {
        match self {
            Colossus => Some(&COLOSSUS),
            Broodmother => Some(&BROODMOTHER),
            Kraken => Some(&KRAKEN),
            Mammoth => Some(&MAMMOTH),
            DemonKing => Some(&DEMON_KING),
            _ => None,
        }
    }
}

const COLOSSUS: Boss = Boss {
    phases: &[
        &[Hit(Smash, 2), Hit(Smash, 2), Summon(Rat)],
        &[Summon(Skeleton), Hit(Smash, 3), Hit(Stomp, 2), Hit(Smash, 3)],
    ],
    weakness: &[Cause::Trap],
    stun_turns: 3,
    company: 3,
    recovery: Recovery::Renew(&[Terrain::Trap]),
    room: ".>....>. ...C.... .^....^. ........ ........ ..^..^.. ........ ...@....",
};

const BROODMOTHER: Boss = Boss {
    phases: &[
        &[Hit(Net, 1), Hit(Smash, 3), Summon(Bat), Hit(Smash, 3)],
        &[Summon(Spider), Hit(Net, 1), Hit(Smash, 3), Hit(Smash, 3)],
    ],
    weakness: &[Cause::Brazier, Cause::Fire],
    stun_turns: 3,
    company: 3,
    recovery: Recovery::Renew(&[Terrain::Brazier, Terrain::Grass]),
    room: r#".>.Q..>. ........ ."""""". ."""""". ."""""". ..U..U.. ........ ...@...."#,
};

const KRAKEN: Boss = Boss {
    phases: &[
        &[Hit(LashRow, 3), Hit(LashColumn, 3), Hit(Net, 1), Summon(Toad)],
        &[Summon(Assassin), Hit(LashRow, 3), Hit(LashColumn, 3), Hit(LashRow, 3), Hit(Net, 1)],
    ],
    weakness: &[Cause::Coil],
    stun_turns: 3,
    company: 4,
    recovery: Recovery::Dive,
    room: ">.....>. .X~..~~. .~~..~~. ..Y..Y.. ........ ........ ........ ..@.....",
};

const MAMMOTH: Boss = Boss {
    phases: &[
        &[Hit(Charge, 2), Hit(Charge, 2), Summon(Bat)],
        &[Summon(Wolf), Hit(Icicles, 1), Hit(Charge, 2), Hit(Icicles, 1), Hit(Charge, 2)],
    ],
    weakness: &[Cause::Crash],
    stun_turns: 3,
    company: 4,
    recovery: Recovery::Nothing,
    room: ".>#..#>. ...H.... #......# ........ ...--... #..-@..# ........ ..#..#..",
};

const DEMON_KING: Boss = Boss {
    phases: &[
        &[Hit(Smash, 3), Hit(Meteor, 2), Summon(Gargoyle), Hit(Meteor, 2)],
        &[Hit(Stomp, 3), Summon(Imp), Hit(Meteor, 2), Hit(Smash, 3), Summon(Imp), Hit(Meteor, 2)],
        &[
            Hit(Hellfire, 3),
            Summon(Wraith),
            Hit(Meteor, 2),
            Summon(Dragon),
            Hit(Meteor, 2),
            Hit(Smash, 3),
        ],
    ],
    weakness: &[Cause::Blast],
    stun_turns: 3,
    company: 7,
    recovery: Recovery::Barrels,
    room: "=......= ...&.... ........ .0....0. ........ ..0..0.. ........ =..@...=",
};
