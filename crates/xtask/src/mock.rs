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
    // The time of wasm2js and the memory of DevEco Studio's compiler both grow with size. As a flag
    // rather than a profile, it leaves macros and build scripts shared with other release builds.
    Target::obtain(TRIPLE)?
        .flags(["-Copt-level=z".into()])
        .release(workspace, "stonestairs-mock")
        .run()?;
    let wasm = workspace.target.join(TRIPLE).join("release/stonestairs_mock.wasm");
    let script = workspace.root.join("harmony-app/entry/src/mock/compiled.js");
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&script) > modified(&wasm) {
        return Ok(());
    }
    workspace.install_packages()?;
    let binaryen = |tool: &str, option: &str, input: &Path, output: &Path| {
        let mut node = Command::new("node");
        node.arg(workspace.root.join("node_modules/binaryen/bin").join(tool));
        node.args(["--all-features", option]).arg(input).arg("--output").arg(output).run()
    };
    // wasm2js can't translate the saturating casts to 64 bits that the standard library uses.
    let lowered = wasm.with_extension("lowered.wasm");
    binaryen("wasm-opt", "--llvm-nontrapping-fptoint-lowering", &wasm, &lowered)?;
    // Under another name until it is whole and checked, so that a bad one is never taken as fresh.
    let draft = wasm.with_extension("js");
    binaryen("wasm2js", "-O", &lowered, &draft)?;
    let text = fs::read_to_string(&draft)?;
    ensure!(
        !text.lines().any(|line| line.starts_with("import ")),
        "{} imports something, and the Previewer has nothing to give it",
        draft.display()
    );
    let heading = "// Generated from crates/mock by `cargo xtask harmony`.";
    // Indentation is over a third of the text.
    let lines: Vec<_> = [heading].into_iter().chain(text.lines().map(str::trim_start)).collect();
    let staged = script.with_extension("js.new");
    fs::write(&staged, lines.join("\n"))?;
    Ok(fs::rename(staged, script)?)
}
