//! The store alone here, and through the whole app in the modules below.

mod backups;
mod fixtures;
mod fuzz;
pub(super) mod kills;
mod leaks;
mod library;
mod moments;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::tempdir;

use super::*;
use crate::Setup;
use crate::player::Player;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Turn(u32);

impl Document for Turn {
    const VERSION: u32 = 1;
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct FutureTurn(String);

impl Document for FutureTurn {
    const VERSION: u32 = 2;
}

pub(super) fn settle(store: &mut Store) {
    while let Some(batch) = store.take_batch() {
        store.finish(batch.write());
    }
}

fn play(folder: &Path, turns: impl IntoIterator<Item = u32>) -> Vec<SaveProblem> {
    let mut store = Store::open(Some(folder));
    for turn in turns {
        store.save("game", Turn(turn));
        settle(&mut store);
    }
    store.take_troubles()
}

fn reopen(folder: &Path) -> (Option<u32>, Vec<SaveProblem>) {
    let mut store = Store::open(Some(folder));
    (store.load::<Turn>("game").map(|turn| turn.0), store.take_troubles())
}

pub(super) fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("lock"));
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The version and JSON of every sound current copy in a folder, by the document's name.
fn documents(folder: &Path) -> BTreeMap<String, (u32, Value)> {
    let read = |(path, bytes): (PathBuf, Vec<u8>)| {
        let name = path.file_name()?.to_str()?.strip_suffix(".save")?.to_owned();
        let (version, json) = envelope::unseal(&bytes)?;
        Some((name, (version, serde_json::from_slice(json).ok()?)))
    };
    files(folder).into_iter().filter_map(read).collect()
}

fn copy_of(folder: &Path) -> tempfile::TempDir {
    let copy = tempdir().unwrap();
    for (path, bytes) in files(folder) {
        fs::write(copy.path().join(path.file_name().unwrap()), bytes).unwrap();
    }
    copy
}

/// Opens the app where it was, on a screen so wide that one tap places a stone.
fn open_app(folder: &Path, entropy: u64) -> Player {
    let mut setup = Setup::new("en", "2027-01-15".parse().unwrap(), entropy);
    setup.environment.width = 800;
    Player::with(Setup { folder: Some(folder.into()), ..setup })
}

fn offers(player: &Player, id: &str) -> bool {
    player.view().buttons().iter().any(|button| button.id == id)
}

fn is_warned(player: &Player) -> bool {
    offers(player, "understood")
}

/// How many rounds a seeded test runs: `usual`, unless the environment variable says otherwise.
fn rounds(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |count| count.parse().expect("a count"))
}

/// The command that runs the present test again, in a process of its own.
fn this_test() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    command
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    /// A tap or a swipe for the board that shows.
    fn gesture(&mut self, player: &Player) -> crate::Event {
        use crate::Direction::{Down, Left, Right, Up};
        if player.view().tab == crate::view::Tab::Dungeon {
            crate::Event::Swipe(self.pick(&[Up, Down, Left, Right]))
        } else {
            crate::Event::Tap(4 + self.below(7) as i32, 4 + self.below(7) as i32)
        }
    }

    fn press(&mut self, player: &Player) -> crate::Event {
        crate::Event::Press(self.pick(&player.view().buttons()).id.clone())
    }
}

#[test]
fn a_save_is_settled_only_once_its_batch_is_finished() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(Some(folder.path()));
    let first = store.save("game", Turn(1));
    assert!(files(folder.path()).is_empty());
    let report = store.take_batch().unwrap().write();
    let second = store.save("game", Turn(2));
    assert!(store.take_batch().is_none(), "one batch is out at a time");
    assert!(!store.is_settled(first));
    store.finish(report);
    assert!(store.is_settled(first) && !store.is_settled(second));
    assert_eq!(store.load("game"), Some(Turn(2)));
    settle(&mut store);
    assert!(store.is_settled(second));
}

#[test]
fn a_store_in_memory_keeps_values_and_has_no_work() {
    let mut store = Store::open(None);
    assert_eq!(store.load::<Turn>("game"), None);
    let ticket = store.save_final("game", Turn(1));
    assert!(store.is_settled(ticket) && store.take_batch().is_none());
    assert_eq!((store.load("game"), store.take_troubles()), (Some(Turn(1)), vec![]));
}

