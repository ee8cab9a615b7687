//! The order in which a node tries its moves.

use super::Worker;
use crate::gomoku::position::{Cell, CellSet};
use crate::gomoku::score::{WHOLE, decay, logarithm};

/// The surprise of a move that the policy was not asked about, and the most of any move.
const REMOTE: i32 = 1000;

/// Yields the remembered move, then the candidates by policy, and on request the rest of the board.
pub(super) struct Picker {
    remembered: Option<Cell>,
    /// The candidates that have been neither tried nor rated.
    unrated: CellSet,
    remote: CellSet,
    /// Where this node's rated moves begin on the worker's stack.
    pub(super) start: usize,
    /// How many of them, at the top, are within `most_surprise`. The others are seldom looked at.
    likely: usize,
    most_surprise: i32,
}

impl Picker {
    pub(super) fn new(
        worker: &Worker,
        candidates: CellSet,
        remote: CellSet,
        remembered: Cell,
        most_surprise: i32,
    ) -> Self {
        let remembered = candidates.contains(remembered).then_some(remembered);
        Self {
            remembered,
            unrated: candidates,
            remote,
            start: worker.stack.len(),
            likely: 0,
            most_surprise,
        }
    }

    /// The next move and its surprise: 64 times the negative logarithm of its probability.
    #[inline]
    pub(super) fn next(&mut self, worker: &mut Worker, is_lost: bool) -> Option<(Cell, i32)> {
        if let Some(cell) = self.remembered.take() {
            self.unrated.toggle(cell);
            return Some((cell, 0));
        }
        if !self.unrated.is_empty() {
            self.likely = worker.rate(std::mem::take(&mut self.unrated), self.most_surprise);
        }
        if self.likely == 0 && !is_lost {
            return None;
        }
        let from = if self.likely > 0 { worker.stack.len() - self.likely } else { self.start };
        if let Some(place) = (from..worker.stack.len()).min_by_key(|&place| worker.stack[place]) {
            self.likely = self.likely.saturating_sub(1);
            let packed = worker.stack.swap_remove(place);
            return Some((Cell::from_bits(packed as u32), packed >> 9));
        }
        // A loss is proven only when every point of the board has been tried.
        let cell = self.remote.first().filter(|_| is_lost)?;
        self.remote.toggle(cell);
        Some((cell, REMOTE))
    }
}

impl Worker<'_> {
    /// Pushes each move, packed under its surprise so that the least number is the best move.
    /// Those within `most_surprise` go on top, and their number is returned.
    fn rate(&mut self, moves: CellSet, most_surprise: i32) -> usize {
        self.logits.clear();
        self.logits.extend(moves.into_iter().map(|cell| (cell, 0)));
        self.evaluator.rate(&self.position, &mut self.logits);
        let counter_move = *self.counter_move();
        if moves.contains(counter_move) {
            self.logits[moves.rank(counter_move)].1 += self.tuning.counter_move_bonus;
        }
        let history = &self.history[self.position.side()];
        let mut top = i32::MIN;
        for (cell, logit) in &mut self.logits {
            *logit += (i32::from(history[cell.index()]) * self.tuning.history_weight) >> 13;
            top = top.max(*logit);
        }
        let total: u32 = self.logits.iter().map(|&(_, logit)| decay(top - logit)).sum();
        let certainty = top + logarithm(total) - logarithm(WHOLE);
        let (mut low, end) = (self.stack.len(), self.stack.len() + self.logits.len());
        self.stack.resize(end, 0);
        let mut high = end;
        for &(cell, logit) in &self.logits {
            let surprise = (certainty - logit).min(REMOTE);
            // Written to both ends, which is cheaper than a branch that cannot be foreseen.
            let packed = surprise << 9 | cell.index() as i32;
            (self.stack[low], self.stack[high - 1]) = (packed, packed);
            low += usize::from(surprise > most_surprise);
            high -= usize::from(surprise <= most_surprise);
        }
        end - high
    }

    fn counter_move(&mut self) -> &mut Cell {
        &mut self.counter_moves[self.position.side()][self.position.recent()[0].index()]
    }

    /// Rewards the move that refuted a position, and marks down those tried before it.
    pub(super) fn learn(&mut self, best: Cell, tried: &[Cell], depth: i32) {
        *self.counter_move() = best;
        let bonus = (depth * 3).clamp(0, 1500);
        let history = &mut self.history[self.position.side()];
        for (cell, change) in tried.iter().map(|&cell| (cell, -bonus / 2)).chain([(best, bonus)]) {
            let old = i32::from(history[cell.index()]);
            history[cell.index()] = (old + change - old * change.abs() / 8192) as i16;
        }
    }
}
