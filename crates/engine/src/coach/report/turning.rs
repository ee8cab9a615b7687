//! Where a game turned.

use stonestairs_core::gomoku::{Game, Stone};

use super::Grade;
use crate::coach::Assessment;
use crate::coach::review::{CERTAIN, PLAYABLE, WINNING, loser, opening_stones, seen_by};

/// With less than this chance, in thousandths, a side is as good as lost. A deeper look mostly
/// proves that, so no move there is blamed.
const LOSING: u16 = CERTAIN - WINNING;
/// A move that cost this much can be blamed without a proof.
const CLEAR_COST: u16 = 150;

/// A whole game, as the side that lost it or stands lost saw it.
pub(super) struct Defeat<'a> {
    game: &'a Game,
    positions: &'a [Assessment],
    chart: &'a [u16],
    loser: Stone,
}

impl<'a> Defeat<'a> {
    pub(super) fn of(
        game: &'a Game,
        positions: &'a [Assessment],
        chart: &'a [u16],
    ) -> Option<Self> {
        Some(Self { game, positions, chart, loser: loser(game, chart)? })
    }

    /// The move most to blame, of those that `may_blame` allows.
    pub(super) fn suspect(&self, may_blame: impl Fn(usize) -> bool) -> Option<usize> {
        let cost = |&index: &usize| self.chance(index).saturating_sub(self.chance(index + 1));
        let last_in_the_game = self.own_moves().rfind(|&index| self.chance(index) >= PLAYABLE);
        let differs = |&index: &usize| self.positions[index].best != Some(self.game.moves()[index]);
        let since = self.own_moves().filter(|&index| Some(index) >= last_in_the_game);
        let since = since.filter(|&index| self.chance(index) >= LOSING);
        let suspects: Vec<_> =
            since.filter(|index| differs(index) && cost(index) > 0 && may_blame(*index)).collect();
        let suspects = || suspects.iter().copied();
        let is_foul = |index: usize| {
            self.game.losing_foul().is_some() && index + 1 == self.game.moves().len()
        };
        let is_refuted = |&index: &usize| is_foul(index) || self.positions[index + 1].win.is_some();
        let is_slip = |&index: &usize| {
            Grade::by_cost(self.chance(index), self.chance(index + 1)) >= Some(Grade::Mistake)
        };
        suspects()
            .rfind(is_refuted)
            .or_else(|| suspects().max_by_key(cost).filter(|index| cost(index) >= CLEAR_COST))
            .or_else(|| suspects().filter(is_slip).max_by_key(cost))
    }

    /// The first of the loser's moves from which on the loser always stood lost.
    pub(super) fn lost_since(&self) -> Option<usize> {
        self.own_moves().rev().take_while(|&index| self.chance(index) < LOSING).last()
    }

    fn chance(&self, moves: usize) -> u16 {
        seen_by(self.loser, self.chart[moves])
    }

    fn own_moves(&self) -> impl DoubleEndedIterator<Item = usize> {
        let moves = opening_stones(self.game)..self.game.moves().len();
        moves.filter(|&index| self.game.side_at(index) == self.loser)
    }
}
