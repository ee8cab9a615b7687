//! The points on which a stone could give its owner a win by fours that was not there before.
//!
//! Such a win leaves the tree of the present fours somewhere. At that place the new stone is part of
//! a four, stands on the opponent's five, or changes a foul. So it is enough to walk that tree.

use std::collections::BTreeSet;

use crate::gomoku::limits::Meter;
use crate::gomoku::position::{CellSet, Position, Threat};

/// For the side to move, which has no win by fours.
pub(super) fn possible_threats(position: &mut Position, meter: &mut Meter) -> CellSet {
    let mut walk = Walk { position, meter, seen: BTreeSet::new(), zone: CellSet::default() };
    let turns_on_fouls = walk.visit().is_err();
    let Walk { position, zone, .. } = walk;
    if turns_on_fouls { position.empty() } else { zone & position.empty() }
}

/// Whether a point is forbidden can turn on a stone almost anywhere.
struct TurnsOnFouls;

struct Walk<'a, 'b> {
    position: &'a mut Position,
    meter: &'a mut Meter<'b>,
    seen: BTreeSet<u64>,
    zone: CellSet,
}

impl Walk<'_, '_> {
    fn visit(&mut self) -> Result<(), TurnsOnFouls> {
        if !self.seen.insert(self.position.hash()) || !self.meter.tick() {
            return Ok(());
        }
        let (side, ply) = (self.position.side(), self.position.ply());
        let fives = self.position.cells(side ^ 1, Threat::Five);
        self.zone = self.zone | self.position.threes_or_more(side) | fives;
        if self.position.count(side, Threat::Foul) + self.position.count(side, Threat::DoubtfulFour)
            > 0
        {
            return Err(TurnsOnFouls);
        }
        let fours = self.position.fours(side);
        for four in if fives.is_empty() { fours } else { fours & fives } {
            self.position.play(four);
            let outcome = self.block();
            self.position.undo_to(ply);
            outcome?;
        }
        Ok(())
    }

    fn block(&mut self) -> Result<(), TurnsOnFouls> {
        let defender = self.position.side();
        let Some(block) = self.position.first(defender ^ 1, Threat::Five) else { return Ok(()) };
        let threat = self.position.threat(defender, block);
        if self.position.has_fouls(defender)
            && matches!(threat, Threat::DoubleThree | Threat::DoubtfulFour | Threat::Five)
        {
            return Err(TurnsOnFouls);
        }
        if self.position.count(defender, Threat::Five) > 0 {
            return Ok(());
        }
        self.position.play(block);
        self.visit()
    }
}
