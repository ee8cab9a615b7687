//! The dungeon from outside: golden replays, saves, replay codes and typed text.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use stonestairs_core::dungeon::*;

#[derive(Deserialize)]
struct Golden {
    name: String,
    mode: Mode,
    version: u8,
    hero: Class,
    seed: Seed,
    actions: Vec<Action>,
    status: Status,
    score: i32,
    hash: String,
    code: String,
}

fn goldens() -> Vec<Golden> {
    serde_json::from_str(include_str!("dungeon_replays.json")).unwrap()
}

fn golden(name: &str) -> Golden {
    goldens().into_iter().find(|golden| golden.name == name).unwrap()
}

impl Golden {
    /// The run at its start, and after each action.
    fn moments(&self) -> Vec<Run> {
        let mut run =
            Run::under(Rules::find(self.mode, self.version).unwrap(), self.hero, self.seed);
        let mut moments = vec![run.clone()];
        for &action in &self.actions {
            run.act(action).unwrap();
            moments.push(run.clone());
        }
        moments
    }
}

fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

#[test]
fn golden_replays_end_as_pinned() {
    assert!(goldens().len() >= 6);
    for golden in goldens() {
        let run = golden.moments().pop().unwrap();
        let end = (run.status(), run.scene().score, run.hash(), run.replay().code());
        assert_eq!(end, (golden.status, golden.score, golden.hash, golden.code), "{}", golden.name);
        assert_eq!(end.3.parse::<Replay>().unwrap().verify(), Ok(run));
    }
}

#[test]
fn a_run_restored_at_any_turn_goes_on_identically() {
    let mut phases = Vec::new();
    for golden in goldens() {
        for (pair, &action) in golden.moments().windows(2).zip(&golden.actions) {
            let mut restored: Run = serde_json::from_value(json!(pair[0])).unwrap();
            assert_eq!(restored, pair[0]);
            phases.push(restored.scene().phase);
            restored.act(action).unwrap();
            assert_eq!(restored, pair[1]);
        }
    }
    assert!(Phase::ALL.iter().all(|phase| phases.contains(phase)));
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(values) => values.iter_mut().for_each(|value| leaves(value, found)),
        Value::Object(fields) => fields.values_mut().for_each(|value| leaves(value, found)),
        leaf => found.push(leaf),
    }
}

#[test]
fn an_edited_save_is_refused_or_plays_on_without_a_panic() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let moments: Vec<Run> = goldens().iter().flat_map(Golden::moments).collect();
    let odd = json!([
        0,
        1,
        2,
        9,
        10,
        11,
        255,
        -1,
        100_000,
        i32::MAX,
        u32::MAX,
        null,
        true,
        "0",
        "ffff",
        "1ffffffffffffffffffffffffffffff",
        "won",
        "dead",
        "classic",
        "demon_king",
        "summon",
        "charge",
        "breathe",
        "strike",
        "chest",
        "bones",
        "heal"
    ]);
    let (odd, mut loaded) = (odd.as_array().unwrap(), 0);
    for _ in 0..3000 {
        let mut save = json!(moments[below(&mut random, moments.len())]);
        let mut found = Vec::new();
        leaves(&mut save, &mut found);
        let leaf = found.swap_remove(below(&mut random, found.len()));
        let alike: Vec<_> = odd.iter().filter(|odd| odd.is_string() == leaf.is_string()).collect();
        *leaf = alike[below(&mut random, alike.len())].clone();
        let Ok(mut run) = serde_json::from_value::<Run>(save) else { continue };
        loaded += 1;
        for _ in 0..12 {
            let (actions, status) = (run.actions(), run.scene().status);
            assert_eq!(actions.is_empty(), status != Status::Playing);
            let Some(&action) = actions.get(below(&mut random, actions.len().max(1))) else {
                break;
            };
            run.act(run.explore().unwrap_or(action)).unwrap();
        }
    }
    assert!((300..2700).contains(&loaded), "{loaded} loaded");
}

#[test]
fn a_save_that_breaks_an_invariant_is_an_error() {
    let save = json!(Run::new(Mode::Adventure, Class::Knight, 1.into()));
    let edits = [
        ("/state/hero/hp", json!(0)),
        ("/state/hero/xp_to_next", json!(0)),
        ("/state/hero/at/x", json!(11)),
        ("/state/monsters/0/at", save["state"]["hero"]["at"].clone()),
        ("/state/floor", json!(11)),
        ("/state/ground/stairs", json!("0")),
        ("/state/rules/1", json!(200)),
        ("/history", json!("fw")),
    ];
    for (pointer, value) in edits {
        let mut edited = save.clone();
        *edited.pointer_mut(pointer).unwrap() = value;
        assert!(serde_json::from_value::<Run>(edited).is_err(), "{pointer}");
    }
}

