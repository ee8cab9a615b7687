//! `stonestairs dungeon drive`, run as a bot would run it: one line out for each line in.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The first state, then the answer to each line. Each answer is awaited before the next line goes.
fn drive(flags: &[&str], lines: &[&str]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stonestairs"));
    command.args(["dungeon", "drive"]).args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut answer = || serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
    let mut answers = vec![answer()];
    for line in lines {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        answers.push(answer());
    }
    assert!(child.wait().unwrap().success());
    answers
}

#[test]
fn drive_plays_the_golden_replays_to_their_hashes() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/tests/dungeon_replays.json");
    let goldens: Vec<Value> = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    for name in ["classic-won", "adventure-lost", "adventure-witch"] {
        let golden = goldens.iter().find(|golden| golden["name"] == name).unwrap();
        let [mode, hero, seed] = ["mode", "hero", "seed"].map(|key| golden[key].as_str().unwrap());
        let actions = golden["actions"].as_array().unwrap();
        let lines: Vec<_> =
            actions.iter().map(|action| action.as_str().unwrap()).chain(["up"]).collect();
        let rules = golden["version"].to_string();
        let flags = ["--mode", mode, "--hero", hero, "--seed", seed, "--rules", &rules];
        let states = drive(&flags, &lines);
        for (state, action) in states.iter().zip(actions) {
            assert!(state["actions"].as_array().unwrap().contains(action));
        }
        let [.., end, late] = &states[..] else { panic!("too few answers") };
        assert_eq!(
            [&end["status"], &end["hash"], &end["replay"]],
            [&golden["status"], &golden["hash"], &golden["code"]]
        );
        assert_eq!((&end["actions"], late), (&json!([]), &json!({"error": "the run is over"})));
    }
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let flags = ["--mode", "classic", "--seed", "７"];
    let step = drive(&flags, &[])[0]["actions"][0].as_str().unwrap().to_owned();
    let answers =
        drive(&flags, &["", "jump", "wait", "buy 1", &format!("{}\r", step.to_uppercase())]);
    assert!(answers[1..5].iter().all(|answer| answer["error"].is_string()));
    assert_eq!(answers[5], drive(&["--mode", "classic", "--seed", "7"], &[&step])[1]);
}

#[test]
fn rules_that_this_release_lacks_are_refused() {
    let flags = ["dungeon", "drive", "--seed", "1", "--rules", "200"];
    let output = Command::new(env!("CARGO_BIN_EXE_stonestairs")).args(flags).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("no rules have version 200"));
}

#[test]
fn classic_shows_everything_and_adventure_only_what_is_seen() {
    let [classic, adventure] =
        ["classic", "adventure"].map(|mode| drive(&["--mode", mode, "--seed", "1"], &[]).remove(0));
    assert_eq!(classic["terrain"][0], "#########");
    let fields = [
        (&classic["hero"], "x y hp max_hp atk def level xp xp_to_next kills"),
        (&classic["monsters"][2], "x y hp max_hp atk def xp"),
        (&classic["items"][0], "x y value"),
    ];
    for (thing, names) in fields {
        assert!(names.split(' ').all(|name| thing[name].is_u64()), "{thing}");
    }
    assert!(adventure["terrain"].to_string().contains(' '));
}
