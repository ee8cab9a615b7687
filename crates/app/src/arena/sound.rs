//! The sound of each event. The timeline gives it its time.

use stonestairs_core::adventure::{Event, PieceId};

pub(super) const DESCENT: &str = "descend";
pub(super) const BOSS: &str = "hurt";
pub(super) const CLEARED: &str = "pickup";
pub(super) const WIN: &str = "win";
pub(super) const DEATH: &str = "loss";

pub(super) fn of_turn(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Hurt { piece: PieceId::HERO, .. } => "hurt",
        Event::Hurt { .. } => "blow",
        Event::Picked { .. } | Event::Gained { .. } => "pickup",
        _ => return None,
    })
}