#[test]
fn every_truncation_and_flipped_bit_falls_back_and_is_set_aside() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1001, 1002]);
    let current = folder.path().join("game.save");
    let sound = fs::read(&current).unwrap();
    let truncations = (0..sound.len()).map(|length| sound[..length].to_vec());
    let flips = (0..sound.len() * 8).map(|bit| {
        let mut bytes = sound.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        bytes
    });
    let damaged: Vec<_> = truncations.chain(flips).collect();
    for bytes in &damaged {
        fs::write(&current, bytes).unwrap();
        assert_eq!(reopen(folder.path()), (Some(1001), vec![SaveProblem::FellBack]));
    }
    assert_eq!(play(folder.path(), [1003, 1004]), []);
    for (number, bytes) in (1..).zip(&damaged) {
        assert_eq!(&fs::read(folder.path().join(format!("game.damaged-{number}"))).unwrap(), bytes);
    }
}

#[test]
fn two_damaged_copies_are_both_kept() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game.save"), "one").unwrap();
    fs::write(folder.path().join("game.previous"), envelope::seal(1, b"\"no turn\"")).unwrap();
    let before: Vec<_> = files(folder.path()).into_values().collect();
    assert_eq!(play(folder.path(), [1, 2, 3]), [SaveProblem::BothDamaged]);
    assert!(before.iter().all(|bytes| files(folder.path()).values().any(|kept| kept == bytes)));
    assert_eq!(reopen(folder.path()), (Some(3), vec![]));
}

#[test]
fn a_kill_between_the_renames_loses_nothing_acknowledged() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1, 2]);
    fs::write(folder.path().join("game.new"), envelope::seal(1, b"3")).unwrap();
    fs::rename(folder.path().join("game.save"), folder.path().join("game.previous")).unwrap();
    assert_eq!(reopen(folder.path()), (Some(2), vec![]));
}

#[test]
fn no_fallback_undoes_a_final_save_even_when_another_overtakes_it() {
    for overtaken in [false, true] {
        let folder = tempdir().unwrap();
        play(folder.path(), [1, 2]);
        let mut store = Store::open(Some(folder.path()));
        store.save_final("game", Turn(3));
        if overtaken {
            store.save("game", Turn(4));
        }
        settle(&mut store);
        fs::write(folder.path().join("game.save"), "").unwrap();
        assert_eq!(reopen(folder.path()).0, Some(3 + u32::from(overtaken)));
    }
}

#[test]
fn a_newer_file_is_left_alone_while_others_are_saved() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1]);
    Store::open(Some(folder.path())).save("game", FutureTurn("2".into()));
    let before = files(folder.path());
    assert_eq!(reopen(folder.path()), (None, vec![SaveProblem::NewerVersion]));
    assert_eq!(play(folder.path(), [7, 8, 9]), [SaveProblem::NewerVersion]);
    assert_eq!(files(folder.path()), before);

    let mut store = Store::open(Some(folder.path()));
    store.save("game", Turn(1));
    store.save("other", Turn(2));
    settle(&mut store);
    assert_eq!(store.load("game"), Some(Turn(1)));
    assert!(folder.path().join("other.save").exists());
}

#[test]
fn an_unreadable_file_is_not_replaced() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1, 2]);
    fs::remove_file(folder.path().join("game.save")).unwrap();
    fs::create_dir(folder.path().join("game.save")).unwrap();
    assert_eq!(play(folder.path(), [3]), [SaveProblem::FellBack, SaveProblem::CannotWrite]);
    assert_eq!(reopen(folder.path()).0, Some(1));
}

