//! Every text gives its figures, and takes each of them from the rules.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use stonestairs_core::adventure::{
    Biome, Family, Feat, Figures, Handicap, ItemKind, Lesson, MonsterKind, Relic, Route, Skill,
    Terrain, Upgrade,
};

use super::*;
use crate::adventure::art;
use crate::adventure::names::{self, Named, SHARED};
use crate::wording::Words;

const LANGUAGES: [Words; 3] = [Words::English, Words::Simplified, Words::Traditional];
/// Stands for a figure, plus its place in a list. No rule has one as large.
const MARKER: u16 = 9000;

/// A thing's messages, with the figures that the rules have for it.
struct Text {
    keys: Vec<String>,
    figures: Figures,
    /// The figures that the text needn't quote.
    spare: Vec<&'static str>,
}

fn texts<T: Named>(all: &[T], spare: impl Fn(T, &str, u16) -> bool) -> Vec<Text> {
    let text = |&thing: &T| {
        let figures = thing.own_figures();
        let spare = figures.iter().filter(|&&(name, value)| spare(thing, name, value));
        let spare = spare.map(|&(name, _)| name).collect();
        Text { keys: vec![thing.key("-rule")], figures, spare }
    };
    all.iter().map(text).collect()
}

fn every_text() -> Vec<Text> {
    fn none<T>(_: T, _: &str, _: u16) -> bool {
        false
    }
    let with = |texts: Vec<Text>, more: &dyn Fn(&str) -> Vec<String>| {
        let add = |mut text: Text| {
            text.keys.extend(more(&text.keys[0]));
            text
        };
        texts.into_iter().map(add).collect::<Vec<_>>()
    };
    // "Next to" and "the nearest" say one without a figure.
    let is_single = |name: &str, value| value == 1 && ["reach", "speed", "count"].contains(&name);
    let monsters = texts(MonsterKind::ALL, |kind, name, value| {
        // The board shows the cells and the damage of each of a boss's many attacks.
        let is_of_attack = ["second", "reach", "phases"].contains(&name);
        let is_all_around =
            name == "reach" && matches!(kind, MonsterKind::Golem | MonsterKind::Assassin);
        is_single(name, value) || kind.is_boss() && is_of_attack || is_all_around
    });
    let upgrades = texts(Upgrade::ALL, |upgrade, name, value| {
        upgrade.skill().figures().contains(&(name, value))
    });
    let skills = texts(Skill::ALL, |_, name, value| is_single(name, value));
    let groups = [
        with(texts(Class::ALL, none), &|key| {
            vec![key.replace("-rule", "-income"), "adventure-hero-figures".into()]
        }),
        with(monsters, &|_| vec!["adventure-monster-figures".into()]),
        with(skills, &|_| vec!["adventure-skill-cost".into()]),
        upgrades,
        texts(Relic::ALL, |_, name, value| is_single(name, value)),
        texts(Feat::ALL, none),
        texts(Handicap::ALL, |it, _, _| it == Handicap::Packs),
        texts(Biome::ALL, none),
        texts(Family::ALL, none),
        texts(ItemKind::ALL, none),
        texts(Lesson::ALL, none),
        texts(Route::ALL, none),
        texts(Terrain::ALL, none),
    ];
    groups.into_iter().flatten().collect()
}

fn numbers(text: &str) -> BTreeSet<u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// What is wrong with a text: a number of its own, or a figure of the rules that it leaves out. A
/// variable that the rules have no figure for panics.
fn faults(text: &Text, words: Words) -> Vec<String> {
    let all: Vec<_> = text.figures.iter().chain(SHARED).map(|&(name, _)| name).collect();
    let mut arguments = FluentArgs::new();
    all.iter().zip(MARKER..).for_each(|(&name, marker)| arguments.set(name, marker));
    arguments.set("resource", "");
    let worded: String =
        text.keys.iter().map(|key| words.format(key, Some(&arguments)) + " ").collect();
    let quoted = numbers(&worded);
    let own = quoted.range(..MARKER).map(|number| format!("has its own {number}"));
    let unquoted = (text.figures.iter().zip(MARKER..))
        .filter(|((name, _), marker)| !quoted.contains(marker) && !text.spare.contains(name))
        .map(|((name, _), _)| format!("leaves out {name}"));
    own.chain(unquoted).map(|fault| format!("{} {fault} in {words:?}", text.keys[0])).collect()
}

