//! What stands above the board, in play and in a replay.

use stonestairs_core::dungeon::Scene;

use super::rows::figure;
use crate::dungeon::art;
use crate::dungeon::names::Named;
use crate::view::{Block, Meter, Stat};
use crate::wording::Words;

pub(super) fn title(scene: &Scene, words: Words) -> String {
    match scene.hero.class {
        Some(_) => {
            say!(words, "dungeon-title-zone", floor = scene.floor, zone = scene.zone.name(words))
        }
        None => say!(words, "dungeon-title", floor = scene.floor),
    }
}

pub(super) fn torch_is_low(scene: &Scene) -> bool {
    scene.torch.is_some_and(|(left, full)| left * 5 <= full)
}

pub(super) fn blocks(scene: &Scene, words: Words) -> Vec<Block> {
    let hero = &scene.hero;
    let meter = |label: String, value: i32, total: i32, color| Meter {
        label,
        text: format!("{value}/{total}"),
        value: value.unsigned_abs(),
        total: total.unsigned_abs(),
        color: Some(color),
    };
    let atk = figure("dungeon-atk", hero.atk, words).drawn("swords", art::ATK);
    let def = figure("dungeon-def", hero.def, words).drawn("shield", art::DEF);
    let level = Stat { color: Some(art::XP), ..figure("dungeon-level", hero.level, words) };
    let kills = figure("dungeon-kills", hero.kills, words).drawn("kills", art::PALE);
    let xp = meter(say!(words, "dungeon-xp"), hero.xp, hero.xp_to_next, art::XP);
    let (stats, meters) = match scene.torch {
        Some((left, full)) => {
            let score = figure("dungeon-score", scene.score, words).drawn("score", art::GOLD);
            let hp = meter(say!(words, "dungeon-hp"), hero.hp, hero.max_hp, art::HP);
            let flame = if torch_is_low(scene) { art::HP } else { art::FLAME };
            let torch = meter(say!(words, "dungeon-torch"), left, full, flame);
            let torch = Meter { text: left.to_string(), ..torch };
            (vec![atk, def, level, kills, score], vec![hp, xp, torch])
        }
        None => {
            let hp = figure("dungeon-hp", format!("{}/{}", hero.hp, hero.max_hp), words);
            (vec![hp.drawn("heart", art::HP), atk, def, level, kills], vec![xp])
        }
    };
    vec![Block::Stats(stats), Block::Meters(meters)]
}
