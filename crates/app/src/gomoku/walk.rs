//! A forced win, to step through.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, ShapeKind};

use super::drawing::Drawing;
use super::navigator::Step;
use super::{Route, Ui, terms};
use crate::feature::Page;
use crate::view::{Block, GomokuMarkKind as Mark, Screen, Status};

/// Shows the position after so many moves of the line.
#[derive(Clone, Copy)]
pub(crate) struct Command(usize);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Walk {
    /// A game whose moves are the line.
    end: Game,
    /// How many of them show.
    shown: usize,
}

impl Walk {
    /// Opens on the line's first move.
    pub(super) fn new(start: Game, line: &[Point]) -> Self {
        let mut end = start;
        let length = line.iter().take_while(|&&point| end.play(point).is_ok()).count();
        Self { end, shown: length.min(1) }
    }

    pub(super) fn press(&mut self, Command(shown): Command) {
        self.shown = shown;
    }

    pub(super) fn page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let game = self.end.rewound(self.shown);
        let (length, shown) = (self.end.moves().len(), game.moves().len());
        let winner = self.end.side_at(0);
        let mut drawing = Drawing::of(&game);
        drawing.number();
        let status = match game.moves().last() {
            None => Status {
                text: terms::standing(&game, words),
                icon: Some(terms::icon(winner)),
                ..Status::default()
            },
            Some(&point) => {
                let (side, before) = (!game.side(), game.rewound(shown - 1));
                let shapes = game.board().shapes(point, side, game.rule());
                let shapes = shapes.into_iter().filter(|shape| shape.kind != ShapeKind::Overline);
                if !game.is_over() {
                    drawing.mark(Mark::Lit, shapes.flat_map(|shape| shape.stones));
                }
                let text = if let Some(block) = terms::barred_block(&before) {
                    drawing.mark(Mark::Forbidden, [block]);
                    let (block, point) = (block.to_string(), point.to_string());
                    say!(
                        words,
                        "gomoku-may-not-block",
                        number = shown,
                        block = block,
                        point = point
                    )
                } else {
                    let otherwise =
                        if side == winner { "gomoku-keeps-threat" } else { "gomoku-defends" };
                    let deed = say!(words, terms::doing(&before, point).unwrap_or(otherwise));
                    terms::deed(shown, side, point, &deed, words)
                };
                Status { text, icon: Some(terms::icon(side)), ..Status::default() }
            }
        };
        let steps = Step::ALL.map(|step| step.along_line(shown, length, Command, ui));
        let (side, moves) = (terms::colour(winner, words), length.div_ceil(2));
        let screen = Screen {
            id: "gomoku-line",
            title: say!(words, "gomoku-line-title"),
            subtitle: say!(words, "gomoku-side-wins-in", side = side, moves = moves),
            back: ui.back(Route::Back.into()),
            header: vec![Block::Status(status)],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(steps.into())],
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }
}
