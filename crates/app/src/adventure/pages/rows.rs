//! The list entries that several pages share.

use stonestairs_core::adventure::{
    Class, Feat, Hero, ItemKind, MonsterKind, Relic, Route, Setup, Skill, State, Terrain, Unlock,
    Upgrade, Ware, figures,
};

use crate::adventure::art::{self, Icon};
use crate::adventure::names::{self, Named};
use crate::arena;
use crate::dungeon::parts::entry;
use crate::view::{Block, ListRow, Stat};
use crate::wording::Words;

/// How many relics' icons fit on a line of the narrowest screen.
const RELICS_A_LINE: usize = 8;

fn named(thing: impl Named, (icon, color): Icon, words: Words) -> ListRow {
    entry(icon, color, thing.name(words), thing.rule(words))
}

pub(super) fn terrain(terrain: Terrain, words: Words) -> ListRow {
    named(terrain, art::terrain(terrain), words)
}

pub(super) fn fire(words: Words) -> ListRow {
    let rule = names::quoting("adventure-fire-rule", &[], words);
    entry("fire", art::FLAME, say!(words, "adventure-fire"), rule)
}

pub(super) fn item(kind: ItemKind, words: Words) -> ListRow {
    named(kind, art::item(kind), words)
}

/// Where stairs on the floor `state` lead.
pub(super) fn route(route: Route, state: &State, words: Words) -> ListRow {
    let detail = names::route_rule(route, state.floor() + 1, state.rank(), words);
    ListRow { detail, ..named(route, art::route(route), words) }
}

pub(super) fn monster(kind: MonsterKind, words: Words) -> ListRow {
    named(kind, (arena::portrait(kind), art::PALE), words)
}

pub(super) fn hero(class: Class, words: Words) -> ListRow {
    named(class, (arena::hero_portrait(class), art::PALE), words)
}

/// A hero with all the figures, and the way in which the resource is earned.
pub(super) fn hero_in_full(class: Class, words: Words) -> ListRow {
    let figures =
        names::quoting_for(Some(class), "adventure-hero-figures", &class.figures(), words);
    let detail = [class.rule(words), names::income(class, words), figures].join("\n");
    ListRow { detail, ..hero(class, words) }
}

pub(super) fn hero_and_rank(setup: Setup, words: Words) -> String {
    match (setup.class.name(words), setup.rank.number()) {
        (name, 0) => name,
        (name, rank) => format!("{name} · {}", say!(words, "adventure-rank", rank = rank)),
    }
}

/// A skill as the hero `class` begins with it.
pub(super) fn skill(skill: Skill, class: Class, words: Words) -> ListRow {
    let value = names::quoting_for(Some(class), "adventure-skill-cost", &skill.figures(), words);
    ListRow { value, ..named(skill, art::skill(skill), words) }
}

/// A skill with the upgrade that it has now.
pub(super) fn own_skill(it: Skill, hero: &Hero, words: Words) -> ListRow {
    let row = skill(it, hero.class, words);
    let Some(upgrade) = hero.upgrade(it) else { return row };
    let cost = [("cost", hero.cost(it).into())];
    ListRow {
        title: format!("{} · {}", row.title, upgrade.name(words)),
        detail: names::skill_rule(it, hero, words),
        value: names::quoting_for(Some(hero.class), "adventure-skill-cost", &cost, words),
        color: Some(art::GOLD),
        ..row
    }
}

pub(super) fn upgrade(upgrade: Upgrade, words: Words) -> ListRow {
    named(upgrade, (upgrade.skill().id(), art::GOLD), words)
}

pub(super) fn relic(relic: Relic, class: Option<Class>, words: Words) -> ListRow {
    let (icon, color) = (relic.id(), arena::family_color(relic.family()));
    entry(icon, color, relic.name(words), relic.rule_for(class, words))
}

/// A relic's value says how many of its family the hero would then have.
pub(super) fn ware(ware: Ware, hero: &Hero, words: Words) -> ListRow {
    match ware {
        Ware::Relic(it) => {
            let (family, needed) = (it.family(), figures::CAPSTONE_RELICS);
            let value = match hero.family_count(family) + u8::from(!hero.has(it)) {
                count if count <= needed => format!("{} {count}/{needed}", family.name(words)),
                _ => family.name(words),
            };
            ListRow { value, ..relic(it, Some(hero.class), words) }
        }
        Ware::Upgrade(it) => upgrade(it, words),
        Ware::Heal(amount) => {
            let rule = say!(words, "adventure-rest-rule", amount = amount);
            entry("heart", art::HP, names::ware(ware, words), rule)
        }
        Ware::Scroll => item(ItemKind::Scroll, words),
        _ => item(ItemKind::Bomb, words),
    }
}

/// The hero's relics and upgrades, as lines of icons.
pub(super) fn build(hero: &Hero, words: Words) -> Vec<Block> {
    let relics = hero.relics().map(|it| relic(it, Some(hero.class), words));
    let upgrades = hero.class.skills().into_iter().filter_map(|it| hero.upgrade(it));
    let icons = relics.chain(upgrades.map(|it| upgrade(it, words))).map(|row| Stat {
        label: row.title,
        value: String::new(),
        icon: row.icon,
        color: row.color,
    });
    icons.collect::<Vec<_>>().chunks(RELICS_A_LINE).map(|it| Block::Stats(it.into())).collect()
}

/// A feat, with what it takes and what it unlocks.
pub(super) fn feat(feat: Feat, words: Words) -> ListRow {
    let unlock = names::unlock(feat.unlock(), words);
    let detail = say!(words, "adventure-feat-detail", rule = feat.rule(words), unlock = unlock);
    entry("feat", art::DIM, feat.name(words), detail)
}

/// What a feat has unlocked.
pub(super) fn unlock(feat: Feat, words: Words) -> ListRow {
    let row = match feat.unlock() {
        Unlock::Class(class) => hero(class, words),
        Unlock::Biome(biome) => named(biome, ("stairs", art::GOLD), words),
        Unlock::Relic(it) => relic(it, None, words),
        Unlock::Upgrade(it) => upgrade(it, words),
        _ => ListRow::default(),
    };
    ListRow { value: feat.name(words), ..row }
}
