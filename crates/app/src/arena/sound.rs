//! The sound of each event. The timeline gives it its time.

use stonestairs_core::adventure::{Cause, Event, ItemKind, Motion, PieceId};

pub(super) const DESCENT: &str = "descend";
pub(super) const BOSS: &str = "roar";
pub(super) const CLEARED: &str = "cleared";
pub(super) const UNLOCK: &str = "unlock";
pub(super) const WIN: &str = "win";
pub(super) const DEATH: &str = "loss";

pub(super) fn of_turn(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Moved { motion: Motion::Leap | Motion::Blink, .. } => "leap",
        Event::Moved { piece: PieceId::HERO, motion: Motion::Step, .. } => "step",
        Event::Dodged { .. } => "dodge",
        Event::Attacked { attack, .. } if attack.is_ranged() => "shot",
        Event::Swung { .. } | Event::Threw { .. } | Event::Attacked { .. } => "swing",
        Event::Used { .. } => "skill",
        Event::Read => "scroll",
        Event::Rolled { .. } => "roll",
        Event::Blasted { .. } => "blast",
        Event::Shocked { .. } => "lightning",
        Event::Ignited { .. } => "fire",
        Event::Sprang { .. } => "trap",
        Event::Slammed { .. } => "slam",
        Event::Hurt { piece: PieceId::HERO, .. } => "hurt",
        // What else hurts a monster has a sound of its own.
        Event::Hurt { cause: Cause::Blow | Cause::Relic(_) | Cause::Monster(_), .. } => "blow",
        Event::Blocked { .. } | Event::Stopped { .. } => "block",
        Event::Healed { .. } => "heal",
        Event::Shielded { .. } | Event::Warded { .. } => "shield",
        Event::Drained | Event::Lost { .. } => "drain",
        Event::Webbed => "web",
        Event::Stunned { .. } => "stun",
        Event::Woke { .. } => "wake",
        Event::Enraged { .. } => BOSS,
        Event::Slain { cause: Cause::Fall, .. } => "fall",
        Event::Slain { .. } => "slay",
        Event::Arrived { .. } => "arrive",
        Event::Fired { .. } => "relic",
        Event::Picked { item: ItemKind::Gold, .. } => "coin",
        Event::Picked { .. } => "pickup",
        Event::Gained { .. } => "gain",
        _ => return None,
    })
}
