//! The board as the protocol describes it: whose stones are where, with no colours.

use anyhow::{Context, Result, bail, ensure};
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};

#[derive(Clone)]
pub(crate) struct Stones {
    size: u8,
    /// In the order given, each with whether it is the brain's own.
    placed: Vec<(Point, bool)>,
}

impl Stones {
    pub(crate) fn new(size: u8) -> Result<Self> {
        Board::new(size)?;
        Ok(Self { size, placed: Vec::new() })
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    pub(crate) fn points(&self) -> Vec<Point> {
        self.placed.iter().map(|&(point, _)| point).collect()
    }

    /// The points that renju forbids to Black, who owns the first stone.
    pub(crate) fn forbidden(&self) -> Result<Vec<Point>> {
        let is_black = self.placed.first().is_none_or(|&(_, is_own)| is_own);
        let board = Board::with_stones(self.size, &self.of(is_black), &self.of(!is_black))?;
        Ok(board.forbidden().map(|(point, _)| point).collect())
    }

    /// The brain's own stones, or the opponent's.
    fn of(&self, owner: bool) -> Vec<Point> {
        self.placed
            .iter()
            .filter(|&&(_, is_own)| is_own == owner)
            .map(|&(point, _)| point)
            .collect()
    }

    /// Reads `x,y`. The rules look the same in a mirror, so `y` serves as the row.
    pub(crate) fn point(&self, text: &str) -> Result<Point> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number < self.size);
        let point = text.split_once(',').and_then(|(x, y)| Point::new(number(x)?, number(y)?));
        point.with_context(|| format!("expected a point x,y from 0 to {}", self.size - 1))
    }

    pub(crate) fn place(&mut self, point: Point, is_own: bool) -> Result<()> {
        ensure!(
            self.placed.iter().all(|&(taken, _)| taken != point),
            "{} is taken",
            written(point)
        );
        self.placed.push((point, is_own));
        Ok(())
    }

    /// Places a stone from a line of `BOARD`.
    pub(crate) fn place_field(&mut self, line: &str) -> Result<()> {
        match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
            Some((point, field @ ("1" | "2"))) => self.place(self.point(point)?, field == "1"),
            _ => bail!("expected x,y,1 or x,y,2"),
        }
    }

    pub(crate) fn remove(&mut self, point: Point) -> Result<()> {
        let place = self.placed.iter().position(|&(taken, _)| taken == point);
        self.placed.remove(place.with_context(|| format!("{} is empty", written(point)))?);
        Ok(())
    }

    /// The game, with the brain to move.
    pub(crate) fn game(&self, rule: Rule) -> Result<Game> {
        let (own, other) = (self.of(true), self.of(false));
        // Colours matter only in renju, where the stones come in order and Black's is the first.
        let is_black = match rule {
            Rule::Renju => self.placed.first().is_none_or(|&(_, is_own)| is_own),
            _ => own.len() >= other.len(),
        };
        let (side, black, white) =
            if is_black { (Stone::Black, own, other) } else { (Stone::White, other, own) };
        let board = Board::with_stones(self.size, &black, &white)?;
        // The engine orders its moves better when it knows the last two.
        let mut replayed = Game::new(rule, self.size)?;
        let is_in_order = self.placed.iter().all(|&(point, _)| replayed.play(point).is_ok());
        if is_in_order && replayed.side() == side && *replayed.board() == board {
            return Ok(replayed);
        }
        Ok(Game::from_position(rule, board, side)?)
    }
}

pub(crate) fn written(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

/// A point as Yixin-Board reads it in a message.
pub(crate) fn spaced(point: Point) -> String {
    format!("{} {}", point.column(), point.row())
}

/// The messages that give Yixin-Board the first stones of an opening under `rule`.
pub(crate) fn yixin_moves(rule: &str, stones: &[Point]) -> String {
    let line = |(&point, number)| format!("MESSAGE {rule} MOVE{number} {}", spaced(point));
    stones.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}
