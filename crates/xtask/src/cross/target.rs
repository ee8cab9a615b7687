//! A Rust target with its standard library: rustup's, or else one that is built from source once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use which::which;

use super::cache;
use crate::output::show;
use crate::process::Run;
use crate::workspace::Workspace;

pub(crate) struct Target {
    triple: String,
    flags: Vec<String>,
}

impl Target {
    pub(crate) fn obtain(triple: &str) -> Result<Self> {
        let libraries = print(&["--print", "target-libdir", "--target", triple])?;
        let mut flags = Vec::new();
        if !Path::new(&libraries).exists() && !rustup(["target", "add", triple]) {
            let version = print(&["--version"])?;
            let sysroot = cache::entry(triple, &version, |it| build_std(triple, &version, it))
                .with_context(|| {
                    format!("no standard library: run `rustup target add {triple}`")
                })?;
            flags.push(format!("--sysroot={}", sysroot.display()));
        }
        Ok(Self { triple: triple.to_owned(), flags })
    }

    /// Adds flags for rustc.
    pub(crate) fn flags(mut self, flags: impl IntoIterator<Item = String>) -> Self {
        self.flags.extend(flags);
        self
    }

    pub(crate) fn cargo(&self, workspace: &Workspace, words: &str) -> Command {
        let mut command = workspace.cargo(words);
        // The encoded form lets a path hold spaces, as DevEco Studio's does on Windows.
        command
            .args(["--target", &self.triple])
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f"));
        command
    }

    /// Builds a package as it ships. Link-time optimisation makes it a fifth smaller, which keeps
    /// the library under its size limit. Other builds do without, since it takes minutes.
    pub(crate) fn release(&self, workspace: &Workspace, package: &str) -> Command {
        let mut command = self.cargo(workspace, "build --release");
        command
            .args(["--package", package])
            .env("CARGO_PROFILE_RELEASE_LTO", "fat")
            .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1");
        command
    }

    pub(super) fn rustc(&self) -> Command {
        let mut command = Command::new("rustc");
        command.args(["--target", &self.triple]).args(&self.flags);
        command
    }
}

fn print(arguments: &[&str]) -> Result<String> {
    Command::new("rustc").args(arguments).read()
}

fn rustup(arguments: [&str; 3]) -> bool {
    Command::new("rustup").args(arguments).succeeds()
}

/// Lays out a sysroot like rustup's, so that every later build is an ordinary stable one.
fn build_std(triple: &str, version: &str, sysroot: &Path) -> Result<()> {
    show(&format!("rustup could not add {triple}, so its standard library is built from source."));
    let source = std_source(version)?;
    let project = sysroot.join("project");
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("src/lib.rs"), "")?;
    fs::write(
        project.join("Cargo.toml"),
        "[package]\nname = \"empty\"\nedition = \"2024\"\n[workspace]\n",
    )?;
    let crates =
        if triple.starts_with("wasm") { "std,panic_abort" } else { "std,panic_unwind,test" };
    Command::new("cargo")
        .args(["build", "--release", "--target", triple, &format!("-Zbuild-std={crates}")])
        .current_dir(&project)
        .env("CARGO_TARGET_DIR", project.join("target"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", source)
        // Bitcode, for the sake of a profile with link-time optimisation.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes")
        .run()?;
    let libraries = sysroot.join("lib/rustlib").join(triple).join("lib");
    fs::create_dir_all(&libraries)?;
    for file in fs::read_dir(project.join("target").join(triple).join("release/deps"))? {
        let file = file?;
        if file.path().extension().is_some_and(|kind| kind == "rlib" || kind == "rmeta") {
            fs::rename(file.path(), libraries.join(file.file_name()))?;
        }
    }
    Ok(fs::remove_dir_all(project)?)
}

/// The source of this compiler's standard library, from rustup or else from conda-forge.
fn std_source(version: &str) -> Result<PathBuf> {
    const LIBRARY: &str = "lib/rustlib/src/rust/library";
    let own = Path::new(&print(&["--print", "sysroot"])?).join(LIBRARY);
    if own.exists() || rustup(["component", "add", "rust-src"]) {
        return Ok(own);
    }
    let release = version.split(' ').nth(1).context("rustc gave no version")?;
    let folder = cache::entry("rust-src", release, |folder| {
        ensure!(which("micromamba").is_ok(), "neither rustup nor micromamba can fetch rust-src");
        Command::new("micromamba")
            .args([
                "create",
                "--quiet",
                "--yes",
                "--no-deps",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(folder.join("prefix"))
            .arg(format!("rust-src={release}"))
            .run()
    })?;
    Ok(folder.join("prefix").join(LIBRARY))
}
