//! `cargo xtask harmony`: everything that DevEco Studio needs and git does not hold.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::cross::{LIBRARY, OHOS, Ohos, Target};
use crate::deveco::{Settings, clang};
use crate::mock;
use crate::process::Run;
use crate::workspace::{BRIDGE, Workspace};

pub(crate) fn prepare(workspace: &Workspace) -> Result<()> {
    let ndk = Settings::from_environment().ndk()?;
    build(workspace, ndk.as_deref())?;
    if ndk.is_some() {
        eprintln!("\nharmony-app is ready for a device and the Previewer. See docs/harmonyos.md.");
    } else {
        eprintln!(
            "\nThe Previewer is ready: open harmony-app in DevEco Studio and preview pages/Index.ets.\n\
             No NDK was found, so the libraries for a phone or an emulator were NOT built.\n\
             For those, install DevEco Studio or its Command Line Tools, set DEVECO_SDK_HOME to their\n\
             sdk folder, and run this again. See docs/harmonyos.md."
        );
    }
    Ok(())
}

/// Writes the assets, the Previewer's mock and, given an NDK, the libraries.
pub(crate) fn build(workspace: &Workspace, ndk: Option<&Path>) -> Result<()> {
    workspace.generate_assets()?;
    mock::build(workspace)?;
    if let Some(ndk) = ndk {
        for ohos in &OHOS {
            build_library(workspace, ndk, ohos)?;
        }
    }
    Ok(())
}

fn build_library(workspace: &Workspace, ndk: &Path, ohos: &Ohos) -> Result<()> {
    // A folder of its own, so that what `ohos-link` leaves in target can never be the file copied.
    let output = workspace.target.join("ndk");
    Target::obtain(&ohos.triple())?
        .flags([
            format!("-Clinker={}", clang(ndk).display()),
            format!("-Clink-arg=--target={}", ohos.clang_target()),
            format!("-Clink-arg=--sysroot={}", ndk.join("native").join("sysroot").display()),
        ])
        .release(workspace, BRIDGE)
        .env("CARGO_TARGET_DIR", &output)
        .env("OHOS_NDK_HOME", ndk)
        .run()?;
    let libs = workspace.root.join("harmony-app/entry/libs").join(ohos.abi);
    fs::create_dir_all(&libs)?;
    fs::copy(output.join(ohos.triple()).join("release").join(LIBRARY), libs.join(LIBRARY))?;
    eprintln!("wrote {}", libs.join(LIBRARY).display());
    Ok(())
}
