//! Runs that release 0.1.0 played, which every later release must play in the same way.
//!
//! A line of `released/replays-0.1.0.txt` has a run's status, its score, a digest of its events and
//! its replay code. That release wrote the file, and nothing writes it again.

use std::collections::BTreeSet;
use std::hash::Hasher;

use serde_json::json;
use stonestairs_core::dungeon::*;

fn released() -> impl Iterator<Item = (&'static str, Replay)> {
    include_str!("released/replays-0.1.0.txt").lines().map(|line| (line, line.parse().unwrap()))
}

#[test]
fn golden_released_codes_give_the_same_events_and_the_same_code() {
    assert_eq!(released().count(), 300);
    for (line, replay) in released() {
        let (mut run, mut digest) = (replay.start(), fnv::FnvHasher::default());
        for &action in replay.actions() {
            digest.write(&serde_json::to_vec(&run.act(action).unwrap()).unwrap());
        }
        let (status, score, code) = (run.status().id(), run.scene().score, run.replay().code());
        assert_eq!(format!("{status} {score} {:016x} {code}", digest.finish()), line);
    }
}

/// What the runs meet, each as its kind and id.
fn content_met() -> BTreeSet<String> {
    let mut met = BTreeSet::new();
    for (_, replay) in released() {
        let mut run = replay.start();
        for &action in replay.actions() {
            met.insert(format!("action {action}"));
            for event in run.act(action).unwrap() {
                met.insert(format!("event {}", json!(event)["event"].as_str().unwrap()));
                met.extend(match event {
                    Event::Gained { ware: Ware::Relic(relic), .. } => {
                        Some(named("relic", relic.id()))
                    }
                    Event::Killed { kind, .. } => Some(named("killed", kind.id())),
                    Event::Took { kind, .. } => Some(named("item", kind.id())),
                    Event::Attacked { attack, .. } => Some(named("attack", attack.id())),
                    Event::Hit { cause, .. } => Some(named("hit by", cause.id())),
                    _ => None,
                });
            }
        }
        met.insert(format!("{:?} {}", run.class(), run.status().id()));
    }
    met
}

fn named(kind: &str, id: &str) -> String {
    format!("{kind} {id}")
}

#[test]
fn the_released_codes_cover_all_content() {
    let mut wanted = Vec::new();
    let mut want = |kind: &str, ids: &str| wanted.extend(ids.split(' ').map(|id| named(kind, id)));
    Relic::ALL.iter().for_each(|relic| want("relic", relic.id()));
    ItemKind::ALL.iter().for_each(|item| want("item", item.id()));
    for kind in MonsterKind::ALL {
        want("killed", kind.id());
        want("hit by", kind.id());
    }
    for skill in Skill::ALL {
        want("action learn", skill.id());
        if skill.is_aimed() {
            want(&named("action", skill.id()), "up down left right");
        } else {
            want("action", skill.id());
        }
    }
    want("action", "up down left right wait leave");
    want("action bomb", "up down left right");
    want("action take", "1 2 3");
    want("action buy", "1 2 3 4 5");
    want("attack", "strike stab shoot charge tongue burst hurl breathe slam");
    want("hit by", "hero fire trap bomb lava darkness thorn_mail storm_charm");
    want("event", "moved attacked hit killed healed took levelled used exploded woke stunned");
    want("event", "appeared door_broken trap_armed trap_sprung robbed webbed drained torch_out");
    want("event", "enraged saved learnt gained shop_opened descended died won");
    for class in Class::ALL.iter().map(Some).chain([None]) {
        want(&format!("{class:?}"), "playing dead won");
    }
    let met = content_met();
    wanted.retain(|it| !met.contains(it));
    assert!(wanted.is_empty(), "no released run has {wanted:?}");
}
