//! The checkout, and the builds that several tasks share.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::install;
use crate::process::Run;

pub(crate) const BRIDGE: &str = "stonestairs-ohos-bridge";

pub(crate) struct Workspace {
    pub(crate) root: PathBuf,
    pub(crate) target: PathBuf,
    packages: Mutex<bool>,
    assets: Mutex<bool>,
}

impl Workspace {
    pub(crate) fn locate() -> Result<Self> {
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&manifest).ancestors().nth(2).context("no workspace")?.to_owned();
        let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
        let target = std::path::absolute(target)?;
        Ok(Self { root, target, packages: Mutex::default(), assets: Mutex::default() })
    }

    /// Cargo, with words that are separated by spaces.
    pub(crate) fn cargo(&self, words: &str) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target)
            .args(words.split(' '));
        // What `cargo run` told this program about its own package would reach build scripts that
        // watch those names, and rebuild them against every plain `cargo` call.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(name);
            }
        }
        command
    }

    /// A script of package.json, with the packages installed.
    pub(crate) fn script(&self, name: &str) -> Result<Command> {
        self.install_packages()?;
        let mut command = self.npm()?;
        command.args(["run", "--silent", name]);
        Ok(command)
    }

    pub(crate) fn install_packages(&self) -> Result<()> {
        once(&self.packages, || {
            install::node()?;
            let modules = self.root.join("node_modules");
            let wanted = fs::read(self.root.join("package-lock.json"))?;
            let stamp = modules.join(".installed-lock");
            // A link leads to packages that other checkouts share, which `npm ci` would empty.
            if modules.is_symlink() || fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
                return Ok(());
            }
            self.npm()?.args(["ci", "--include=dev", "--no-audit", "--no-fund"]).run()?;
            Ok(fs::write(stamp, wanted)?)
        })
    }

    /// Writes the art and the sounds into harmony-app.
    pub(crate) fn generate_assets(&self) -> Result<()> {
        once(&self.assets, || self.script("generate")?.run())
    }

    /// Builds the bridge for this machine, for Node to load.
    pub(crate) fn library(&self) -> Result<PathBuf> {
        self.cargo("build --release --package").arg(BRIDGE).run()?;
        let file = format!("{}gamecore{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
        Ok(self.target.join("release").join(file))
    }

    fn npm(&self) -> Result<Command> {
        // On Windows it is npm.cmd, which `Command` does not look for.
        let mut command = Command::new(which::which("npm").context("npm is not on the PATH")?);
        command.current_dir(&self.root);
        Ok(command)
    }
}

fn once(done: &Mutex<bool>, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let mut done = done.lock().expect("no stage has panicked");
    if !*done {
        work()?;
        *done = true;
    }
    Ok(())
}
