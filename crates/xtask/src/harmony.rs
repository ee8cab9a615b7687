//! `cargo xtask harmony`: everything that DevEco Studio needs and git does not hold.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::cross::{LIBRARY, OHOS, Ohos, Target};
use crate::mock;
use crate::process::Run;
use crate::workspace::{BRIDGE, Workspace};

pub(crate) fn prepare(workspace: &Workspace) -> Result<()> {
    let ndk = find_ndk()?;
    workspace.generate_assets()?;
    mock::build(workspace)?;
    let Some(ndk) = ndk else {
        eprintln!(
            "\nThe Previewer is ready: open harmony-app in DevEco Studio and preview pages/Index.ets.\n\
             No NDK was found, so the libraries for a phone or an emulator were NOT built.\n\
             For those, install DevEco Studio or its Command Line Tools, set OHOS_NDK_HOME to their\n\
             sdk/default/openharmony folder, and run this again. See docs/harmonyos.md."
        );
        return Ok(());
    };
    for ohos in &OHOS {
        build_library(workspace, &ndk, ohos)?;
    }
    eprintln!("\nharmony-app is ready for a device and the Previewer. See docs/harmonyos.md.");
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
        .cargo(workspace, "build --release")
        .args(["--package", BRIDGE])
        .env("CARGO_TARGET_DIR", &output)
        .env("OHOS_NDK_HOME", ndk)
        .run()?;
    let libs = workspace.root.join("harmony-app/entry/libs").join(ohos.abi);
    fs::create_dir_all(&libs)?;
    fs::copy(output.join(ohos.triple()).join("release").join(LIBRARY), libs.join(LIBRARY))?;
    eprintln!("wrote {}", libs.join(LIBRARY).display());
    Ok(())
}

fn find_ndk() -> Result<Option<PathBuf>> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    if let Some(named) = setting("OHOS_NDK_HOME") {
        let ndk = ndk_at(&named);
        ensure!(
            ndk.is_some(),
            "OHOS_NDK_HOME is set, but there is no {}. It should name the SDK's default/openharmony folder.",
            clang(&named).display()
        );
        return Ok(ndk);
    }
    let sdks = [
        setting("DEVECO_SDK_HOME"),
        setting("ProgramFiles")
            .map(|folder| folder.join("Huawei").join("DevEco Studio").join("sdk")),
        Some("/Applications/DevEco-Studio.app/Contents/sdk".into()),
    ];
    Ok(sdks.iter().flatten().find_map(|sdk| ndk_at(sdk)))
}

/// The folder that holds `native`, given that one, `native` itself, or the whole SDK.
fn ndk_at(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    let above_native = folder.parent().filter(|_| folder.ends_with("native")).map(Path::to_owned);
    let candidates = [above_native, Some(folder.join("default").join("openharmony")), Some(folder)];
    candidates.into_iter().flatten().find(|ndk| clang(ndk).is_file())
}

fn clang(ndk: &Path) -> PathBuf {
    ndk.join("native/llvm/bin").join(format!("clang{}", env::consts::EXE_SUFFIX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ndk_is_found_from_any_folder_that_people_name_and_needs_its_compiler() {
        let sdk = tempfile::tempdir().unwrap();
        let ndk = sdk.path().join("default").join("openharmony");
        fs::create_dir_all(ndk.join("native/sysroot")).unwrap();
        assert_eq!(ndk_at(&ndk), None, "the stand-in of ohos-link is no NDK");
        fs::create_dir_all(clang(&ndk).parent().unwrap()).unwrap();
        fs::write(clang(&ndk), "").unwrap();
        for named in [sdk.path(), &ndk, &ndk.join("native")] {
            assert_eq!(ndk_at(named).as_ref(), Some(&ndk));
        }
    }
}
