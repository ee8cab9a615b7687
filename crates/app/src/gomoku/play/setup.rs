//! Choosing the next game.

use stonestairs_core::gomoku::{Game, Illegal, Rule, Seat};
use stonestairs_engine::coach::Level;

use super::{Command, Dialog};
use crate::feature::Context;
use crate::gomoku::games::Games;
use crate::gomoku::table::{Bout, Computer};
use crate::gomoku::{self, Ui, terms};
use crate::view::{Block, Button, Sheet, Tone};

/// What the player chooses before a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setup {
    /// Whether the computer plays. If so, `level` is its level and `seat` is the player's.
    pub(super) alone: bool,
    pub(super) level: Level,
    pub(super) seat: Seat,
    pub(super) rule: Rule,
    pub(super) size: u8,
    pub(super) swap2: bool,
}

impl Setup {
    /// Another game like the one on the board.
    pub(super) fn like(games: &Games) -> Self {
        let Bout { game, computer, .. } = &games.table.bout;
        Self {
            alone: computer.is_some(),
            level: computer.map_or_else(|| games.results.suggested_level(), |it| it.level),
            seat: computer.map_or(Seat::First, |it| !it.seat),
            rule: game.rule(),
            size: game.board().size(),
            swap2: game.swap2_choices().is_some(),
        }
    }

    pub(super) fn bout(self, context: &mut Context) -> Result<Bout, Illegal> {
        let game = if self.swap2 { Game::swap2 } else { Game::new }(self.rule, self.size)?;
        let computer = Computer { level: self.level, seat: !self.seat, seed: context.fresh_seed() };
        Ok(Bout { game, computer: self.alone.then_some(computer), ..Bout::default() })
    }

    pub(super) fn sheet(self, suggested: Level, ui: &mut Ui) -> Sheet {
        let mut blocks = vec![Block::Choice(vec![
            self.option(ui, "gomoku-with-computer", Self { alone: true, ..self }).icon("computer"),
            self.option(ui, "gomoku-with-friend", Self { alone: false, ..self })
                .icon("two-players"),
        ])];
        if self.alone {
            blocks.extend(self.opponent_blocks(suggested, ui));
        }
        let swap2 = ui.button("gomoku-swap2", Self { swap2: !self.swap2, ..self }.choose());
        let start = ui.button("gomoku-start", Command::Start(self).into());
        blocks.extend([
            terms::rule_choice(self.rule, ui, |rule| Self { rule, ..self }.choose()),
            Block::text(say!(ui, format!("gomoku-{}-detail", self.rule)), Tone::Muted),
            terms::size_choice(self.size, ui, |size| Self { size, ..self }.choose()),
            Block::Toggle(swap2.selected(self.swap2)),
            Block::Buttons(vec![start.tone(Tone::Accent).key("enter")]),
        ]);
        let dismiss = ui.dismiss(Command::Show(None).into());
        Sheet { title: say!(ui, "gomoku-new-title"), tone: Tone::Plain, blocks, dismiss }
    }

    fn opponent_blocks(self, suggested: Level, ui: &mut Ui) -> [Block; 4] {
        let mut levels = Vec::from(Level::ALL.map(|level| {
            self.option(ui, &format!("gomoku-level-{}", level.number()), Self { level, ..self })
        }));
        let upper = levels.split_off(levels.len() / 2);
        let seats = match self.swap2 {
            true => [("gomoku-you-open", "edit"), ("gomoku-computer-opens", "computer")],
            false => [("gomoku-you-black", "stone-black"), ("gomoku-you-white", "stone-white")],
        };
        let seats = seats.into_iter().zip([Seat::First, Seat::Second]);
        let seats =
            seats.map(|((id, icon), seat)| self.option(ui, id, Self { seat, ..self }).icon(icon));
        let seats = Block::Choice(seats.collect());
        let advice = say!(ui, "gomoku-suggested", level = suggested.number());
        [Block::Choice(levels), Block::Choice(upper), Block::text(advice, Tone::Muted), seats]
    }

    fn option(self, ui: &mut Ui, id: &str, chosen: Self) -> Button {
        ui.button(id, chosen.choose()).selected(chosen == self)
    }

    fn choose(self) -> gomoku::Command {
        Command::Show(Some(Dialog::NewGame(self))).into()
    }
}
