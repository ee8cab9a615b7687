//! The brain's part in Swap2. It never chooses to place two more stones.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use stonestairs_core::gomoku::{Choice, Game, Point, Stone};

use crate::thinker::Thinker;

pub(crate) enum Decision {
    Open(Vec<Point>),
    TakeBlack,
    /// With White's next move.
    TakeWhite(Point),
}

/// What to do once `points` have been placed.
pub(crate) fn decide(thinker: &mut Thinker, size: u8, points: &[Point]) -> Result<Decision> {
    ensure!(matches!(points.len(), 0 | 3 | 5), "Swap2 has 0, 3 or 5 stones");
    let mut game = Game::swap2(thinker.settings.rule()?, size)?;
    for (index, &point) in points.iter().enumerate() {
        if index == 3 {
            game.choose(Choice::PlaceTwo)?;
        }
        game.play(point)?;
    }
    if points.is_empty() {
        let seed = RandomState::new().hash_one(0);
        while let Some(point) =
            thinker.think(1, |engine, limits| engine.swap2_stone(&game, seed, limits))
        {
            game.play(point)?;
        }
        return Ok(Decision::Open(game.moves().to_vec()));
    }
    let line = thinker.search(&game).lines.into_iter().next().context("the game is over")?;
    Ok(match line.score.better_colour(Stone::White) {
        Stone::Black => Decision::TakeBlack,
        Stone::White => Decision::TakeWhite(line.moves[0]),
    })
}

/// The answer to Yixin-Board's `yxswap2step1`, `2` or `3`.
pub(crate) fn yixin_step(
    thinker: &mut Thinker,
    size: u8,
    step: u8,
    points: &[Point],
) -> Result<String> {
    let points = if step == 1 { &[] } else { points };
    ensure!(
        step == 1 || points.len() == usize::from(2 * step - 1),
        "the board does not fit that step"
    );
    Ok(match decide(thinker, size, points)? {
        Decision::Open(stones) => crate::stones::yixin_moves("SWAP2", &stones),
        Decision::TakeBlack => format!("MESSAGE SWAP2 SWAP{} YES", step - 1),
        Decision::TakeWhite(_) => format!("MESSAGE SWAP2 SWAP{} NO", step - 1),
    })
}
