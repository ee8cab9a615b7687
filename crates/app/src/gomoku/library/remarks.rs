//! What reading or writing a record has to say, in the player's language.

use stonestairs_core::gomoku::record::{Cause, MAX_BYTES, MAX_DEPTH, Note, ReadError};

use crate::gomoku::terms;
use crate::wording::Words;

/// As many remarks as a dialog shows.
const SHOWN: usize = 6;

/// Remarks, one a line, and how many more there are.
pub(in crate::gomoku) fn list(remarks: &[String], words: Words) -> String {
    let more = remarks.len().saturating_sub(SHOWN);
    let rest = (more > 0).then(|| say!(words, "gomoku-and-more", more = more));
    remarks.iter().take(SHOWN).cloned().chain(rest).collect::<Vec<_>>().join("\n")
}

pub(super) fn error(error: &ReadError, words: Words) -> String {
    let cause = cause(&error.cause, words);
    match (error.move_number, error.line) {
        (Some(number), _) => say!(words, "gomoku-at-move", number = number, cause = cause),
        (None, Some(line)) => say!(words, "gomoku-at-line", number = line, cause = cause),
        (None, None) => cause,
    }
}

fn cause(cause: &Cause, words: Words) -> String {
    let quoting = |key: &str, text: &String| say!(words, key, text = text.as_str());
    match cause {
        Cause::Empty => say!(words, "gomoku-cause-empty"),
        Cause::TooLarge => say!(words, "too-large", megabytes = MAX_BYTES >> 20),
        Cause::TooDeep => say!(words, "gomoku-cause-deep", depth = MAX_DEPTH),
        Cause::NotARecord | Cause::NoSuchGame(_) => say!(words, "gomoku-cause-no-game"),
        Cause::Truncated => say!(words, "gomoku-cause-truncated"),
        Cause::Unexpected(text) => quoting("gomoku-cause-unexpected", text),
        Cause::OtherGame(text) => quoting("gomoku-cause-other-game", text),
        Cause::BoardSize(text) => quoting("gomoku-cause-size", text),
        Cause::NotAPoint(text) => quoting("gomoku-cause-point", text),
        Cause::Misnumbered(text) => quoting("gomoku-cause-number", text),
        Cause::OutOfTurn => say!(words, "gomoku-cause-turn"),
        Cause::Pass => say!(words, "gomoku-cause-pass"),
        Cause::LateSetup => say!(words, "gomoku-cause-setup"),
        Cause::Bracketed(text) => quoting("gomoku-cause-bracketed", text),
        Cause::PointInTitle(text) => quoting("gomoku-cause-title", text),
        Cause::Illegal(illegal) => terms::illegal(*illegal, words),
        other => other.to_string(),
    }
}

pub(super) fn note(note: Note, words: Words) -> String {
    match note {
        Note::Variations { skipped } => say!(words, "gomoku-note-variations", skipped = skipped),
        Note::Title { .. } => say!(words, "gomoku-note-title"),
        Note::SizeAssumed(size) => say!(words, "gomoku-note-size", size = size),
        Note::RuleInferred(rule) => {
            say!(words, "gomoku-note-rule", rule = terms::rule(rule, words))
        }
        Note::RuleUnknown(rule) => {
            say!(words, "gomoku-note-unknown-rule", rule = terms::rule(rule, words))
        }
        Note::FinalPass => say!(words, "gomoku-note-pass"),
        Note::WhiteFirst => say!(words, "gomoku-note-white-first"),
        Note::EndsInFoul(foul) => say!(words, "gomoku-end-foul", foul = terms::foul(foul, words)),
        Note::SetupAsMoves { .. } => say!(words, "gomoku-note-setup"),
        Note::SizeNotWritten(size) => say!(words, "gomoku-note-no-size", size = size),
        other => other.to_string(),
    }
}
