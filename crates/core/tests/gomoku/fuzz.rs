//! Splices pieces into a record of each format. Whatever opens must keep the invariants.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::invariants::check;
use crate::support::seeded;

const CASES: u32 = 500;
const PIECES: &str = "(~)~;~[~]~\\~\n~\r~ ~,~.~:~#~'~\"~-1~0~15~20~255~99999999999999999999~x~tt~\
    aa:oo~AB~AE~PL[W]~SZ[20]~RU[4]~RE[W+R]~C[~CA[big5]~;B[]~;W[gg]~g7~1-0~黑~①~［~】~＼~（；~\u{feff}~\
    \u{2028}~\u{85}~\u{200b}~\0~Piskvorky 19x19~1,Renju~19x19~pass~//~(;GM[4]~Rule:~size~路~<~>~&~\
    LB[aa:x]~5A[ie]~00~=~}~";

/// The coverage-guided runs start from the same seeds.
fn mutate(seed: &str) {
    let path = format!("{}/tests/gomoku/seeds/{seed}", env!("CARGO_MANIFEST_DIR"));
    let sample = std::fs::read(path).unwrap();
    assert!(check(&sample) > 0, "{seed} does not open as it is");
    let pieces: Vec<_> = PIECES.split('~').map(|piece| piece.as_bytes().to_vec()).collect();
    let piece = prop_oneof![3 => select(pieces), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let splices = prop::collection::vec((any::<Index>(), 0..4_usize, piece), 1..4);
    let opened = std::cell::Cell::new(0);
    let outcome = TestRunner::new(seeded(CASES)).run(&splices, |splices| {
        let mut bytes = sample.clone();
        for (at, removed, piece) in splices {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), piece);
        }
        opened.set(opened.get() + check(&bytes));
        Ok(())
    });
    outcome.unwrap();
    assert!(opened.get() > 0, "no change to {seed} reaches past the first error");
}

macro_rules! formats {
    ($($format:ident)*) => {$(
        #[test]
        fn $format() {
            mutate(stringify!($format));
        }
    )*};
}

formats!(bdt ccgc link moves playok pos psq rec renjunet renlib sav sgf);
