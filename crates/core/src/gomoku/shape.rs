use serde::{Deserialize, Serialize};

use super::line::{Line, cells};
use super::{Board, Point, Rule, Stone};

/// The shapes that the rules speak of, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShapeKind {
    /// Six or more in a row, where that does not win.
    Overline,
    /// One more stone, legally played, makes an open four.
    OpenThree,
    /// One more stone makes five.
    Four,
    /// Four in a row, with a five at either end.
    OpenFour,
    /// A winning row.
    Five,
}

/// Stones of one colour in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// What they make.
    pub kind: ShapeKind,
    /// Where they stand, in order.
    pub stones: Vec<Point>,
    /// Where one more stone turns a three into an open four, or a four into five.
    pub completions: Vec<Point>,
}

impl Board {
    /// Whether a stone on `point`, there already or not, is part of a winning row.
    pub fn makes_five(&self, point: Point, stone: Stone, rule: Rule) -> bool {
        self.could_hold(point, stone)
            && Line::through(self, point, stone, rule).iter().any(|line| line.is_five())
    }

    /// The shapes that a stone on `point`, there already or not, is part of, strongest first. On a
    /// forbidden point they show the foul.
    ///
    /// ```
    /// use stonestairs_core::gomoku::{Board, Rule, ShapeKind, Stone};
    ///
    /// let mut board = Board::default();
    /// board.place("g8".parse()?, Stone::White)?;
    /// board.place("h8".parse()?, Stone::White)?;
    /// let shapes = board.shapes("j8".parse()?, Stone::White, Rule::Freestyle);
    /// assert_eq!(shapes[0].kind, ShapeKind::OpenThree);
    /// assert_eq!(shapes[0].completions, ["i8".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shapes(&self, point: Point, stone: Stone, rule: Rule) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if !self.could_hold(point, stone) {
            return shapes;
        }
        let mut after = self.clone();
        after.set(point, stone);
        for line in Line::through(self, point, stone, rule) {
            let unfinished = |kind, completions: u16| {
                let first = cells(completions).next().unwrap_or_default();
                let stones = line.points(line.with(first).row() & !first).collect();
                Shape { kind, stones, completions: line.points(completions).collect() }
            };
            if line.is_five() || line.is_overline() {
                let kind = if line.is_five() { ShapeKind::Five } else { ShapeKind::Overline };
                let stones = line.whole_row(self, stone);
                shapes.push(Shape { kind, stones, completions: Vec::new() });
            } else if line.is_open_four() {
                shapes.push(unfinished(ShapeKind::OpenFour, line.five_cells()));
            } else if line.five_cells() != 0 {
                shapes.extend(cells(line.five_cells()).map(|at| unfinished(ShapeKind::Four, at)));
            } else {
                let completions = if rule.restricts(stone) {
                    after.renju_open_four_cells(line)
                } else {
                    line.open_four_cells()
                };
                if completions != 0 {
                    shapes.push(unfinished(ShapeKind::OpenThree, completions));
                }
            }
        }
        shapes.sort_by_key(|shape| std::cmp::Reverse(shape.kind));
        shapes
    }

    fn could_hold(&self, point: Point, stone: Stone) -> bool {
        self.contains(point) && self.get(point) != Some(!stone)
    }
}
