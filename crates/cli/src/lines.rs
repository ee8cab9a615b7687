//! The loop that the scripting commands share: a line in, a line of JSON out.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use serde::Serialize;
use serde_json::json;

use crate::bounded::{self, LineTooLong};

/// The longest input line, in bytes. A full 20×20 position takes under 4 KB.
const LINE_LIMIT: u64 = 64 * 1024;

/// Prints one line of JSON and flushes it.
pub(crate) fn print(value: &impl Serialize) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(value)?)?;
    Ok(output.flush()?)
}

/// Answers each line of standard input, trimmed, until it ends. An error becomes `{"error": …}`.
pub(crate) fn serve<T: Serialize>(mut answer: impl FnMut(&str) -> Result<T>) -> Result<()> {
    for line in bounded::lines(io::stdin().lock(), LINE_LIMIT) {
        let outcome = match line? {
            Err(LineTooLong) => Err(anyhow!("the line is longer than {LINE_LIMIT} bytes")),
            Ok(line) => str::from_utf8(&line)
                .map_err(|_| anyhow!("the line is not UTF-8 text"))
                .and_then(|text| answer(text.trim_start_matches('\u{feff}').trim())),
        };
        match outcome {
            Ok(value) => print(&value)?,
            Err(error) => print(&json!({ "error": format!("{error:#}") }))?,
        }
    }
    Ok(())
}
