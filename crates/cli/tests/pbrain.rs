//! `pbrain-stonestairs` as a manager meets it.

use std::io::Write;
use std::process::{Command, Stdio};

/// The replies to `script`, sent with CRLF after a node budget that keeps the tests quick.
fn replies(script: &str) -> Vec<String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-stonestairs"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let script = format!("INFO max_node 2000;{script};").replace(';', "\r\n");
    child.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The first word of each reply, with a move as `MOVE`.
fn kinds(script: &str) -> String {
    let kind = |reply: String| match reply.split(' ').next().unwrap() {
        word if word.split(',').all(|number| number.parse::<u8>().is_ok()) => "MOVE".to_owned(),
        word => word.to_owned(),
    };
    replies(script).into_iter().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_plays_restarts_and_takes_back() {
    assert_eq!(
        replies("START 20;BEGIN;TAKEBACK 10,10;BEGIN;RESTART;start 15;;begin;END;ABOUT"),
        ["OK", "10,10", "OK", "10,10", "OK", "OK", "7,7"]
    );
    assert_eq!(
        kinds("RECTSTART 17,17;TURN 16,16;TURN 0,0;RESTART;TURN 0,0"),
        "OK MOVE MOVE OK MOVE"
    );
    assert!(replies("ABOUT")[0].starts_with("name=\"Stones & Stairs\", version="));
}

#[test]
fn bad_lines_get_an_error_and_change_nothing() {
    assert_eq!(
        kinds("BEGIN;RESTART;BOARD;1,1,1;DONE;START 9;START;RECTSTART 15,16;HELLO;DONE"),
        "ERROR ERROR ERROR ERROR ERROR ERROR UNKNOWN UNKNOWN"
    );
    let long = "x".repeat(20_000);
    let bad = [
        "TURN 15,0",
        "TURN -1,2",
        "TURN 3",
        "TAKEBACK 1,1",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "SWAP2BOARD;1,1;DONE",
        &long,
    ];
    let script = format!(
        "START 15;INFO colour blue;INFO timeout_turn soon;{};BEGIN;TURN 7,7;BEGIN",
        bad.join(";")
    );
    assert_eq!(kinds(&script), format!("OK {}MOVE ERROR ERROR", "ERROR ".repeat(bad.len())));
    assert_eq!(kinds("START 15;INFO rule 8;BEGIN;INFO rule 0;BEGIN"), "OK ERROR MOVE");
}

#[test]
fn a_board_may_come_in_any_order_and_the_rule_counts() {
    // The brain can make six at 3,0, and the opponent threatens five at 4,9.
    let board = "BOARD;0,9,2;1,9,2;2,9,2;3,9,2;9,9,2;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;DONE";
    assert_eq!(replies(&format!("START 15;{board};INFO rule 1;{board}")), ["OK", "3,0", "4,9"]);
    assert_eq!(kinds(&format!("START 15;{board};TURN 4,9")), "OK MOVE ERROR");
}

#[test]
fn it_answers_with_no_time_and_little_memory() {
    for limit in ["timeout_turn 0", "time_left -5", "timeout_match 1", "max_memory 1"] {
        let script = format!(
            "INFO max_node 0;INFO timeout_turn 30;INFO {limit};START 15;INFO {limit};BOARD;0,9,2;1,9,2;2,9,2;3,9,2;DONE"
        );
        assert_eq!(replies(&script), ["OK", "4,9"]);
    }
}

#[test]
fn swap2_has_its_three_cases() {
    let answers = replies(
        "START 15;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;8,8;DONE;SWAP2BOARD;0,0;7,7;14,14;8,8;0,14;DONE",
    );
    assert_eq!(answers[1].split(' ').count(), 3);
    assert_eq!(answers[2], "SWAP");
    assert!(answers[3].contains(',') && !answers[3].contains(' '));
}
