//! Kills a process that is playing, at a chosen moment of a save, and looks at what it leaves.
//!
//! Play is a function of the folder and a seed. So the test can play the same steps on a copy of
//! the folder, and know each state that the killed process went through, field for field.

use std::cell::Cell;
use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Stdio;

use super::*;
use crate::Event;
use crate::view::Tab;

const FOLDER: &str = "STONESTAIRS_VICTIM_FOLDER";
const SEED: &str = "STONESTAIRS_VICTIM_SEED";
/// What the victim prints once it has opened the folder, and again after each step.
const TICK: u8 = 0;
/// What it prints once it waits to be killed.
const READY: u8 = 1;

thread_local! {
    /// In a victim, how many more crash points it passes.
    static POINTS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

pub(in crate::store) fn pass_crash_point() {
    match POINTS_LEFT.get() {
        Some(0) => {
            io::stderr().write_all(&[READY]).unwrap();
            // This returns only if the test that started the victim has gone.
            let _ = io::stdin().read(&mut [0]);
            std::process::abort();
        }
        left => POINTS_LEFT.set(left.map(|left| left - 1)),
    }
}

/// Any document, as it stands on the disk.
#[derive(Serialize, Deserialize)]
struct Anything(Value);

impl Document for Anything {
    const VERSION: u32 = u32::MAX;
}

/// The games take turns, so that both are played however far each victim gets.
fn begin(folder: &Path, seed: u64) -> Player {
    let mut player = open_app(folder, seed);
    player.send(Event::Launch(Tab::ALL[seed as usize % 2])).unwrap();
    player
}

/// Runs one job, such as a save with its acknowledgement, or else makes one move.
fn step(player: &mut Player, dice: &mut Dice) {
    if player.step() {
        return;
    }
    let again = ["dungeon-again", "gomoku-again"].into_iter().find(|id| offers(player, id));
    let event = if let Some(id) = again {
        Event::Press(id.into())
    } else if player.view().sheet.is_some() {
        dice.press(player)
    } else if dice.below(20) == 0 || player.view().screen.board.is_none() {
        Event::Launch(dice.pick(&[Tab::Dungeon, Tab::Gomoku]))
    } else {
        dice.gesture(player)
    };
    // A step into a wall or onto a stone is refused, as it is for a player.
    let _ = player.send(event);
}

fn play_until_killed(folder: &Path, seed: u64) {
    let (mut player, mut dice) = (begin(folder, seed), Dice::new(seed));
    assert!(!is_warned(&player), "{:?}", player.view().sheet);
    POINTS_LEFT.set(Some(Dice::new(!seed).below(60)));
    // This fails, and so ends the process, if the test that started it has gone.
    while io::stderr().write_all(&[TICK]).is_ok() {
        step(&mut player, &mut dice);
    }
}

/// Gives the number of steps that the victim finished.
fn kill(folder: &Path, seed: u64) -> usize {
    let mut victim = this_test()
        .env(FOLDER, folder)
        .env(SEED, seed.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut printed = Vec::new();
    BufReader::new(victim.stderr.take().unwrap()).read_until(READY, &mut printed).unwrap();
    let second_process = Store::open(Some(folder)).take_troubles();
    victim.kill().unwrap();
    victim.wait().unwrap();
    printed.pop_if(|&mut byte| byte == READY);
    assert!(printed.iter().all(|&byte| byte == TICK), "{}", String::from_utf8_lossy(&printed));
    assert_eq!(second_process, [SaveProblem::InUse]);
    printed.len() - 1
}

/// What the reader makes of every document in a folder. It must have nothing to complain of.
fn loaded(path: &Path) -> BTreeMap<String, Value> {
    let folder = Folder::new(path);
    let load = |file: &PathBuf| {
        let name = file.file_stem()?.to_str()?;
        let reading = folder.read::<Anything>(name);
        assert!(reading.trouble.is_none() && reading.may_write, "{name} is damaged");
        Some((name.to_owned(), reading.value?.0))
    };
    files(path).keys().filter_map(load).collect()
}

#[test]
fn a_killed_game_reopens_at_its_last_acknowledged_save_or_the_next() {
    if let (Some(folder), Ok(seed)) = (env::var_os(FOLDER), env::var(SEED)) {
        return play_until_killed(Path::new(&folder), seed.parse().unwrap());
    }
    let folder = tempdir().unwrap();
    let kills = rounds("STONESTAIRS_KILLS", 40);
    let mut in_mid_write = 0;
    for seed in 0..kills {
        let (before, twin_folder) = (files(folder.path()), copy_of(folder.path()));
        let finished = kill(folder.path(), seed);

        let (mut twin, mut twin_dice) = (begin(twin_folder.path(), seed), Dice::new(seed));
        (0..finished).for_each(|_| step(&mut twin, &mut twin_dice));
        let acknowledged = loaded(twin_folder.path());
        step(&mut twin, &mut twin_dice);
        let next = loaded(twin_folder.path());

        let left = loaded(folder.path());
        for name in next.keys().chain(left.keys()) {
            let allowed = [acknowledged.get(name), next.get(name)];
            assert!(allowed.contains(&left.get(name)), "kill {seed}, step {finished}: {name}");
        }
        let is_draft = |file: &PathBuf| file.extension().is_some_and(|kind| kind == "new");
        in_mid_write += u64::from(
            files(folder.path())
                .iter()
                .any(|(file, bytes)| is_draft(file) && before.get(file) != Some(bytes)),
        );
    }
    assert!(!is_warned(&open_app(folder.path(), 0)));
    // The last kill may have come between a save's two renames, which leaves no current copy.
    let saved = loaded(folder.path());
    assert!(
        saved.contains_key("dungeon") && saved.contains_key("gomoku"),
        "both games were played"
    );
    assert!(in_mid_write > kills / 3, "only {in_mid_write} kills left a half-finished write");
}
