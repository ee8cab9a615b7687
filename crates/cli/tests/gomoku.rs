//! `stonestairs gomoku judge` and `convert`, run as a script would run them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn gomoku(arguments: &str, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_stonestairs"))
        .arg("gomoku")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn judge_answers_every_line_and_outlives_bad_ones() {
    let verdict = |status, forbidden: &[&str]| json!({"status": status, "forbidden": forbidden});
    let error = |message| json!({"error": message});
    let exchanges = [
        ("", verdict("playing", &[])),
        ("H8I9\r", verdict("playing", &[])),
        ("h8 h8", error("move 2: h8 is taken")),
        ("h8 p1", error("move 2: p1 is off the board")),
        ("hello", error("move 1: \"hello\" is not a point on the board")),
        ("g8 a1 i8 a3 h7 a5 h9", verdict("playing", &["h8"])),
        ("g8 a1 i8 a3 h7 a5 h9 a7 h8", verdict("white_wins", &[])),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5", verdict("black_wins", &[])),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", error("move 10: the game is over")),
        (
            r#"{"black": ["g8","i8","h7","h9"], "white": [], "side": "black"}"#,
            verdict("playing", &["h8"]),
        ),
        (r#"{"black": ["h8"], "white": ["h8"]}"#, error("h8 is taken")),
    ];
    let input: String = exchanges.iter().map(|(line, _)| format!("{line}\n")).collect();
    let (status, output, _) = gomoku("judge --rule renju", input.as_bytes());
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, answers), (Some(0), exchanges.map(|(_, answer)| answer).to_vec()));
}

#[test]
fn convert_prints_the_record_and_keeps_notes_apart() {
    let two_games = b"(;SZ[15];B[aa](;W[ig])(;W[bb]))(;SZ[15];B[oo])";
    let (status, output, notes) = gomoku("convert - --to moves", two_games);
    assert_eq!((status, &*output), (Some(0), "a15 i9\n"));
    assert!(notes.contains("2 games") && notes.contains("main line"), "{notes}");
    assert_eq!(gomoku("convert - --to moves --game 2", two_games).1, "o1\n");
    let psq = "Piskvorky 20x20, 11:11, 0\n1,20,0\n-1\nRenju\n";
    assert_eq!(gomoku("convert - --to psq --size 20 --rule renju", b"a1").1, psq);
}

#[test]
fn convert_fails_with_a_message_and_no_output() {
    for (file, input, message) in [
        ("-", "", "empty"),
        ("-", "h8 h8", "move 2: h8 is taken"),
        ("missing.sgf", "", "missing.sgf"),
    ] {
        let (status, output, error) = gomoku(&format!("convert {file} --to sgf"), input.as_bytes());
        assert_eq!((status, &*output), (Some(1), ""));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn review_names_each_finding_by_its_move_and_outlives_a_bad_line() {
    let start = r#"{"black": ["h8"], "white": ["a1", "a2", "a3", "a4", "a5"]}"#;
    let input = format!("h8 h8\n{start}\nh8 a1 i8 a2 j8 a3 k8 a4 c12 a5\n");
    let (status, output, _) = gomoku("review --rule standard", input.as_bytes());
    let answers: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, &answers[0]), (Some(0), &json!({"error": "move 2: h8 is taken"})));
    assert_eq!(answers[1]["findings"], json!([]));
    let findings = answers[2]["findings"].as_array().unwrap();
    let losing = findings.iter().find(|finding| finding["kind"] == "losing_move").unwrap();
    assert_eq!((&losing["move"], &losing["played"]), (&json!(9), &json!("c12")));
    assert!(losing["better"] == "g8" || losing["better"] == "l8");
}

#[test]
fn convert_keeps_the_whole_tree_through_sgf_and_renlib() {
    let tree = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]\n;B[hh]C[Go]LB[ig:a](;W[ig];B[])(;W[hg]))\n";
    assert_eq!(gomoku("convert - --to sgf", tree.as_bytes()), (Some(0), tree.into(), "".into()));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.sgf");
    std::fs::write(&file, tree).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_stonestairs"));
    let library = command.args(["gomoku", "convert", "--to", "lib"]).arg(file).output().unwrap();
    assert!(library.stdout.starts_with(b"\xFFRenLib"));
    assert_eq!(gomoku("convert - --to sgf", &library.stdout).1, tree);
    let link = gomoku("convert - --to link", &library.stdout).1;
    assert_eq!(link, "https://www.gomocalc.com/#/h8i9\n");
}

#[test]
fn convert_makes_no_game_of_a_first_line_that_breaks_the_rules() {
    let tree = b"(;SZ[15]RU[Renju]AB[aa:ad];B[ae](;W[hh])(;W[ii]))";
    assert_eq!(gomoku("convert - --to sgf", tree).0, Some(0));
    assert!(gomoku("convert - --to moves", tree).2.contains("move 2: the game is over"));
}

#[test]
fn a_file_s_name_cannot_steer_the_terminal() {
    for arguments in ["convert a\u{1b}[2J\u{202e}b --to sgf", "convert a --to b\u{7}\u{202e}c"] {
        let (status, _, error) = gomoku(arguments, b"");
        assert!(status != Some(0) && !error.contains(['\u{1b}', '\u{7}', '\u{202e}']), "{error:?}");
    }
}
