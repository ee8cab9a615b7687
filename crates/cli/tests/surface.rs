//! What the releases promised of the library's JSON and of the commands must still hold.
//!
//! Each file in `released` lists one release's promises. `cargo xtask test semver` does the same for
//! the Rust crates.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const DECLARATIONS: &str = "harmony-app/entry/src/main/cpp/types/libgamecore/index.d.ts";
/// What a caller sends. A field that one of these newly requires would break every older caller.
const INPUTS: [&str; 4] = ["Setup", "Environment", "Event", "TextEntry"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The functions, fields and types of the library.
fn bridge() -> Vec<String> {
    let (mut lines, mut interface) = (Vec::new(), "");
    let declarations = fs::read_to_string(root().join(DECLARATIONS)).unwrap();
    for line in declarations.lines().filter(|line| !line.trim().starts_with('/')) {
        if let Some(rest) = line.strip_prefix("export interface ") {
            interface = rest.trim_end_matches(" {");
        } else if line.ends_with(';') {
            let owner = if line.starts_with(' ') { format!("{interface}.") } else { String::new() };
            lines.push(format!("bridge {owner}{}", line.trim().trim_start_matches("export ")));
        }
    }
    lines
}

/// The flags and arguments of a command, and of every command under it.
fn commands(words: &[&str]) -> Vec<String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_stonestairs")).args(words).arg("-h").output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let name = [&["stonestairs"], words].concat().join(" ");
    let (mut lines, mut section) = (Vec::new(), "");
    for line in help.lines().filter(|line| !line.is_empty()) {
        let first = line.trim().split("  ").next().unwrap();
        if !line.starts_with(' ') {
            section = line;
        } else if section == "Commands:" && first != "help" {
            lines.extend(commands(&[words, &[first]].concat()));
        } else if section == "Options:" || section == "Arguments:" {
            let start = line.find(" [default").or(line.find(" [possible"));
            lines.push(format!("command {name} {first}{}", start.map_or("", |at| &line[at..])));
        }
    }
    lines
}

fn surface() -> String {
    let lines = BTreeSet::from_iter(bridge().into_iter().chain(commands(&[])));
    lines.into_iter().map(|line| line + "\n").collect()
}

/// A promise for each line, and for each member of a list of names, since a list may grow.
fn promises(surface: &str) -> BTreeSet<String> {
    let split = |line: &str| -> Vec<String> {
        let union = line.split_once(" = ").map(|(name, list)| (name, list, " | "));
        let values = line.split_once(" [possible values: ").map(|(flag, list)| (flag, list, ", "));
        let Some((owner, list, separator)) = union.or(values) else { return vec![line.into()] };
        let members = list.trim_end_matches([';', ']']).split(separator);
        members.map(|member| format!("{owner} has {member}")).chain([owner.into()]).collect()
    };
    surface.lines().flat_map(split).collect()
}

/// What a program that was written against `released` would miss, or newly have to send.
fn breaks(released: &str, present: &str) -> Vec<String> {
    let (released, present) = (promises(released), promises(present));
    let is_required_input = |line: &&String| {
        INPUTS.iter().any(|input| line.starts_with(&format!("bridge {input}.")))
            && !line.contains("?:")
    };
    let gone = released.difference(&present).map(|line| format!("gone: {line}"));
    let required = present.difference(&released).filter(is_required_input);
    gone.chain(required.map(|line| format!("required: {line}"))).collect()
}

#[test]
fn every_release_s_promises_hold() {
    let (folder, present) = (root().join("crates/cli/tests/released"), surface());
    if env::var_os("RELEASE").is_some() {
        let file = folder.join(format!("surface-{}.txt", env!("CARGO_PKG_VERSION")));
        assert!(!file.exists(), "this version has been released");
        fs::write(file, &present).unwrap();
    }
    let releases: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let broken = breaks(&fs::read_to_string(&release).unwrap(), &present);
        assert!(broken.is_empty(), "{release:?} (see docs/compatibility.md): {broken:#?}");
    }
}

#[test]
fn an_addition_is_no_break_and_a_removal_or_change_is() {
    let released = "bridge type Cue = 'win' | 'loss';\n\
                    bridge Setup.entropy: number;\n\
                    command drive --to <TO> [default: a] [possible values: a, b]";
    let cases = [
        ("'loss'", "'draw' | 'loss'", 0),
        ("a, b", "a, c, b", 0),
        ("bridge Setup", "bridge Setup.cache?: string;\nbridge Setup", 0),
        ("bridge Setup", "bridge Setup.cache: string;\nbridge Setup", 1),
        (" | 'loss'", "", 1),
        ("a, b", "a", 1),
        ("number", "string", 2),
        ("default: a", "default: b", 3),
    ];
    for (from, to, count) in cases {
        assert_eq!(breaks(released, &released.replace(from, to)).len(), count, "{from} to {to}");
    }
}

/// Each source file under `folder` that is no test.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn every_stored_document_is_on_the_page_with_its_version() {
    let page = fs::read_to_string(root().join("docs/compatibility.md")).unwrap();
    let (folder, mut count) = (root().join("crates/app/src"), 0);
    for path in sources(&folder) {
        let source = fs::read_to_string(&path).unwrap();
        // A document that a test module declares is indented further.
        let versions = source.lines().filter_map(|line| {
            line.strip_prefix("    const VERSION: u32 = ")?.strip_suffix(';')?.parse::<u32>().ok()
        });
        for version in versions {
            let file = path.strip_prefix(&folder).unwrap().display();
            let row = format!("| `{file}` | {version} |").replace('\\', "/");
            assert!(page.contains(&row), "docs/compatibility.md has no row with {row}");
            count += 1;
        }
    }
    assert!(count >= 8, "only {count} documents were found");
}
