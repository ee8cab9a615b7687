//! [`stonestairs_app::boundary`] as plain WebAssembly exports, which `wasm2js` turns into the
//! JavaScript that DevEco Studio's Previewer runs in place of `libgamecore.so`.
//!
//! Text crosses in one buffer, as UTF-16, so that the caller needs no text encoder. The caller
//! sizes the buffer, fills it, calls a function, and reads the answer from the same buffer.

#![cfg(target_arch = "wasm32")]
#![allow(unsafe_code, reason = "`no_mangle` names the exports, and nothing else has these names")]

use std::cell::RefCell;

use stonestairs_app::boundary;

thread_local! {
    static TEXT: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` code units long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u16 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// See [`boundary::open`]. Like the other two, it gives the answer's length.
#[unsafe(no_mangle)]
pub extern "C" fn open() -> usize {
    exchange(boundary::open)
}

/// See [`boundary::dispatch`].
#[unsafe(no_mangle)]
pub extern "C" fn dispatch() -> usize {
    exchange(boundary::dispatch)
}

/// See [`boundary::work`].
#[unsafe(no_mangle)]
pub extern "C" fn work() -> usize {
    exchange(boundary::work)
}

fn exchange(answer: fn(&str) -> String) -> usize {
    TEXT.set(answer(&String::from_utf16_lossy(&TEXT.take())).encode_utf16().collect());
    TEXT.with_borrow(Vec::len)
}
