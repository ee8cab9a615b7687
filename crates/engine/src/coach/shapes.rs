//! The fours and threes that stand on a board.

use stonestairs_core::gomoku::{Game, Point, Shape, ShapeKind, Stone};

/// Each of a side's shapes of these kinds, once.
fn shapes_of(game: &Game, side: Stone, kinds: &[ShapeKind]) -> Vec<Shape> {
    let board = game.board();
    let from = |stone: Point| {
        let shapes = board.shapes(stone, side, game.rule()).into_iter();
        shapes.filter(move |shape| kinds.contains(&shape.kind) && shape.stones[0] == stone)
    };
    board.points_of(side).flat_map(from).collect()
}

pub(super) fn fours(game: &Game, side: Stone) -> Vec<Shape> {
    shapes_of(game, side, &[ShapeKind::Four, ShapeKind::OpenFour])
}

pub(super) fn open_threes(game: &Game, side: Stone) -> Vec<Shape> {
    shapes_of(game, side, &[ShapeKind::OpenThree])
}

/// Those of `points` that hold a stone, once each and in order.
pub(super) fn standing(game: &Game, mut points: Vec<Point>) -> Vec<Point> {
    points.retain(|&point| game.board().get(point).is_some());
    points.sort();
    points.dedup();
    points
}
