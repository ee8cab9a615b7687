//! The page on which a game is played.

use stonestairs_core::gomoku::{Choice, Phase};

use super::{Command, Dialog, Setup, cards, hint};
use crate::feature::Page;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::table::Step;
use crate::gomoku::{Gomoku, Route, Ui, terms};
use crate::view::{Block, Button, GomokuMarkKind as Mark, Screen, Status, Tone};

impl Gomoku {
    pub(in crate::gomoku) fn play_page(&self, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let bout = &self.games.table.bout;
        let mut drawing = Drawing::of(&bout.game);
        if self.games.options.numbers {
            drawing.number();
        }
        drawing.mark(Mark::Lit, self.play.hint.iter().flat_map(|hint| &hint.stones).copied());
        self.pointer(ui.context).draw(&bout.game, &mut drawing);
        let options = ui.button("gomoku-options", Command::Show(Some(Dialog::Options)).into());
        let screen = Screen {
            id: "gomoku",
            title: say!(ui, "tab-gomoku"),
            subtitle: [terms::players(bout, words), terms::rule(bout.game.rule(), words)]
                .join(" · "),
            tools: vec![options.icon("settings").key("o")],
            header: vec![cards::player_cards(bout, words), Block::Status(self.status(ui))],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(self.controls(ui))],
            body: self.home(ui),
            back: None,
            cancel: self
                .play
                .pointer
                .is_set()
                .then(|| ui.cancel(Command::CancelAim.into()))
                .flatten(),
        };
        Page { screen, sheet: self.play.dialog.map(|dialog| self.play_sheet(dialog, ui)) }
    }

    fn status(&self, ui: &Ui) -> Status {
        let bout = &self.games.table.bout;
        let game = &bout.game;
        let words = ui.context.words;
        let aim = self.pointer(ui.context).aim(game);
        let status = Status { icon: Some(terms::standing_icon(game)), ..Status::default() };
        if let Some(hint) =
            self.play.hint.as_ref().filter(|hint| aim.is_none_or(|aim| aim == hint.point))
        {
            return Status {
                text: hint::sentence(hint, words),
                tone: Tone::Accent,
                icon: Some("hint"),
                ..status
            };
        }
        let turn = terms::result(bout, words);
        let text = match aim {
            _ if self.play.asking => say!(words, "gomoku-finding-hint"),
            Some(point) if !self.play.pointer.is_set() => {
                say!(words, "gomoku-aim-first", turn = turn, point = point.to_string())
            }
            Some(point) => say!(words, "gomoku-aim", turn = turn, point = point.to_string()),
            None => turn,
        };
        Status { text, busy: self.play.asking || bout.computer_to_act().is_some(), ..status }
    }

    fn controls(&self, ui: &mut Ui) -> Vec<Button> {
        let table = &self.games.table;
        let (bout, game) = (&table.bout, table.game());
        let begun = bout.has_begun();
        let our_turn = !game.is_over() && bout.computer_to_act().is_none();
        let mut buttons = Vec::with_capacity(5);
        buttons.push(
            ui.button("gomoku-undo", Command::Undo.into()).icon("undo").key("u").enabled(begun),
        );
        let choices = game.phase().choices();
        if our_turn && !choices.is_empty() {
            buttons.extend(choices.iter().map(|&choice| choice_button(choice, ui)));
        } else {
            let playing = !game.is_over() && game.phase() == Phase::Play;
            let redo = ui.button("gomoku-redo", Command::Redo.into());
            let resign = ui.button("gomoku-resign", Command::Show(Some(Dialog::Resign)).into());
            buttons.extend([
                redo.icon("redo").key("r").enabled(table.can_redo()),
                self.advice_button(ui).enabled(game.is_over() || (our_turn && playing)),
                resign.icon("resign").enabled(begun && playing),
            ]);
        }
        let new = Command::Show(Some(Dialog::NewGame(Setup::like(&self.games))));
        buttons.push(ui.button("gomoku-new", new.into()).icon("new").key("n"));
        buttons
    }

    fn advice_button(&self, ui: &mut Ui) -> Button {
        if self.games.table.game().is_over() {
            ui.button("gomoku-review", Route::ReviewTable.into()).icon("review").key("v")
        } else if self.play.hint.as_ref().is_some_and(|hint| hint.win.is_some()) {
            ui.button("gomoku-show-win", Command::Hint.into()).icon("forced-win").key("h")
        } else {
            ui.button("gomoku-hint", Command::Hint.into())
                .icon("hint")
                .key("h")
                .selected(self.play.asking)
        }
    }

    /// Opens the dialog for a new game, against the computer if `alone`.
    pub(in crate::gomoku) fn ask_new_game(&self, alone: bool) -> crate::gomoku::Command {
        Command::Show(Some(Dialog::NewGame(Setup { alone, ..Setup::like(&self.games) }))).into()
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
