//! The buttons under a game.

use stonestairs_core::gomoku::{Choice, Decision, Duty, Match, OpeningRule, Rule, Stone};

use super::{Command, Dialog, Setup, cards};
use crate::gomoku::{Gomoku, Route, Ui, terms};
use crate::view::{Block, Button, Tone};

/// The most counts of offers that share a row.
const COUNTS_IN_A_ROW: usize = 6;

impl Gomoku {
    pub(super) fn controls(&self, played: &Match, ui: &mut Ui) -> Vec<Block> {
        let table = &self.games.table;
        let matchup = &table.matchup;
        if let Some(buttons) = self.play.held.as_ref().and_then(|it| it.buttons(&matchup.game, ui))
        {
            return vec![Block::Toolbar(buttons)];
        }
        let own_duty = played.duty().filter(|_| matchup.computer_to_act().is_none());
        let begun = matchup.has_begun();
        let undo = ui.button("gomoku-undo", Command::Undo.into());
        let mut buttons = vec![undo.icon("undo").key("u").enabled(begun)];
        match own_duty {
            Some(Duty::Choose(other)) => buttons.extend(choice_buttons(played, other, ui)),
            _ => {
                let redo = ui.button("gomoku-redo", Command::Redo.into());
                let resign = ui.button("gomoku-resign", Command::Show(Some(Dialog::Resign)).into());
                let can_advise = matchup.is_over() || own_duty == Some(Duty::Play);
                buttons.extend([
                    redo.icon("redo").key("r").enabled(table.can_redo()),
                    self.advice_button(ui).enabled(can_advise),
                    resign
                        .icon("resign")
                        .enabled(matchup.is_under_way() && cards::has_colours(played)),
                ]);
            }
        }
        let new = Command::Show(Some(Dialog::NewGame(Setup::like(&self.games))));
        buttons.push(ui.button("gomoku-new", new.into()).icon("new").key("n"));
        let mut blocks = match own_duty {
            Some(Duty::Count(most)) => count_rows(most, ui),
            _ => Vec::new(),
        };
        blocks.push(Block::Toolbar(buttons));
        blocks
    }

    /// Passing and draws, in a game that is more than a casual one.
    pub(super) fn tournament_buttons(&self, played: &Match, ui: &mut Ui) -> Option<Block> {
        let matchup = &self.games.table.matchup;
        let is_casual = played.opening_rule() == OpeningRule::Free
            && played.game().rule() != Rule::Renju
            && matchup.clocks.is_none();
        if is_casual || matchup.is_over() {
            return None;
        }
        let is_own_turn = matchup.computer_to_act().is_none();
        let mut button = |id, decision| {
            let is_allowed = is_own_turn && played.check(decision).is_ok();
            ui.button(id, Command::Decide(decision).into()).enabled(is_allowed)
        };
        let draw = match is_own_turn && played.check(Decision::AcceptDraw).is_ok() {
            true => button("match-accept-draw", Decision::AcceptDraw).tone(Tone::Accent),
            false => button("match-offer-draw", Decision::OfferDraw),
        };
        Some(Block::Buttons(vec![
            button("match-pass", Decision::Pass).icon("pass"),
            draw.icon("draw"),
        ]))
    }

    fn advice_button(&self, ui: &mut Ui) -> Button {
        if self.games.table.matchup.is_over() {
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
}

fn choice_buttons(played: &Match, other: Option<Decision>, ui: &mut Ui) -> Vec<Button> {
    let own = cards::has_colours(played).then(|| played.colour_of(played.seat_to_act()));
    let colours =
        [(Stone::Black, "gomoku-take-black", "b"), (Stone::White, "gomoku-take-white", "w")];
    let mut buttons = Vec::from(colours.map(|(colour, id, key)| {
        let label = match own {
            None => id,
            Some(own) if own != colour => "match-do-swap",
            Some(_) if other.is_some() => "match-play-one",
            Some(_) => "match-keep",
        };
        let command = Command::Decide(Decision::take(colour));
        ui.labelled(id, say!(ui, label), command.into()).icon(terms::icon(colour)).key(key)
    }));
    buttons.extend(other.map(|other| {
        let (id, icon, key) = match other {
            Decision::Choose(Choice::PlaceTwo) => ("gomoku-place-two", "place-two", "2"),
            _ => ("match-offer-ten", "offer-ten", "t"),
        };
        ui.button(id, Command::Decide(other).into()).icon(icon).key(key)
    }));
    buttons.into_iter().map(|button| button.tone(Tone::Accent)).collect()
}

fn count_rows(most: u8, ui: &mut Ui) -> Vec<Block> {
    let button = |count: u8| {
        let command = Command::Decide(Decision::Count(count));
        let id = format!("match-count-{count}");
        ui.labelled(id, count.to_string(), command.into()).tone(Tone::Accent)
    };
    let buttons: Vec<_> = (1..=most).map(button).collect();
    let width = buttons.len().div_ceil(buttons.len().div_ceil(COUNTS_IN_A_ROW));
    buttons.chunks(width).map(|row| Block::Buttons(row.to_vec())).collect()
}
