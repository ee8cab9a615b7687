//! Choosing the next game.

use stonestairs_core::gomoku::{Board, Game, Illegal, Rule};

use super::{Command, Dialog};
use crate::feature::Context;
use crate::gomoku::table::Bout;
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Button, Sheet, Tone};

/// What the player chooses before a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setup {
    rule: Rule,
    size: u8,
    swap2: bool,
}

impl Setup {
    /// Another game like this one.
    pub(in crate::gomoku) fn like(bout: &Bout) -> Self {
        let game = &bout.game;
        Self { rule: game.rule(), size: game.board().size(), swap2: game.swap2_choices().is_some() }
    }

    pub(super) fn bout(self, _: &mut Context) -> Result<Bout, Illegal> {
        let game = if self.swap2 { Game::swap2 } else { Game::new }(self.rule, self.size)?;
        Ok(Bout { game, ..Bout::default() })
    }

    pub(super) fn sheet(self, ui: &mut Ui) -> Sheet {
        let words = ui.context.words;
        let rules = Rule::ALL.map(|rule| {
            self.option(
                ui,
                &format!("gomoku-{rule}"),
                terms::rule(rule, words),
                Self { rule, ..self },
            )
        });
        let sizes = (Board::MIN_SIZE..=Board::MAX_SIZE).map(|size| {
            self.option(ui, &format!("gomoku-size-{size}"), size.to_string(), Self { size, ..self })
        });
        let sizes = sizes.collect();
        let swapped = Dialog::NewGame(Self { swap2: !self.swap2, ..self });
        let swap2 = ui.button("gomoku-swap2", Command::Show(Some(swapped)).into());
        let start = ui.button("gomoku-start", Command::Start(self).into());
        let blocks = vec![
            Block::Choice(rules.into()),
            Block::text(say!(ui, format!("gomoku-{}-detail", self.rule)), Tone::Muted),
            Block::Choice(sizes),
            Block::Toggle(swap2.selected(self.swap2)),
            Block::Buttons(vec![start.tone(Tone::Accent).key("enter")]),
        ];
        let dismiss = ui.dismiss(Command::Show(None).into());
        Sheet { title: say!(ui, "gomoku-new"), tone: Tone::Plain, blocks, dismiss }
    }

    fn option(self, ui: &mut Ui, id: &str, label: String, chosen: Self) -> Button {
        let command = Command::Show(Some(Dialog::NewGame(chosen)));
        ui.labelled(id, label, command.into()).selected(chosen == self)
    }
}
