//! Proof numbers, and the network's first guess at them.

use crate::gomoku::eval::{Evaluator, NetworkSize};
use crate::gomoku::position::{Cell, CellSet, Position, Shape, Threat};
use crate::gomoku::score::{LOGIT, WHOLE, decay};

pub(super) const NEVER: u32 = 1 << 30;
/// Added to a counter-four's disproof number.
const COUNTER_FOUR_WAIT: u32 = 200;
/// From this estimate up, a win looks certain.
const SURE_ESTIMATE: i32 = 9 * LOGIT / 2;
const MOST_DOUBT: i32 = 12 * LOGIT;
/// Surprises, and the work that is guessed from them, count in these parts of one.
const UNIT: u32 = 64;
/// So much doubt adds one to the work of proving an attack…
const DOUBT_PER_WORK: u32 = 50;
/// …and so much multiplies that work by e.
const DOUBT_PER_GROWTH: u32 = 500;

/// How much work it would take to prove the win, and to disprove it.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
    /// Once proven, the most stones that the win takes.
    pub(super) stones: u16,
}

impl Numbers {
    pub(super) const DISPROVEN: Self = Self { proof: NEVER, disproof: 0, stones: 0 };

    pub(super) const fn proven(stones: u16) -> Self {
        Self { proof: 0, disproof: NEVER, stones }
    }

    pub(super) const fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, stones: 0 }
    }
}

/// Gives each move its first numbers. They decide what is tried first, and never what is proven.
///
/// A move's *surprise* is how far its policy lies below the best, in 1/64 of a natural logarithm.
/// A position's *doubt* is how far the attacker's estimate falls short of `SURE_ESTIMATE`.
pub(super) struct Heuristic {
    evaluator: Evaluator,
    logits: Vec<(Cell, i32)>,
}

impl Heuristic {
    pub(super) fn new(position: &Position, nodes: u64) -> Self {
        Self { evaluator: Evaluator::new(NetworkSize::Large, position, nodes), logits: Vec::new() }
    }

    /// Each move with its numbers.
    pub(super) fn rate(
        &mut self,
        position: &Position,
        moves: CellSet,
        attacks: bool,
    ) -> Vec<(Cell, Numbers)> {
        if position.count(position.side() ^ 1, Threat::Five) > 0 {
            // A block is no choice, and the position after it is judged next.
            moves.into_iter().map(|cell| (cell, Numbers::open(1, 1))).collect()
        } else if attacks {
            self.attacks(position, moves)
        } else {
            self.defences(position, moves)
        }
    }

    /// An attack looks harder to prove the less it builds and the more it surprises, and doubt
    /// makes all of them far harder.
    fn attacks(&mut self, position: &Position, moves: CellSet) -> Vec<(Cell, Numbers)> {
        let is_defending = position.is_threatened();
        let doubt = doubt(self.evaluator.value(position));
        let growth = UNIT * WHOLE / decay((doubt * UNIT / DOUBT_PER_GROWTH) as i32);
        let guess = |(cell, surprise): (Cell, u32)| {
            let work = UNIT / 2 * weakness(position, cell, is_defending)
                + 2 * surprise
                + surprise * surprise / UNIT
                + doubt * UNIT / DOUBT_PER_WORK;
            (cell, Numbers::open((work * growth / (UNIT * UNIT)).max(1), 1))
        };
        self.surprises(position, moves).map(guess).collect()
    }

    /// A likely defence in a doubtful position looks hard to beat. A counter-four usually only
    /// delays, so it waits until the other defences are beaten.
    fn defences(&mut self, position: &Position, moves: CellSet) -> Vec<(Cell, Numbers)> {
        let doubt = doubt(-self.evaluator.value(position));
        let hardest = doubt * doubt / (LOGIT * LOGIT) as u32;
        let guess = |(cell, surprise): (Cell, u32)| {
            let (proof, wait) = if position.threat(position.side(), cell) >= Threat::Four {
                (0, COUNTER_FOUR_WAIT)
            } else {
                (hardest * decay(surprise as i32 / 2) / WHOLE, 0)
            };
            (cell, Numbers::open(1 + proof, 1 + wait + surprise / UNIT))
        };
        self.surprises(position, moves).map(guess).collect()
    }

    fn surprises(
        &mut self,
        position: &Position,
        moves: CellSet,
    ) -> impl Iterator<Item = (Cell, u32)> {
        self.logits.clear();
        self.logits.extend(moves.into_iter().map(|cell| (cell, 0)));
        self.evaluator.rate(position, &mut self.logits);
        let best = self.logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        self.logits.iter().map(move |&(cell, logit)| (cell, best.abs_diff(logit).min(2048)))
    }
}

fn doubt(estimate: i32) -> u32 {
    (SURE_ESTIMATE - estimate).clamp(0, MOST_DOUBT) as u32
}

/// How little a move builds, from 1 to 14.
fn weakness(position: &Position, cell: Cell, is_defending: bool) -> u32 {
    let (mut missing, mut is_forcing) = (14_u32, false);
    for line in 0..4 {
        let shape = position.line(cell, line).shapes[position.side()];
        is_forcing |= shape >= Shape::OpenThree;
        missing = missing.saturating_sub(match shape {
            Shape::Two => 1,
            Shape::OpenTwo | Shape::Three => 3,
            Shape::Four | Shape::OpenFour => 4,
            Shape::OpenThree => 6,
            _ => 0,
        });
    }
    match (is_forcing, is_defending) {
        (true, _) => missing.max(2) / 2,
        (false, true) => 2,
        (false, false) => missing.max(4),
    }
}
