//! The analysis board's page.

use stonestairs_core::gomoku::{Point, Stone};
use stonestairs_engine::gomoku::Score;

use super::{Analysis, Brush, Command};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::games::Games;
use crate::gomoku::{self, Route, Ui, terms};
use crate::view::{Block, Button, GomokuMarkKind as Mark, Screen, Status, Tone};
use crate::wording::Words;

const LETTERS: [&str; 3] = ["A", "B", "C"];
/// As many moves of a line as fit across a phone.
const LINE_MOVES: usize = 9;

impl Analysis {
    pub(in crate::gomoku) fn page(&self, games: &Games, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let game = self.table.game();
        let mut drawing = Drawing::of(game);
        if games.options.numbers {
            drawing.number();
        }
        let (toolbar, body) = if let Some(brush) = self.brush {
            self.pointer.draw_cursor(&mut drawing);
            (brushes(brush, ui), self.settings(ui))
        } else {
            drawing.mark(Mark::Advice, self.found.lines.iter().map(|line| line.moves[0]));
            self.pointer.draw(game, &mut drawing);
            (self.toolbar(games, ui), self.best_moves(ui))
        };
        let import = ui.button("gomoku-import", gomoku::Command::OpenImport).icon("import");
        let export = ui.button("gomoku-export", gomoku::Command::OpenExport).icon("export");
        let screen = Screen {
            id: if self.brush.is_some() { "gomoku-set-up" } else { "gomoku-analysis" },
            title: say!(words, "gomoku-analysis"),
            subtitle: terms::rule(game.rule(), words),
            back: ui.back(self.brush.map_or(Route::Back.into(), |_| Command::Edit(None).into())),
            cancel: None,
            tools: if self.brush.is_some() {
                Vec::new()
            } else {
                vec![import, export.enabled(!self.is_empty())]
            },
            header: vec![Block::Status(self.status(words))],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(toolbar)],
            body,
        };
        Page { screen, sheet: None }
    }

    fn status(&self, words: Words) -> Status {
        let game = self.table.game();
        let side = terms::colour(game.side(), words);
        let turn = terms::standing(game, words);
        let text = match (self.pointer.aim(game), self.no_win) {
            _ if self.brush.is_some() => say!(words, "gomoku-setting-up", turn = turn),
            _ if self.proving => say!(words, "gomoku-proving", side = side),
            (Some(point), _) => say!(words, "gomoku-aim", turn = turn, point = point.to_string()),
            // The search also tries quiet moves, so it may know a win that the solver denies.
            (None, Some(key)) => match self.winning_move() {
                Some(point) => {
                    say!(words, "gomoku-deep-win", side = side, point = point.to_string())
                }
                None => say!(words, key, side = side),
            },
            _ if self.found.depth == 0 => turn,
            _ => say!(words, "gomoku-depth", turn = turn, depth = self.found.depth),
        };
        let busy = self.proving || self.is_searching();
        Status { text, icon: Some(terms::standing_icon(game)), busy, ..Status::default() }
    }

    fn toolbar(&self, games: &Games, ui: &mut Ui) -> Vec<Button> {
        let prove = if self.proving {
            ui.button("gomoku-halt", Command::Prove(false).into()).icon("halt")
        } else {
            ui.button("gomoku-prove", Command::Prove(true).into()).icon("forced-win")
        };
        let undo = ui.button("gomoku-previous", Command::Undo.into()).icon("undo").key("u");
        let redo = ui.button("gomoku-next", Command::Redo.into()).icon("redo").key("r");
        let edit = Command::Edit(Some(Brush::Stone(Stone::Black)));
        let current = ui.button("gomoku-from-game", Route::AnalyseTable.into()).icon("gomoku");
        vec![
            undo.enabled(self.table.bout.has_begun() || !self.earlier.is_empty()),
            redo.enabled(self.table.can_redo() || !self.later.is_empty()),
            prove.key("w").enabled(!self.table.game().is_over()),
            ui.button("gomoku-set-up", edit.into()).icon("edit"),
            current.enabled(games.table.bout.has_begun()),
        ]
    }

    fn best_moves(&self, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let (mut buttons, mut lines) = (Vec::new(), Vec::new());
        for ((line, letter), key) in self.found.lines.iter().zip(LETTERS).zip(["a", "b", "c"]) {
            let label = format!("{letter} {}\n{}", line.moves[0], outlook(line.score, words));
            let play = Command::Play(line.moves[0]);
            buttons.push(ui.labelled(format!("gomoku-best-{key}"), label, play.into()).key(key));
            let moves: Vec<_> = line.moves.iter().take(LINE_MOVES).map(Point::to_string).collect();
            lines.push(format!("{letter}: {}", moves.join(" ")));
        }
        if buttons.is_empty() {
            return Vec::new();
        }
        vec![Block::Buttons(buttons), Block::text(lines.join("\n"), Tone::Muted)]
    }

    fn settings(&self, ui: &mut Ui) -> Vec<Block> {
        let game = self.table.game();
        let sides =
            [(Stone::Black, "gomoku-black-to-move"), (Stone::White, "gomoku-white-to-move")].map(
                |(side, id)| {
                    ui.button(id, Command::SetSide(side).into()).selected(side == game.side())
                },
            );
        vec![
            Block::Choice(sides.into()),
            terms::rule_choice(game.rule(), ui, |rule| Command::SetRule(rule).into()),
            terms::size_choice(game.board().size(), ui, |size| Command::SetSize(size).into()),
        ]
    }
}

fn brushes(chosen: Brush, ui: &mut Ui) -> Vec<Button> {
    let brushes = [
        (Brush::Stone(Stone::Black), "gomoku-black", "stone-black", "b"),
        (Brush::Stone(Stone::White), "gomoku-white", "stone-white", "w"),
        (Brush::Eraser, "gomoku-erase", "erase", "e"),
    ];
    let mut buttons = Vec::from(brushes.map(|(brush, id, icon, key)| {
        ui.button(id, Command::Edit(Some(brush)).into())
            .icon(icon)
            .key(key)
            .selected(brush == chosen)
    }));
    buttons.push(ui.button("gomoku-clear", Command::Clear.into()).icon("delete"));
    buttons.push(ui.button("gomoku-done", Command::Edit(None).into()).icon("check"));
    buttons
}

/// What a move is worth to the side that plays it.
fn outlook(score: Score, words: Words) -> String {
    match score {
        Score::Win(stones) => say!(words, "gomoku-wins-in", moves = stones.div_ceil(2)),
        Score::Loss(stones) => say!(words, "gomoku-loses-in", moves = stones.div_ceil(2)),
        Score::Estimate(_) => {
            say!(words, "gomoku-chance", percent = ((score.winning_chance() + 5) / 10).clamp(1, 99))
        }
    }
}
