//! The dialogs over a game.

use stonestairs_core::gomoku::Decision;

use super::{Command, Dialog, Setup, news};
use crate::gomoku::games::Options;
use crate::gomoku::results::rated_strength;
use crate::gomoku::{Gomoku, Route, Ui, ladder, looks, terms};
use crate::view::{Block, Sheet, Tone};
use crate::wording::Words;

impl Gomoku {
    pub(super) fn play_sheet(&self, dialog: Dialog, ui: &mut Ui) -> Sheet {
        let (title, tone, blocks) = match dialog {
            Dialog::NewGame(setup) => return setup.sheet(self.games.results.suggested(), ui),
            Dialog::List(setup, list) => return setup.list(list, &self.games.results, ui),
            Dialog::Result => {
                let matchup = &self.games.table.matchup;
                let tone =
                    if matchup.player_won() == Some(false) { Tone::Plain } else { Tone::Gold };
                (
                    news::standing(matchup, &matchup.played(), ui.context.words),
                    tone,
                    self.result_blocks(ui),
                )
            }
            Dialog::Options => (say!(ui, "gomoku-options"), Tone::Plain, self.option_blocks(ui)),
            Dialog::Resign => {
                (say!(ui, "gomoku-resign-title"), Tone::Danger, self.resign_blocks(ui))
            }
        };
        Sheet { title, tone, blocks, dismiss: ui.dismiss(Command::Show(None).into()) }
    }

    fn result_blocks(&self, ui: &mut Ui) -> Vec<Block> {
        let matchup = &self.games.table.matchup;
        let setup = Setup::like(&self.games);
        let again = ui.button("gomoku-again", Command::Start(setup).into());
        let stay = ui.button("gomoku-stay", Command::Show(None).into());
        let review = ui.button("gomoku-see-review", Route::ReviewTable.into()).key("v");
        let words = ui.context.words;
        let mut blocks = vec![Block::text(news::ending(&matchup.played(), words), Tone::Plain)];
        blocks.extend(self.rating_line(words));
        blocks.push(Block::Buttons(vec![stay, review, again.tone(Tone::Accent).key("n")]));
        let next = self.games.results.suggested();
        if matchup.computer.is_some_and(|computer| computer.opponent != next) {
            let label = say!(ui, "ladder-try", name = terms::opponent_and_level(next, words));
            let start = Command::Start(setup.against(next));
            let button = ui.labelled("gomoku-try-level", label, start.into());
            blocks.push(Block::Buttons(vec![button.icon(ladder::face(next))]));
        }
        blocks
    }

    /// What the game that has just ended did to the player's rating.
    fn rating_line(&self, words: Words) -> Option<Block> {
        let matchup = &self.games.table.matchup;
        matchup.computer?;
        if rated_strength(matchup).is_none() {
            let key = if matchup.aided { "ladder-unrated-help" } else { "ladder-unrated-start" };
            return Some(Block::text(say!(words, key), Tone::Muted));
        }
        let rating = self.games.results.rating(matchup.game.rule())?;
        let &[before, now] = rating.history().last_chunk()?;
        let change = format!("{:+}", i32::from(now) - i32::from(before));
        let (rule, rating) = (terms::rule(matchup.game.rule(), words), ladder::figure(rating));
        let text = say!(words, "ladder-rated", rule = rule, rating = rating, change = change);
        Some(Block::text(text, if now > before { Tone::Good } else { Tone::Muted }))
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
        let matchup = &self.games.table.matchup;
        let loser = matchup
            .played()
            .colour_of(matchup.computer.map_or(matchup.seat_to_act(), |it| !it.seat));
        let text = say!(ui, "gomoku-resign-text", side = terms::colour(!loser, ui.context.words));
        let cancel = ui.button("cancel", Command::Show(None).into());
        let resign =
            ui.button("gomoku-confirm-resign", Command::Decide(Decision::Resign(loser)).into());
        vec![
            Block::text(text, Tone::Plain),
            Block::Buttons(vec![cancel.key("enter"), resign.tone(Tone::Danger)]),
        ]
    }
}
