//! Turns a game into the board of a view.

use stonestairs_core::gomoku::{Game, Point, Stone};

use crate::view::{Board, GomokuBoard, GomokuLabel, GomokuMark, GomokuMarkKind as Mark, Tone};
use crate::wording::Words;

/// The most characters that fit on a crossing.
const LONGEST_LABEL: usize = 4;

/// A board that is being marked up.
pub(super) struct Drawing<'a> {
    game: &'a Game,
    marks: Vec<GomokuMark>,
    numbered: &'a [Point],
    labels: Vec<GomokuLabel>,
    playable: Option<Stone>,
    solved: bool,
}

impl<'a> Drawing<'a> {
    /// What every board shows: star points, the last stone, the winning row and forbidden points.
    pub(super) fn of(game: &'a Game) -> Self {
        let mut drawing = Self {
            game,
            marks: Vec::with_capacity(16),
            numbered: &[],
            labels: Vec::new(),
            playable: None,
            solved: false,
        };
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

    /// Writes the first characters of `text` on a crossing, over a disc unless `tone` is plain.
    pub(super) fn label(&mut self, point: Point, text: &str, tone: Tone) {
        let board = self.game.board();
        if board.contains(point) {
            let (x, y) = (point.column(), board.size() - 1 - point.row());
            let text = text.chars().take(LONGEST_LABEL).collect();
            self.labels.push(GomokuLabel { x, y, text, tone });
        }
    }

    /// Says that a tap would place this stone, so that a mouse can show it beforehand.
    pub(super) fn playable(&mut self, stone: Stone) {
        self.playable = Some(stone);
    }

    /// Says that the exercise on the board is solved.
    pub(super) fn celebrate(&mut self) {
        self.solved = true;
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
            labels: self.labels,
            playable: self.playable.map(|stone| if stone == Stone::Black { 'x' } else { 'o' }),
            solved: self.solved,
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