#[test]
fn a_code_reads_however_it_was_pasted() {
    let code = golden("adventure-won").code;
    let lines: Vec<_> =
        code.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    let wide: String = code.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
    let pastes = [
        format!("\u{feff}  {code}\r\n"),
        lines.join("\r\n"),
        format!("BOSS 10-0 down! 我的回放：“{code}”。"),
        format!("try {code} and beat my score"),
        wide,
    ];
    for paste in pastes {
        assert_eq!(
            paste.parse::<Replay>().map(|replay| replay.code()).as_ref(),
            Ok(&code),
            "{paste}"
        );
    }
}

/// A code with its body changed and its checksum made good.
fn forge(code: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = BASE64.decode(&code[4..]).unwrap();
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("SS1-{}", BASE64.encode(bytes))
}

fn play(code: &str) -> Result<Run, ReplayError> {
    code.parse::<Replay>()?.verify()
}

#[test]
fn a_bad_code_says_what_is_wrong() {
    let code = golden("adventure-lost").code;
    let cases = [
        (String::new(), ReplayError::NotACode),
        ("hello".into(), ReplayError::NotACode),
        ("A".repeat(Replay::LONGEST + 1), ReplayError::TooLong),
        (code.replace("SS1-", "SS2-"), ReplayError::Newer),
        (forge(&code, |body| body[1] = 200), ReplayError::Newer),
        (forge(&code, |body| body[6] ^= 1), ReplayError::Mismatch),
    ];
    for (text, error) in cases {
        assert_eq!(play(&text), Err(error));
    }
    // The last character may hold only padding bits.
    for end in 4..code.len() - 1 {
        assert_eq!(play(&code[..end]), Err(ReplayError::Damaged), "cut at {end}");
        let other = if &code[end..=end] == "A" { "B" } else { "A" };
        assert_eq!(
            play(&[&code[..end], other, &code[end + 1..]].concat()),
            Err(ReplayError::Damaged)
        );
    }
}

#[test]
fn the_code_reader_survives_fuzzing() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let codes = [golden("classic-lost").code, golden("adventure-lost").code];
    let pieces = ["SS", "1", "-", "_", "9", "A", " ", "é", "！", "99999999999", "SS1-"];
    for round in 0..10_000 {
        let code = &codes[round % 2];
        let forged = forge(code, |body| {
            let at = below(&mut random, body.len());
            match below(&mut random, 4) {
                0 => body.truncate(at),
                1 => body.insert(at, 0xff),
                _ => body[at] = random.next_u32() as u8,
            }
        });
        let soup: String =
            (0..round % 12).map(|_| pieces[below(&mut random, pieces.len())]).collect();
        assert!(play(&soup).is_err());
        // A forgery that still verifies must be an honest route to the same end.
        if let Ok(run) = play(&forged) {
            assert_eq!(run.hash(), play(code).unwrap().hash());
        }
    }
}

#[test]
fn typed_seeds_read_sensibly() {
    let seed = |text: &str| text.parse::<Seed>();
    for blank in ["", "  ", "\u{3000}\t\r\n", "\u{feff}"] {
        assert_eq!(seed(blank), Err(SeedError::Blank));
    }
    assert_eq!(seed(&"龙".repeat(Seed::LONGEST + 1)), Err(SeedError::TooLong));
    assert_eq!(seed(&"9".repeat(1_000_000)), Err(SeedError::TooLong));
    for text in ["12345", "１２３４５", " 12 345\n", "012345"] {
        assert_eq!(seed(text), Ok(12345.into()));
    }
    assert_eq!(seed(&u64::MAX.to_string()), Ok(u64::MAX.into()));
    assert_eq!(seed("Ｈｅｌｌｏ"), seed("hello"));
    assert_ne!(seed("地牢"), seed("魔王"));
    for text in ["-1", "18446744073709551616", &"龙".repeat(Seed::LONGEST)] {
        assert!(seed(text).unwrap().number() < 1_000_000_000);
    }
}

#[test]
fn golden_word_seed() {
    // FNV-1a of "hello" is 0xa430d84680aabd0b.
    assert_eq!("hello".parse(), Ok(Seed::from(0xa430_d846_80aa_bd0b % 1_000_000_000)));
}

#[test]
fn text_that_is_no_action_is_refused() {
    for text in ["", "jump", "dash", "heal up", "buy 0", "buy 999", "up up"] {
        assert_eq!(text.parse::<Action>(), Err(ActionError::Unknown), "{text}");
    }
    assert_eq!("ＵＰ".parse(), Ok(Action::Move(Direction::Up)));
}
