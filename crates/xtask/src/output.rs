//! Where a thread's messages and its programs' output go: the terminal, or a log.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Write};
use std::process::Stdio;

thread_local! {
    static LOG: RefCell<Option<File>> = const { RefCell::new(None) };
}

/// Sends all that this thread shows from now on into a file.
pub(crate) fn divert(log: File) {
    LOG.set(Some(log));
}

pub(crate) fn show(text: &str) {
    LOG.with_borrow_mut(|log| match log {
        Some(log) => writeln!(log, "{text}").expect("the log can be written"),
        None => eprintln!("{text}"),
    });
}

/// For a program that this thread starts.
pub(crate) fn stdio() -> io::Result<Stdio> {
    LOG.with_borrow(|log| {
        log.as_ref().map_or(Ok(Stdio::inherit()), |log| Ok(log.try_clone()?.into()))
    })
}
