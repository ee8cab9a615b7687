//! Chooses the dialog that shows, and builds those that ask "are you sure?".

use stonestairs_core::dungeon::{Action, Run};

use super::{Ui, choice, closable, ending, inspect};
use crate::dungeon::command::{Command, Dialog};
use crate::dungeon::game::{Kind, Start};
use crate::dungeon::{Dungeon, Place, names};
use crate::view::{Block, Sheet, Tone};

pub(super) fn sheet(dungeon: &Dungeon, ui: &mut Ui) -> Option<Sheet> {
    let (run, stage) = match &dungeon.place {
        Place::Viewer(viewer) => (&viewer.game.run, &viewer.stage),
        _ => (&dungeon.saved.game.run, &dungeon.stage),
    };
    let scene = &stage.scene;
    Some(match dungeon.dialog {
        Some(Dialog::Inspect(cell)) => inspect::cell(run, scene, cell, ui),
        Some(Dialog::Look) => inspect::everything(run, stage, ui),
        Some(Dialog::Hero) => inspect::hero(run, scene, ui),
        Some(Dialog::Warning(action)) => warning(run, scene.hero.hp, action, ui),
        Some(Dialog::Abandon(start)) => abandon(dungeon, start, ui),
        Some(Dialog::Unbought(buy)) => choice::unbought(run, scene, buy, ui),
        Some(Dialog::OtherDay(date)) => other_day(date, ui),
        Some(Dialog::Result) => ending::sheet(dungeon, ui),
        Some(Dialog::Picked(action)) => return choice::sheet(run, scene, Some(action), ui),
        None if matches!(dungeon.place, Place::Board) => {
            return choice::sheet(run, scene, None, ui);
        }
        None => return None,
    })
}

fn warning(run: &Run, hp: i32, action: Action, ui: &mut Ui) -> Sheet {
    let harm = run.forecast(action).map(|forecast| forecast.harm).unwrap_or_default();
    let hope =
        run.actions().into_iter().filter_map(|other| run.forecast(other)).any(|it| !it.sure_to_die);
    let buttons = vec![
        ui.button("dungeon-go-ahead", Command::Insist(action)).tone(Tone::Danger).key("y"),
        ui.button("dungeon-think-again", Command::Dismiss).tone(Tone::Accent).key("enter"),
    ];
    let blocks = vec![
        Block::text(
            say!(ui, "dungeon-warning-text", damage = names::damage(harm), hp = hp),
            Tone::Plain,
        ),
        Block::text(
            say!(ui, if hope { "dungeon-warning-hope" } else { "dungeon-warning-doom" }),
            Tone::Muted,
        ),
        Block::Buttons(buttons),
    ];
    closable(say!(ui, "dungeon-warning"), Tone::Danger, blocks, ui)
}

fn other_day(date: chrono::NaiveDate, ui: &mut Ui) -> Sheet {
    let today = ui.button("dungeon-todays-run", Command::Menu(Kind::Daily));
    let buttons = vec![
        ui.button("dungeon-play-on", Command::Dismiss).key("enter"),
        today.tone(Tone::Accent).key("n"),
    ];
    let text = say!(ui, "dungeon-other-day-text", date = date.to_string());
    let blocks = vec![Block::text(text, Tone::Plain), Block::Buttons(buttons)];
    closable(say!(ui, "dungeon-other-day"), Tone::Plain, blocks, ui)
}

fn abandon(dungeon: &Dungeon, start: Start, ui: &mut Ui) -> Sheet {
    let floor = dungeon.saved.live(start.kind()).map_or(1, |game| game.run.scene().floor);
    let text =
        say!(ui, "dungeon-abandon-text", mode = say!(ui, start.kind().name()), floor = floor);
    let buttons = vec![
        ui.button("cancel", Command::Dismiss),
        ui.button("dungeon-abandon-yes", Command::Begin(start)).tone(Tone::Danger).key("y"),
    ];
    let blocks = vec![Block::text(text, Tone::Plain), Block::Buttons(buttons)];
    closable(say!(ui, "dungeon-abandon"), Tone::Plain, blocks, ui)
}
