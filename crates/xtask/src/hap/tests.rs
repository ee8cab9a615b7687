//! Shell scripts stand in for Huawei's programs, laid out as its two installations are.

use std::process::Command;

use anyhow::anyhow;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const CLANG: &str = "sdk/default/openharmony/native/llvm/bin/clang";
const COMMAND_LINE_TOOLS: [&str; 3] = [CLANG, "bin/ohpm", "bin/hvigorw"];
const STUDIO: [&str; 4] =
    [CLANG, "tools/ohpm/bin/ohpm", "tools/hvigor/bin/hvigorw", "jbr/Contents/Home/bin/java"];

/// Another process writes it: a file that any thread here has open for writing can't be run.
fn script(path: &Path, body: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
    assert!(Command::new("sh").args(["-c", write]).arg(path).arg(body).succeeds());
}

fn installation(programs: &[&str]) -> TempDir {
    let home = tempfile::Builder::new().prefix("DevEco Studio").tempdir().unwrap();
    for program in programs {
        script(&home.path().join(program), "");
    }
    home
}

fn complaints(settings: &Settings, node: Result<()>) -> Vec<String> {
    let error = require(settings, node).unwrap_err().to_string();
    error.lines().filter_map(|line| line.strip_prefix("- ")).map(str::to_owned).collect()
}

#[track_caller]
fn assert_begin(lines: &[String], beginnings: &[&str]) {
    assert_eq!(lines.len(), beginnings.len(), "{lines:#?}");
    for (line, beginning) in lines.iter().zip(beginnings) {
        assert!(line.starts_with(beginning), "{lines:#?}");
    }
}

#[test]
fn all_that_is_missing_is_listed_at_once() {
    let lines = complaints(&Settings::default(), Err(anyhow!("too old")));
    let all = ["The HarmonyOS SDK", "The NDK", "ohpm", "hvigorw", "Java", "Node.js: too old"];
    assert_begin(&lines, &all);
}

#[test]
fn only_what_is_missing_is_listed() {
    for (absent, name) in ["The NDK", "ohpm", "hvigorw", "Java"].into_iter().enumerate() {
        let home = installation(&STUDIO);
        fs::remove_file(home.path().join(STUDIO[absent])).unwrap();
        let settings = Settings { usual_sdk: Some(home.path().join("sdk")), ..Settings::default() };
        assert_begin(&complaints(&settings, Ok(())), &[name]);
    }
    let home = installation(&STUDIO);
    let settings = Settings { usual_sdk: Some(home.path().join("sdk")), ..Settings::default() };
    assert_begin(&complaints(&settings, Err(anyhow!("too old"))), &["Node.js"]);
    script(&home.path().join(STUDIO[3]), "exit 1");
    assert_begin(&complaints(&settings, Ok(())), &["Java"]);
}

#[test]
fn a_wrong_setting_is_named_and_no_other_installation_takes_its_place() {
    let home = installation(&STUDIO);
    let usual = || Settings { usual_sdk: Some(home.path().join("sdk")), ..Settings::default() };
    let wrong = Some(home.path().join("elsewhere"));
    let lines = complaints(&Settings { ndk_home: wrong.clone(), ..usual() }, Ok(()));
    assert_begin(&lines, &["OHOS_NDK_HOME is set"]);
    let lines = complaints(&Settings { sdk_home: wrong, ..usual() }, Ok(()));
    assert_begin(&lines, &["DEVECO_SDK_HOME is set", "ohpm", "hvigorw", "Java"]);
}

#[test]
fn any_one_setting_leads_to_the_whole_installation() {
    let jdk = installation(&["bin/java"]);
    for programs in [&COMMAND_LINE_TOOLS[..], &STUDIO] {
        let installed = installation(programs);
        let at = |path: &str| installed.path().join(path);
        let java = || Settings { java_home: Some(jdk.path().to_owned()), ..Settings::default() };
        for settings in [
            Settings { sdk_home: Some(at("sdk")), ..java() },
            Settings { ndk_home: Some(at("sdk/default/openharmony")), ..java() },
            Settings { path: at(programs[2]).parent().unwrap().into(), ..java() },
            Settings { usual_sdk: Some(at("sdk")), ..java() },
        ] {
            let tools = require(&settings, Ok(())).unwrap();
            assert_eq!(tools.ndk, at("sdk/default/openharmony"));
            assert_eq!([tools.ohpm, tools.hvigorw], [at(programs[1]), at(programs[2])]);
        }
    }
}

