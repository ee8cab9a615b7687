//! An opponent's manner, as counts of what it did.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, ShapeKind, Stone};

/// Only quiet moves show a taste: those after a stone that made no open three or four.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Habits {
    quiet: u32,
    /// Quiet moves that made an open three or a four.
    attacks: u32,
    /// Quiet moves on a point where the other side would have made one.
    defences: u32,
    /// The sum of the quiet moves' distances from the stone before.
    distance: u32,
    /// Open threes and fours faced, and those that got neither a block nor a four.
    threats: u32,
    ignored: u32,
}

impl Habits {
    pub(super) const HEADING: &str = "attacks  defends  distance  ignores";

    /// Counts a move that is about to be played.
    pub(super) fn note(&mut self, game: &Game, point: Point) {
        let Some(&last) = game.moves().last() else { return };
        let side = game.side();
        let own = threat(game, point, side);
        if let Some(faced) = threat(game, last, !side) {
            let mut after = game.clone();
            let stands = after.play(point).is_ok() && threat(&after, last, !side).is_some();
            let is_single = game.board().shapes(last, !side, game.rule()).len() == 1;
            if is_single && faced < ShapeKind::OpenFour {
                self.threats += 1;
                self.ignored += u32::from(stands && own <= Some(faced));
            }
        } else {
            self.quiet += 1;
            self.attacks += u32::from(own.is_some());
            self.defences += u32::from(threat(game, point, !side).is_some());
            self.distance += u32::from(point.distance(last));
        }
    }
}

fn threat(game: &Game, point: Point, stone: Stone) -> Option<ShapeKind> {
    let strongest = game.board().shapes(point, stone, game.rule()).first()?.kind;
    (strongest >= ShapeKind::OpenThree).then_some(strongest)
}

impl Sum for Habits {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), |all, one| Self {
            quiet: all.quiet + one.quiet,
            attacks: all.attacks + one.attacks,
            defences: all.defences + one.defences,
            distance: all.distance + one.distance,
            threats: all.threats + one.threats,
            ignored: all.ignored + one.ignored,
        })
    }
}

impl fmt::Display for Habits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = |sum: u32, count: u32| f64::from(sum) / f64::from(count.max(1));
        write!(
            formatter,
            "{:6.0}%  {:6.0}%  {:8.2}  {:6.0}%",
            100.0 * mean(self.attacks, self.quiet),
            100.0 * mean(self.defences, self.quiet),
            mean(self.distance, self.quiet),
            100.0 * mean(self.ignored, self.threats),
        )
    }
}
