//! The moments that last longer than a turn: a descent, a boss's entrance, an unlock, an ending.

use stonestairs_core::adventure::{Cell, Event, Phase, PieceId, Route, State, Unlock};

use super::looks::{GOLD, GREY, RED, WHITE};
use super::schedule::Schedule;
use super::{Scene, sound};
use crate::view::{Beat, BeatKind};
use crate::wording::Words;

// In milliseconds.
const DROP: u16 = 260;
const BANNER: u16 = 1100;
const FINALE: u16 = 1500;

/// More banners than this in a row would keep the player waiting.
const MOST_UNLOCKS: usize = 3;

fn banner(span: u16, cell: Cell, text: String, color: &'static str) -> Beat {
    Beat::new(BeatKind::Banner, span, cell).text(text).color(color)
}

/// The hero drops onto the new floor, and its monsters rise. A boss comes last, and is named.
pub(super) fn descent(state: &State, words: Words) -> Schedule {
    let mut schedule = Schedule::default();
    let hero = state.hero().cell;
    schedule.sound(sound::DESCENT);
    schedule.action(Beat::new(BeatKind::Reveal, 2 * DROP, hero));
    schedule.action(Beat::new(BeatKind::Drop, DROP, hero).of(PieceId::HERO));
    schedule.now = DROP;
    schedule.effect(Beat::new(BeatKind::Sparks, DROP, hero).color(GREY).amount(8));
    for (monster, delay) in state.monsters().iter().zip((0..).step_by(25)) {
        if !monster.kind.is_boss() {
            let rise = Beat::new(BeatKind::Appear, DROP / 2, monster.cell);
            schedule.action(rise.of(monster.id).after(delay));
        }
    }
    let floor = say!(words, "arena-floor", floor = state.floor());
    let Some(boss) = state.monsters().iter().find(|it| it.kind.is_boss()) else {
        let biome = say!(words, format!("adventure-biome-{}", state.biome().id()));
        schedule.now = 0;
        schedule.effect(banner(BANNER, hero, format!("{floor}\n{biome}"), WHITE));
        return schedule;
    };
    schedule.wait_for_all();
    schedule.action(Beat::new(BeatKind::Drop, DROP, boss.cell).of(boss.id));
    schedule.wait_for_all();
    schedule.sound(sound::BOSS);
    schedule.effect(Beat::new(BeatKind::Shake, 2 * DROP, boss.cell).amount(6));
    for cell in boss.cells().iter() {
        schedule.effect(Beat::new(BeatKind::Burst, DROP, cell).art("smoke"));
    }
    let name = say!(words, format!("adventure-monster-{}", boss.kind.id()));
    let named = banner(FINALE, boss.cell, format!("{name}\n{floor}"), RED);
    schedule.effect(named.art(boss.kind.id()));
    schedule
}

/// What follows a turn that clears the floor, or ends the run.
pub(super) fn ending(scene: &Scene, schedule: &mut Schedule, words: Words) {
    let hero = scene.state.hero().cell;
    let is_ending =
        |it: &&Event| matches!(it, Event::Cleared { .. } | Event::Died { .. } | Event::Won);
    let Some(&event) = scene.events.iter().rfind(is_ending) else { return };
    schedule.wait_for_all();
    match event {
        Event::Cleared { unhurt } => {
            schedule.sound(sound::CLEARED);
            scene.state.stairs().iter().for_each(|stairs| schedule.appear(stairs.cell));
            let text = say!(words, if unhurt { "arena-flawless" } else { "arena-cleared" });
            schedule.effect(banner(2 * BANNER / 3, hero, text, GOLD));
        }
        Event::Won => {
            schedule.sound(sound::WIN);
            schedule.effect(Beat::new(BeatKind::Victory, FINALE + DROP, hero).color(GOLD));
            schedule.effect(banner(FINALE, hero, say!(words, "arena-won"), GOLD).after(DROP));
        }
        _ => {
            schedule.sound(sound::DEATH);
            schedule.effect(Beat::new(BeatKind::Die, 2 * DROP, hero).of(PieceId::HERO));
            schedule.effect(Beat::new(BeatKind::Defeat, BANNER, hero));
            schedule.effect(banner(BANNER, hero, say!(words, "arena-died"), RED).after(DROP));
        }
    }
}

/// Names each thing that the action has unlocked, after all else.
pub(super) fn unlocks(scene: &Scene, schedule: &mut Schedule, words: Words) {
    let hero = scene.state.hero().cell;
    for (unlock, name) in scene.unlocks.iter().take(MOST_UNLOCKS) {
        schedule.wait_for_all();
        schedule.wait_for_banners();
        schedule.sound(sound::UNLOCK);
        // The result of a run shows its unlocks as cards.
        if matches!(scene.state.phase(), Phase::Dead | Phase::Won) {
            return;
        }
        let art = match unlock {
            Unlock::Class(class) => class.id(),
            Unlock::Biome(_) => "open-stairs",
            Unlock::Upgrade(_) => Route::Shrine.id(),
            _ => "chest",
        };
        let text = format!("{}\n{name}", say!(words, "adventure-unlocked"));
        schedule.effect(Beat::new(BeatKind::Sparks, 2 * DROP, hero).color(GOLD).amount(14));
        schedule.effect(banner(FINALE, hero, text, GOLD).art(art));
    }
}