#[test]
fn every_rule_quotes_each_of_its_figures_and_has_no_number_of_its_own() {
    let texts = every_text();
    let all =
        LANGUAGES.iter().flat_map(|&words| texts.iter().flat_map(move |it| faults(it, words)));
    assert_eq!(all.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_figure_that_is_left_out_or_written_into_a_text_is_noticed() {
    let text =
        |key: &str| Text { keys: vec![key.into()], figures: vec![("odds", 2)], spare: vec![] };
    assert_eq!(faults(&text("adventure-rest"), Words::English).len(), 1);
    assert!(faults(&text("dungeon-rules-classic-text"), Words::English)[0].contains("its own"));
}

#[test]
fn everything_has_a_name_of_its_own() {
    fn check<T: Named>(all: &[T]) {
        for words in LANGUAGES {
            let names: BTreeSet<_> = all.iter().map(|it| it.name(words)).collect();
            assert_eq!(names.len(), all.len(), "{names:?}");
        }
    }
    macro_rules! check_all {
        ($($kind:ty)+) => { $(check(<$kind>::ALL);)+ };
    }
    check_all!(Biome Class Family Feat ItemKind Lesson MonsterKind Relic Route Skill Terrain Upgrade);
}

/// The figure that a room's text gives, against what the room then does.
#[test]
fn the_room_does_what_its_texts_say() {
    let first_hurt = |map: &str, line: &str| {
        let mut state = State::drawn(Class::Knight, map).unwrap();
        let events = line.split(',').flat_map(|it| state.apply(it.parse().unwrap()).unwrap());
        let amounts = events.filter_map(|event| match event {
            adventure::Event::Hurt { amount, .. } => Some(u16::from(amount)),
            _ => None,
        });
        amounts.into_iter().next().unwrap()
    };
    for (terrain, map, line) in [
        (Terrain::Wall, "@O#", "shove right"),
        (Terrain::Barrel, "@0...O", "right"),
        (Terrain::Brazier, "@U.O", "right"),
        (Terrain::Trap, "@^#O", "right, wait"),
    ] {
        for words in LANGUAGES {
            assert!(numbers(&terrain.rule(words)).contains(&first_hurt(map, line)), "{terrain:?}");
        }
    }
}

#[test]
fn an_upgraded_skill_and_a_higher_rank_change_the_figures_that_are_given() {
    let hero =
        State::drawn(Class::Knight, "@.O").unwrap().with(adventure::Ware::Upgrade(Upgrade::Wrath));
    let rule = names::skill_rule(Skill::Empower, hero.hero(), Words::English);
    let power = Upgrade::Wrath.figures().into_iter().find(|it| it.0 == "power").unwrap().1;
    assert_eq!(numbers(&rule), [power].into());

    let rule = |rank| numbers(&names::route_rule(Route::Boss, 3, rank, Words::English));
    assert!(rule(adventure::Rank::HIGHEST) < rule(adventure::Rank::default()));
}

#[test]
fn everything_has_its_icon() {
    let icons = std::fs::read_to_string("../../harmony-app/art.json").unwrap();
    let icons: BTreeMap<String, String> = serde_json::from_str(&icons).unwrap();
    let used = (Skill::ALL.iter().map(|&it| art::skill(it)))
        .chain(ItemKind::ALL.iter().map(|&it| art::item(it)))
        .chain(Terrain::ALL.iter().map(|&it| art::terrain(it)))
        .chain(Route::ALL.iter().map(|&it| art::route(it)));
    for (icon, _) in used {
        assert!(icons.contains_key(icon), "art.json has no {icon}");
    }
}
