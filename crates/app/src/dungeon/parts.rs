//! What the pages of Classic and of both Adventures have in common.

use stonestairs_core::dungeon::{Cell, Direction, ReplayError, Seed, SeedError};

use crate::feature::{Context, Ui};
use crate::view::{Block, Button, Field, ListRow, Stat, Status, Tone};
use crate::wording::Words;
use crate::{Effect, Failure};

/// The keys that press the first, second and later of a list of buttons.
pub(crate) const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A way to move through a replay.
#[derive(Clone, Copy)]
pub(crate) enum Seek {
    /// To the start of this floor, or from there to the start of the one above.
    FloorBack,
    Back,
    PlayOrPause,
    On,
    /// To the start of the next floor, or to the end.
    FloorOn,
}

/// The buttons of a replay that stands at `step` of its `steps`.
pub(crate) fn seek_buttons<C>(
    (step, steps): (usize, usize),
    is_playing: bool,
    command: fn(Seek) -> C,
    ui: &mut Ui<C>,
) -> Vec<Button> {
    let play = if is_playing { ("dungeon-pause", "pause") } else { ("dungeon-play", "play") };
    let buttons = [
        (("dungeon-floor-back", "first"), "up", Seek::FloorBack, step > 0),
        (("dungeon-step-back", "previous"), "left", Seek::Back, step > 0),
        (play, "space", Seek::PlayOrPause, step < steps),
        (("dungeon-step-on", "next"), "right", Seek::On, step < steps),
        (("dungeon-floor-on", "last"), "down", Seek::FloorOn, step < steps),
    ];
    let buttons = buttons.map(|((id, icon), key, seek, enabled)| {
        ui.button(id, command(seek)).icon(icon).key(key).enabled(enabled)
    });
    buttons.into()
}

/// A figure whose label is the message `key`.
pub(crate) fn figure(key: &str, value: impl ToString, words: Words) -> Stat {
    Stat { label: say!(words, key), value: value.to_string(), ..Stat::default() }
}

impl Stat {
    pub(crate) fn drawn(self, icon: &'static str, color: &'static str) -> Self {
        Self { icon: Some(icon), color: Some(color), ..self }
    }
}

pub(crate) fn entry(
    icon: &'static str,
    color: &'static str,
    title: String,
    detail: String,
) -> ListRow {
    ListRow { title, detail, icon: Some(icon), color: Some(color), ..ListRow::default() }
}

/// A row that leads to another page.
pub(crate) fn link(button: Button) -> ListRow {
    let (title, icon) = (button.label.clone(), button.icon);
    ListRow { title, icon, button: Some(button), ..ListRow::default() }
}

pub(crate) fn line(text: String, tone: Tone, icon: &'static str, color: &'static str) -> Status {
    Status { text, tone, icon: Some(icon), color: Some(color), busy: false }
}

pub(crate) fn busy(text: String) -> Status {
    Status { text, busy: true, ..Status::default() }
}

/// The field for a seed, which the button `dungeon-start` sends too.
pub(crate) fn seed_field<C>(hint: &str, command: C, ui: &mut Ui<C>) -> Block {
    let button = ui.button("dungeon-start-seed", command);
    Block::Input(Field {
        hint: say!(ui, hint),
        long: false,
        button,
        also_sent_by: Some("dungeon-start"),
        text: String::new(),
    })
}

/// The way to a cell, such as "Left 2 Up 1".
pub(crate) fn bearing(from: Cell, to: Cell, words: Words) -> String {
    let legs = [
        (Direction::Left, from.x().saturating_sub(to.x())),
        (Direction::Right, to.x().saturating_sub(from.x())),
        (Direction::Up, from.y().saturating_sub(to.y())),
        (Direction::Down, to.y().saturating_sub(from.y())),
    ];
    let legs = legs.into_iter().filter(|(_, steps)| *steps > 0);
    let leg = |(way, steps): (Direction, u8)| {
        format!("{} {steps}", say!(words, ["dungeon-", way.id()].concat()))
    };
    legs.map(leg).collect::<Vec<_>>().join("\n")
}

pub(crate) fn read_seed(text: &str, words: Words) -> Result<Seed, Failure> {
    text.parse().map_err(|error| {
        let key =
            if error == SeedError::Blank { "dungeon-seed-blank" } else { "dungeon-seed-long" };
        Failure::refused(say!(words, key, longest = Seed::LONGEST))
    })
}

/// The message that says what is wrong with a replay code.
pub(crate) fn complaint(error: ReplayError) -> &'static str {
    match error {
        ReplayError::NotACode => "dungeon-code-blank",
        ReplayError::TooLong => "dungeon-code-long",
        ReplayError::Newer => "dungeon-code-newer",
        ReplayError::Mismatch => "dungeon-code-false",
        _ => "dungeon-code-damaged",
    }
}

/// Puts text on the clipboard, and says so with `message`.
pub(crate) fn copy(text: String, message: &str, context: &mut Context) {
    let toast = say!(context, message);
    context.effects.extend([Effect::Copy(text), Effect::Toast(toast)]);
}
