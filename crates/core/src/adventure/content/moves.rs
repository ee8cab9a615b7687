//! What a kind can do, read from the tables of monsters and of bosses.

use super::attack::{Attack, SideEffect};
use super::monster::Move::{self, Hit};
use super::monster::{MonsterKind, Quirk, SPELL_TURNS};
use super::{Figures, figures_of};

impl MonsterKind {
    /// Its attacks with their damage, over all of a boss's phases.
    pub fn attacks(self) -> Vec<(Attack, u8)> {
        let mut attacks = Vec::new();
        for each in self.moves() {
            if let Hit(attack, damage) = each
                && !attacks.contains(&(attack, damage))
            {
                attacks.push((attack, damage));
            }
        }
        attacks
    }

    /// The numbers in its rule.
    pub fn figures(self) -> Figures {
        let species = self.row();
        let attacks = self.attacks();
        let (first, damage) = attacks[0];
        let turns = match species.quirk {
            Quirk::Rises(turns) => turns,
            _ if self.casts() => SPELL_TURNS,
            _ => 0,
        };
        let push = match (species.quirk, first.row().side_effect) {
            (Quirk::Bursts(cells), _) | (_, SideEffect::Knock(cells)) => cells,
            _ => 0,
        };
        figures_of([
            ("hp", species.hp),
            ("damage", damage),
            ("second", attacks.get(1).map_or(0, |&(_, damage)| damage)),
            ("reach", first.reach().unwrap_or(0)),
            ("speed", species.speed),
            ("turns", turns),
            ("push", push),
            ("stun", self.boss().map_or(0, |boss| boss.stun_turns)),
            ("phases", self.boss().map_or(0, |boss| boss.phases.len() as u8)),
        ])
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        let phases = self.boss().into_iter().flat_map(|boss| boss.phases).copied();
        phases.flatten().chain(self.row().moves).copied()
    }

    /// Whether its first move is a ranged attack.
    pub(crate) fn is_ranged(self) -> bool {
        matches!(self.row().moves.first(), Some(Hit(attack, _)) if attack.is_ranged())
    }

    /// Whether it wards or summons, and is no boss.
    pub(crate) fn casts(self) -> bool {
        self.row().moves.iter().any(|each| !matches!(each, Hit(..)))
    }

    /// The damage of its first attack.
    pub(crate) fn damage(self) -> u8 {
        let hits = |each| if let Hit(_, damage) = each { Some(damage) } else { None };
        self.moves().find_map(hits).unwrap_or(0)
    }
}
