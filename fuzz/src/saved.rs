//! Coverage-guided fuzzing of the lines of a stored tree.

#![no_main]

#[allow(dead_code, reason = "the rest serves the other target")]
#[path = "../../crates/core/tests/gomoku/invariants.rs"]
mod invariants;

use libfuzzer_sys::fuzz_target;
use stonestairs_core::gomoku::Game;
use stonestairs_core::gomoku::record::{Node, Tree};

fuzz_target!(|lines: &str| {
    let mut saved = serde_json::to_value(Tree::new(&Game::default())).expect("a tree is stored");
    (saved["lines"], saved["texts"]) = (lines.into(), ["a", "", "b\nc"].as_slice().into());
    let Ok(tree) = serde_json::from_value::<Tree>(saved) else { return };
    invariants::assert_stored_whole(&tree);
    let end = tree.main_line(Node::ROOT).last().unwrap_or(Node::ROOT);
    let line: Vec<_> = tree.main_line(Node::ROOT).map(|node| tree.point(node)).collect();
    assert_eq!(tree.find(&line)[0].node(), end);
});
