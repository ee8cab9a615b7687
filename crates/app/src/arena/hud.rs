//! The hero's panel, and the boss's bar.

use stonestairs_core::adventure::{Event, Monster, Phase, State};

use super::looks::{self, family_color, hero_portrait, portrait};
use crate::view::{Block, BossBar, Hud, HudRelic, Meter, Stat};
use crate::wording::Words;

/// Whether the hero is alive, with a third of full health or less.
pub(super) fn is_in_peril(state: &State) -> bool {
    let hero = state.hero();
    !state.phase().is_over() && u16::from(hero.hp) * 3 <= u16::from(hero.max_hp)
}

fn meter(label: String, value: u8, total: u8, color: &'static str) -> Meter {
    let text = format!("{value}/{total}");
    Meter { label, text, value: value.into(), total: total.into(), color: Some(color) }
}

/// `events` are the last action's.
pub(crate) fn hud(state: &State, events: &[Event], words: Words) -> Block {
    let hero = state.hero();
    let peril = is_in_peril(state);
    let health = match u16::from(hero.hp) * 3 {
        _ if peril => looks::RED,
        thirds if thirds < u16::from(hero.max_hp) * 2 => looks::GOLD,
        _ => looks::GREEN,
    };
    let resource = say!(words, format!("adventure-hero-{}-resource", hero.class.id()));
    let figures = [
        ("arena-shield", "hud-shield", hero.shield.into(), looks::BLUE),
        ("arena-purse", "hud-purse", hero.purse, looks::WHITE),
        ("arena-gold", "hud-gold", hero.gold, looks::GOLD),
    ];
    let stats = figures.into_iter().filter(|it| it.2 > 0).map(|(key, icon, value, color)| Stat {
        label: say!(words, key),
        value: value.to_string(),
        icon: Some(icon),
        color: Some(color),
    });
    let relics = hero.relics().map(|relic| HudRelic {
        label: say!(words, format!("adventure-relic-{}", relic.id())),
        icon: relic.id(),
        color: family_color(relic.family()),
        countdown: hero.countdown(relic).filter(|&count| count > 0),
        fired: events.contains(&Event::Fired { relic }),
        spent: hero.is_spent(relic),
    });
    let boss =
        state.monsters().iter().find(|it| it.kind.is_boss() && state.phase() == Phase::Fight);
    Block::Hud(Box::new(Hud {
        portrait: hero_portrait(hero.class),
        health: meter(say!(words, "arena-health"), hero.hp, hero.max_hp, health),
        peril,
        resource: meter(
            resource,
            hero.resource,
            hero.class.most_resource(),
            looks::class_color(hero.class),
        ),
        stats: stats.collect(),
        relics: relics.collect(),
        boss: boss.map(|boss| boss_bar(boss, words)),
    }))
}

fn boss_bar(boss: &Monster, words: Words) -> BossBar {
    let name = say!(words, format!("adventure-monster-{}", boss.kind.id()));
    let mut dying = *boss;
    dying.hp = 1;
    BossBar {
        portrait: portrait(boss.kind),
        health: meter(name, boss.hp, boss.max_hp, looks::RED),
        phases: dying.phase(),
        guard: say!(words, if boss.is_open() { "arena-boss-open" } else { "arena-boss-armored" }),
        open: boss.is_open(),
    }
}
