//! The battle log. It is saved as events, so that it can be worded again in another language.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use stonestairs_core::dungeon::{Actor, Cause, Event};

use super::names::{self, Named};
use crate::view::{LogLine, Tone};
use crate::wording::Words;

/// How many lines are kept.
pub(super) const LINES: usize = 40;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Journal {
    /// The events that have a line, newest first.
    events: VecDeque<Event>,
    /// The newest line's number.
    count: u32,
}

impl Journal {
    pub(super) fn arriving(floor: u8) -> Self {
        Self { events: [Event::Descended { floor, healed: 0 }].into(), count: 1 }
    }

    /// Keeps those of a turn's events that have a line, and gives the lines, oldest first.
    pub(super) fn add(&mut self, events: &[Event], classic: bool, words: Words) -> Vec<LogLine> {
        let mut lines = Vec::new();
        for event in events {
            if let Some((text, tone)) = word(event, classic, words) {
                self.count = self.count.wrapping_add(1);
                self.events.push_front(event.clone());
                lines.push(LogLine { number: self.count, text, tone });
            }
        }
        self.events.truncate(LINES);
        lines
    }

    /// Every line, newest first.
    pub(super) fn lines(&self, classic: bool, words: Words) -> Vec<LogLine> {
        let worded = self.events.iter().take(LINES).filter_map(|event| word(event, classic, words));
        let line =
            |((text, tone), age)| LogLine { number: self.count.wrapping_sub(age), text, tone };
        worded.zip(0..).map(line).collect()
    }
}

/// An event's line, unless the board tells it well enough.
fn word(event: &Event, classic: bool, words: Words) -> Option<(String, Tone)> {
    use Tone::{Danger, Gold, Good, Muted, Plain};
    let about = |key: &str, name: String| say!(words, key, name = name);
    Some(match *event {
        Event::Hit { cause, target, amount, .. } => hit(cause, target, amount, classic, words),
        Event::Killed { kind, xp: 0, .. } => (about("log-destroyed", kind.name(words)), Good),
        Event::Killed { kind, xp, .. } => {
            (say!(words, "log-killed", name = kind.name(words), xp = xp), Good)
        }
        Event::Healed { who: Actor::Hero, amount, .. } => {
            (say!(words, "log-healed", amount = amount), Good)
        }
        Event::Healed { who: Actor::Monster(kind), amount, .. } => {
            (say!(words, "log-mended", name = kind.name(words), amount = amount), Muted)
        }
        Event::Took { kind, value, .. } => (say!(words, kind.key("-taken"), value = value), Good),
        Event::Levelled { level } => (say!(words, "log-levelled", level = level), Gold),
        Event::Used { skill, .. } => (about("log-used", skill.name(words)), Plain),
        Event::Exploded { .. } => (say!(words, "log-exploded"), Plain),
        Event::Stunned { kind, .. } => (about("log-stunned", kind.name(words)), Muted),
        Event::Appeared { kind, .. } => (about("log-appeared", kind.name(words)), Muted),
        Event::DoorBroken { .. } => (say!(words, "log-door"), Muted),
        Event::TrapArmed { .. } => (say!(words, "log-armed"), Muted),
        Event::Robbed { amount } => (say!(words, "log-robbed", amount = amount), Danger),
        Event::Webbed => (say!(words, "log-webbed"), Danger),
        Event::Drained { turns } => (say!(words, "log-drained", turns = turns), Danger),
        Event::TorchOut => (say!(words, "log-torch-out"), Danger),
        Event::Enraged { phase } => (say!(words, "log-enraged", phase = phase), Danger),
        Event::Saved { relic } => (about("log-saved", relic.name(words)), Gold),
        Event::Learnt { skill } => (about("log-learnt", skill.name(words)), Gold),
        Event::Gained { ware, .. } => (about("log-gained", names::ware(ware, words)), Gold),
        Event::Descended { floor, healed: 0 } => (say!(words, "log-arrived", floor = floor), Gold),
        Event::Descended { floor, healed } => {
            (say!(words, "log-descended", floor = floor, healed = healed), Gold)
        }
        Event::Died { cause } => {
            (say!(words, "log-died", cause = names::death(cause, words)), Danger)
        }
        Event::Won => (say!(words, "log-won"), Gold),
        _ => return None,
    })
}

fn hit(cause: Cause, target: Actor, amount: i32, classic: bool, words: Words) -> (String, Tone) {
    let source = || names::source(cause, words);
    match (cause, target) {
        (Cause::Monster(_), Actor::Hero) => {
            let key = if classic { "log-counter" } else { "log-struck" };
            (say!(words, key, name = source(), amount = amount), Tone::Danger)
        }
        (_, Actor::Hero) => {
            (say!(words, "log-hurt", source = source(), amount = amount), Tone::Danger)
        }
        (Cause::Hero, Actor::Monster(kind)) => {
            (say!(words, "log-strike", name = kind.name(words), amount = amount), Tone::Plain)
        }
        (_, Actor::Monster(kind)) => {
            let name = kind.name(words);
            let text = say!(words, "log-harmed", source = source(), name = name, amount = amount);
            (text, Tone::Plain)
        }
    }
}
