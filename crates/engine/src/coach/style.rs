//! What an opponent likes to play, when several moves look about as good.

use stonestairs_core::gomoku::{Game, Point, Stone};

/// Taking a point where the other side would make a three or a four outweighs any prospects.
const THREAT_STOPPED: u32 = 1000;

/// An opponent's taste in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// It has none, and plays what looks best.
    AllRound,
    /// It builds its own lines.
    Attacks,
    /// It spoils the other side's lines.
    Defends,
    /// It plays far from the last stone.
    Roams,
}

impl Style {
    /// How much the move is liked. Only moves in the same position compare.
    pub(super) fn appeal(self, game: &Game, point: Point) -> u32 {
        match self {
            Self::AllRound => 0,
            Self::Attacks => prospects(game, point, game.side()),
            Self::Defends => {
                let threats = game.board().shapes(point, !game.side(), game.rule()).len() as u32;
                threats * THREAT_STOPPED + prospects(game, point, !game.side())
            }
            Self::Roams => game.moves().last().map_or(0, |last| last.distance(point).into()),
        }
    }
}

/// The rows of five through `point` that `stone` could still fill, the fuller counting far more.
fn prospects(game: &Game, point: Point, stone: Stone) -> u32 {
    let board = game.board();
    let worth = |(right, up): (i8, i8), first: i8| {
        let mut stones: u32 = 0;
        for step in first..first + 5 {
            let at = point.offset(right * step, up * step).filter(|&at| board.contains(at))?;
            match board.get(at) {
                Some(other) if other != stone => return None,
                found => stones += u32::from(found.is_some()),
            }
        }
        Some(stones * stones)
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    directions.flat_map(|way| (-4..=0).filter_map(move |first| worth(way, first))).sum()
}
