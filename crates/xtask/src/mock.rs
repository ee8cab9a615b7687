//! The Previewer's mock: `crates/mock` as WebAssembly, then as plain JavaScript.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cross::Target;
use crate::process::Run;
use crate::workspace::Workspace;

const TRIPLE: &str = "wasm32-unknown-unknown";

pub(crate) fn build(workspace: &Workspace) -> Result<()> {
    Target::obtain(TRIPLE)?.cargo(workspace, "build --release --package stonestairs-mock").run()?;
    let wasm = workspace.target.join(TRIPLE).join("release/stonestairs_mock.wasm");
    let script = workspace.root.join("harmony-app/entry/src/mock/compiled.js");
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&script) > modified(&wasm) {
        return Ok(());
    }
    workspace.install_packages()?;
    // Under another name until it is whole and checked, so that a bad one is never taken as fresh.
    let draft = wasm.with_extension("js");
    Command::new("node")
        .arg(workspace.root.join("node_modules/binaryen/bin/wasm2js"))
        .args(["--all-features", "-O"])
        .arg(&wasm)
        .arg("--output")
        .arg(&draft)
        .run()?;
    let text = fs::read_to_string(&draft)?;
    ensure!(
        !text.lines().any(|line| line.starts_with("import ")),
        "{} imports something, and the Previewer has nothing to give it",
        draft.display()
    );
    Ok(fs::write(
        script,
        format!("// Generated from crates/mock by `cargo xtask harmony`.\n{text}"),
    )?)
}
