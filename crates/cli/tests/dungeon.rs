//! `stonestairs dungeon drive`, run as a bot would run it: one line out for each line in.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use stonestairs_core::adventure::{Class, Rank, Run, Setup};
use stonestairs_core::dungeon::{Class as FirstClass, Mode};
use stonestairs_engine::adventure::{Bot, PostMortem, post_mortem};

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

/// Runs a `dungeon` command to its end, and gives its lines, or else what it says is wrong.
fn once(words: &[&str], input: &str) -> Result<Vec<Value>, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stonestairs"));
    command.arg("dungeon").args(words);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = piped.spawn().unwrap();
    // A command that is refused has gone before it reads.
    let _ = child.stdin.as_ref().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let lines = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    let error = String::from_utf8_lossy(&output.stderr).into();
    if output.status.success() { Ok(lines.collect()) } else { Err(error) }
}

/// A run of the second rules that is lost by never dodging, and that had a way out.
fn lost_run(class: Class, rank: u8) -> Run {
    let runs = (0..50).map(|seed| {
        let mut run = Run::new(Setup::new(seed.into(), class).with_rank(Rank::new(rank).unwrap()));
        Bot::Brawler.play(&mut run);
        run
    });
    let has_way_out =
        |run: &Run| matches!(post_mortem(run, &|| false), Some(PostMortem::Escape(_)));
    runs.into_iter().find(has_way_out).unwrap()
}

#[test]
fn the_second_rules_have_every_field_of_the_first() {
    let seen = (1..).map(|seed: u32| drive(&["--seed", &seed.to_string()], &[]).remove(0));
    let has_all = |it: &Value| it["monsters"][0].is_object() && it["items"][0].is_object();
    let first = seen.into_iter().find(has_all).unwrap();
    let second = drive(&["--seed", "1", "--rules", "2"], &[]).remove(0);
    for path in ["", "/hero", "/hero/skills/0", "/monsters/0", "/monsters/0/deals", "/items/0"] {
        let [old, new] = [&first, &second].map(|it| it.pointer(path).unwrap().as_object().unwrap());
        let has_no_meaning =
            |name: &str| path == "/hero" && ["points", "poised", "warded"].contains(&name);
        for (name, value) in old.iter().filter(|(name, _)| !has_no_meaning(name)) {
            let kind = new.get(name).map(std::mem::discriminant);
            assert!(
                kind == Some(std::mem::discriminant(value)) || name == "torch",
                "{path}/{name}"
            );
        }
    }
    assert_eq!([&second["status"], &second["phase"]], ["playing", "explore"]);
    assert!(second["terrain"].to_string().contains('>'));
}

#[test]
fn a_death_under_the_second_rules_is_foreseen_and_can_be_played_again_from_its_code() {
    let run = lost_run(Class::Monk, 3);
    let (seed, actions) = (run.setup().seed.to_string(), run.history());
    let mut lines: Vec<_> = actions.iter().map(ToString::to_string).collect();
    lines.insert(lines.len() - 1, format!("preview {}", actions.last().unwrap()));
    lines.push("post-mortem".into());
    let flags = ["--rules", "2", "--hero", "monk", "--rank", "3", "--seed", &seed];
    let states = drive(&flags, &lines.iter().map(String::as_str).collect::<Vec<_>>());
    let [.., before, preview, end, found] = &states[..] else { panic!("too few answers") };
    assert!(before["fatal"].as_array().unwrap().contains(&preview["preview"]));
    assert_eq!((&preview["fatal"], &preview["events"]), (&json!(true), &end["events"]));
    assert_eq!([&end["status"], &end["replay"]], ["dead", &run.replay().code()]);

    let escape = &found["escape"];
    let line = escape["line"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let lines: Vec<_> = line.chain(["judge"]).collect();
    let states = drive(&["--code", escape["code"].as_str().unwrap()], &lines);
    assert_eq!(
        (&states[0]["rank"], &states.last().unwrap()["verdict"]),
        (&json!(3), &json!("lived"))
    );
}

#[test]
fn replay_checks_codes_of_either_rules_and_says_what_is_wrong_with_a_bad_one() {
    let run = lost_run(Class::Witch, 1);
    let first = stonestairs_core::dungeon::Run::new(Mode::Classic, FirstClass::Knight, 7.into());
    let (code, old) = (run.replay().code(), first.replay().code());
    let newer = code.replacen("SS2", "SS9", 1);
    let input = [&code, &old, &code[..code.len() - 5], &newer, "hello"].join("\n");
    let answers = once(&["replay"], &input).unwrap();
    assert_eq!([&answers[0]["rules"], &answers[0]["rank"], &answers[1]["rules"]], [2, 1, 1]);
    assert_eq!(
        (&answers[0]["score"], &answers[0]["history"]),
        (&json!(run.state().score()), &json!(run.history()))
    );
    for (answer, complaint) in answers[2..].iter().zip(["damaged", "newer", "not a replay"]) {
        assert!(answer["error"].as_str().unwrap().contains(complaint), "{answer}");
    }
    assert!(once(&["drive", "--code", &old], "").unwrap_err().contains("second rules"));
}

#[test]
fn what_only_the_second_rules_have_is_refused_under_the_first() {
    for flags in [["--hero", "sapper"], ["--rank", "1"]] {
        let error = once(&[&["drive", "--seed", "1"], &flags[..]].concat(), "").unwrap_err();
        assert!(error.contains("add `--rules 2`"), "{error}");
    }
    let error = once(&["drive", "--seed", "1", "--rules", "2", "--rank", "11"], "").unwrap_err();
    assert!(error.contains("from 0 to 10"), "{error}");
}

#[test]
fn a_day_s_run_comes_with_a_win_that_scores_its_par() {
    let daily = once(&["daily", "2027-01-15"], "").unwrap().remove(0);
    let end = once(&["replay"], daily["replay"].as_str().unwrap()).unwrap().remove(0);
    assert_eq!(
        [&end["status"], &end["score"], &end["seed"]],
        [&json!("won"), &daily["par"], &daily["seed"]]
    );
}
