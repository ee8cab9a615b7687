//! The analysis board's page.

use super::dialogs::Dialog;
use super::{Analysis, Command, Mode, Panel, labels, lines, set_up};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::games::Games;
use crate::gomoku::library::explorer;
use crate::gomoku::navigator::Step;
use crate::gomoku::{self, Route, Ui, terms};
use crate::view::{Block, Button, GomokuMarkKind as Mark, Screen, Status};
use crate::wording::Words;

impl Analysis {
    pub(in crate::gomoku) fn page(
        &self,
        games: &Games,
        explorer: explorer::Panel,
        ui: &mut Ui,
    ) -> Page {
        let screen = match self.mode {
            Mode::List(page) => self.list_screen(page, ui),
            _ if !self.is_loaded() => self.waiting_screen(ui),
            _ => self.board_screen(games, explorer, ui),
        };
        Page { screen, sheet: self.dialog.map(|dialog| self.sheet(dialog, games, ui)) }
    }

    fn board_screen(&self, games: &Games, explorer: explorer::Panel, ui: &mut Ui) -> Screen {
        let (words, game) = (ui.context.words, self.game());
        let mut drawing = Drawing::of(game);
        if games.options.numbers {
            drawing.number();
        }
        let (id, controls, body) = match &self.mode {
            Mode::SetUp(brush) => {
                self.pointer.draw_cursor(&mut drawing);
                let toolbar = Block::Toolbar(set_up::toolbar(*brush, ui));
                ("gomoku-set-up", toolbar, set_up::settings(game, ui))
            }
            Mode::Label(pen) => {
                labels::draw(self.cursor(), &[], &mut drawing);
                self.pointer.draw_cursor(&mut drawing);
                let mut buttons = Vec::from(self.undo_buttons(ui));
                buttons.push(ui.button("gomoku-done", Command::Done.into()).icon("check"));
                ("gomoku-labels", Block::Toolbar(buttons), pen.choices(ui))
            }
            Mode::Training(training) => {
                training.draw(&mut drawing);
                if training.is_asking() {
                    self.pointer.draw(game, &mut drawing);
                }
                ("gomoku-training", Block::Buttons(training.buttons(ui)), training.body(words))
            }
            Mode::Moves | Mode::List(_) => {
                let advice =
                    if self.panel == Panel::Engine { self.engine.advice() } else { Vec::new() };
                if self.panel != Panel::Games {
                    labels::draw(self.cursor(), &advice, &mut drawing);
                }
                drawing.mark(Mark::Advice, advice);
                self.pointer.draw(game, &mut drawing);
                let panels = self.panels(explorer, &mut drawing, ui);
                ("gomoku-analysis", Block::Toolbar(self.toolbar(ui)), panels)
            }
        };
        let (back, tools) = match self.mode {
            Mode::Moves => (Route::Back.into(), self.tools(ui)),
            _ => (Command::Done.into(), Vec::new()),
        };
        Screen {
            id,
            title: self.title(words),
            subtitle: terms::rule(game.rule(), words),
            back: ui.back(back),
            tools,
            header: vec![Block::Status(self.status(words))],
            board: drawing.finish(words),
            controls: vec![controls],
            body,
            ..Screen::default()
        }
    }

    fn status(&self, words: Words) -> Status {
        let game = self.game();
        let turn = terms::standing(game, words);
        let text = match (&self.mode, self.pointer.aim(game)) {
            (Mode::SetUp(_), _) => say!(words, "gomoku-setting-up", turn = turn),
            (Mode::Label(pen), _) => {
                say!(words, "gomoku-labelling", label = pen.next(self.cursor()))
            }
            (_, Some(point)) => say!(words, "gomoku-aim", turn = turn, point = point.to_string()),
            (Mode::Training(training), _) => return training.status(words),
            _ if self.panel == Panel::Engine => self.engine.report(game, words).unwrap_or(turn),
            _ if game.is_over() => turn,
            _ => say!(
                words,
                "gomoku-study-turn",
                turn = turn,
                number = self.cursor().line().len() + 1
            ),
        };
        let busy = self.search().is_some();
        Status { text, icon: Some(terms::standing_icon(game)), busy, ..Status::default() }
    }

    fn tools(&self, ui: &mut Ui) -> Vec<Button> {
        let export = ui.button("gomoku-export", gomoku::Command::OpenExport).icon("export");
        vec![
            ui.button("gomoku-studies", Command::List(0).into()).icon("studies").key("o"),
            ui.button("gomoku-import", gomoku::Command::OpenImport).icon("import"),
            export.enabled(!self.is_empty()),
        ]
    }

    fn toolbar(&self, ui: &mut Ui) -> Vec<Button> {
        let (has_previous, next) = (!self.cursor().line().is_empty(), self.study().next_move());
        let jump = match has_previous {
            true => Step::First.button(Command::Start, ui),
            false => Step::Last.button(Command::End, ui).enabled(next.is_some()),
        };
        let previous = Step::Previous.button(Command::Previous, ui);
        let forward = next.flatten().map_or(Command::Pass, Command::Play);
        let forward = Step::Next.button(forward, ui);
        let [undo, redo] = self.undo_buttons(ui);
        let more = ui.button("gomoku-study-more", Command::Show(Some(Dialog::More)).into());
        vec![
            jump.key("s"),
            previous.key("p").enabled(has_previous),
            forward.key("n").enabled(next.is_some()),
            undo,
            redo,
            more.icon("more").key("m"),
        ]
    }

    fn undo_buttons(&self, ui: &mut Ui) -> [Button; 2] {
        let undo = ui.button("gomoku-study-undo", Command::Undo.into()).icon("undo").key("u");
        let redo = ui.button("gomoku-study-redo", Command::Redo.into()).icon("redo").key("r");
        [undo.enabled(self.study().can_undo()), redo.enabled(self.study().can_redo())]
    }

    fn panels(&self, explorer: explorer::Panel, drawing: &mut Drawing, ui: &mut Ui) -> Vec<Block> {
        let panels = [
            (Panel::Lines, "gomoku-panel-lines"),
            (Panel::Engine, "gomoku-panel-engine"),
            (Panel::Games, "gomoku-panel-games"),
        ];
        let option =
            |(panel, id)| ui.button(id, Command::Panel(panel).into()).selected(panel == self.panel);
        let mut blocks = vec![Block::Choice(panels.map(option).into())];
        blocks.extend(match self.panel {
            Panel::Lines => lines::panel(self.cursor(), ui),
            Panel::Engine => self.engine.panel(self.game(), ui),
            Panel::Games => {
                explorer.blocks(self.game(), drawing, |point| Command::Play(point).into(), ui)
            }
        });
        blocks
    }
}
