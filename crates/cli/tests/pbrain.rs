//! `pbrain-stonestairs` as a manager meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

/// Sends `script` with CRLF, after a node budget that keeps the tests quick.
fn start(script: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-stonestairs"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    send(&mut child, &format!("INFO max_node 2000;{script}"));
    child
}

fn send(child: &mut Child, script: &str) {
    let script = format!("{script};").replace(';', "\r\n");
    child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
}

fn output(script: &str) -> Vec<String> {
    let output = start(script).wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn is_progress(line: &str) -> bool {
    line.starts_with("MESSAGE depth ")
}

fn replies(script: &str) -> Vec<String> {
    output(script).into_iter().filter(|line| !is_progress(line)).collect()
}

/// A position with nothing forced, on which a search would go on for as long as it is let.
const QUIET: &str = "BOARD;7,7,2;8,8,1;3,9,2;DONE";
/// No limit that a search could reach.
const ENDLESS: &str = "INFO max_node 0;INFO timeout_turn 86400000";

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
fn each_time_limit_ends_a_search_that_nothing_else_would() {
    for limit in
        ["timeout_turn 0", "timeout_turn 60", "time_left -5", "time_left 500", "timeout_match 500"]
    {
        let script = format!("{ENDLESS};INFO {limit};START 15;INFO {limit};{QUIET}");
        assert_eq!(kinds(&script), "OK MOVE", "{limit}");
    }
    let script = format!("INFO max_memory 1;START 15;{QUIET};START 15;{ENDLESS};BEGIN");
    assert_eq!(kinds(&script), "OK MOVE OK MOVE", "an empty board takes no thought");
}

#[test]
fn it_reports_each_depth_up_to_the_limit() {
    let lines = output(&format!("{ENDLESS};INFO max_depth 4;START 15;{QUIET}"));
    let words: Vec<Vec<_>> = lines[1..5].iter().map(|line| line.split(' ').collect()).collect();
    assert_eq!(words.iter().map(|line| line[2]).collect::<Vec<_>>(), ["1", "2", "3", "4"]);
    assert!(words[3][4].parse::<i32>().is_ok() && words[3][9] == "pv");
    assert_eq!(lines[5..], [words[3][10]], "the move is the first of the last line");
}

#[test]
fn yxstop_gets_a_move_and_end_gets_none() {
    for (command, answers) in [("yxstop;END", 1), ("END", 0)] {
        let mut child = start(&format!("{ENDLESS};START 15;{QUIET}"));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| is_progress(&line)));
        // Sooner than this, an END would be taken for the end of a script.
        std::thread::sleep(std::time::Duration::from_millis(100));
        let mut commands = command.split(';');
        send(&mut child, commands.next().unwrap());
        let mut replies = lines.filter(|line| !is_progress(line));
        assert_eq!(replies.next().iter().filter(|line| line.contains(',')).count(), answers);
        commands.for_each(|command| send(&mut child, command));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn yixin_board_sets_up_renju_and_is_told_the_fouls() {
    let stones = "5,7,2;0,0,1;6,7,2;0,2,1;7,8,2;0,4,1;7,9,2";
    let script = format!(
        "INFO rule 2;INFO hash_size 1024;yxhashclear;start 15 15;yxboard;{stones};done;yxshowforbid;\
         start 15 15;board;{stones};done;INFO rule 0;yxshowforbid;start 15 16"
    );
    let answers = replies(&script);
    assert_eq!(answers[..3], ["OK", "FORBID 0707.", "OK"]);
    assert!(
        answers[3].contains(',') && answers[4] == "FORBID ." && answers[5].starts_with("ERROR")
    );
    assert_eq!(kinds("INFO rule 2;START 15;BEGIN"), "OK ERROR", "in Gomocup, 2 is not renju");
}

#[test]
fn yixin_board_s_swap2_has_its_three_steps() {
    let answers = replies(
        "start 15 15;yxswap2step1;yxboard;7,7,2;0,0,1;8,8,2;done;yxswap2step2;yxswap2step3;\
         yxboard;0,0,2;7,7,1;14,14,2;8,8,1;0,14,2;done;yxswap2step3",
    );
    assert!((1..=3).all(|step| answers[step].starts_with(&format!("MESSAGE SWAP2 MOVE{step} "))));
    assert_eq!(answers[4], "MESSAGE SWAP2 SWAP1 YES");
    assert!(answers[5].starts_with("ERROR"));
    assert_eq!(answers[6], "MESSAGE SWAP2 SWAP2 NO");
}

#[test]
fn soosorv_opens_swaps_offers_and_picks() {
    let step = |script: &str| -> Vec<String> {
        let answers = replies(&format!("INFO rule 2;start 15 15;yxsoosorvstep{script}"));
        answers[1..].iter().map(|line| line.replace("MESSAGE SOOSORV ", "")).collect()
    };
    let opening = step("1");
    assert_eq!((opening.len(), &*opening[0]), (3, "MOVE1 7 7"));
    assert_eq!(step("2;7,7;0,0;8,8;done"), ["SWAP1 YES"]);
    assert_eq!(step("2;0,0;7,7;14,14;done"), ["SWAP1 NO"]);
    let fourth = step("3;7,7;7,8;8,8;done").remove(0);
    assert!((1..=8).contains(&fourth.split(' ').nth(3).unwrap().parse::<u8>().unwrap()));
    assert_eq!(step("4 1;7,7;0,0;8,8;14,0;done"), ["SWAP2 NO"]);
    assert_eq!(step("4 8;0,0;7,7;14,14;8,8;done"), ["SWAP2 YES"]);
    // These stones all stand on the line x = 7, so an offer and its mirror image are one.
    let offers = step("5 8;7,7;7,8;7,6;7,9;done");
    assert_eq!((offers.len(), &*offers[0], &*offers[9]), (10, "MOVE5 REFRESH", "MOVE5 DONE"));
    let mirrored = |offer: &String| {
        let numbers: Vec<i8> = offer.split(' ').skip(1).map(|it| it.parse().unwrap()).collect();
        ((numbers[0] - 7).abs(), numbers[1])
    };
    assert_eq!(
        offers[1..9].iter().map(mirrored).collect::<std::collections::BTreeSet<_>>().len(),
        8
    );
    assert_eq!(step("6;7,7;7,8;8,8;6,6;8,7;0,14;9,7;done"), ["MOVE5C 0 14"]);
    assert!(step("5 9;7,7;7,8;7,6;7,9;done")[0].starts_with("ERROR"));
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
