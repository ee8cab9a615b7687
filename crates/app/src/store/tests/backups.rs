//! Backing up into one file, and restoring from it.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::fixtures::releases;
use super::*;
use crate::view::Tab;
use crate::{Effect, Event};

fn about(folder: &Path) -> Player {
    let mut player = open_app(folder, 2);
    player.act(Event::Tab(Tab::About));
    player
}

fn back_up(player: &mut Player) -> Vec<u8> {
    player.press("backup-make");
    let file = player.effects.iter().find_map(|effect| match effect {
        Effect::ExportFile { name, path } => Some((name, path)),
        _ => None,
    });
    let (name, path) = file.expect("a file is offered");
    assert_eq!(name, "stones-and-stairs-2027-01-15.tar.gz");
    let bytes = fs::read(path).unwrap();
    fs::remove_file(path).unwrap();
    bytes
}

fn pick(player: &mut Player, bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    player.press("backup-pick");
    player.act(Event::Path { path: file.path().into(), name: "backup".into() });
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files(folder)
        .into_iter()
        .map(|(path, bytes)| (path.file_name().unwrap().into(), bytes))
        .collect()
}

/// An archive with this manifest and files of one byte each, whose names nothing checks.
fn archive(version: &str, files: usize, bytes: u64, names: &[&str]) -> Vec<u8> {
    let manifest =
        format!(r#"{{"version":{version},"date":"2027-01-01","files":{files},"bytes":{bytes}}}"#);
    let mut tar = tar::Builder::new(Vec::new());
    let entries = names.iter().map(|&name| (name, "x"));
    for (name, content) in [("stonestairs-backup.json", &*manifest)].into_iter().chain(entries) {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(content.len() as u64);
        header.set_cksum();
        tar.append(&header, content.as_bytes()).unwrap();
    }
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(&tar.into_inner().unwrap()).unwrap();
    packed.finish().unwrap()
}

#[test]
fn a_backup_brings_back_every_file_and_replaces_all_that_was_there() {
    let (old, new) = (copy_of(&releases()[0]), tempdir().unwrap());
    fs::write(old.path().join("a-later-feature.save"), "whatever it holds").unwrap();
    let bytes = back_up(&mut about(old.path()));

    fs::write(new.path().join("only-here.save"), "it goes").unwrap();
    let mut player = about(new.path());
    let before = contents(new.path());
    pick(&mut player, &bytes);
    assert!(player.sees("This backup is from 2027-01-15"));
    player.press("cancel");
    assert!(contents(new.path()) == before);

    pick(&mut player, &bytes);
    player.press("backup-restore");
    assert!(contents(new.path()) == contents(old.path()));
    assert!(player.view().sheet.is_none() && player.view().tab == Tab::About);
    player.act(Event::Launch(Tab::Dungeon));
    assert_eq!(player.view().screen.subtitle, "Classic · Seed 42");
    player.act(Event::Launch(Tab::Gomoku));
    player.press("gomoku-library");
    player.press("library-imported");
    assert!(player.sees("小明 0 vs Ann") && !is_warned(&player.restart()));
}

#[test]
fn a_bad_backup_is_refused_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut player = about(folder.path());
    let (sound, before) = (back_up(&mut player), contents(folder.path()));
    let mut flipped = sound.clone();
    flipped[sound.len() - 6] ^= 1;
    for (bytes, message) in [
        (b"h8 i9".to_vec(), "not a backup"),
        (sound[..sound.len() - 1].to_vec(), "damaged or cut short"),
        (flipped, "damaged or cut short"),
        (archive("[99,0,0]", 0, 0, &[]), "newer version"),
        (archive("[0,1,0]", 1, 5 << 30, &[]), "at most"),
        (archive("[0,1,0]", 2, 1, &["a.save", "b.save"]), "damaged"),
        (archive("[0,1,0]", 2, 2, &["a.save"]), "damaged"),
        (archive("[0,1,0]", 1, 1, &["../place.save"]), "damaged"),
        (archive("[0,1,0]", 1, 1, &["lock"]), "damaged"),
    ] {
        pick(&mut player, &bytes);
        assert!(player.sees(message), "{message}: {:?}", player.view().sheet);
        player.press("understood");
        assert!(contents(folder.path()) == before, "{message}");
    }
}

#[test]
fn a_restoring_that_is_cut_short_leaves_the_old_saves_or_the_new() {
    // What a kill leaves at each stage: files in the save folder, and in the backup's.
    for (stage, in_folder, in_backup, expected) in [
        ("new", "a=old b=old", "a=new c=new", "a=old b=old"),
        ("committed", "b=old", "a=new c=new", "a=new c=new"),
        ("moving", "a=new", "c=new", "a=new c=new"),
    ] {
        let folder = tempdir().unwrap();
        let fill = |folder: &Path, files: &str| {
            fs::create_dir_all(folder).unwrap();
            for (name, text) in files.split(' ').filter_map(|file| file.split_once('=')) {
                fs::write(folder.join(format!("{name}.save")), text).unwrap();
            }
        };
        fill(folder.path(), in_folder);
        fill(&folder.path().join(format!("restore.{stage}")), in_backup);
        assert_eq!(Store::open(Some(folder.path())).take_troubles(), []);
        let wanted = tempdir().unwrap();
        fill(wanted.path(), expected);
        assert_eq!(contents(folder.path()), contents(wanted.path()), "{stage}");
    }
}
