//! `cargo xtask gallery`: pictures of the dungeon's art, from moments in the bots' runs.

use std::fs;

use anyhow::Result;

use crate::process::Run;
use crate::workspace::Workspace;

pub(crate) fn write(workspace: &Workspace, parts: &[String]) -> Result<()> {
    let folder = workspace.target.join("gallery");
    fs::create_dir_all(&folder)?;
    workspace.generate_assets()?;
    let mut scenes = workspace.cargo("run --package stonestairs-engine --example scenes");
    fs::write(folder.join("scenes.json"), scenes.read()?)?;
    let mut gallery = workspace.script("gallery")?;
    gallery.env("STONESTAIRS_LIBRARY", workspace.library()?).arg("--").arg(folder).args(parts).run()
}
