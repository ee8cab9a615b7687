//! Moves that are the same but for a turn or a reflection of the board.

use stonestairs_core::gomoku::{Board, Point};

/// `point`, and its image under each symmetry that leaves the stones as they are.
pub(super) fn twins(board: &Board, point: Point) -> Vec<Point> {
    let image = |symmetry, point: Point| point.turned(symmetry, board.size());
    let keeps_stones = |&symmetry: &u8| {
        board.stones().all(|(point, stone)| board.get(image(symmetry, point)) == Some(stone))
    };
    (0..8).filter(keeps_stones).map(|symmetry| image(symmetry, point)).collect()
}
