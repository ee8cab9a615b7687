//! An action's result in words, before it is taken: what it costs the hero, then each monster.

use stonestairs_core::adventure::{Event, ItemKind, Motion, PieceId, Preview, State};

use super::journal::kind_of;
use super::names::Named;
use crate::wording::Words;

/// What one action does to one piece.
#[derive(Default, PartialEq)]
struct PieceChange {
    lost: u8,
    blocked: u8,
    is_moved: bool,
    is_stunned: bool,
    is_slain: bool,
}

fn fate(piece: PieceId, events: &[Event]) -> PieceChange {
    let mut fate = PieceChange::default();
    for event in events {
        match *event {
            Event::Hurt { piece: it, amount, .. } if it == piece => fate.lost += amount,
            Event::Blocked { piece: it, amount, .. } if it == piece => fate.blocked += amount,
            Event::Moved { piece: it, motion: Motion::Push, .. } => fate.is_moved |= it == piece,
            Event::Stunned { piece: it, .. } => fate.is_stunned |= it == piece,
            Event::Slain { piece: it, .. } => fate.is_slain |= it == piece,
            _ => {}
        }
    }
    fate
}

/// Whether the hero would step on a potion while unhurt.
pub(super) fn wastes_potion(preview: &Preview) -> bool {
    let events = preview.events.iter().take_while(|it| !matches!(it, Event::Cleared { .. }));
    let mut from_potion =
        events.skip_while(|event| !matches!(event, Event::Picked { item: ItemKind::Potion, .. }));
    from_potion.next().is_some() && !matches!(from_potion.next(), Some(Event::Healed { .. }))
}

/// Whether anything would reach the hero, even if a shield stops it.
pub(super) fn is_harmful(preview: &Preview) -> bool {
    preview.harm > 0 || fate(PieceId::HERO, &preview.events).blocked > 0
}

/// What becomes of the hero.
pub(super) fn of_hero(state: &State, preview: &Preview, words: Words) -> String {
    let PieceChange { blocked, is_moved, .. } = fate(PieceId::HERO, &preview.events);
    let (harm, hp) = (preview.harm, preview.after.hero().hp);
    let happens = |wanted: Event| preview.events.contains(&wanted);
    let mut parts = vec![match harm {
        _ if preview.fatal => return say!(words, "adventure-you-die"),
        0 if hp > state.hero().hp => say!(words, "adventure-you-heal", hp = hp - state.hero().hp),
        0 => say!(words, "adventure-you-safe"),
        _ => say!(words, "adventure-you-lose", harm = harm),
    }];
    parts.extend((blocked > 0).then(|| say!(words, "adventure-fate-blocked", amount = blocked)));
    let others = [
        (is_moved, "adventure-fate-moved"),
        (happens(Event::Webbed), "adventure-fate-webbed"),
        (happens(Event::Drained), "adventure-fate-drained"),
        (wastes_potion(preview), "adventure-fate-potion"),
    ];
    parts.extend(others.into_iter().filter(|(holds, _)| *holds).map(|(_, key)| say!(words, key)));
    parts.join(&say!(words, "adventure-comma"))
}

/// A line for each monster that is touched, the worst hit first.
pub(super) fn of_monsters(state: &State, preview: &Preview, words: Words) -> Vec<String> {
    let events = &preview.events;
    let arrivals = events.iter().filter_map(|event| match *event {
        Event::Arrived { piece, .. } => Some(piece),
        _ => None,
    });
    let pieces = state.monsters().iter().map(|monster| monster.id).chain(arrivals);
    let mut fates: Vec<_> = pieces.map(|piece| (piece, fate(piece, events))).collect();
    fates.retain(|(_, fate)| *fate != PieceChange::default());
    fates.sort_by_key(|(_, fate)| std::cmp::Reverse((fate.is_slain, fate.lost)));
    let line = |(piece, fate): (PieceId, PieceChange)| {
        let name = kind_of(piece, state, events)?.name(words);
        if fate.is_slain {
            return Some(say!(words, "adventure-fate-slain", name = name));
        }
        let parts = [
            (fate.lost > 0).then(|| format!("−{}", fate.lost)),
            (fate.lost == 0 && fate.blocked > 0).then(|| say!(words, "adventure-fate-unhurt")),
            fate.is_moved.then(|| say!(words, "adventure-fate-moved")),
            fate.is_stunned.then(|| say!(words, "adventure-fate-stunned")),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        Some(format!("{name} {}", parts.join(&say!(words, "adventure-comma"))))
    };
    fates.into_iter().filter_map(line).collect()
}

/// The whole result, the hero's part first.
pub(super) fn lines(state: &State, preview: &Preview, words: Words) -> Vec<String> {
    [vec![of_hero(state, preview, words)], of_monsters(state, preview, words)].concat()
}
