//! Coverage-guided fuzzing of the record readers.
//!
//! Every parser is reached through one entry, as in the product. With `FORMAT` set to a seed's name,
//! only inputs that are taken for that seed's format are kept, so a run stays with one parser.

#![no_main]

#[path = "../../crates/core/tests/gomoku/invariants.rs"]
mod invariants;

use std::sync::LazyLock;

use libfuzzer_sys::{Corpus, fuzz_target};
use stonestairs_core::gomoku::record::{Document, Format};

static WANTED: LazyLock<Option<Format>> = LazyLock::new(|| {
    let seeds = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/core/tests/gomoku/seeds");
    let seed = std::fs::read(format!("{seeds}/{}", std::env::var("FORMAT").ok()?));
    format_of(&seed.expect("FORMAT names a seed"))
});

fn format_of(bytes: &[u8]) -> Option<Format> {
    Document::from_bytes(bytes).ok().map(|document| document.format())
}

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if WANTED.is_some() && format_of(bytes) != *WANTED {
        return Corpus::Reject;
    }
    invariants::check(bytes);
    Corpus::Keep
});
