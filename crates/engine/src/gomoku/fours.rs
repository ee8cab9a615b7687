//! The hunt for a win by fours alone (VCF), which both the search and the solver use.

use super::limits::Meter;
use super::position::{Cell, CellSet, Position, Threat, key};

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Only those that prepare another, each built on the one before: nearly all wins, very fast.
    Promising,
    /// Each built on the one before.
    Connected,
    All,
}

/// The stones of a win that is complete with the next four: the four, a reply, and the five.
const LAST_STONES: u16 = 3;
pub(crate) const ANY_LENGTH: u16 = 1000;

#[derive(Default)]
pub(crate) struct FourHunt {
    /// Positions without a win, by hash, and the length up to which that holds. May be empty.
    failures: Vec<(u64, u16)>,
    /// The last win found, backwards. It ends with the four that cannot be answered.
    pub(crate) line: Vec<Cell>,
}

/// What stays the same throughout one hunt.
struct Hunt<'a, 'b> {
    position: &'a mut Position,
    meter: &'a mut Meter<'b>,
    scope: Scope,
    weakest: Threat,
    give_up_at: u64,
}

impl FourHunt {
    pub(crate) fn with_memory(entries: usize) -> Self {
        Self { failures: vec![(0, 0); entries.next_power_of_two()], line: Vec::new() }
    }

    /// The length in stones, at most `longest`, of a win for the side to move, which has no four.
    #[inline]
    pub(crate) fn find(
        &mut self,
        position: &mut Position,
        meter: &mut Meter,
        scope: Scope,
        longest: u16,
    ) -> Option<u16> {
        // Against fouls a plain four can win, when its block is forbidden.
        let is_choosy = scope == Scope::Promising && !position.has_fouls(position.side() ^ 1);
        let weakest = if is_choosy { Threat::FourAndMore } else { Threat::Four };
        if longest < LAST_STONES || !position.has_four(position.side(), weakest) {
            return None;
        }
        let give_up_at = if scope == Scope::Promising { meter.nodes + 200 } else { u64::MAX };
        self.line.clear();
        self.hunt(&mut Hunt { position, meter, scope, weakest, give_up_at }, None, longest)
    }

    /// `previous` is the ply of the four on which the next must build.
    fn hunt(&mut self, hunt: &mut Hunt, previous: Option<usize>, longest: u16) -> Option<u16> {
        let position = &mut *hunt.position;
        let (side, ply) = (position.side(), position.ply());
        let blocks = position.count(side ^ 1, Threat::Five);
        let moves = match (blocks, previous) {
            (0, _) if let Some(win) = position.first(side, Threat::Win) => {
                self.line.push(win);
                return Some(LAST_STONES);
            }
            (0, Some(previous)) => position.fours_from(previous, side),
            (0, None) => position.fours(side),
            (1, _) => position.cells(side ^ 1, Threat::Five) & position.fours(side),
            _ => return None,
        };
        if moves.is_empty() {
            return None;
        }
        let hash = position.hash()
            ^ key(
                hunt.scope as usize + 1024,
                previous.map_or(Cell::NONE, |ply| position.move_at(ply)),
            );
        let slot = hash as usize & self.failures.len().wrapping_sub(1);
        if self
            .failures
            .get(slot)
            .is_some_and(|&(known, length)| known == hash && length >= longest)
        {
            return None;
        }
        let strong =
            moves - position.cells(side, Threat::Four) - position.cells(side, Threat::FourAndMore);
        let plain = if hunt.weakest == Threat::Four || blocks == 1 {
            position.cells(side, Threat::Four)
        } else {
            CellSet::default()
        };
        // A four that was forced on the attacker does not narrow the choice of the next.
        let next = (blocks == 0 && hunt.scope != Scope::All).then_some(ply + 1);
        for group in [strong, moves & position.cells(side, Threat::FourAndMore), moves & plain] {
            for four in group {
                if hunt.meter.nodes >= hunt.give_up_at || !hunt.meter.tick() {
                    return None;
                }
                if let Some(length) = self.try_four(hunt, four, next, longest) {
                    self.line.push(four);
                    return Some(length);
                }
            }
        }
        if let Some(failure) = self
            .failures
            .get_mut(slot)
            .filter(|_| !hunt.meter.spent && hunt.scope != Scope::Promising)
        {
            *failure = (hash, if longest > ANY_LENGTH / 2 { ANY_LENGTH } else { longest });
        }
        None
    }

    fn try_four(
        &mut self,
        hunt: &mut Hunt,
        four: Cell,
        next: Option<usize>,
        longest: u16,
    ) -> Option<u16> {
        if !hunt.position.allows(four) {
            return None;
        }
        let side = hunt.position.side();
        hunt.position.play(four);
        let block = hunt.position.first(side, Threat::Five).expect("a four can become five");
        let length = if hunt.position.count(side, Threat::Five) > 1 || !hunt.position.allows(block)
        {
            Some(LAST_STONES)
        } else if longest >= LAST_STONES + 2 && hunt.position.has_four(side, hunt.weakest) {
            hunt.position.play(block);
            let rest = self.hunt(hunt, next, longest - 2);
            hunt.position.undo();
            self.line.extend(rest.and(Some(block)));
            rest.map(|length| length + 2)
        } else {
            None
        };
        hunt.position.undo();
        length
    }
}