#[test]
fn an_unwritable_folder_is_told_once_and_used_when_it_mends() {
    // Permissions don't stop root, but a file in the way of the folder stops anyone.
    let parent = tempdir().unwrap();
    let obstacle = parent.path().join("files");
    fs::write(&obstacle, "").unwrap();
    let mut store = Store::open(Some(&obstacle.join("saves")));
    assert_eq!(store.take_troubles(), [SaveProblem::CannotWrite]);
    let ticket = store.save("game", Turn(1));
    settle(&mut store);
    assert!(store.is_settled(ticket));
    assert_eq!((store.load("game"), store.take_troubles()), (Some(Turn(1)), vec![]));

    fs::remove_file(&obstacle).unwrap();
    store.save("other", Turn(2));
    settle(&mut store);
    assert!(obstacle.join("saves/game.save").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_last_save_stands_and_the_next_one_tries_again() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1, 2]);
    let before = files(folder.path());
    let mut store = Store::open(Some(folder.path()));
    for (turn, told) in [(3, vec![SaveProblem::CannotWrite]), (4, vec![])] {
        std::os::unix::fs::symlink("/dev/full", folder.path().join("game.new")).unwrap();
        let ticket = store.save_final("game", Turn(turn));
        let report = store.take_batch().unwrap().write();
        store.finish(report);
        assert!(store.is_settled(ticket) && store.take_batch().is_none());
        assert_eq!(store.take_troubles(), told);
        assert!(!folder.path().join("game.new").is_symlink());
        assert_eq!(files(folder.path()), before);
    }
    store.save("other", Turn(0));
    settle(&mut store);
    assert_eq!(fs::read(folder.path().join("game.previous")).unwrap(), envelope::seal(1, b"4"));
}

#[test]
fn a_folder_that_another_process_holds_is_read_but_never_changed() {
    let folder = tempdir().unwrap();
    play(folder.path(), [1, 2]);
    fs::write(folder.path().join("game.save"), "damaged").unwrap();
    let before = files(folder.path());
    // The lock belongs to an open file, so this one stands for another process.
    let other = fs::File::open(folder.path().join("lock")).unwrap();
    other.try_lock().unwrap();
    assert_eq!(reopen(folder.path()), (Some(1), vec![SaveProblem::InUse, SaveProblem::FellBack]));
    assert_eq!(play(folder.path(), [3]), [SaveProblem::InUse]);
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_second_open_sees_the_first_one_s_saves_and_outlives_its_batch() {
    let folder = tempdir().unwrap();
    for round in 0..20 {
        let mut first = Store::open(Some(folder.path()));
        first.save("game", Turn(round));
        let batch = first.take_batch().unwrap();
        let worker = std::thread::spawn(|| batch.write());
        let mut second = Store::open(Some(&folder.path().join(".")));
        assert_eq!((second.load("game"), second.take_troubles()), (Some(Turn(round)), vec![]));

        let ticket = second.save("game", Turn(100));
        second.finish(worker.join().unwrap());
        assert!(!second.is_settled(ticket), "the report was the first store's");
        settle(&mut second);
        first.save("game", Turn(200));
        drop(first);
        assert_eq!(second.load("game"), Some(Turn(100)));
    }
}

#[test]
fn a_value_that_panics_on_the_worker_is_a_failed_write() {
    #[derive(Deserialize)]
    struct Broken;
    impl Serialize for Broken {
        fn serialize<S: serde::Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            panic!("planted")
        }
    }
    impl Document for Broken {
        const VERSION: u32 = 1;
    }
    let folder = tempdir().unwrap();
    let mut store = Store::open(Some(folder.path()));
    store.save("broken", Broken);
    store.save("game", Turn(1));
    settle(&mut store);
    assert_eq!(store.take_troubles(), [SaveProblem::CannotWrite]);
    assert_eq!(reopen(folder.path()).0, Some(1));
}

#[test]
fn a_held_save_is_neither_written_nor_settled_until_it_is_committed() {
    let folder = tempdir().unwrap();
    let written = || documents(folder.path())["game"].1.clone();
    let mut store = Store::open(Some(folder.path()));
    store.save("game", Turn(1));
    let batch = store.take_batch().unwrap();
    store.hold();
    let ticket = store.save_final("game", Turn(2));
    assert_eq!(store.load("game"), Some(Turn(2)));
    store.finish(batch.write());
    assert_eq!((written(), store.is_settled(ticket)), (1.into(), false));
    store.commit();
    settle(&mut store);
    assert_eq!((written(), store.is_settled(ticket)), (2.into(), true));
}
