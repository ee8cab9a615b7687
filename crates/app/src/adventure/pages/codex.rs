//! The codex: the feats, and the monsters, relics and heroes that the player has met.

use stonestairs_core::adventure::{
    Biome, Class, Family, Feat, MonsterKind, Relic, Unlock, figures,
};

use super::{Ui, rows};
use crate::adventure::command::Command;
use crate::adventure::names::{self, Named};
use crate::adventure::records::Records;
use crate::adventure::{Chapter, art};
use crate::dungeon::Kind;
use crate::dungeon::parts::{DIGITS, entry};
use crate::view::{Block, ListRow, Screen, Tone};
use crate::wording::Words;

const CHAPTERS: [(Chapter, &str); 4] = [
    (Chapter::Feats, "adventure-codex-feats"),
    (Chapter::Monsters, "adventure-codex-monsters"),
    (Chapter::Relics, "adventure-codex-relics"),
    (Chapter::Heroes, "adventure-codex-heroes"),
];

pub(super) fn screen(records: &Records, chapter: Chapter, ui: &mut Ui) -> Screen {
    let words = ui.context.words;
    let chapters = CHAPTERS
        .into_iter()
        .zip(DIGITS)
        .map(|((it, id), key)| ui.button(id, Command::Codex(it)).selected(it == chapter).key(key));
    Screen {
        id: CHAPTERS[chapter as usize].1,
        header: vec![Block::Choice(chapters.collect())],
        title: say!(ui, "adventure-codex"),
        back: ui.back(Command::Menu(Kind::Adventure)),
        body: match chapter {
            Chapter::Feats => feats(records, words),
            Chapter::Monsters => monsters(records, words),
            Chapter::Relics => {
                Family::ALL.iter().flat_map(|&it| family(records, it, words)).collect()
            }
            Chapter::Heroes => Class::ALL.iter().flat_map(|&it| hero(records, it, words)).collect(),
        },
        ..Screen::default()
    }
}

fn heading(name: String, known: usize, all: usize) -> Block {
    Block::Heading(format!("{name} {known}/{all}"))
}

/// The rows of what is known, and one for the rest of `all`.
fn known(mut rows: Vec<ListRow>, all: usize, words: Words) -> Block {
    if let count @ 1.. = all - rows.len() {
        let title = say!(words, "dungeon-unknown", count = count);
        rows.push(entry("unknown", art::DIM, title, String::new()));
    }
    Block::Rows(rows)
}

/// The same row, saying what it takes if it is locked.
fn unless_locked(row: ListRow, unlock: Unlock, records: &Records, words: Words) -> ListRow {
    let Some(feat) = unlock.feat().filter(|&feat| !records.feats.has(feat)) else { return row };
    entry("locked", art::DIM, row.title, say!(words, "adventure-locked", rule = feat.rule(words)))
}

fn feats(records: &Records, words: Words) -> Vec<Block> {
    let rows = Feat::ALL.iter().map(|&feat| match records.feats.has(feat) {
        true => ListRow { color: Some(art::GOLD), value: "✓".into(), ..rows::feat(feat, words) },
        false => rows::feat(feat, words),
    });
    let done = records.feats.iter().count();
    vec![
        heading(say!(words, "adventure-codex-feats"), done, Feat::ALL.len()),
        Block::text(say!(words, "adventure-feats-text"), Tone::Muted),
        Block::Rows(rows.collect()),
    ]
}

fn monsters(records: &Records, words: Words) -> Vec<Block> {
    let met = records.monsters.iter().map(|(&kind, &count)| {
        let row = rows::monster(kind, words);
        let figures = names::quoting("adventure-monster-figures", &kind.figures(), words);
        let value = say!(words, "dungeon-slain", count = count);
        ListRow { detail: format!("{figures}\n{}", row.detail), value, ..row }
    });
    let biomes = Biome::ALL.iter().map(|&biome| {
        let row = entry("stairs", art::GOLD, biome.name(words), biome.rule(words));
        let value = say!(words, "adventure-act", act = biome.act());
        ListRow { value, ..unless_locked(row, Unlock::Biome(biome), records, words) }
    });
    let all = MonsterKind::ALL.len();
    vec![
        heading(say!(words, "dungeon-monsters"), records.monsters.len(), all),
        known(met.collect(), all, words),
        Block::Heading(say!(words, "adventure-biomes")),
        Block::Rows(biomes.collect()),
    ]
}

fn family(records: &Records, family: Family, words: Words) -> [Block; 3] {
    let all = Relic::ALL.iter().copied().filter(|it| it.family() == family && !it.is_capstone());
    let seen = all.clone().filter(|it| records.relics.contains(it)).count();
    let is_told =
        |it: &Relic| records.relics.contains(it) || !records.feats.allows(Unlock::Relic(*it));
    let told = all.clone().filter(is_told).map(|it| match records.relics.contains(&it) {
        true => rows::relic(it, None, words),
        false => unless_locked(rows::relic(it, None, words), Unlock::Relic(it), records, words),
    });
    let value = say!(words, "adventure-capstone", count = figures::CAPSTONE_RELICS);
    let capstone = ListRow { value, ..rows::relic(family.capstone(), None, words) };
    let count = all.clone().count();
    [
        heading(family.name(words), seen, count),
        Block::text(family.rule(words), Tone::Muted),
        known([capstone].into_iter().chain(told).collect(), count + 1, words),
    ]
}

fn hero(records: &Records, class: Class, words: Words) -> [Block; 2] {
    let mut rows = vec![rows::hero_in_full(class, words)];
    if records.feats.allows(Unlock::Class(class)) {
        for skill in class.skills() {
            rows.push(rows::skill(skill, class, words));
            rows.extend(skill.upgrades().map(|it| {
                unless_locked(rows::upgrade(it, words), Unlock::Upgrade(it), records, words)
            }));
        }
    }
    rows[0] = unless_locked(rows[0].clone(), Unlock::Class(class), records, words);
    [Block::Heading(class.name(words)), Block::Rows(rows)]
}
