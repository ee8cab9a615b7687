//! A floor's log. It is kept as events, so that it can be worded again in another language.

use std::collections::VecDeque;

use stonestairs_core::adventure::{Cause, Event, ItemKind, MonsterKind, PieceId, State};

use super::names::{self, Named, Source};
use crate::view::{LogLine, Tone};
use crate::wording::Words;

/// How many lines are kept.
const LINES: usize = 30;

#[derive(Default)]
pub(super) struct Journal {
    /// The events that have a line, newest first, each with the monster that it befell.
    entries: VecDeque<(Event, Option<MonsterKind>)>,
    /// The newest line's number.
    count: u32,
}

/// What a monster is that took part in `events`, which began on `state` unless they left its floor.
pub(super) fn kind_of(piece: PieceId, state: &State, events: &[Event]) -> Option<MonsterKind> {
    let told = events.iter().find_map(|event| match *event {
        Event::Arrived { piece: it, kind, .. } | Event::Slain { piece: it, kind, .. } => {
            (it == piece).then_some(kind)
        }
        _ => None,
    });
    told.or_else(|| Some(state.monsters().iter().find(|monster| monster.id == piece)?.kind))
}

impl Journal {
    /// Keeps those of an action's events that have a line, and says how many they are.
    pub(super) fn add(&mut self, events: &[Event], state: &State) -> usize {
        let before = self.entries.len();
        for &event in events {
            let kind = match event {
                Event::Hurt { piece, .. }
                | Event::Blocked { piece, .. }
                | Event::Stunned { piece, .. }
                | Event::Warded { piece, .. }
                | Event::Enraged { piece, .. } => kind_of(piece, state, events),
                Event::Slain { .. }
                | Event::Announced { .. }
                | Event::Used { .. }
                | Event::Healed { .. }
                | Event::Shielded { .. }
                | Event::Drained
                | Event::Webbed
                | Event::Picked { .. }
                | Event::Lost { .. }
                | Event::Cleared { .. }
                | Event::Gained { .. }
                | Event::Descended { .. }
                | Event::Died { .. }
                | Event::Won => None,
                _ => continue,
            };
            self.entries.push_front((event, kind));
        }
        let added = self.entries.len() - before;
        self.count += added as u32;
        self.entries.truncate(LINES);
        added
    }

    /// The lines, newest first.
    pub(super) fn lines(&self, words: Words) -> impl Iterator<Item = LogLine> {
        self.entries.iter().zip((0..=self.count).rev()).map(move |(&(event, kind), number)| {
            let (text, tone) = word(event, kind, words);
            LogLine { number, text, tone }
        })
    }
}

fn word(event: Event, kind: Option<MonsterKind>, words: Words) -> (String, Tone) {
    use Tone::{Danger, Gold, Good, Muted, Plain};
    let about = |key: &str, name: String| say!(words, key, name = name);
    let name = kind.map(|kind| kind.name(words)).unwrap_or_default();
    match event {
        Event::Hurt { amount, cause, .. } => hurt(cause, kind, amount, words),
        Event::Blocked { piece: PieceId::HERO, amount, .. } => {
            (say!(words, "adventure-log-blocked", amount = amount), Good)
        }
        Event::Blocked { amount, .. } => {
            (say!(words, "adventure-log-resisted", name = name, amount = amount), Muted)
        }
        Event::Stunned { .. } => (about("log-stunned", name), Muted),
        Event::Warded { .. } => (about("adventure-log-warded", name), Muted),
        Event::Enraged { phase, .. } => {
            (say!(words, "adventure-log-enraged", name = name, phase = phase), Danger)
        }
        Event::Slain { kind, .. } => (about("log-destroyed", kind.name(words)), Good),
        Event::Announced { kind, .. } => (about("adventure-log-coming", kind.name(words)), Danger),
        Event::Used { skill, .. } => (about("log-used", skill.name(words)), Plain),
        Event::Healed { amount } => (say!(words, "log-healed", amount = amount), Good),
        Event::Shielded { amount } => {
            (say!(words, "adventure-log-shielded", amount = amount), Good)
        }
        Event::Drained => (say!(words, "adventure-log-drained"), Danger),
        Event::Webbed => (say!(words, "log-webbed"), Danger),
        Event::Picked { item: ItemKind::Captive, .. } => {
            (names::quoting("adventure-log-rescued", &[], words), Gold)
        }
        Event::Picked { item, .. } => (about("log-gained", item.name(words)), Good),
        Event::Lost { .. } => (say!(words, "adventure-log-lost"), Danger),
        Event::Cleared { unhurt: true } => (names::quoting("adventure-medal", &[], words), Gold),
        Event::Cleared { .. } => (say!(words, "adventure-cleared"), Gold),
        Event::Gained { ware, .. } => (about("log-gained", names::ware(ware, words)), Gold),
        Event::Descended { floor, .. } => (say!(words, "log-arrived", floor = floor), Gold),
        Event::Died { cause } => {
            (say!(words, "log-died", cause = Source::of(cause).death(words)), Danger)
        }
        _ => (say!(words, "log-won"), Gold),
    }
}

fn hurt(cause: Cause, victim: Option<MonsterKind>, amount: u8, words: Words) -> (String, Tone) {
    let source = Source::of(cause).name(words);
    let text = match (cause, victim.map(|kind| kind.name(words))) {
        (Cause::Monster(_), None) => say!(words, "log-struck", name = source, amount = amount),
        (_, None) => say!(words, "log-hurt", source = source, amount = amount),
        (Cause::Blow, Some(name)) => say!(words, "log-strike", name = name, amount = amount),
        (_, Some(name)) => say!(words, "log-harmed", source = source, name = name, amount = amount),
    };
    (text, if victim.is_some() { Tone::Plain } else { Tone::Danger })
}
