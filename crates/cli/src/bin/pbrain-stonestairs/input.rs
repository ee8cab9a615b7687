//! The manager's lines, read on a thread of their own so that `END` and `yxstop` reach a search.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::bounded::{self, LineTooLong};

/// The longest line that is read, in bytes. `INFO folder` with its path is the longest one in use.
const LINE_LIMIT: u64 = 8192;
/// An `END` that comes this soon after a command is the end of a script, which wants its answers.
const SCRIPT_GAP: Duration = Duration::from_millis(50);

pub(crate) struct Line {
    /// Trimmed, and in upper case.
    pub(crate) text: Result<String, LineTooLong>,
    pub(crate) interrupts: Interrupts,
}

/// What has come since one line.
#[derive(Clone)]
pub(crate) struct Interrupts {
    since: Instant,
    seen: Arc<Seen>,
}

#[derive(Default)]
struct Seen {
    stop: Mutex<Option<Instant>>,
    end: OnceLock<Instant>,
}

impl Interrupts {
    /// Whether the manager has gone, and wants no answer.
    pub(crate) fn has_ended(&self) -> bool {
        self.seen.end.get().is_some_and(|&end| end > self.since + SCRIPT_GAP)
    }

    /// Whether thinking must stop now.
    pub(crate) fn has_stopped(&self) -> bool {
        self.has_ended() || self.seen.stop.lock().is_ok_and(|stop| *stop >= Some(self.since))
    }
}

/// The lines of standard input, up to `END`.
pub(crate) fn lines() -> Receiver<Line> {
    // The bound keeps a flood of input from filling the memory while a search runs.
    let (sender, receiver) = mpsc::sync_channel(4096);
    thread::spawn(move || {
        let seen = Arc::new(Seen::default());
        for bytes in bounded::lines(io::stdin().lock(), LINE_LIMIT).map_while(Result::ok) {
            let (text, now) = (bytes.map(|bytes| tidy(&bytes)), Instant::now());
            match text.as_deref() {
                Ok("END") => {
                    seen.end.get_or_init(|| now);
                    return;
                }
                Ok("YXSTOP") => drop(seen.stop.lock().map(|mut stop| stop.replace(now))),
                _ => {}
            }
            let interrupts = Interrupts { since: now, seen: Arc::clone(&seen) };
            if sender.send(Line { text, interrupts }).is_err() {
                return;
            }
        }
    });
    receiver
}

fn tidy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().to_ascii_uppercase()
}
