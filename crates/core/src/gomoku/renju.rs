use super::line::{Line, cells};
use super::possible_fouls::possible_fouls;
use super::{Board, Foul, Point, Rule, Stone};

impl Board {
    /// The foul that Black would commit on a free point under renju. A five is never a foul.
    ///
    /// ```
    /// use stonestairs_core::gomoku::{Board, Foul, Stone};
    ///
    /// let mut board = Board::default();
    /// for point in ["g8", "i8", "h7", "h9"] {
    ///     board.place(point.parse()?, Stone::Black)?;
    /// }
    /// assert_eq!(board.foul("h8".parse()?), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if !self.is_free(point) {
            return None;
        }
        let lines = Line::through(self, point, Stone::Black, Rule::Renju);
        if lines.iter().any(|line| line.is_five()) {
            return None;
        }
        if lines.iter().any(|line| line.is_overline()) {
            return Some(Foul::Overline);
        }
        if lines.iter().map(|line| line.fours()).sum::<u32>() > 1 {
            return Some(Foul::DoubleFour);
        }
        let threes = || lines.into_iter().filter(|line| line.open_four_cells() != 0);
        // Telling a true three from a false one recurses, so first see that it matters.
        threes().nth(1)?;
        let mut after = self.clone();
        after.set(point, Stone::Black);
        threes().filter(|&line| after.renju_open_four_cells(line) != 0).nth(1)?;
        Some(Foul::DoubleThree)
    }

    /// Every point that renju forbids to Black, in order.
    pub fn forbidden(&self) -> impl Iterator<Item = (Point, Foul)> {
        // This runs on every tap, and reading every point's lines would be most of a tap's cost.
        possible_fouls(self).filter_map(|point| Some((point, self.foul(point)?)))
    }

    /// Where Black can really turn `line` into an open four: with neither a foul nor a five.
    pub(super) fn renju_open_four_cells(&self, line: Line) -> u16 {
        let quiet = |point| {
            !self.makes_five(point, Stone::Black, Rule::Renju) && self.foul(point).is_none()
        };
        cells(line.open_four_cells()).filter(|&cell| line.points(cell).all(quiet)).sum()
    }
}
