//! What a link needs of the NDK, put together from Debian's packages.
//!
//! HarmonyOS's C library is musl and its unwinder is LLVM's, so Debian's builds of those resolve
//! the same symbols. The N-API library is a stub. Nothing linked against this is fit to ship.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use which::which;

use super::{Ohos, Target, cache};
use crate::process::Run;

const NAPI_SYMBOLS: &str = include_str!("napi-symbols.txt");

/// Debian 12 has the first and Debian 13 the second.
const LLVM_VERSIONS: [u32; 2] = [14, 19];

/// With no C compiler to drive it, the linker is called directly.
const LINKER: [&str; 2] = ["-Clinker=rust-lld", "-Clinker-flavor=ld.lld"];

pub(super) struct StandIn {
    /// What `OHOS_NDK_HOME` names.
    pub(super) home: PathBuf,
    libraries: PathBuf,
}

impl StandIn {
    pub(super) fn obtain(ohos: &Ohos) -> Result<Self> {
        ensure!(
            which("apt-get").is_ok() && which("dpkg-deb").is_ok(),
            "this takes musl and libunwind from Debian's packages, so it needs Debian, perhaps in \
             a container. To test all the rest: cargo xtask test --skip ohos-link,aarch64"
        );
        let libraries = Path::new("native/sysroot/usr/lib").join(ohos.clang_target());
        let recipe = (include_str!("stand_in.rs"), NAPI_SYMBOLS);
        let home = cache::entry(&format!("stand-in-{}", ohos.architecture), recipe, |home| {
            assemble(ohos, &home.join("scratch"), &home.join(&libraries))
        })?;
        Ok(Self { libraries: home.join(libraries), home })
    }

    pub(super) fn library_flags(&self) -> Vec<String> {
        let flags = [format!("-Lnative={}", self.libraries.display()), "-Clink-arg=-zdefs".into()];
        LINKER.map(String::from).into_iter().chain(flags).collect()
    }

    /// For programs that qemu can run. musl's `libc.so` is its own loader.
    pub(super) fn program_flags(&self) -> Vec<String> {
        let folder = self.libraries.display();
        let mut flags = self.library_flags();
        flags.push(format!("-Clink-arg={folder}/Scrt1.o"));
        flags.push(format!("-Clink-arg=--dynamic-linker={folder}/libc.so"));
        flags
    }
}

fn assemble(ohos: &Ohos, scratch: &Path, libraries: &Path) -> Result<()> {
    fs::create_dir_all(libraries)?;
    let unpacked = unpack_packages(ohos, scratch)?;
    let architecture = ohos.architecture;
    let builtins = format!("libclang_rt.builtins-{architecture}.a");
    for (name, placed) in [
        ("libc.so", "libc.so"),
        ("Scrt1.o", "Scrt1.o"),
        ("libunwind.a", "unwinder.a"),
        // For `__emutls_get_address`: HarmonyOS emulates thread-local storage.
        (&builtins, "builtins.a"),
    ] {
        let file = search(&unpacked, name).with_context(|| format!("no package held {name}"))?;
        fs::copy(file, libraries.join(placed))?;
    }

    let target = Target::obtain(&ohos.triple())?.flags(LINKER.map(String::from));
    let stub = |file: &str, symbols: &[&str], flags: &[&str]| {
        let source = scratch.join("stub.rs");
        fs::write(&source, stub_source(symbols))?;
        let mut rustc = target.rustc();
        rustc.args(["--edition=2024", "-O", "-Cpanic=abort"]).args(flags);
        rustc.arg(source).arg("-o").arg(libraries.join(file)).run()
    };
    let napi: Vec<_> = NAPI_SYMBOLS.lines().filter(|line| !line.starts_with('#')).collect();
    stub(
        "libace_napi.z.so",
        &napi,
        &["--crate-type=cdylib", "--cfg=napi", "-Clink-arg=-soname=libace_napi.z.so"],
    )?;
    // Debian built the unwinder for glibc, whose checked `fprintf` it calls when about to abort.
    stub("glibc.o", &["__fprintf_chk"], &["--crate-type=lib", "--emit=obj"])?;
    fs::write(libraries.join("libunwind.a"), "INPUT(unwinder.a builtins.a glibc.o)")?;
    // It also asks for these two, which in musl are part of the C library.
    for empty in ["libdl.a", "libpthread.a"] {
        fs::write(libraries.join(empty), "!<arch>\n")?;
    }
    Ok(fs::remove_dir_all(scratch)?)
}

fn stub_source(symbols: &[&str]) -> String {
    let functions =
        symbols.iter().map(|name| format!("#[unsafe(no_mangle)] extern \"C\" fn {name}() {{}}\n"));
    let runtime =
        "#[cfg(napi)] #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";
    format!("#![no_std]\n{runtime}\n{}", functions.collect::<String>())
}

/// Downloads with package lists of its own, so that it needs no root and changes no system setting.
fn unpack_packages(ohos: &Ohos, scratch: &Path) -> Result<PathBuf> {
    let (state, downloads) = (scratch.join("apt"), scratch.join("downloads"));
    fs::create_dir_all(state.join("lists/partial"))?;
    fs::create_dir_all(&downloads)?;
    fs::write(state.join("status"), "")?;
    let apt = |verb: &str| {
        let mut command = Command::new("apt-get");
        command.current_dir(&downloads).args([verb, "-qq"]);
        for option in [
            format!("Dir::State::Lists={}/lists", state.display()),
            format!("Dir::State::Status={}/status", state.display()),
            format!("Dir::Cache={}", state.display()),
            format!("APT::Architecture={}", ohos.debian),
            format!("APT::Architectures={}", ohos.debian),
        ] {
            command.args(["-o", &option]);
        }
        command
    };
    // One unreachable source fails the update, but need not stop the download.
    let _ = apt("update").run();
    apt("download").args(["musl", "musl-dev"]).run()?;
    let downloaded = LLVM_VERSIONS.iter().any(|version| {
        let packages = [format!("libunwind-{version}-dev"), format!("libclang-rt-{version}-dev")];
        apt("download").args(packages).succeeds()
    });
    ensure!(
        downloaded,
        "apt has no libunwind-N-dev and libclang-rt-N-dev for N in {LLVM_VERSIONS:?}"
    );
    let unpacked = scratch.join("unpacked");
    for package in fs::read_dir(&downloads)? {
        Command::new("dpkg-deb").arg("--extract").arg(package?.path()).arg(&unpacked).read()?;
    }
    Ok(unpacked)
}

/// A regular file with this name under a folder: Debian's releases differ in where they put it.
fn search(folder: &Path, name: &str) -> Option<PathBuf> {
    fs::read_dir(folder).ok()?.flatten().find_map(|entry| match entry.file_type().ok()? {
        kind if kind.is_dir() => search(&entry.path(), name),
        kind => (kind.is_file() && entry.file_name() == name).then(|| entry.path()),
    })
}
