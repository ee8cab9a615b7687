//! The library's files: what stays in them, and what kills, a full disk and damage do.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use stonestairs_library::*;
use tempfile::tempdir;

use crate::support::*;

/// Tells a test that it is the child process, and where to work.
const FOLDER: &str = "STONESTAIRS_VICTIM_FOLDER";
const SEED: &str = "STONESTAIRS_VICTIM_SEED";

/// Own games 0 and 1, a small import of 2 to 4, and a large one of 5 to 24.
fn filled(folder: &Path) -> Library {
    let mut library = open(folder);
    (0..2).for_each(|key| library.add(entry(key, 100)).unwrap());
    import(&mut library, "small-import", (2..5).map(|key| entry(key, 100)));
    import(&mut library, "large-import", (5..25).map(|key| entry(key, LARGE)));
    library
}

fn is_on_disk(folder: &Path, text: &str) -> bool {
    let read = |name| String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap()).into_owned();
    file_names(folder).iter().any(|name| read(name).contains(text))
}

#[test]
fn what_is_deleted_or_renamed_leaves_the_disk_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut library = filled(folder.path());
    let gone = ["player-0-", "player-3-", "player-7-", "player-8-", "small-import", "large-import"];
    assert!(gone.iter().all(|text| is_on_disk(folder.path(), text)));
    library.delete(&[0, 7]).unwrap();
    library.replace(8, entry(99, 10)).unwrap();
    library.delete_collection(1).unwrap();
    library.rename_collection(2, "Renamed").unwrap();
    let before = contents(&library);

    let mut library = open(folder.path());
    library.erase_traces().unwrap();
    assert_eq!(gone.map(|text| is_on_disk(folder.path(), text)), [false; 6]);
    let mut library = open(folder.path());
    assert!(!library.has_traces() && contents(&library) == before && before.0.len() == 20);

    library.delete_collection(2).unwrap();
    assert_eq!(file_names(folder.path()), ["library-0.redb"]);
    let mut library = open(folder.path());
    library.add(entry(50, 0)).unwrap();
    assert_eq!(numbers(&library, Scope::All), [1, 25], "no number is used twice");
}

#[test]
fn a_cancelled_import_leaves_nothing() {
    let folder = tempdir().unwrap();
    let mut library = filled(folder.path());
    let before = (contents(&library), file_names(folder.path()));
    for games in [3, 30] {
        let games = (100..100 + games).map(|key| Ok(entry(key, LARGE)));
        let outcome = library.import("", "", games.chain([Err(Error::Cancelled)]));
        assert_eq!(outcome, Err(Error::Cancelled));
        assert!((contents(&library), file_names(folder.path())) == before);
    }
}

#[cfg(unix)]
#[test]
fn an_import_that_fills_the_disk_fails_whole_and_frees_its_space() {
    if let Some(folder) = env::var_os(FOLDER) {
        let mut library = open(folder.as_ref());
        let games = (100..1100).map(|key| Ok(entry(key, LARGE)));
        assert!(matches!(library.import("", "", games), Err(Error::Storage(_))));
        assert_eq!(file_names(folder.as_ref()), ["library-0.redb", "library-2.redb"]);
        assert_eq!(numbers(&library, Scope::All).len(), 25);
        return library.add(entry(50, 0)).unwrap();
    }
    let folder = tempdir().unwrap();
    filled(folder.path());
    // No file of the child may pass 4 or 8 MiB, as the shell counts blocks.
    let child = Command::new("sh")
        .args(["-c", r#"trap "" XFSZ; ulimit -f 8192; exec "$0" --exact "$1""#])
        .arg(env::current_exe().unwrap())
        .arg(thread::current().name().unwrap())
        .env(FOLDER, folder.path())
        .output()
        .unwrap();
    assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stdout));
    assert_eq!(numbers(&open(folder.path()), Scope::All).len(), 26);
}

#[test]
fn a_missing_file_is_reported_once_and_spares_the_others() {
    for (file, left) in [("library-0.redb", 5..25), ("library-2.redb", 0..5)] {
        let folder = tempdir().unwrap();
        filled(folder.path());
        fs::remove_file(folder.path().join(file)).unwrap();
        assert_eq!(Library::open(folder.path()).unwrap().1, Losses { damaged: 0, missing: 1 });
        let library = open(folder.path());
        assert_eq!(numbers(&library, Scope::All), left.collect::<Vec<_>>());
        assert_eq!(library.collections().len(), 1);
    }
}

