//! `libgamecore.so`: [`stonestairs_app::boundary`] behind N-API.
//!
//! Only free functions over strings cross, because classes, buffers and optional arguments are
//! where the Ark runtime and Node differ. The boundary itself catches every panic.

// `--all-targets` builds a test binary whatever the manifest says, and that has no N-API to link to.
#![cfg(not(test))]
#![allow(missing_docs, reason = "the `napi` attribute generates undocumented public items")]

mod worker;

use napi_derive_ohos::napi;
use napi_ohos::bindgen_prelude::{Env, PromiseRaw, Result};
use stonestairs_app::boundary;

/// See [`boundary::open`].
#[napi]
pub fn open(setup: String) -> String {
    boundary::open(&setup)
}

/// See [`boundary::dispatch`].
#[napi]
pub fn dispatch(event: String) -> String {
    boundary::dispatch(&event)
}

/// Runs [`boundary::work`] on one of the runtime's worker threads.
#[napi]
pub fn work(env: &Env, job: String) -> Result<PromiseRaw<'_, String>> {
    worker::start(env, job)
}
