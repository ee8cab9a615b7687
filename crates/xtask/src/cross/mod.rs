//! Building for machines other than this one.

pub(crate) mod cache;
mod stand_in;
mod target;

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::install;
use crate::output::show;
use crate::process::{Run, run_named_tests};
use crate::workspace::{BRIDGE, Workspace};
use stand_in::StandIn;
pub(crate) use target::Target;

pub(crate) const LIBRARY: &str = "libgamecore.so";
const SIZE_LIMIT: u64 = 8 << 20;
const NEEDED: [&str; 2] = ["libace_napi.z.so", "libc.so"];

/// Words in the names of the tests whose results must be the same on a phone.
const PORTABLE_TESTS: [&str; 3] = ["golden", "fingerprint", "simd"];

/// One processor that HarmonyOS runs on, in each tool's words.
pub(crate) struct Ohos {
    architecture: &'static str,
    pub(crate) abi: &'static str,
    debian: &'static str,
}

pub(crate) const PHONE: Ohos = Ohos { architecture: "aarch64", abi: "arm64-v8a", debian: "arm64" };
pub(crate) const EMULATOR: Ohos = Ohos { architecture: "x86_64", abi: "x86_64", debian: "amd64" };
pub(crate) const OHOS: [Ohos; 2] = [PHONE, EMULATOR];

impl Ohos {
    pub(crate) fn triple(&self) -> String {
        format!("{}-unknown-linux-ohos", self.architecture)
    }

    pub(crate) fn clang_target(&self) -> String {
        format!("{}-linux-ohos", self.architecture)
    }
}

/// Links the library for both targets with no symbol left undefined. It is a check, never shipped.
pub(crate) fn link(workspace: &Workspace) -> Result<()> {
    install::program("readelf", "binutils")?;
    for ohos in &OHOS {
        let stand_in = StandIn::obtain(ohos)?;
        let target = Target::obtain(&ohos.triple())?.flags(stand_in.library_flags());
        // Only the phone's library has a size to measure, so the other is not optimised.
        let is_phone = ohos.abi == PHONE.abi;
        let (mut cargo, profile) = match is_phone {
            true => (target.release(workspace, BRIDGE), "release"),
            false => {
                (target.cargo(workspace, &format!("build --profile link -p {BRIDGE}")), "link")
            }
        };
        cargo.env("OHOS_NDK_HOME", &stand_in.home).run()?;
        let library = workspace.target.join(ohos.triple()).join(profile).join(LIBRARY);
        let size = fs::metadata(&library)?.len();
        let dynamic = Command::new("readelf").arg("--dynamic").arg(&library).read()?;
        show(&format!("{}: {size} bytes, needs {:?}", library.display(), needed(&dynamic)));
        ensure!(needed(&dynamic) == NEEDED, "the library may need only {NEEDED:?}");
        ensure!(!is_phone || size < SIZE_LIMIT, "the limit is {SIZE_LIMIT} bytes");
    }
    Ok(())
}

/// The libraries in what `readelf --dynamic` printed, sorted.
fn needed(dynamic: &str) -> Vec<&str> {
    let lines = dynamic.lines().filter(|line| line.contains("(NEEDED)"));
    let mut names: Vec<_> = lines.filter_map(|line| line.split(['[', ']']).nth(1)).collect();
    names.sort_unstable();
    names
}

/// Runs the portable tests of the rules and the engine as the phone's target, under qemu.
pub(crate) fn test(workspace: &Workspace) -> Result<()> {
    install::program("qemu-aarch64", "qemu-user")?;
    let mut cargo = Target::obtain(&PHONE.triple())?
        .flags(StandIn::obtain(&PHONE)?.program_flags())
        .cargo(workspace, "test --tests --package stonestairs-core --package stonestairs-engine");
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_OHOS_RUNNER", "qemu-aarch64");
    run_named_tests(cargo, &PORTABLE_TESTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_needed_library_is_seen() {
        let dynamic = " 0x01 (NEEDED)  Shared library: [libunwind.so.1]\n\
                       0x0e (SONAME)  Library soname: [libgamecore.so]\n\
                       0x01 (NEEDED)  Shared library: [libc.so]";
        assert_eq!(needed(dynamic), ["libc.so", "libunwind.so.1"]);
    }
}
