//! The dialogs that explain things: one cell, all that is in sight, and the hero.

use stonestairs_core::dungeon::{Cell, MonsterView, Run, Scene, Terrain, Ware};

use super::rows::{self, figure};
use super::{Ui, closable};
use crate::dungeon::art::{self, PICTURES};
use crate::dungeon::command::Command;
use crate::dungeon::names::{self, Named};
use crate::dungeon::parts::bearing;
use crate::dungeon::stage::Stage;
use crate::view::{Block, ListRow, Sheet, Tone};
use crate::wording::Words;

pub(super) fn cell(run: &Run, scene: &Scene, at: Cell, ui: &mut Ui) -> Sheet {
    let words = ui.context.words;
    let tile = scene.tiles.iter().find(|tile| tile.at == at);
    let items = scene.items.iter().filter(|item| item.at == at);
    let mut lying: Vec<_> = items
        .map(|item| rows::ware(Ware::Item(item.kind, item.value), run.rules(), words))
        .collect();
    let monster = scene.monsters.iter().find(|monster| monster.at == at);
    let alone = lying.is_empty() && monster.is_none();
    match tile.and_then(|tile| tile.terrain) {
        Some(Terrain::Floor) if at == scene.hero.at => return hero(run, scene, ui),
        Some(kind) if alone || !art::is_plain(kind) => lying.push(terrain(kind, scene, words)),
        Some(_) => {}
        None => {
            let (name, rule) =
                (say!(ui, "dungeon-unexplored"), say!(ui, "dungeon-unexplored-rule"));
            lying.push(rows::entry("unknown", art::DIM, name, rule));
        }
    }
    let mut blocks = monster.map_or(Vec::new(), |monster| portrait(monster, scene, words));
    if !lying.is_empty() {
        blocks.push(Block::Rows(lying));
    }
    if tile.is_some_and(|tile| tile.threatened) {
        blocks.push(Block::text(say!(ui, "dungeon-threatened"), Tone::Danger));
    }
    closable(say!(ui, "dungeon-inspect"), Tone::Plain, blocks, ui)
}

fn portrait(monster: &MonsterView, scene: &Scene, words: Words) -> Vec<Block> {
    let hp = figure("dungeon-hp", format!("{}/{}", monster.hp, monster.max_hp), words);
    let mut blocks = vec![
        Block::Rows(vec![ListRow {
            value: monster.intent.name(words),
            ..introduce(monster, scene, words)
        }]),
        Block::Tiles(vec![
            hp,
            figure("dungeon-you-deal", names::damage(monster.takes), words),
            figure("dungeon-it-deals", names::damage(monster.deals), words),
        ]),
        Block::Stats(vec![
            figure("dungeon-atk", monster.atk, words),
            figure("dungeon-def", monster.def, words),
            figure("dungeon-xp", monster.xp, words),
        ]),
    ];
    let notes = [
        monster.stone.then(|| say!(words, "dungeon-stone")),
        monster.phase.map(|phase| say!(words, "dungeon-phase", phase = phase)),
        (monster.loot > 0).then(|| say!(words, "dungeon-loot", gold = monster.loot)),
    ];
    blocks.extend(notes.into_iter().flatten().map(|note| Block::text(note, Tone::Gold)));
    blocks
}

fn introduce(monster: &MonsterView, scene: &Scene, words: Words) -> ListRow {
    let kind = monster.kind;
    let classic = scene.hero.class.is_none();
    let rule = if classic { say!(words, "dungeon-classic-rule") } else { kind.rule(words) };
    rows::pictured(PICTURES.monster(kind), kind.name(words), rule)
}

fn terrain(kind: Terrain, scene: &Scene, words: Words) -> ListRow {
    let look = PICTURES.terrain(kind, scene.zone).look;
    let classic_wall = kind == Terrain::Wall && scene.hero.class.is_none();
    rows::pictured(
        look,
        kind.name(words),
        if classic_wall { String::new() } else { kind.rule(words) },
    )
}

/// What a hold would tell of each thing, nearest first, for those who play by keys or by ear.
pub(super) fn everything(run: &Run, stage: &Stage, ui: &mut Ui) -> Sheet {
    let scene = &stage.scene;
    let (words, here) = (ui.context.words, scene.hero.at);
    let monsters = scene.monsters.iter().map(|monster| {
        let row = introduce(monster, scene, words);
        let detail = say!(
            words,
            "dungeon-monster-detail",
            rule = row.detail.as_str(),
            hp = monster.hp,
            intent = monster.intent.name(words),
            takes = names::damage(monster.takes),
            deals = names::damage(monster.deals)
        );
        (monster.at, ListRow { detail, ..row })
    });
    let items = scene.items.iter();
    let items =
        items.map(|it| (it.at, rows::ware(Ware::Item(it.kind, it.value), run.rules(), words)));
    let grounds = Terrain::ALL.iter().filter(|&&kind| !art::is_plain(kind)).filter_map(|&kind| {
        let places = scene.tiles.iter().filter(|tile| tile.terrain == Some(kind));
        let nearest = places.min_by_key(|tile| tile.at.distance(here))?;
        Some((nearest.at, terrain(kind, scene, words)))
    });
    let mut lines = Vec::new();
    for mut group in [monsters.collect::<Vec<_>>(), items.collect(), grounds.collect()] {
        group.sort_by_key(|(at, _)| at.distance(here));
        let placed = |(at, row)| ListRow { value: bearing(here, at, words), ..row };
        lines.extend(group.into_iter().map(placed));
    }
    let list = match lines.is_empty() {
        true => Block::text(say!(ui, "dungeon-nothing"), Tone::Muted),
        false => Block::Rows(lines),
    };
    let blocks =
        vec![list, Block::Heading(say!(ui, "dungeon-log")), Block::Log(stage.lines.clone())];
    closable(say!(ui, "dungeon-look"), Tone::Plain, blocks, ui)
}

pub(super) fn hero(run: &Run, scene: &Scene, ui: &mut Ui) -> Sheet {
    let (words, hero) = (ui.context.words, &scene.hero);
    let mut blocks = vec![Block::Tiles(vec![
        figure("dungeon-hp", format!("{}/{}", hero.hp, hero.max_hp), words),
        figure("dungeon-atk", hero.atk, words),
        figure("dungeon-def", hero.def, words),
        figure("dungeon-level", hero.level, words),
    ])];
    if let Some(class) = hero.class {
        let skills =
            hero.skills.iter().map(|known| rows::skill(known.skill, known.cooldown, words));
        let relics = hero.relics.iter().map(|&relic| rows::relic(relic, run.rules(), words));
        blocks.extend([
            Block::Tiles(vec![
                figure("dungeon-kills", hero.kills, words),
                figure("dungeon-purse", hero.purse, words),
                figure("dungeon-score", scene.score, words),
            ]),
            Block::Rows(vec![rows::entry(
                class.id(),
                art::HERO,
                class.name(words),
                class.rule(words),
            )]),
            Block::Heading(say!(ui, "dungeon-relics")),
            match hero.relics.is_empty() {
                true => Block::text(say!(ui, "dungeon-no-relics"), Tone::Muted),
                false => Block::Rows(relics.collect()),
            },
            Block::Heading(say!(ui, "dungeon-skills")),
            Block::Rows(skills.collect()),
        ]);
    }
    blocks.push(Block::Buttons(vec![
        ui.button("dungeon-copy-seed", Command::CopySeed(run.seed())).icon("copy").key("c"),
    ]));
    closable(say!(ui, "dungeon-hero"), Tone::Plain, blocks, ui)
}
