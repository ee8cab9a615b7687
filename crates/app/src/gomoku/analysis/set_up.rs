//! Placing stones freely, and choosing the side to move, the rule and the size.

use stonestairs_core::gomoku::{Board, Game, Illegal, Point, Stone};

use super::Command;
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Button};

/// What a tap does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Stone(Stone),
    Eraser,
}

/// A change to the position.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Tap(Point, Brush),
    Side(Stone),
    Size(u8),
    Clear,
}

impl Change {
    /// The position afterwards, as a game without moves.
    pub(super) fn apply(self, game: &Game) -> Result<Game, Illegal> {
        let (mut board, mut side) = (game.board().clone(), game.side());
        match self {
            Self::Tap(point, brush) => match (board.remove(point), brush) {
                (old, Brush::Stone(stone)) if old != Some(stone) => board.place(point, stone)?,
                _ => {}
            },
            Self::Side(chosen) => side = chosen,
            Self::Size(size) => {
                board = Board::new(size)?;
                game.board().stones().try_for_each(|(point, stone)| board.place(point, stone))?;
            }
            Self::Clear => {
                board = Board::new(board.size())?;
                side = Stone::Black;
            }
        }
        Game::from_position(game.rule(), board, side)
    }
}

pub(super) fn toolbar(chosen: Brush, ui: &mut Ui) -> Vec<Button> {
    let brushes = [
        (Brush::Stone(Stone::Black), "gomoku-black", "stone-black", "b"),
        (Brush::Stone(Stone::White), "gomoku-white", "stone-white", "w"),
        (Brush::Eraser, "gomoku-erase", "erase", "e"),
    ];
    let mut buttons = Vec::from(brushes.map(|(brush, id, icon, key)| {
        ui.button(id, Command::SetUp(brush).into()).icon(icon).key(key).selected(brush == chosen)
    }));
    buttons.push(ui.button("gomoku-clear", Command::Change(Change::Clear).into()).icon("delete"));
    buttons.push(ui.button("gomoku-done", Command::Done.into()).icon("check"));
    buttons
}

pub(super) fn settings(game: &Game, ui: &mut Ui) -> Vec<Block> {
    let change = |change| Command::Change(change).into();
    let sides = [(Stone::Black, "gomoku-black-to-move"), (Stone::White, "gomoku-white-to-move")]
        .map(|(side, id)| ui.button(id, change(Change::Side(side))).selected(side == game.side()));
    vec![
        Block::Choice(sides.into()),
        terms::rule_choice(game.rule(), ui, |rule| Command::SetRule(rule).into()),
        terms::size_choice(game.board().size(), ui, |size| change(Change::Size(size))),
    ]
}