#[test]
fn damage_is_reported_and_costs_only_the_games_that_it_touches() {
    let sound = tempdir().unwrap();
    let mut library = open(sound.path());
    import(&mut library, "", (0..40).map(|key| entry(key, 300)));
    library.rename_collection(1, "Club").unwrap();
    library.erase_traces().unwrap();
    let (games, _) = contents(&library);
    let bytes = fs::read(sound.path().join("library-0.redb")).unwrap();
    let used: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
    let (mut dice, mut reported) = (Dice::new(2), 0);
    for round in 0..12 {
        let (mut damaged, at) = (bytes.clone(), used[dice.below(used.len())]);
        match round {
            0 => damaged.clear(),
            1 => damaged[..400].fill(0),
            2 | 3 => damaged.truncate(at),
            _ => damaged[at] ^= 1 << dice.below(8),
        }
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("library-0.redb"), &damaged).unwrap();
        let (library, losses) = Library::open(folder.path()).unwrap();
        let (left, _) = contents(&library);
        let text = String::from_utf8_lossy(&damaged);
        let intact = games.values().filter(|body| text.contains(*body)).count();
        assert!(
            left.len() + 1 >= intact && left.iter().all(|(number, body)| games[number] == *body)
        );
        assert!(losses.damaged == 1 || left == games, "round {round} lost games without a word");
        assert_eq!(folder.path().join("library-0.damaged-1").exists(), losses.damaged == 1);
        assert!(contents(&open(folder.path())).0 == left);
        reported += losses.damaged;
    }
    assert!(reported > 4, "no flipped bit was noticed");
}

/// One import or edit, which follows from the library and the dice.
fn step(library: &mut Library, dice: &mut Dice) {
    let (games, collections) = (numbers(library, Scope::All), library.collections());
    let key = (dice.below(1 << 30) as u64) << 8;
    let game = games.get(dice.below(games.len() + 1)).copied().unwrap_or(0);
    let id = collections.get(dice.below(collections.len() + 1)).map_or(0, |it| it.id);
    let outcome = match dice.below(10) {
        _ if collections.len() > 3 => library.delete_collection(id),
        0..3 => {
            library.import("Large", "", (key..key + 20).map(|key| Ok(entry(key, LARGE)))).map(drop)
        }
        3 => library.import("Small", "", (key..key + 9).map(|key| Ok(entry(key, 300)))).map(drop),
        4 => library.add(entry(key, 300)),
        5 => library.replace(game, entry(key, 300)),
        6 => library.delete(&[game]),
        7 => library.collect("Picked", &[game]).map(drop),
        8 => library.rename_collection(id, &key.to_string()),
        _ => library.erase_traces(),
    };
    outcome.unwrap();
}

/// Starts a process that imports and edits, kills it, and gives the steps that it acknowledged.
fn kill(folder: &Path, seed: u64) -> usize {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env(FOLDER, folder)
        .env(SEED, seed.to_string())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, mut printed) = (victim.stderr.take().unwrap(), Vec::new());
    let mut dice = Dice::new(!seed);
    pipe.by_ref().take(1 + dice.below(3) as u64).read_to_end(&mut printed).unwrap();
    thread::sleep(Duration::from_micros(dice.below(20_000) as u64));
    victim.kill().unwrap();
    victim.wait().unwrap();
    pipe.read_to_end(&mut printed).unwrap();
    assert!(printed.iter().all(|&byte| byte == 0), "{}", String::from_utf8_lossy(&printed));
    printed.len() - 1
}

#[test]
fn a_kill_loses_nothing_acknowledged_and_leaves_no_half_import() {
    if let (Some(folder), Ok(seed)) = (env::var_os(FOLDER), env::var(SEED)) {
        let (mut library, mut dice) = (open(folder.as_ref()), Dice::new(seed.parse().unwrap()));
        // This fails, and so ends the process, if the test that started it has gone.
        while io::stderr().write_all(&[0]).is_ok() {
            step(&mut library, &mut dice);
        }
        return;
    }
    let kills = env::var("STONESTAIRS_KILLS").map_or(8, |count| count.parse().unwrap());
    // The twin takes the same steps in memory, where nothing can kill it.
    let (folder, mut twin) = (tempdir().unwrap(), Library::in_memory());
    let (mut steps, mut half_written, mut ahead) = (0, 0, 0);
    for seed in 0..kills {
        let (finished, mut dice) = (kill(folder.path(), seed), Dice::new(seed));
        half_written += u32::from(file_names(folder.path()).iter().any(|it| it.ends_with("new")));
        let left = contents(&open(folder.path()));
        (0..finished).for_each(|_| step(&mut twin, &mut dice));
        if left != contents(&twin) {
            step(&mut twin, &mut dice);
            ahead += 1;
        }
        assert!(left == contents(&twin), "kill {seed}, after {finished} steps");
        assert!(file_names(folder.path()).iter().all(|name| is_volume(name)));
        steps += finished;
    }
    println!(
        "{kills} kills in {steps} steps: {half_written} left a half-written file, and {ahead} a whole step more"
    );
}
