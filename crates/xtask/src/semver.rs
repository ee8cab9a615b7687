//! Checks that a program written against the released Rust crates still compiles.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cross::cache;
use crate::process::Run;
use crate::workspace::Workspace;

/// The commit of the latest release, 0.1.0. A clone need not have tags.
const RELEASE: &str = "fad51c28842c186eeb0c238e27417c116cdea110";
const LIBRARIES: [&str; 3] = ["stonestairs-core", "stonestairs-engine", "stonestairs-app"];
const CHECKER: &str = "cargo-semver-checks@0.51.0";

pub(crate) fn check(workspace: &Workspace) -> Result<()> {
    fetch_release(workspace)?;
    Command::new(checker(workspace)?)
        .current_dir(&workspace.root)
        .env("CARGO_TARGET_DIR", &workspace.target)
        .args(["semver-checks", "--baseline-rev", RELEASE])
        // Left to itself it allows any break from 0.1 to 0.2. The `lab` feature is not promised.
        .args(["--release-type", "minor", "--default-features"])
        .args(LIBRARIES.iter().flat_map(|library| ["--package", library]))
        .run()
}

fn fetch_release(workspace: &Workspace) -> Result<()> {
    let git = |words: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(&workspace.root).args(words);
        git
    };
    if git(&["cat-file", "-e", RELEASE]).succeeds() {
        return Ok(());
    }
    let fetched = git(&["fetch", "--unshallow"]).run();
    fetched.with_context(|| format!("this check needs a clone that has commit {RELEASE}"))
}

/// A debug build, which compiles much sooner and is quick enough to run.
fn checker(workspace: &Workspace) -> Result<PathBuf> {
    let folder = cache::entry("semver-checks", CHECKER, |folder| {
        let mut install = workspace.cargo("install --locked --debug");
        install.env_remove("CARGO_TARGET_DIR").env("CARGO_PROFILE_DEV_DEBUG", "false");
        // Its own manifest would optimise all 400 of its dependencies.
        install.args(["--config", r#"profile.dev.package."*".opt-level=0"#]);
        install.arg(CHECKER).arg("--root").arg(folder).run()
    })?;
    Ok(folder.join("bin").join("cargo-semver-checks"))
}
