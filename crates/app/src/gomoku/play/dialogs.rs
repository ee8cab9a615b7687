//! The dialogs over a game.

use super::{Command, Dialog, Setup};
use crate::gomoku::games::Options;
use crate::gomoku::table::Step;
use crate::gomoku::{Gomoku, Route, Ui, looks, terms};
use crate::view::{Block, Sheet, Tone};

impl Gomoku {
    pub(super) fn play_sheet(&self, dialog: Dialog, ui: &mut Ui) -> Sheet {
        let (title, tone, blocks) = match dialog {
            Dialog::NewGame(setup) => return setup.sheet(self.games.results.suggested_level(), ui),
            Dialog::Result => {
                let bout = &self.games.table.bout;
                let tone = if bout.player_won() == Some(false) { Tone::Plain } else { Tone::Gold };
                (terms::result(bout, ui.context.words), tone, self.result_blocks(ui))
            }
            Dialog::Options => (say!(ui, "gomoku-options"), Tone::Plain, self.option_blocks(ui)),
            Dialog::Resign => {
                (say!(ui, "gomoku-resign-title"), Tone::Danger, self.resign_blocks(ui))
            }
        };
        Sheet { title, tone, blocks, dismiss: ui.dismiss(Command::Show(None).into()) }
    }

    fn result_blocks(&self, ui: &mut Ui) -> Vec<Block> {
        let bout = &self.games.table.bout;
        let setup = Setup::like(&self.games);
        let again = ui.button("gomoku-again", Command::Start(setup).into());
        let stay = ui.button("gomoku-stay", Command::Show(None).into());
        let review = ui.button("gomoku-see-review", Route::ReviewTable.into()).key("v");
        let mut blocks = vec![
            Block::text(terms::ending(&bout.game, ui.context.words), Tone::Plain),
            Block::Buttons(vec![stay, review, again.tone(Tone::Accent).key("n")]),
        ];
        let level = self.games.results.suggested_level();
        if bout.computer.is_some_and(|computer| computer.level != level) {
            let label = say!(ui, "gomoku-try-level", level = level.number());
            let start = Command::Start(Setup { level, ..setup });
            blocks.push(Block::Buttons(vec![ui.labelled("gomoku-try-level", label, start.into())]));
        }
        blocks
    }

    fn option_blocks(&self, ui: &mut Ui) -> Vec<Block> {
        let options = self.games.options;
        let aiming = options.aiming(ui.context);
        let mut toggle = |id, on, changed| {
            Block::Toggle(ui.button(id, Command::Set(changed).into()).selected(on))
        };
        let mut blocks = vec![
            toggle("gomoku-aiming", aiming, Options { aiming: Some(!aiming), ..options }),
            toggle(
                "gomoku-numbers",
                options.numbers,
                Options { numbers: !options.numbers, ..options },
            ),
        ];
        blocks.extend(looks::blocks(ui.context.words));
        blocks
    }

    fn resign_blocks(&self, ui: &mut Ui) -> Vec<Block> {
        let bout = &self.games.table.bout;
        let loser = bout.own_colour().unwrap_or(bout.game.side());
        let text = say!(ui, "gomoku-resign-text", side = terms::colour(!loser, ui.context.words));
        let cancel = ui.button("cancel", Command::Show(None).into());
        let resign = ui.button("gomoku-confirm-resign", Command::Act(Step::Resign(loser)).into());
        vec![
            Block::text(text, Tone::Plain),
            Block::Buttons(vec![cancel.key("enter"), resign.tone(Tone::Danger)]),
        ]
    }
}
