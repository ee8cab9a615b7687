//! Turns a game into the board of a view.

use stonestairs_core::gomoku::{Game, Point, Stone};

use crate::view::{Board, GomokuBoard, GomokuMark, GomokuMarkKind as Mark};
use crate::wording::Words;

/// A board that is being marked up.
pub(super) struct Drawing<'a> {
    game: &'a Game,
    marks: Vec<GomokuMark>,
    numbered: &'a [Point],
}

impl<'a> Drawing<'a> {
    /// What every board shows: star points, the last stone, the winning row and forbidden points.
    pub(super) fn of(game: &'a Game) -> Self {
        let mut drawing = Self { game, marks: Vec::with_capacity(16), numbered: &[] };
        drawing.mark(Mark::Star, stars(game.board().size()));
        drawing.mark(Mark::Win, game.winning_line().iter().copied());
        drawing.mark(Mark::Last, game.moves().last().copied());
        if !game.is_over() && game.side() == Stone::Black {
            drawing.mark(Mark::Forbidden, game.forbidden().into_iter().map(|(point, _)| point));
        }
        drawing
    }

    pub(super) fn mark(&mut self, kind: Mark, points: impl IntoIterator<Item = Point>) {
        let top = self.game.board().size() - 1;
        let mark = |point: Point| GomokuMark { x: point.column(), y: top - point.row(), kind };
        // A point that comes from a save may be anywhere.
        let points = points.into_iter().filter(|&point| self.game.board().contains(point));
        self.marks.extend(points.map(mark));
    }

    /// Shows each move's number on its stone.
    pub(super) fn number(&mut self) {
        self.numbered = self.game.moves();
    }

    pub(super) fn finish(self, words: Words) -> Option<Board> {
        let board = self.game.board();
        let size = board.size();
        let sign = |column, row| match Point::new(column, row).and_then(|point| board.get(point)) {
            Some(Stone::Black) => b'x',
            Some(Stone::White) => b'o',
            None => b'.',
        };
        let line = |row| String::from_utf8((0..size).map(|column| sign(column, row)).collect());
        let cell = |point: &Point| {
            u16::from(size - 1 - point.row()) * u16::from(size) + u16::from(point.column())
        };
        let label = match self.game.moves().last() {
            Some(last) => say!(words, "gomoku-board-after", point = last.to_string()),
            None => say!(words, "gomoku-board"),
        };
        let names = ["gomoku-free", "gomoku-black", "gomoku-white", "gomoku-forbidden"];
        Some(Board::Gomoku(GomokuBoard {
            rows: (0..size).rev().map(|row| line(row).unwrap_or_default()).collect(),
            marks: self.marks,
            numbered: self.numbered.iter().map(cell).collect(),
            label,
            names: names.map(|key| say!(words, key)),
        }))
    }
}

pub(super) fn stars(size: u8) -> impl Iterator<Item = Point> {
    let (near, far) = (3, size - 4);
    let centre = (size % 2 == 1).then_some((size / 2, size / 2));
    let stars = [(near, near), (near, far), (far, near), (far, far)].into_iter().chain(centre);
    stars.filter_map(|(column, row)| Point::new(column, row))
}
