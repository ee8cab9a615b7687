//! `cargo xtask hap`: from a clone to a HAP, by way of `harmony`, `ohpm` and `hvigorw`.

#[cfg(all(test, unix))]
mod tests;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::cross::{EMULATOR, LIBRARY, PHONE};
use crate::deveco::{Settings, Tools};
use crate::process::Run;
use crate::workspace::Workspace;
use crate::{harmony, install};

const OUTPUTS: &str = "entry/build/default/outputs/default";
const SIGNED: &str = "entry-default-signed.hap";
const UNSIGNED: &str = "entry-default-unsigned.hap";

/// hvigor's build modes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Debug,
    Release,
}

pub(crate) fn build(workspace: &Workspace, mode: Mode) -> Result<()> {
    let tools = require(&Settings::from_environment(), install::node())?;
    harmony::build(workspace, Some(&tools.ndk))?;
    let hap = assemble(&workspace.root.join("harmony-app"), &tools, mode)?;
    if hap.ends_with(SIGNED) {
        eprintln!("\nThe HAP is signed. Install it with `hdc install`:");
    } else {
        eprintln!(
            "\nThe HAP is NOT signed, so a phone will refuse it. Give harmony-app/build-profile.json5\n\
             a signing config named `default` (see docs/harmonyos.md), and run this again."
        );
    }
    println!("{}", hap.display());
    Ok(())
}

/// Huawei's tools, or one error that lists all that is missing, with the result of the Node.js check.
fn require(settings: &Settings, node: Result<()>) -> Result<Tools> {
    let mut missing = match Tools::find(settings) {
        Ok(tools) if node.is_ok() => return Ok(tools),
        Ok(_) => Vec::new(),
        Err(missing) => missing,
    };
    missing.extend(node.err().map(|error| format!("Node.js: {error}")));
    bail!(
        "nothing was built, because these are missing:\n- {}\nSee docs/harmonyos.md.",
        missing.join("\n- ")
    )
}

/// Builds a prepared project, and returns the signed HAP if there is one, else the unsigned one.
fn assemble(project: &Path, tools: &Tools, mode: Mode) -> Result<PathBuf> {
    let outputs = project.join(OUTPUTS);
    let haps = [SIGNED, UNSIGNED].map(|name| outputs.join(name));
    // Or the signed HAP of an earlier build would pass for the result of an unsigned one.
    for earlier in haps.iter().filter(|hap| hap.exists()) {
        fs::remove_file(earlier)
            .with_context(|| format!("could not remove {}", earlier.display()))?;
    }
    let build_mode = match mode {
        Mode::Debug => "buildMode=debug",
        Mode::Release => "buildMode=release",
    };
    tools.command(&tools.ohpm).current_dir(project).args(["install", "--all"]).run()?;
    tools
        .command(&tools.hvigorw)
        .current_dir(project)
        .args(["assembleHap", "--mode", "module", "-p", "product=default", "-p", build_mode])
        .arg("--no-daemon")
        .run()?;
    let hap = haps.into_iter().find(|hap| hap.exists());
    let hap = hap.with_context(|| format!("hvigorw left no HAP in {}", outputs.display()))?;
    check_libraries(&hap, mode).with_context(|| format!("do not use {}", hap.display()))?;
    Ok(hap)
}

/// hvigor packs whichever libraries it finds, and a HAP without the phone's fails only at launch.
fn check_libraries(hap: &Path, mode: Mode) -> Result<()> {
    let archive = ZipArchive::new(File::open(hap)?)?;
    let holds = |abi| archive.index_for_name(&format!("libs/{abi}/{LIBRARY}")).is_some();
    ensure!(holds(PHONE.abi), "it lacks the {} library", PHONE.abi);
    ensure!(
        mode == Mode::Debug || !holds(EMULATOR.abi),
        "a release must not carry the emulator's {} library; see nativeLib in entry/build-profile.json5",
        EMULATOR.abi
    );
    Ok(())
}
