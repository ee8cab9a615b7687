//! Offers that are the same but for a turn or a reflection of the stones.

use crate::gomoku::{Board, Point};

type Symmetry = fn((i8, i8)) -> (i8, i8);

/// The eight turns and reflections about the origin.
pub(super) const SYMMETRIES: [Symmetry; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

/// The symmetries that map some stones onto themselves, colour for colour.
///
/// Their axes are the stones' own, not the board's, so they pass through the middle of the box
/// around the stones. That may lie between crossings, and so it is counted in half steps.
pub(super) struct Symmetries {
    middle: (i8, i8),
    kept: Vec<Symmetry>,
}

impl Symmetries {
    pub(super) fn of(board: &Board) -> Self {
        let stones: Vec<_> = board.stones().collect();
        let middle = |place: fn(Point) -> u8| {
            let places = || stones.iter().map(|&(stone, _)| place(stone) as i8);
            places().min().unwrap_or_default() + places().max().unwrap_or_default()
        };
        let middle = (middle(Point::column), middle(Point::row));
        let keeps_stones = |&symmetry: &Symmetry| {
            let lands_on = |stone| board.get(image(middle, symmetry, stone)?);
            stones.iter().all(|&(stone, colour)| lands_on(stone) == Some(colour))
        };
        Self { middle, kept: SYMMETRIES.into_iter().filter(keeps_stones).collect() }
    }

    /// `point`, and its other images.
    pub(super) fn twins(&self, point: Point) -> impl Iterator<Item = Point> {
        self.kept.iter().filter_map(move |&symmetry| image(self.middle, symmetry, point))
    }
}

fn image((across, up): (i8, i8), symmetry: Symmetry, point: Point) -> Option<Point> {
    let (x, y) = symmetry((2 * point.column() as i8 - across, 2 * point.row() as i8 - up));
    let whole = |halves: i8| u8::try_from(halves).ok().filter(|it| it % 2 == 0).map(|it| it / 2);
    Point::new(whole(x + across)?, whole(y + up)?)
}
