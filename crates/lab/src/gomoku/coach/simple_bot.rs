//! The yardstick for level 1: it extends its own longest line, and blocks fours and open threes.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Game, Point, ShapeKind};

pub(super) fn choose(game: &Game, random: &mut ChaCha8Rng) -> Option<Point> {
    let (board, side) = (game.board(), game.side());
    let stones: Vec<_> = board.stones().map(|(point, _)| point).collect();
    let rank = |&point: &Point| {
        let tie_break: u32 = random.random();
        if stones.iter().all(|stone| stone.distance(point) > 1) {
            return (0, 0, tie_break);
        }
        let best = |stone| board.shapes(point, stone, game.rule()).first().map(|shape| shape.kind);
        let urgency = match (best(side), best(!side)) {
            (Some(ShapeKind::Five), _) => 5,
            (_, Some(ShapeKind::Five)) => 4,
            (Some(ShapeKind::OpenFour), _) => 3,
            (_, Some(ShapeKind::OpenFour)) => 2,
            _ => 1,
        };
        (urgency, longest_line(game, point), tie_break)
    };
    game.legal_moves().max_by_key(rank)
}

/// The longest unbroken row that a stone on `point` would join, of those with room for five.
fn longest_line(game: &Game, point: Point) -> usize {
    let own = |at: &Point| game.board().get(*at) == Some(game.side());
    let open = |at: &Point| own(at) || game.board().is_free(*at);
    let lengths = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, up)| {
        let span = |test: &dyn Fn(&Point) -> bool| {
            let ray = |sign: i8| {
                (1..5).map_while(move |step| point.offset(right * sign * step, up * sign * step))
            };
            1 + ray(1).take_while(test).count() + ray(-1).take_while(test).count()
        };
        if span(&open) >= 5 { span(&own) } else { 0 }
    });
    lengths.into_iter().max().unwrap_or_default()
}
