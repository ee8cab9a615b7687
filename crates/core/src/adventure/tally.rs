//! What a run has done, counted from its events for the sake of feats.

use super::content::feat::{COUNTS, Count, QUICK_TURNS};
use super::content::monster::Quirk;
use super::{Cause, Event, Feat, ItemKind, PieceId, Route, State, Ware};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally([u16; COUNTS]);

impl Tally {
    pub(super) fn progress(&self, feat: Feat) -> u16 {
        self.0[feat.row().0 as usize].min(feat.goal())
    }

    /// Counts one action's events, which led from `before` to `after`.
    pub(super) fn count(&mut self, events: &[Event], before: &State, after: &State) {
        let mut slain = 0;
        let mut hp = before.hero.hp;
        for event in events {
            match *event {
                Event::Slain { piece, cause, .. } => {
                    slain += 1;
                    self.count_death(piece, cause, before);
                }
                Event::Hurt { piece: PieceId::HERO, left, .. } => hp = left,
                Event::Healed { amount } => hp += amount,
                Event::Cleared { unhurt } => {
                    self.add(Count::Floors, true);
                    self.add(Count::UnhurtFloors, unhurt);
                    self.add(Count::UnhurtBosses, unhurt && after.route == Route::Boss);
                    self.add(Count::QuickFloors, after.turn <= QUICK_TURNS);
                    self.add(Count::NarrowFloors, hp == 1);
                }
                Event::Dodged { .. } => self.add(Count::Dodges, true),
                Event::Slammed { piece, .. } => self.add(Count::Slams, piece != PieceId::HERO),
                Event::Stunned { .. } => self.add(Count::Stuns, true),
                Event::Used { .. } => self.add(Count::Skills, true),
                Event::Picked { item, .. } => self.add(Count::Rescues, item == ItemKind::Captive),
                Event::Stopped { by, .. } => self.add(Count::Stopped, by == PieceId::HERO),
                Event::Declined => self.add(Count::Declines, true),
                Event::Gained { ware, price } => {
                    self.add(Count::Purchases, price > 0);
                    self.add(Count::Upgrades, matches!(ware, Ware::Upgrade(_)));
                    self.add(Count::Capstones, matches!(ware, Ware::Relic(it) if it.is_capstone()));
                }
                _ => {}
            }
        }
        self.0[Count::Kills as usize] = after.hero.kills;
        let most = &mut self.0[Count::MostKillsAtOnce as usize];
        *most = slain.max(*most);
    }

    fn count_death(&mut self, piece: PieceId, cause: Cause, before: &State) {
        let victim = before.monsters.iter().find(|monster| monster.id == piece);
        match cause {
            Cause::Fall => self.add(Count::Falls, true),
            Cause::Fire | Cause::Brazier => self.add(Count::FireKills, true),
            Cause::Lightning | Cause::Coil => self.add(Count::LightningKills, true),
            Cause::Blast => self.add(Count::BlastKills, true),
            Cause::Trap => self.add(Count::TrapKills, true),
            Cause::Monster(kind) => {
                let burst = victim
                    .is_some_and(|it| it.kind == kind && matches!(it.quirk(), Quirk::Bursts(_)));
                self.add(Count::FriendlyKills, !burst);
            }
            _ => {}
        }
    }

    fn add(&mut self, count: Count, happened: bool) {
        self.0[count as usize] += u16::from(happened);
    }
}