/// A project whose `ohpm` and `hvigorw` log their calls.
struct Project {
    home: TempDir,
    folder: TempDir,
}

impl Project {
    const LOG: &str = r#"echo "${0##*/} $* [$DEVECO_SDK_HOME] [$(command -v java)]" >> calls"#;

    fn new() -> Self {
        let project = Self { home: installation(&STUDIO), folder: tempfile::tempdir().unwrap() };
        fs::create_dir_all(project.folder.path().join(OUTPUTS)).unwrap();
        script(&project.home.path().join(STUDIO[1]), Self::LOG);
        project
    }

    /// Assembles with an `hvigorw` that writes these HAPs, with libraries for these processors.
    fn assemble(&self, mode: Mode, haps: &[&str], abis: &[&str]) -> Result<PathBuf> {
        let mut zip = ZipWriter::new(File::create(self.folder.path().join("made.zip")).unwrap());
        for abi in abis {
            zip.start_file(format!("libs/{abi}/libgamecore.so"), SimpleFileOptions::default())?;
        }
        zip.finish()?;
        let copies: Vec<_> =
            haps.iter().map(|hap| format!("cp made.zip {OUTPUTS}/{hap}")).collect();
        script(&self.home.path().join(STUDIO[2]), &format!("{}\n{}", Self::LOG, copies.join("\n")));
        let sdk_home = Some(self.home.path().join("sdk"));
        let settings = Settings { sdk_home, path: "/usr/bin:/bin".into(), ..Settings::default() };
        assemble(self.folder.path(), &require(&settings, Ok(()))?, mode)
    }

    fn calls(&self) -> String {
        fs::read_to_string(self.folder.path().join("calls")).unwrap_or_default()
    }
}

#[test]
fn ohpm_and_then_hvigorw_run_in_the_project_with_the_sdk_and_its_java() {
    for (mode, name) in [(Mode::Debug, "debug"), (Mode::Release, "release")] {
        let project = Project::new();
        project.assemble(mode, &[UNSIGNED], &["arm64-v8a"]).unwrap();
        let home = project.home.path().display();
        let told = format!("[{home}/sdk] [{home}/jbr/Contents/Home/bin/java]");
        let expected = format!(
            "ohpm install --all {told}\n\
             hvigorw assembleHap --mode module -p product=default -p buildMode={name} --no-daemon {told}\n"
        );
        assert_eq!(project.calls(), expected);
    }
}

#[test]
fn the_result_is_never_a_hap_of_an_earlier_build() {
    let project = Project::new();
    let build = |haps| project.assemble(Mode::Debug, haps, &["arm64-v8a"]);
    assert!(build(&[UNSIGNED, SIGNED]).unwrap().ends_with(SIGNED));
    assert!(build(&[UNSIGNED]).unwrap().ends_with(UNSIGNED));
    assert!(build(&[]).unwrap_err().to_string().starts_with("hvigorw left no HAP"));
}

#[test]
fn a_failure_of_ohpm_ends_the_build() {
    let project = Project::new();
    script(&project.home.path().join(STUDIO[1]), "exit 3");
    let error = project.assemble(Mode::Debug, &[SIGNED], &["arm64-v8a"]).unwrap_err();
    assert!(error.to_string().starts_with("`ohpm install --all` failed"), "{error}");
    assert_eq!(project.calls(), "");
}

#[test]
fn every_hap_needs_the_phones_library_and_a_release_may_have_no_other() {
    let project = Project::new();
    let refusal = |mode, abis| {
        let result = project.assemble(mode, &[SIGNED], abis);
        result.err().map(|error| error.root_cause().to_string())
    };
    assert_eq!(refusal(Mode::Debug, &["arm64-v8a", "x86_64"]), None);
    assert_eq!(refusal(Mode::Release, &["arm64-v8a"]), None);
    assert!(refusal(Mode::Release, &["arm64-v8a", "x86_64"]).unwrap().contains("must not carry"));
    assert!(refusal(Mode::Debug, &["x86_64"]).unwrap().contains("lacks the arm64-v8a"));
}
