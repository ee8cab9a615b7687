//! What an action would do, for the board to show before it is confirmed.

use std::collections::BTreeMap;

use stonestairs_core::adventure::{Cells, Event, Motion, PieceId, Preview};

use super::looks::square;
use crate::view::{Outcome, Square};

/// The cells that the hero's own part of the turn would hit.
pub(super) fn reach(preview: &Preview) -> Vec<Square> {
    let own = preview.events.iter().take_while(|it| !matches!(it, Event::Began { .. }));
    let cells = own.map(|event| match *event {
        Event::Swung { cells, .. }
        | Event::Blasted { cells, .. }
        | Event::Shocked { cells, .. }
        | Event::Ignited { cells } => cells,
        Event::Used { to, .. } => to.into(),
        _ => Cells::NONE,
    });
    cells.fold(Cells::NONE, |all, it| all | it).iter().map(square).collect()
}

pub(super) fn outcomes(events: &[Event]) -> Vec<Outcome> {
    let mut all = BTreeMap::new();
    let mut change = |piece: PieceId, change: &dyn Fn(&mut Outcome)| {
        let piece = piece.number();
        let untouched = Outcome { piece, to: None, loss: 0, dies: false, stunned: false };
        change(all.entry(piece).or_insert(untouched));
    };
    for event in events {
        match *event {
            // A monster's own step has its arrow already.
            Event::Moved { piece, motion: Motion::Step, .. } if piece != PieceId::HERO => {}
            Event::Moved { piece, to, .. } => change(piece, &|it| it.to = Some(square(to))),
            Event::Hurt { piece, amount, .. } => {
                change(piece, &|it| it.loss = it.loss.saturating_add(amount));
            }
            Event::Stunned { piece, .. } => change(piece, &|it| it.stunned = true),
            Event::Slain { piece, .. } => change(piece, &|it| it.dies = true),
            Event::Died { .. } => change(PieceId::HERO, &|it| it.dies = true),
            _ => {}
        }
    }
    all.into_values().collect()
}
