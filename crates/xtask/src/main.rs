//! `cargo xtask`: builds, checks and tests the whole project, setting up what is missing.

mod cross;
mod deveco;
mod gallery;
mod hap;
mod harmony;
mod install;
mod mock;
mod output;
mod process;
mod python;
mod schedule;
mod semver;
mod stages;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};

use process::Run;
use stages::Stage;
use workspace::Workspace;

/// Builds, checks and tests Stones & Stairs, setting up what is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Serves the real .ets app over the real library on 127.0.0.1
    Play {
        /// The folder for saves [default: target/play]
        #[arg(long, value_name = "FOLDER")]
        data: Option<PathBuf>,
        /// Runs as DevEco Studio's Previewer would: on the mock, with no Ability and no files
        #[arg(long, conflicts_with = "data")]
        previewer: bool,
        /// The port to listen on
        #[arg(long)]
        port: Option<u16>,
    },
    /// Writes contact sheets of the dungeon's art into target/gallery
    Gallery {
        /// Only these: drawings, screens, fights, turns; or readme, which writes docs/images
        parts: Vec<String>,
    },
    /// Runs every check and test
    Test(Selection),
    /// The everyday check, of about a minute: formatting, the ArkTS rules and the Rust tests
    Quick,
    /// Checks formatting, lints, types, the ArkTS rules and generated files
    Check(Selection),
    /// Readies harmony-app for DevEco Studio: libraries, the Previewer's mock, generated assets
    Harmony,
    /// Builds a HAP with Huawei's tools, or lists those that are missing
    Hap {
        /// Builds in release mode, without the emulator's x86-64 library
        #[arg(long)]
        release: bool,
    },
    /// Links libgamecore.so for both ohos targets without the NDK, as a check
    OhosLink,
}

#[derive(Args)]
struct Selection {
    /// Runs only these stages
    stages: Vec<Stage>,
    /// Leaves these stages out, and says so in the summary
    #[arg(long, value_name = "STAGE", num_args = 1.., value_delimiter = ',')]
    skip: Vec<Stage>,
}

impl Selection {
    fn run(self, workspace: &Workspace, all: &[Stage]) -> Result<()> {
        schedule::run(
            workspace,
            if self.stages.is_empty() { all } else { &self.stages },
            &self.skip,
        )
    }
}

fn main() -> ExitCode {
    let task = Task::parse();
    match Workspace::locate().and_then(|workspace| perform(&workspace, task)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(workspace: &Workspace, task: Task) -> Result<()> {
    match task {
        Task::Play { data, previewer, port } => play(workspace, data, previewer, port),
        Task::Gallery { parts } => gallery::write(workspace, &parts),
        Task::Test(selection) => selection.run(workspace, Stage::all()),
        Task::Quick => schedule::run(workspace, Stage::quick(), &[]),
        Task::Check(selection) => selection.run(workspace, Stage::checks()),
        Task::Harmony => harmony::prepare(workspace),
        Task::Hap { release: false } => hap::build(workspace, hap::Mode::Debug),
        Task::Hap { release: true } => hap::build(workspace, hap::Mode::Release),
        Task::OhosLink => cross::link(workspace),
    }
}

fn play(
    workspace: &Workspace,
    data: Option<PathBuf>,
    previewer: bool,
    port: Option<u16>,
) -> Result<()> {
    workspace.generate_assets()?;
    let mut preview = workspace.script("preview")?;
    let data = std::path::absolute(data.unwrap_or_else(|| workspace.target.join("play")))?;
    preview.args(["--", "--data"]).arg(data);
    if previewer {
        mock::build(workspace)?;
        preview.arg("--previewer");
    } else {
        preview.arg("--library").arg(workspace.library()?);
    }
    if let Some(port) = port {
        preview.args(["--port", &port.to_string()]);
    }
    preview.run()
}
