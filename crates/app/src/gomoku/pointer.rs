//! Pointing at the board: one tap, a tap to aim and a tap to place, or the arrow keys.

use stonestairs_core::gomoku::{Board, Game, Point, Stone};

use super::drawing::Drawing;
use super::terms;
use crate::view::GomokuMarkKind as Mark;
use crate::wording::Words;
use crate::{Direction, Failure};

/// What the player did on the board.
#[derive(Clone, Copy)]
pub(super) enum Touch {
    Tap(i32, i32),
    Arrow(Direction),
    Confirm,
}

/// The crossing that is aimed at, if any.
#[derive(Clone, Copy, Default)]
pub(super) struct Pointer(Option<Point>);

impl Pointer {
    pub(super) fn at(point: Point) -> Self {
        Self(Some(point))
    }

    pub(super) fn is_set(self) -> bool {
        self.0.is_some()
    }

    /// Follows a touch, and gives the point once the player has settled on a legal move. With
    /// `aiming`, that takes a second tap.
    pub(super) fn choose_move(
        &mut self,
        touch: Touch,
        game: &Game,
        aiming: bool,
        words: Words,
    ) -> Result<Option<Point>, Failure> {
        let Some(point) = self.follow(touch, game, words)? else { return Ok(None) };
        game.check(point).map_err(|illegal| terms::refusal(illegal, words))?;
        let settled = !aiming || self.0 == Some(point);
        self.0 = (!settled).then_some(point);
        Ok(settled.then_some(point))
    }

    /// Follows a touch, and gives the crossing that was tapped or confirmed, whatever is on it.
    pub(super) fn follow(
        &mut self,
        touch: Touch,
        game: &Game,
        words: Words,
    ) -> Result<Option<Point>, Failure> {
        let board = game.board();
        match (touch, self.0) {
            (Touch::Tap(x, y), _) => crossing(board, x, y)
                .map(Some)
                .ok_or_else(|| Failure::refused(say!(words, "gomoku-off-board"))),
            (Touch::Confirm, Some(point)) => Ok(Some(point)),
            (Touch::Arrow(direction), Some(point)) => {
                let next = match direction {
                    Direction::Up => point.offset(0, 1),
                    Direction::Down => point.offset(0, -1),
                    Direction::Left => point.offset(-1, 0),
                    Direction::Right => point.offset(1, 0),
                };
                self.0 = next.filter(|&next| board.contains(next)).or(self.0);
                Ok(None)
            }
            (Touch::Arrow(_) | Touch::Confirm, None) => {
                self.0 = Some(game.moves().last().copied().unwrap_or(board.centre()));
                Ok(None)
            }
        }
    }

    /// The point on which one more tap would place a stone.
    pub(super) fn aim(self, game: &Game) -> Option<Point> {
        self.0.filter(|&point| game.check(point).is_ok())
    }

    /// Draws the cursor, and the aimed stone inside it.
    pub(super) fn draw(self, game: &Game, drawing: &mut Drawing) {
        let ghost = if game.side() == Stone::Black { Mark::AimBlack } else { Mark::AimWhite };
        drawing.mark(ghost, self.aim(game));
        if !game.is_over() {
            drawing.playable(game.side());
        }
        self.draw_cursor(drawing);
    }

    pub(super) fn draw_cursor(self, drawing: &mut Drawing) {
        drawing.mark(Mark::Cursor, self.0);
    }
}

fn crossing(board: &Board, x: i32, y: i32) -> Option<Point> {
    let row = (board.size() - 1).checked_sub(y.try_into().ok()?)?;
    Point::new(x.try_into().ok()?, row).filter(|&point| board.contains(point))
}
