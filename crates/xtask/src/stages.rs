//! The stages of `cargo xtask test` and `cargo xtask check`.

use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::process::{Run, run_named_tests};
use crate::workspace::Workspace;
use crate::{cross, install, mock, python, semver};

/// The checks come first, up to `Declarations`.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Stage {
    /// rustfmt, Prettier on the Node tooling, and the ArkTS compiler's formatter
    Format,
    /// Clippy on every target, with warnings denied
    Clippy,
    /// The linter and tsc on the Node tooling
    Typescript,
    /// Ruff and mypy on the trainer
    Python,
    /// What DevEco Studio would refuse: types, ArkTS and ArkUI rules, resources, configuration
    Arkts,
    /// The generated ArkTS types against the Rust ones
    Declarations,
    /// The Rust tests and documentation examples
    Rust,
    /// The public Rust items against those of the latest release (needs git's history)
    Semver,
    /// The tests of the ArkTS check and of the preview
    Tools,
    /// The library under Node, and the Previewer's mock against it
    Library,
    /// A smoke test in the browser on the mock, with no Ability and no files
    Previewer,
    /// Both ohos targets link without the NDK (needs Debian's packages)
    OhosLink,
    /// Golden replays, the engine's fingerprint and NEON under qemu (needs Debian's packages)
    Aarch64,
    /// The app in headless Chromium
    Browser,
}

impl Stage {
    pub(crate) fn all() -> &'static [Self] {
        Self::value_variants()
    }

    pub(crate) fn checks() -> &'static [Self] {
        &Self::all()[..=Self::Declarations as usize]
    }

    pub(crate) fn quick() -> &'static [Self] {
        &[Self::Format, Self::Arkts, Self::Rust]
    }

    /// Whether it belongs to the second of the two queues that run side by side. These stages build
    /// in Cargo's release folder and the others in its debug folder, so neither waits for a lock.
    pub(crate) fn is_in_second_queue(self) -> bool {
        use Stage::*;
        matches!(
            self,
            Typescript | Python | Arkts | Tools | Library | Previewer | OhosLink | Browser
        )
    }

    pub(crate) fn name(self) -> String {
        self.to_possible_value().expect("no stage is hidden").get_name().to_owned()
    }

    pub(crate) fn run(self, workspace: &Workspace) -> Result<()> {
        match self {
            Self::Format => {
                install::component("rustfmt", "fmt")?;
                workspace.cargo("fmt --all --check").run()?;
                workspace.script("format:check")?.run()
            }
            Self::Clippy => {
                install::component("clippy", "clippy")?;
                workspace.cargo("clippy --locked --workspace --all-targets -- -D warnings").run()
            }
            Self::Typescript => {
                workspace.generate_assets()?;
                workspace.script("lint")?.run()?;
                workspace.script("typecheck")?.run()
            }
            Self::Python => python::check(workspace),
            Self::Arkts => {
                workspace.generate_assets()?;
                workspace.script("check:arkts")?.run()
            }
            // The whole workspace, so that features resolve as in the next stage and its build is shared.
            Self::Declarations => {
                run_named_tests(workspace.cargo("test --workspace --tests"), &["declarations"])
            }
            Self::Rust => workspace.cargo("test --workspace --no-fail-fast").run(),
            Self::Semver => semver::check(workspace),
            Self::Tools => browser_tests(workspace, "test:tools")?.run(),
            Self::Library => {
                mock::build(workspace)?;
                node_tests(workspace, "test:library")?.run()
            }
            Self::Browser => browser_tests(workspace, "test:browser")?.run(),
            Self::Previewer => {
                mock::build(workspace)?;
                browser_tests(workspace, "test:previewer")?.env("STONESTAIRS_PREVIEWER", "1").run()
            }
            Self::OhosLink => cross::link(workspace),
            Self::Aarch64 => cross::test(workspace),
        }
    }
}

fn browser_tests(workspace: &Workspace, script: &str) -> Result<Command> {
    install::browser()?;
    workspace.generate_assets()?;
    node_tests(workspace, script)
}

fn node_tests(workspace: &Workspace, script: &str) -> Result<Command> {
    let mut tests = workspace.script(script)?;
    tests.env("STONESTAIRS_LIBRARY", workspace.library()?).env_remove("STONESTAIRS_PREVIEWER");
    Ok(tests)
}
