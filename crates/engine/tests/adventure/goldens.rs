//! Pinned runs, which between them meet everything that the dungeon holds.
//!
//! `goldens.txt` has a name, a score and a replay code on each line. A code holds the hash that its
//! run must end on. Until the rules are released, `UPDATE=1` finds the runs anew.

use std::collections::BTreeSet;
use std::fmt::Debug;

use stonestairs_core::adventure::*;
use stonestairs_engine::adventure::{Bot, daily};

const GOLDENS: &str = include_str!("goldens.txt");
/// One for each hero.
const DAYS: std::ops::Range<u32> = 20_819..20_824;

fn name<T: Debug>(thing: T) -> String {
    format!("{} {thing:?}", std::any::type_name::<T>().rsplit("::").next().unwrap())
}

fn names<T: Debug + Copy>(things: &[T]) -> impl Iterator<Item = String> {
    things.iter().map(|&thing| name(thing))
}

fn everything() -> BTreeSet<String> {
    let hero = names(Class::ALL).chain(names(Skill::ALL)).chain(names(Upgrade::ALL));
    let monsters = names(MonsterKind::ALL).chain(names(Attack::ALL));
    let places = names(Biome::ALL).chain(names(Route::ALL)).chain(names(Terrain::ALL));
    let finds = names(ItemKind::ALL).chain(names(Relic::ALL));
    let runs = names(Handicap::ALL).chain(names(&[Phase::Dead, Phase::Won]));
    hero.chain(monsters).chain(places).chain(finds).chain(runs).collect()
}

/// A relic counts once it acts, an upgrade once its skill is used, and a monster once it attacks.
fn met_in(run: &Run) -> BTreeSet<String> {
    let mut past = Run::new(run.setup());
    let mut met: BTreeSet<String> = names(run.setup().rank.handicaps()).collect();
    met.extend([name(run.setup().class), name(run.state().phase())]);
    for &action in run.history() {
        let state = past.state().clone();
        if state.turn() <= 1 {
            met.extend([name(state.biome()), name(state.route())]);
            let terrains: BTreeSet<_> = state.cells().iter().map(|it| state.terrain(it)).collect();
            met.extend(terrains.into_iter().map(name));
        }
        for event in past.apply(action).unwrap() {
            match event {
                Event::Attacked { piece, attack, .. } => {
                    let attacker = state.monsters().iter().find(|monster| monster.id == piece);
                    met.extend([name(attacker.unwrap().kind), name(attack)]);
                }
                Event::Used { skill, .. } => {
                    met.extend(
                        state.hero().upgrade(skill).map(name).into_iter().chain([name(skill)]),
                    );
                }
                Event::Fired { relic } => met.extend([name(relic)]),
                Event::Picked { item, .. } => met.extend([name(item)]),
                Event::Changed { to, .. } => met.extend([name(to)]),
                _ => {}
            }
        }
    }
    met
}

fn line(name: &str, run: &Run) -> String {
    format!("{name} {} {}\n", run.state().score(), run.replay().code())
}

/// The dailies, and then whichever run meets the most that is still missing.
fn find_goldens() -> String {
    let mut missing = everything();
    let mut text = String::new();
    for day in DAYS {
        let run = daily(day, &|| false).unwrap().run;
        missing = &missing - &met_in(&run);
        text += &line(&format!("daily-{day}"), &run);
    }
    let play = |seed: u8| {
        let class = Class::ALL[usize::from(seed) % Class::ALL.len()];
        let rank = Rank::new(seed % (Rank::HIGHEST.number() + 1)).unwrap();
        let mut run = Run::new(Setup::new(u64::from(seed).into(), class).with_rank(rank));
        Bot::Deep.play(&mut run);
        (format!("{}-{seed}", class.id()), met_in(&run), run)
    };
    let runs: Vec<_> = (0..=u8::MAX).map(play).collect();
    while !missing.is_empty() {
        let (name, met, run) = runs.iter().max_by_key(|it| (&it.1 & &missing).len()).unwrap();
        assert!(!met.is_disjoint(&missing), "no run meets {missing:?}");
        missing = &missing - met;
        text += &line(name, run);
    }
    text
}

#[test]
fn golden_runs_end_as_pinned_and_meet_everything() {
    if std::env::var_os("UPDATE").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/adventure/goldens.txt");
        return std::fs::write(path, find_goldens()).unwrap();
    }
    let mut missing = everything();
    for golden in GOLDENS.lines() {
        let (name, _) = golden.split_once(' ').unwrap();
        let run = golden.parse::<Replay>().and_then(|replay| replay.verify());
        let run = run.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(line(name, &run).trim_end(), golden);
        missing = &missing - &met_in(&run);
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn golden_dailies_are_found_as_pinned_and_are_won() {
    let mut heroes = BTreeSet::new();
    for (day, golden) in DAYS.zip(GOLDENS.lines()) {
        let run = daily(day, &|| false).unwrap().run;
        assert_eq!(line(&format!("daily-{day}"), &run).trim_end(), golden);
        assert_eq!(run.state().phase(), Phase::Won);
        assert_eq!((run.setup().rank, run.setup().feats), (Rank::default(), Feats::ALL));
        heroes.insert(run.setup().class);
    }
    assert_eq!(heroes.len(), Class::ALL.len());
}
