//! Programs that the tasks need: installed where that is allowed, and otherwise named.

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use which::which;

use crate::process::Run;

const OLDEST_NODE: (u32, u32) = (20, 19);

pub(crate) fn node() -> Result<()> {
    let (major, minor) = OLDEST_NODE;
    let advice = format!("install Node.js {major}.{minor} or later, with npm (https://nodejs.org)");
    let version = Command::new("node").arg("--version").read().context(advice.clone())?;
    ensure!(major_and_minor(&version) >= Some(OLDEST_NODE), "Node.js is {version}: {advice}");
    Ok(())
}

fn major_and_minor(version: &str) -> Option<(u32, u32)> {
    let mut numbers = version.trim_start_matches('v').split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

/// A rustup component, unless the Cargo subcommand that it brings already works.
pub(crate) fn component(name: &str, subcommand: &str) -> Result<()> {
    if Command::new("cargo").args([subcommand, "--version"]).succeeds() {
        return Ok(());
    }
    let added = Command::new("rustup").args(["component", "add", name]).run();
    added.with_context(|| format!("install Rust's {name} component"))
}

/// Chromium, with fonts for Chinese and for the classic signs.
pub(crate) fn browser() -> Result<()> {
    // Other systems come with the fonts, and the tests look for a browser in its usual places there.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    if env::var_os("CHROMIUM").is_none() && names.iter().all(|name| which(name).is_err()) {
        debian(&["chromium-headless-shell"])
            .or_else(|_| debian(&["chromium"]))
            .context("no Chromium: install it, or set CHROMIUM to its program")?;
    }
    // The layout tests measure text, so they need this very font.
    let fonts =
        [("Noto Sans CJK SC", "fonts-noto-cjk"), (":charset=1f6e1", "fonts-noto-color-emoji")];
    for (pattern, package) in fonts {
        if Command::new("fc-list").arg(pattern).read().unwrap_or_default().is_empty() {
            debian(&["fontconfig", package])?;
        }
    }
    Ok(())
}

/// A program on the `PATH`, from a Debian package if it is missing.
pub(crate) fn program(name: &str, package: &str) -> Result<()> {
    if which(name).is_ok() { Ok(()) } else { debian(&[package]) }
}

/// Installs packages, but only as root: a build tool has no business asking for a password.
fn debian(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    ensure!(
        Path::new("/etc/debian_version").exists(),
        "install this system's packages for what Debian calls: {names}"
    );
    ensure!(Command::new("id").arg("-u").read()? == "0", "run: sudo apt-get install {names}");
    // apt refuses to run twice at once.
    static APT: Mutex<()> = Mutex::new(());
    let _turn = APT.lock();
    // One unreachable source fails the update, but need not stop the install.
    let _ = Command::new("apt-get").args(["update", "-qq"]).run();
    Command::new("apt-get")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_versions_compare_as_numbers() {
        for (version, is_enough) in
            [("v20.19.0", true), ("v100.0.0", true), ("v20.9.9", false), ("nonsense", false)]
        {
            assert_eq!(major_and_minor(version) >= Some(OLDEST_NODE), is_enough, "{version}");
        }
    }
}
