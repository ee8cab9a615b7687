//! Mutates records at random. Whatever opens must come back unchanged from each format.
//!
//! `FUZZ_SECONDS=600` turns the few thousand seeded inputs into a long run from another seed.

use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::record::{Assume, Document, Format};

use crate::support::open;

const PIECES: &str = "(~)~;~[~]~\\~\n~\r~ ~,~.~:~#~'~\"~-1~0~15~20~255~99999999999999999999~x~tt~\
    aa:oo~AB~AE~PL[W]~SZ[20]~RU[4]~RE[W+R]~C[~CA[big5]~;B[]~;W[gg]~g7~1-0~黑~①~［~】~＼~（；~\u{feff}~\
    \u{2028}~\u{85}~\u{200b}~\0~Piskvorky 19x19~1,Renju~19x19~pass~//~(;GM[4]~Rule:~size~路";

fn mutate(bytes: &mut Vec<u8>, pieces: &[&str], random: &mut ChaCha8Rng) {
    let start = random.random_range(0..=bytes.len());
    let end = (start + random.random_range(0..12)).min(bytes.len());
    let replacement = match random.random_range(0..12) {
        0 => vec![random.random()],
        1 | 2 => Vec::new(),
        3 | 4 => bytes[start..end].repeat(2),
        5 | 6 => bytes[start..end]
            .iter()
            .map(|byte| byte ^ u8::from(byte.is_ascii_alphanumeric()))
            .collect(),
        7 => bytes[random.random_range(0..=start)..end].to_vec(),
        _ => [pieces.choose(random).unwrap().as_bytes(), &bytes[start..end]].concat(),
    };
    bytes.splice(start..end, replacement);
}

/// How many games opened.
fn check(bytes: &[u8]) -> usize {
    let Ok(document) = Document::from_bytes(bytes) else { return 0 };
    let shown = String::from_utf8_lossy(bytes);
    let mut opened = 0;
    for index in 0..document.games() {
        let record = match document.record(index, Assume::default()) {
            Ok((record, _)) => record,
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 300 && !message.contains(char::is_control), "{shown:?}");
                continue;
            }
        };
        opened += 1;
        let again = |format| Some(open(record.write(format).ok()?.0).expect(&shown).0);
        assert_eq!(again(Format::Sgf).as_ref(), Some(&record), "{shown:?}");
        if let Some(psq) = again(Format::Psq) {
            assert_eq!(psq.game.board(), record.game.board(), "{shown:?}");
            assert_eq!((&psq.black, &psq.white), (&record.black, &record.white), "{shown:?}");
        }
    }
    opened
}

fn fuzz(samples: &[&str]) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let deadline = Instant::now() + Duration::from_secs(seconds);
    let mut random = ChaCha8Rng::seed_from_u64(seconds);
    let pieces: Vec<_> = PIECES.split('~').collect();
    let (mut inputs, mut opened) = (0_u64, 0);
    while inputs < 4000 || Instant::now() < deadline {
        let mut bytes = samples.choose(&mut random).unwrap().as_bytes().to_vec();
        for _ in 0..1 << random.random_range(0..4) {
            mutate(&mut bytes, &pieces, &mut random);
        }
        opened += check(&bytes);
        inputs += 1;
    }
    println!("{inputs} inputs, {opened} games opened");
    assert!(opened > 200, "the mutations no longer reach past the first error");
}

#[test]
fn move_lists() {
    fuzz(&[
        "h8i9j10k11g7",
        "Final 20x20: a note\n1.h82.i9 3. t20\n# so\n1-0",
        "对局\n①黑Ｈ８，（2）白i9",
    ]);
}

#[test]
fn psq() {
    fuzz(&[
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,12\r\n15,1,3\r\nann.zip\r\n'7,7\r\n-1\r\n1,Renju\r\n",
        "Title\nPiskvorky 20x20\n20,20\n1,1\n-1\nPiskvorky 15x15\n2,3,4\n甲\n乙",
    ]);
}

#[test]
fn sgf() {
    fuzz(&[
        "(;GM[4]SZ[15]RU[Renju]PB[甲\\]]PW[Bo]AB[gh][ih][hg:hg]AW[aa];W[oo]C[a\\\nb](;B[hi];W[ab];B[hh])(;B[bb]))",
        "Title\n(;B[jj];W[kk]C[x];B[])\n(;GN[二]DT[2026]RE[B+R]AB[aa:ad];B[ae])",
    ]);
}
