//! Chooses the dialog that shows, and builds those that ask "are you sure?".

use chrono::NaiveDate;
use stonestairs_core::adventure::{Action, State};

use super::{Ui, closable, ending, inspect, offer};
use crate::adventure::command::Command;
use crate::adventure::game::Game;
use crate::adventure::saved::Saved;
use crate::adventure::{Adventure, Dialog, Place, names};
use crate::dungeon::Kind;
use crate::view::{Block, Button, Sheet, Tone};

pub(super) fn sheet(adventure: &Adventure, ui: &mut Ui) -> Option<Sheet> {
    let state = &adventure.table.state;
    let Some(dialog) = &adventure.dialog else {
        return offer::sheet(state, None, ui).filter(|_| matches!(adventure.place, Place::Board));
    };
    Some(match *dialog {
        Dialog::Inspect(cell) => inspect::cell(adventure, cell, ui),
        Dialog::Look => inspect::everything(&adventure.table, ui),
        Dialog::Hero => inspect::hero(adventure, ui),
        Dialog::Picked(action) => return offer::sheet(state, Some(action), ui),
        Dialog::Untaken(action) => offer::untaken(state, action, ui),
        Dialog::OtherDay(date) => other_day(date, ui),
        Dialog::Warning(action) => warning(state, action, ui),
        Dialog::Abandon(ref game) => abandon(&adventure.saved, game, ui),
        Dialog::Result => ending::sheet(adventure, ui),
    })
}

fn question(title: &str, tone: Tone, text: String, buttons: [Button; 2], ui: &mut Ui) -> Sheet {
    let blocks = vec![Block::text(text, Tone::Plain), Block::Buttons(buttons.into())];
    closable(say!(ui, title), tone, blocks, ui)
}

fn warning(state: &State, action: Action, ui: &mut Ui) -> Sheet {
    let words = ui.context.words;
    let death = state.preview(action).ok().and_then(|it| it.after.death());
    let has_hope = state.actions().any(|other| state.preview(other).is_ok_and(|it| !it.fatal));
    let text = say!(
        words,
        if has_hope { "adventure-warning-hope" } else { "adventure-warning-doom" },
        action = names::action(action, state, words),
        death = death.map(|it| names::Source::of(it).death(words)).unwrap_or_default()
    );
    let buttons = [
        ui.button("dungeon-go-ahead", Command::Act(action)).tone(Tone::Danger).key("y"),
        ui.button("dungeon-think-again", Command::Dismiss).tone(Tone::Accent).key("enter"),
    ];
    question("dungeon-warning", Tone::Danger, text, buttons, ui)
}

fn other_day(date: NaiveDate, ui: &mut Ui) -> Sheet {
    let buttons = [
        ui.button("dungeon-play-on", Command::Dismiss).key("enter"),
        ui.button("dungeon-todays-run", Command::Menu(Kind::Daily)).tone(Tone::Accent).key("n"),
    ];
    let text = say!(ui, "dungeon-other-day-text", date = date.to_string());
    question("dungeon-other-day", Tone::Plain, text, buttons, ui)
}

fn abandon(saved: &Saved, next: &Game, ui: &mut Ui) -> Sheet {
    let floor = saved.begun(next.kind()).map_or(1, |game| game.run.state().floor());
    let text = say!(ui, "dungeon-abandon-text", mode = say!(ui, next.kind().name()), floor = floor);
    let begin = Command::Begin(Box::new(next.clone()));
    let buttons = [
        ui.button("cancel", Command::Dismiss),
        ui.button("dungeon-abandon-yes", begin).tone(Tone::Danger).key("y"),
    ];
    question("dungeon-abandon", Tone::Plain, text, buttons, ui)
}
