//! Every monster, as Adventure has it. In Classic they all stand still and strike back.

use super::species::{Gait::*, Intent::*, Quirk, Species, monsters};
use super::stats;

// A row has the id, the sign, the floors, HP, ATK, DEF and XP, and whatever in `Species` differs
// from `Species::plain`. New rows go last. A released row's figures stay as they are: a later
// table in `rules` may replace them.
monsters! {
    /// It bites 2 harder for each other monster in the eight cells around you.
    Rat = "rat", 'r', 1..=3, stats(7, 3, 0, 2), { quirk: Quirk::Pack(2) },
    /// The first blow that fails to kill it splits it in two.
    Slime = "slime", 'S', 1..=5, stats(13, 4, 0, 3), { quirk: Quirk::Splits },
    /// It rises once from its bones, unless you step on them in time.
    Skeleton = "skeleton", 'K', 1..=3, stats(8, 4, 1, 4), { quirk: Quirk::Rises },
    /// It steals up to 20 gold and runs; kill it to get twice as much back.
    Goblin = "goblin", 'G', 2..=5, stats(12, 5, 0, 4), { quirk: Quirk::Steals(20) },
    /// It flies two cells a turn.
    Bat = "bat", 'B', 2..=7, stats(11, 5, 0, 4), { gait: Fly, quirk: Quirk::Swift },
    /// It shoots the first thing in a line, but can't hit what is next to it.
    Archer = "archer", 'a', 2..=9, stats(11, 6, 0, 5), { near: None, far: Some((Shoot, 5)) },
    /// It is stone, and takes only 1 from a blow, unless stunned, as it is for two turns after
    /// each of its strikes.
    Gargoyle = "gargoyle", 'R', 3..=9, stats(14, 8, 1, 7), { quirk: Quirk::Stone },
    /// It charges along a line, and is stunned for two turns if it hits nobody.
    Boar = "boar", 'b', 4..=8, stats(21, 9, 0, 7), { far: Some((Charge, 5)) },
    /// Its tongue drags you to it from up to three cells away in a line.
    Toad = "toad", 't', 4..=6, stats(21, 9, 0, 6), { gait: Swim, far: Some((Tongue, 3)) },
    /// Next to you it bursts, blasting the eight cells around it.
    Puffball = "puffball", 'p', 4..=8, stats(17, 10, 0, 5), { near: Some(Burst) },
    /// Its bite webs you: next turn you can fight and use skills, but not step.
    Spider = "spider", 's', 5..=9, stats(17, 8, 1, 7), { quirk: Quirk::Webs },
    /// It heals a monster within four cells that is hurt or next to you, instead of fighting.
    Shaman = "shaman", 'h', 5..=9, stats(12, 7, 0, 7), { quirk: Quirk::Mends },
    /// It strikes only diagonally, where your plain attack can't reach.
    Assassin = "assassin", 'A', 6..=9, stats(14, 9, 0, 9), { near: None, far: Some((Stab, 2)) },
    /// From two to four cells away it hurls fire on your cell and the two beside it.
    FireDemon = "fire_demon", 'F', 7..=9, stats(12, 6, 1, 10), { gait: Blaze, far: Some((Hurl, 4)) },
    /// It flies, and its touch burns 10 turns off your torch.
    Wraith = "wraith", 'w', 7..=9, stats(14, 8, 1, 9), { gait: Fly, quirk: Quirk::Drains(10) },
    /// Its club knocks you two cells back.
    Ogre = "ogre", 'O', 7..=9, stats(19, 9, 1, 12), { quirk: Quirk::Knocks(2) },
    /// It breathes fire along a whole line, through everything in it.
    Dragon = "dragon", 'D', 8..=9, stats(19, 7, 1, 16), { gait: Blaze, far: Some((Breathe, 5)) },
    /// The boss. His strikes are three cells wide, and after two he slams the eight cells around
    /// him and is stunned for two turns. Below two thirds of his HP he also summons skeletons;
    /// below one third he burns his whole row and column instead of slamming.
    DemonKing = "demon_king", '&', 10..=10, stats(380, 30, 6, 50), { gait: Blaze, quirk: Quirk::Reigns },
}

impl MonsterKind {
    /// Its classic sign.
    pub const fn sign(self) -> char {
        self.species().sign
    }
}
