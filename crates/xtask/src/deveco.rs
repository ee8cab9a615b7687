//! Finding Huawei's tools: DevEco Studio, or its Command Line Tools.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Run;

/// Where an installation keeps its programs, from the folder that holds its `sdk`.
const PROGRAM_FOLDERS: [&str; 9] = [
    // The Command Line Tools, whose Node.js has no `bin` on Windows.
    "bin",
    "tool/node/bin",
    "tool/node",
    // DevEco Studio, which brings Java too.
    "tools/hvigor/bin",
    "tools/ohpm/bin",
    "tools/node/bin",
    "tools/node",
    "jbr/bin",
    "jbr/Contents/Home/bin",
];

/// What this machine says about where the tools are.
#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) ndk_home: Option<PathBuf>,
    pub(crate) sdk_home: Option<PathBuf>,
    pub(crate) java_home: Option<PathBuf>,
    pub(crate) path: OsString,
    /// Where DevEco Studio's installer puts the SDK on this system.
    pub(crate) usual_sdk: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn from_environment() -> Self {
        // An empty value has no absolute form, so it counts as unset.
        let folder = |name| std::path::absolute(env::var_os(name)?).ok();
        let usual_sdk = if cfg!(target_os = "macos") {
            Some("/Applications/DevEco-Studio.app/Contents/sdk".into())
        } else {
            folder("ProgramFiles").map(|it| it.join("Huawei").join("DevEco Studio").join("sdk"))
        };
        Self {
            ndk_home: folder("OHOS_NDK_HOME"),
            sdk_home: folder("DEVECO_SDK_HOME"),
            java_home: folder("JAVA_HOME"),
            path: env::var_os("PATH").unwrap_or_default(),
            usual_sdk,
        }
    }

    /// The folder that holds `native`. A setting that names a wrong one is an error.
    pub(crate) fn ndk(&self) -> Result<Option<PathBuf>> {
        let Some(named) = &self.ndk_home else {
            return Ok(self.sdk()?.and_then(|sdk| ndk_at(&sdk)));
        };
        let ndk = ndk_at(named).with_context(|| {
            format!(
                "OHOS_NDK_HOME is set, but there is no {}. It should name the SDK's default/openharmony folder.",
                clang(named).display()
            )
        })?;
        Ok(Some(ndk))
    }

    /// The folder that holds `default/openharmony`. A setting that names a wrong one is an error.
    fn sdk(&self) -> Result<Option<PathBuf>> {
        if let Some(named) = &self.sdk_home {
            ensure!(
                is_sdk(named),
                "DEVECO_SDK_HOME is set, but there is no {}. It should name the installation's sdk folder.",
                openharmony(named).display()
            );
            return Ok(Some(named.clone()));
        }
        let hvigorw = find("hvigorw", &self.path);
        let inside = [&self.ndk_home, &hvigorw].into_iter().flatten();
        let beside = inside.flat_map(|path| path.ancestors()).map(|folder| folder.join("sdk"));
        Ok(beside.chain(self.usual_sdk.clone()).find(|sdk| is_sdk(sdk)))
    }

    /// The `PATH` for Huawei's programs. The SDK's own come first, since their versions must agree.
    fn program_path(&self, sdk: Option<&Path>) -> Result<OsString> {
        let home = sdk.and_then(Path::parent);
        let own = home.into_iter().flat_map(|home| PROGRAM_FOLDERS.map(|folder| home.join(folder)));
        let java = self.java_home.iter().map(|home| home.join("bin"));
        let added = own.chain(java).filter(|folder| folder.is_dir());
        Ok(env::join_paths(added.chain(env::split_paths(&self.path)))?)
    }
}

/// Everything of Huawei's that a HAP needs.
#[derive(Debug)]
pub(crate) struct Tools {
    pub(crate) ndk: PathBuf,
    pub(crate) ohpm: PathBuf,
    pub(crate) hvigorw: PathBuf,
    sdk: PathBuf,
    path: OsString,
}

impl Tools {
    /// The tools, or a sentence for each one that is missing.
    pub(crate) fn find(settings: &Settings) -> Result<Self, Vec<String>> {
        let mut missing = Vec::new();
        let mut need = |found: Result<Option<PathBuf>>, advice: &str| {
            let problem = match found {
                Ok(Some(path)) => return Some(path),
                Ok(None) => advice.to_owned(),
                Err(error) => error.to_string(),
            };
            // A wrong DEVECO_SDK_HOME loses both the SDK and the NDK.
            if !missing.contains(&problem) {
                missing.push(problem);
            }
            None
        };
        let sdk = need(
            settings.sdk(),
            "The HarmonyOS SDK: install DevEco Studio or its Command Line Tools, and set DEVECO_SDK_HOME to their sdk folder.",
        );
        let ndk = need(
            settings.ndk(),
            "The NDK: it comes with the SDK, as default/openharmony/native. For one elsewhere, set OHOS_NDK_HOME.",
        );
        let path = settings.program_path(sdk.as_deref()).map_err(|it| vec![it.to_string()])?;
        let [ohpm, hvigorw] = ["ohpm", "hvigorw"].map(|name| {
            let advice = format!("{name}: it is neither installed beside the SDK nor on the PATH.");
            need(Ok(find(name, &path)), &advice)
        });
        // macOS has a `java` even where no Java is installed.
        let java = find("java", &path).filter(|it| Command::new(it).arg("-version").succeeds());
        let java = need(
            Ok(java),
            "Java, which packs and signs: install JDK 17, and set JAVA_HOME or put it on the PATH.",
        );
        match (sdk, ndk, ohpm, hvigorw, java) {
            (Some(sdk), Some(ndk), Some(ohpm), Some(hvigorw), Some(_)) => {
                Ok(Self { ndk, ohpm, hvigorw, sdk, path })
            }
            _ => Err(missing),
        }
    }

    /// One of Huawei's programs, told where the others are.
    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env("DEVECO_SDK_HOME", &self.sdk).env("PATH", &self.path);
        command
    }
}

fn find(program: &str, path: &OsString) -> Option<PathBuf> {
    which::which_in_global(program, Some(path)).ok()?.next()
}

fn openharmony(sdk: &Path) -> PathBuf {
    sdk.join("default").join("openharmony")
}

fn is_sdk(folder: &Path) -> bool {
    openharmony(folder).is_dir()
}

/// The folder that holds `native`, given that one, `native` itself, or the whole SDK.
fn ndk_at(folder: &Path) -> Option<PathBuf> {
    let above_native = folder.parent().filter(|_| folder.ends_with("native")).map(Path::to_owned);
    let candidates = [above_native, Some(openharmony(folder)), Some(folder.to_owned())];
    candidates.into_iter().flatten().find(|ndk| clang(ndk).is_file())
}

pub(crate) fn clang(ndk: &Path) -> PathBuf {
    ndk.join("native/llvm/bin").join(format!("clang{}", env::consts::EXE_SUFFIX))
}

#[cfg(test)]
mod tests {
    use std::fs;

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
