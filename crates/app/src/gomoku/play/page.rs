//! The page on which a game is played.

use stonestairs_core::gomoku::{Choice, Phase};

use super::{Command, Dialog, Setup};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::table::Step;
use crate::gomoku::{Gomoku, Ui, terms};
use crate::view::{Block, Button, Screen, Status, Tone};

impl Gomoku {
    pub(in crate::gomoku) fn play_page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let bout = &self.games.table.bout;
        let mut drawing = Drawing::of(&bout.game);
        if self.games.options.numbers {
            drawing.number_from(0);
        }
        self.pointer(ui.context).draw(&bout.game, &mut drawing);
        let options = ui.button("gomoku-options", Command::Show(Some(Dialog::Options)).into());
        let screen = Screen {
            id: "gomoku",
            title: say!(ui, "tab-gomoku"),
            subtitle: terms::contest(bout, words),
            tools: vec![options.icon("settings").key("o")],
            header: vec![Block::Status(self.status(ui))],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(self.controls(ui))],
            ..Screen::default()
        };
        Page { screen, sheet: self.play.dialog.map(|dialog| self.play_sheet(dialog, ui)) }
    }

    fn status(&self, ui: &Ui) -> Status {
        let bout = &self.games.table.bout;
        let game = &bout.game;
        let turn = terms::result(bout, ui.context.words);
        let text = match self.pointer(ui.context).aim(game) {
            Some(point) => say!(ui, "gomoku-aim", turn = turn, point = point.to_string()),
            None => turn,
        };
        let tone = if game.is_over() { Tone::Accent } else { Tone::Plain };
        let busy = bout.computer_to_act().is_some();
        Status { text, tone, icon: Some(terms::standing_icon(game)), color: None, busy }
    }

    fn controls(&self, ui: &mut Ui) -> Vec<Button> {
        let table = &self.games.table;
        let (bout, game) = (&table.bout, table.game());
        let begun = bout.has_begun();
        let mut buttons = Vec::with_capacity(5);
        buttons.push(
            ui.button("gomoku-undo", Command::Undo.into()).icon("undo").key("u").enabled(begun),
        );
        let choices = game.phase().choices();
        if !choices.is_empty() && !game.is_over() && bout.computer_to_act().is_none() {
            buttons.extend(choices.iter().map(|&choice| choice_button(choice, ui)));
        } else {
            let redo = ui.button("gomoku-redo", Command::Redo.into());
            buttons.push(redo.icon("redo").key("r").enabled(table.can_redo()));
            let resign = ui.button("gomoku-resign", Command::Show(Some(Dialog::Resign)).into());
            let playing = begun && !game.is_over() && game.phase() == Phase::Play;
            buttons.push(resign.icon("resign").enabled(playing));
        }
        let new = Command::Show(Some(Dialog::NewGame(Setup::like(bout))));
        buttons.push(ui.button("gomoku-new", new.into()).icon("new").key("n"));
        buttons
    }
}

fn choice_button(choice: Choice, ui: &mut Ui) -> Button {
    let (id, icon, key) = match choice {
        Choice::Black => ("gomoku-take-black", "stone-black", "b"),
        Choice::White => ("gomoku-take-white", "stone-white", "w"),
        Choice::PlaceTwo => ("gomoku-place-two", "place-two", "2"),
    };
    ui.button(id, Command::Act(Step::Choose(choice)).into()).icon(icon).key(key).tone(Tone::Accent)
}
