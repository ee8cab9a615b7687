use std::collections::{BTreeMap, BTreeSet};

use stonestairs_core::dungeon::{
    Cause, Intent, ItemKind, Lesson, MonsterKind, Relic, Rules, Skill, Terrain, Zone,
};

use super::*;
use crate::dungeon::art::{self, Art, PICTURES};
use crate::dungeon::names;
use crate::dungeon::records::PastRun;
use crate::dungeon::saved::Saved;
use crate::store::Document;
use crate::wording::Words;

fn each<T: Copy, U>(all: &[T], of: impl Fn(T) -> U) -> Vec<U> {
    all.iter().copied().map(of).collect()
}

/// A message that is missing panics.
#[test]
fn everything_has_its_wording() {
    let rules = Rules::newest(Mode::Adventure);
    for words in [Words::English, Words::Simplified, Words::Traditional] {
        let causes = [Cause::Fire, Cause::Trap, Cause::Bomb, Cause::Lava, Cause::Darkness];
        let groups = [
            each(MonsterKind::ALL, |it| (it.name(words), it.rule(words))),
            each(Class::ALL, |it| (it.name(words), it.rule(words))),
            each(Terrain::ALL, |it| (it.name(words), it.rule(words))),
            each(Skill::ALL, |it| (it.name(words), names::skill_rule(it, 3, words))),
            each(Relic::ALL, |it| (it.name(words), names::relic_rule(it, rules, words))),
            each(ItemKind::ALL, |it| (it.name(words), names::item_rule(it, 3, words))),
            each(ItemKind::ALL, |it| (it.name(words), say!(words, it.key("-taken"), value = 3))),
            each(&causes, |it| (names::source(it, words), names::death(it, words))),
            each(Intent::ALL, |it| (it.name(words), it.name(words))),
            each(Lesson::ALL, |it| (it.name(words), it.name(words))),
            each(Zone::ALL, |it| (it.name(words), it.name(words))),
        ];
        for group in groups {
            let (names, texts): (BTreeSet<_>, BTreeSet<_>) = group.iter().cloned().unzip();
            assert_eq!((names.len(), texts.len()), (group.len(), group.len()), "{group:?}");
        }
        for &relic in Relic::ALL.iter().filter(|&&relic| rules.amount(relic) != 0) {
            let rule = names::relic_rule(relic, rules, words);
            assert!(rule.contains(&rules.amount(relic).to_string()), "{rule}");
        }
    }
}

#[test]
fn everything_has_its_art_and_a_sign_of_its_own() {
    let icons = std::fs::read_to_string("../../harmony-app/art.json").unwrap();
    let icons: BTreeMap<String, String> = serde_json::from_str(&icons).unwrap();
    for art in [PICTURES, Art { signs: true }] {
        let looks = [
            each(MonsterKind::ALL, |it| art.monster(it)),
            each(ItemKind::ALL, |it| art.item(it)),
            each(Terrain::ALL, |it| art.terrain(it, Zone::Crypt).look),
            vec![art.hero(None)],
        ]
        .concat();
        let signs: BTreeSet<_> = looks.iter().map(|look| look.sign).collect();
        assert_eq!(signs.len(), looks.len());
        let badges = Intent::ALL.iter().filter_map(|&it| art::intent(it));
        let drawn = looks.into_iter().chain(badges).chain([
            art::FALLEN,
            art::WEBBED,
            art::EMPOWERED,
            art::WARDED,
        ]);
        let ids =
            [each(Class::ALL, Class::id), each(Skill::ALL, Skill::id), each(Relic::ALL, Relic::id)];
        for icon in drawn.filter_map(|look| look.icon).chain(ids.concat()) {
            assert!(icons.contains_key(icon), "art.json has no {icon}");
        }
    }
}

/// An earlier release can't read a run or a cause of death from later rules. It leaves a document of
/// a later version alone, but would set one of its own version aside as damaged, records and all.
#[test]
fn new_rules_come_with_new_stored_versions() {
    let later = Mode::ALL.iter().map(|&mode| u32::from(Rules::newest(mode).version()) - 1);
    let least = 1 + later.sum::<u32>();
    for (name, version) in [("Saved", Saved::VERSION), ("PastRun", PastRun::VERSION)] {
        assert!(version >= least, "raise {name}::VERSION: see docs/adding-a-monster.md");
    }
}
