//! Moves that are the same but for a turn or a reflection of the board.

use stonestairs_core::gomoku::{Board, Point};

/// `point`, and its image under each symmetry that leaves the stones as they are.
pub(super) fn twins(board: &Board, point: Point) -> Vec<Point> {
    let last = board.size() - 1;
    let image = |symmetry: u8, point: Point| {
        let flip = |place: u8, bit: u8| if symmetry & bit == 0 { place } else { last - place };
        let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
        let image =
            if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) };
        image.expect("a point's image is on the board")
    };
    let keeps_stones = |&symmetry: &u8| {
        board.stones().all(|(point, stone)| board.get(image(symmetry, point)) == Some(stone))
    };
    (0..8).filter(keeps_stones).map(|symmetry| image(symmetry, point)).collect()
}
