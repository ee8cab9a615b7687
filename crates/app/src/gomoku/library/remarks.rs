//! What reading or writing a record has to say, in the player's language.

use std::collections::BTreeMap;

use stonestairs_core::gomoku::record::{
    Cause, MAX_BYTES, MAX_DEPTH, MAX_MOVES, Note, Part, ReadError, WriteError,
};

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

/// Remarks on the games of one file. What is said of several games is said once.
#[derive(Default)]
pub(super) struct Tally(BTreeMap<String, Mentions>);

struct Mentions {
    first_game: usize,
    games: usize,
}

impl Tally {
    /// Games are numbered from 1.
    pub(super) fn add(&mut self, game: usize, remarks: impl IntoIterator<Item = String>) {
        for remark in remarks {
            self.0.entry(remark).or_insert(Mentions { first_game: game, games: 0 }).games += 1;
        }
    }

    pub(super) fn lines(self, games_in_file: usize, words: Words) -> Vec<String> {
        let mut remarks: Vec<_> = self.0.into_iter().collect();
        remarks.sort_by_key(|(_, mentions)| mentions.first_game);
        let line = |(text, Mentions { first_game, games })| match (games_in_file, games) {
            (1, _) => text,
            (_, 1) => say!(words, "gomoku-in-game", number = first_game, text = text),
            _ => say!(words, "gomoku-in-games", games = games, text = text),
        };
        remarks.into_iter().map(line).collect()
    }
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
        Cause::LargerThan(megabytes) => say!(words, "gomoku-cause-larger", megabytes = megabytes),
        Cause::TooManyMoves => say!(words, "gomoku-cause-moves", moves = MAX_MOVES),
        Cause::Overpacked => say!(words, "gomoku-cause-packed"),
        Cause::Unreadable(_) => say!(words, "gomoku-cause-unreadable"),
        other => other.to_string(),
    }
}

pub(super) fn unwritable(error: WriteError, words: Words) -> String {
    let key = match error {
        WriteError::Size => "gomoku-needs-fifteen",
        WriteError::Pass => "gomoku-needs-no-pass",
        _ => "gomoku-needs-sgf",
    };
    say!(words, key)
}

/// A line for each note, but one for all the parts that were left out.
pub(super) fn notes(notes: &[Note], words: Words) -> Vec<String> {
    let (mut lines, mut parts) = (Vec::new(), Vec::new());
    for &noted in notes {
        match noted {
            Note::LeftOut(left_out) => parts.push(part(left_out, words)),
            _ => lines.push(note(noted, words)),
        }
    }
    if !parts.is_empty() {
        let parts = parts.join(&say!(words, "gomoku-list-comma"));
        lines.push(say!(words, "gomoku-note-left-out", parts = parts));
    }
    lines
}

fn part(part: Part, words: Words) -> String {
    let name = match part {
        Part::Rule => "rule",
        Part::Players => "players",
        Part::Result => "result",
        Part::Opening => "opening",
        Part::Tags => "tags",
        Part::Comments => "comments",
        Part::Labels => "labels",
        Part::Times => "times",
        _ => "other",
    };
    say!(words, format!("gomoku-part-{name}"))
}

fn note(note: Note, words: Words) -> String {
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
        Note::RuleAssumed(rule) => {
            say!(words, "gomoku-note-usual-rule", rule = terms::rule(rule, words))
        }
        Note::BadVariations { dropped } => {
            say!(words, "gomoku-note-bad-variations", dropped = dropped)
        }
        Note::ResultDiffers => say!(words, "gomoku-note-result-differs"),
        Note::EndsOnTakenPoint => say!(words, "gomoku-note-taken"),
        Note::WrittenAsUnicode => say!(words, "gomoku-note-unicode"),
        other => other.to_string(),
    }
}
