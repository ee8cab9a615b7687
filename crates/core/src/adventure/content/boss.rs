//! What each boss does, and what in its room beats it.

use super::attack::Attack::*;
use super::monster::MonsterKind::*;
use super::monster::Move::{self, Hit, Summon};
use super::terrain::Terrain;
use crate::adventure::Cause;

pub(crate) struct Boss {
    /// Each phase takes an equal share of its HP, and is a round of moves made in order.
    pub phases: &'static [&'static [Move]],
    /// The damage that stuns it.
    pub weakness: &'static [Cause],
    pub stun_turns: u8,
    pub recovery: Recovery,
    pub room: &'static str,
}

/// What happens as a boss comes out of a stun.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recovery {
    Nothing,
    /// These terrains come back where the room began with them, as they also do when none of the
    /// first is left.
    Restock(&'static [Terrain]),
    /// The same, but on every turn on which the boss is not stunned.
    Renew(&'static [Terrain]),
    /// It moves to the water that is farthest from the hero.
    Dive,
}

pub(super) const COLOSSUS: Boss = Boss {
    phases: &[
        &[Hit(Smash, 2), Hit(Smash, 2), Summon(Rat)],
        &[Summon(Skeleton), Hit(Smash, 2), Hit(Stomp, 2), Hit(Smash, 2)],
    ],
    weakness: &[Cause::Trap],
    stun_turns: 2,
    recovery: Recovery::Renew(&[Terrain::Trap]),
    room: ".>....>. ...C.... .^....^. ........ ........ ..^..^.. ........ ...@....",
};

pub(super) const BROODMOTHER: Boss = Boss {
    phases: &[
        &[Hit(Smash, 2), Hit(Net, 1), Hit(Smash, 2), Summon(Rat)],
        &[Summon(Spider), Hit(Smash, 2), Hit(Net, 1), Hit(Smash, 2)],
    ],
    weakness: &[Cause::Brazier, Cause::Fire],
    stun_turns: 2,
    recovery: Recovery::Restock(&[Terrain::Brazier, Terrain::Grass]),
    room: r#".>.Q..>. ........ ."""""". ."""""". ."""""". ..U..U.. ........ ...@...."#,
};

pub(super) const KRAKEN: Boss = Boss {
    phases: &[
        &[Hit(LashRow, 2), Hit(LashColumn, 2), Hit(Net, 1), Summon(Puffball)],
        &[Summon(Assassin), Hit(LashRow, 2), Hit(LashColumn, 2), Hit(LashRow, 2), Hit(Net, 1)],
    ],
    weakness: &[Cause::Coil],
    stun_turns: 2,
    recovery: Recovery::Dive,
    room: ">.....>. .X~..~~. .~~..~~. ..Y..Y.. ........ ........ ........ ..@.....",
};

pub(super) const MAMMOTH: Boss = Boss {
    phases: &[
        &[Hit(Charge, 2), Hit(Charge, 2), Summon(Bat)],
        &[Summon(Wolf), Hit(Icicles, 1), Hit(Charge, 2), Hit(Icicles, 1), Hit(Charge, 2)],
    ],
    weakness: &[Cause::Crash],
    stun_turns: 2,
    recovery: Recovery::Nothing,
    room: ".>..#.>. ..H..... ........ .......# #..--... ...-@... ........ ...#....",
};

pub(super) const DEMON_KING: Boss = Boss {
    phases: &[
        &[Hit(Smash, 3), Hit(Meteor, 2), Hit(Smash, 3), Summon(Skeleton)],
        &[Summon(Imp), Hit(Smash, 3), Hit(Meteor, 2), Hit(Stomp, 3)],
        &[Summon(Wraith), Hit(Hellfire, 2), Hit(Meteor, 2), Hit(Smash, 3), Hit(Hellfire, 2)],
    ],
    weakness: &[Cause::Blast],
    stun_turns: 3,
    recovery: Recovery::Restock(&[Terrain::Barrel]),
    room: "=......= ...&.... ........ .0....0. ........ ..0..0.. ........ =..@...=",
};
