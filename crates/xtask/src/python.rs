//! Checks the trainer's Python. PyTorch is not needed for that, and its types count as unknown.

use std::process::Command;

use anyhow::Result;

use crate::cross::cache;
use crate::install;
use crate::process::Run;
use crate::workspace::Workspace;

const TOOLS: &str = "ruff==0.17.8 mypy==2.5.0";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub(crate) fn check(workspace: &Workspace) -> Result<()> {
    install::program(PYTHON, "python3-pip")?;
    let tools = cache::entry("python-tools", TOOLS, |folder| {
        let mut install = Command::new(PYTHON);
        install.args(["-m", "pip", "install", "--quiet", "--target"]).arg(folder);
        install.args(TOOLS.split(' ')).run()
    })?;
    for words in ["ruff format --check", "ruff check", "mypy ."] {
        let mut tool = Command::new(PYTHON);
        tool.current_dir(workspace.root.join("trainer")).env("PYTHONPATH", &tools);
        tool.arg("-m").args(words.split(' ')).run()?;
    }
    Ok(())
}
