//! Queues a job with N-API's own functions.
//!
//! `AsyncTask` would do this, but it gives `undefined` as the work's name. Ark 5.0.0 to 5.0.2 then
//! writes a byte below a buffer on its stack.

#![allow(unsafe_code, reason = "N-API is a C interface")]

use std::ffi::c_void;
use std::ptr::null_mut;

use napi_ohos::bindgen_prelude::{Env, PromiseRaw, Result, ToNapiValue};
use napi_ohos::{Error, JsError, check_status, sys};
use stonestairs_app::boundary;

const NAME: &str = "gamecore.work";

/// Belongs to the runtime from when it is queued until [`complete`].
struct Work {
    job: String,
    /// The event to dispatch, once the job has run.
    done: Option<String>,
    deferred: sys::napi_deferred,
    handle: sys::napi_async_work,
}

/// Gives a promise of the event that follows `job`.
pub(crate) fn start(env: &Env, job: String) -> Result<PromiseRaw<'_, String>> {
    let env = env.raw();
    let (mut deferred, mut promise) = (null_mut(), null_mut());
    // SAFETY: `env` is that of the call in progress, and the results point at locals.
    let name = unsafe {
        check_status!(sys::napi_create_promise(env, &mut deferred, &mut promise))?;
        <&str>::to_napi_value(env, NAME)?
    };
    let work = Box::into_raw(Box::new(Work { job, done: None, deferred, handle: null_mut() }));
    // SAFETY: `work` is valid until `complete` frees it. The runtime calls that once for work that
    // it has queued, and never for other work, for which it is called here.
    unsafe {
        let mut status = sys::napi_create_async_work(
            env,
            promise,
            name,
            Some(execute),
            Some(complete),
            work.cast(),
            &raw mut (*work).handle,
        );
        if status == sys::Status::napi_ok {
            status = queue(env, (*work).handle);
        }
        if status != sys::Status::napi_ok {
            complete(env, status, work.cast());
        }
    }
    Ok(PromiseRaw::new(env, promise))
}

/// The player waits for each job, so it should not be left to the slow cores. Node has no priorities.
unsafe fn queue(env: sys::napi_env, handle: sys::napi_async_work) -> sys::napi_status {
    // SAFETY: the caller has just created `handle` in `env`.
    unsafe {
        #[cfg(target_env = "ohos")]
        return sys::napi_queue_async_work_with_qos(
            env,
            handle,
            sys::napi_qos_t::napi_qos_user_initiated,
        );
        #[cfg(not(target_env = "ohos"))]
        return sys::napi_queue_async_work(env, handle);
    }
}

/// Runs on a worker thread. [`boundary::work`] never panics.
unsafe extern "C" fn execute(_: sys::napi_env, work: *mut c_void) {
    // SAFETY: this is the `Work` from `start`, which nothing else touches until `complete`.
    let work = unsafe { &mut *work.cast::<Work>() };
    work.done = Some(boundary::work(&work.job));
}

/// Runs on the UI thread, and settles the promise.
unsafe extern "C" fn complete(env: sys::napi_env, status: sys::napi_status, work: *mut c_void) {
    // SAFETY: this is the last use of the `Work` from `start`, and of the two handles in it.
    unsafe {
        let Work { done, deferred, handle, .. } = *Box::from_raw(work.cast::<Work>());
        let event = done
            .ok_or_else(|| Error::new(status.into(), "The job could not be run"))
            .and_then(|event| String::to_napi_value(env, event));
        match event {
            Ok(event) => sys::napi_resolve_deferred(env, deferred, event),
            Err(error) => {
                sys::napi_reject_deferred(env, deferred, JsError::from(error).into_value(env))
            }
        };
        if !handle.is_null() {
            sys::napi_delete_async_work(env, handle);
        }
    }
}
