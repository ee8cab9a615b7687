//! A game as the library keeps it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::{self, Details, Outcome, Record};
use stonestairs_core::gomoku::{Game, Stone};
use stonestairs_library::{self as database, Card, Day, Line, Origin, Score};
use xxhash_rust::xxh64::xxh64;

use crate::gomoku::table::Matchup;
use crate::gomoku::terms;
use crate::store::Document;
use crate::wording::Words;

/// The most characters of a name that the player gives, and of a search.
pub(super) const NAME_CHARACTERS: usize = 60;
/// A game under review is saved with every step, so the text that one keeps is bounded.
const NAME_BYTES: usize = 240;
const COMMENT_BYTES: usize = 8000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Filed {
    #[serde(flatten)]
    pub(super) matchup: Matchup,
    /// When it was played or imported.
    pub(super) date: NaiveDate,
    /// Only an imported game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) source: Option<Source>,
    /// What the player has named it, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) name: String,
}

/// What an imported record says of its game. A text that it lacks is empty.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Source {
    title: String,
    black: String,
    white: String,
    date: String,
    comments: BTreeMap<u16, String>,
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    details: Details,
}

impl Document for Filed {
    const VERSION: u32 = 2;
}

impl Filed {
    pub(super) fn played(matchup: Matchup, date: NaiveDate) -> Self {
        Self { matchup, date, source: None, name: String::new() }
    }

    /// The entry for a record, and whether any of its text was cut.
    pub(super) fn imported(record: Record, today: NaiveDate) -> (Self, bool) {
        let mut cut = false;
        let mut keep = |text: &str, bytes: usize| {
            cut |= text.len() > bytes;
            text[..text.floor_char_boundary(bytes)].to_owned()
        };
        let [title, black, white, date] =
            [&record.title, &record.black, &record.white, &record.date]
                .map(|text| keep(text, NAME_BYTES));
        let mut room = COMMENT_BYTES;
        let comments = record.comments.iter().filter_map(|(&number, text)| {
            let kept = keep(text, room);
            room -= kept.len();
            (!kept.is_empty()).then_some((number, kept))
        });
        let comments = comments.collect();
        let source = Source { title, black, white, date, comments, details: record.details };
        let matchup = Matchup { game: record.game, ..Matchup::default() };
        (Self { source: Some(source), ..Self::played(matchup, today) }, cut)
    }

    /// The game as it is written out.
    pub(super) fn record(&self, words: Words) -> Record {
        let mut record = Record::new(self.matchup.game.clone());
        record.date = self.date.to_string();
        if let Some(Source { title, black, white, date, comments, details }) = self.source.clone() {
            record.title = title;
            record.black = black;
            record.white = white;
            record.date = date;
            record.comments = comments;
            record.details = details;
        } else if let Some(own) = self.matchup.own_colour() {
            let name = if own == Stone::Black { &mut record.white } else { &mut record.black };
            *name = terms::players(&self.matchup, words);
        }
        if !self.name.is_empty() {
            record.title = self.name.clone();
        }
        record
    }

    /// The game as the database takes it.
    pub(super) fn entry(&self, key: u64) -> database::Entry {
        let card = Card { score: self.score(), ..Card::of(key, &self.matchup.game) };
        let card = match &self.source {
            Some(Source { title, black, white, date, details, .. }) => {
                let event = tag(details, "EV").filter(|event| event != title);
                let names = [event.unwrap_or_default(), title, &self.name].join(" ");
                let (black, white) = (black.clone(), white.clone());
                Card { black, white, event: names.trim().into(), day: Day::of(date), ..card }
            }
            None => {
                let (origin, day) =
                    (Origin::Played(self.matchup.own_colour()), self.date.to_string());
                Card { origin, event: self.name.clone(), day: Day::of(&day), ..card }
            }
        };
        database::Entry { card, body: serde_json::to_string(self).expect("a game can be written") }
    }

    /// What an imported game shares with its duplicates, in whatever format they come.
    pub(super) fn imported_key(&self) -> Option<u64> {
        let Source { title, black, white, date, comments, details } = self.source.as_ref()?;
        let game = (Line::of(&self.matchup.game), self.matchup.game.rule(), self.score());
        Some(key_of(&(game, [title, black, white, date], tag(details, "RO"), comments)))
    }

    pub(super) fn score(&self) -> Score {
        self.outcome().map_or(Score::Unknown, |it| it.winner().map_or(Score::Draw, Score::Won))
    }

    /// Its name or who played, on one short line.
    pub(super) fn title(&self, words: Words) -> String {
        if !self.name.is_empty() {
            return one_line(&self.name, NAME_CHARACTERS);
        }
        let Some(source) = &self.source else { return terms::players(&self.matchup, words) };
        let name = |name: &str, stone| match one_line(name, 18) {
            name if name.is_empty() => terms::colour(stone, words),
            name => name,
        };
        if !source.black.is_empty() || !source.white.is_empty() {
            let (black, white) =
                (name(&source.black, Stone::Black), name(&source.white, Stone::White));
            say!(words, "gomoku-versus", black = black, white = white)
        } else if source.title.is_empty() {
            say!(words, "gomoku-imported-game")
        } else {
            one_line(&source.title, 36)
        }
    }

    /// How it ended, by the board or else by the record's word.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.matchup.outcome().or_else(|| self.source.as_ref()?.details.outcome)
    }

    /// When it was played and at what event, as far as that is known, or else when it was imported.
    pub(super) fn occasion(&self) -> String {
        let known = self.source.iter().flat_map(|source| {
            let has_names = source.black.len() + source.white.len() > 0;
            [one_line(&source.date, 20), one_line(if has_names { &source.title } else { "" }, 28)]
        });
        let known: Vec<_> = known.filter(|text| !text.is_empty()).collect();
        if known.is_empty() { self.date.to_string() } else { known.join(" · ") }
    }

    /// What the record says after so many moves: a comment, the opening's decisions, its result.
    pub(super) fn comment(&self, moves: usize, words: Words) -> Option<String> {
        const OFFERED_MOVE: usize = 5;
        let Source { comments, details, .. } = self.source.as_ref()?;
        let length = self.matchup.game.moves().len();
        let mut lines = Vec::new();
        lines.extend(details.outcome.filter(|_| moves == length).map(|it| stated(it, words)));
        if moves == length.min(OFFERED_MOVE) {
            let (offers, swaps) = (details.offers.as_str(), details.swaps.as_str());
            lines.extend(
                (!swaps.is_empty()).then(|| say!(words, "gomoku-stated-swaps", swaps = swaps)),
            );
            lines.extend(
                (!offers.is_empty()).then(|| say!(words, "gomoku-stated-offers", offers = offers)),
            );
        }
        // What release 0.1.0 stored may still turn writing around.
        let comment = comments.get(&moves.try_into().ok()?).map_or("", String::as_str);
        lines.extend(comment.lines().map(record::one_line));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }
}

/// The key of a game of the player's.
pub(super) fn played_key(serial: u32, game: &Game) -> u64 {
    key_of(&(serial, Line::of(game)))
}

/// Keys are stored, so what they are made of must stay as it is.
fn key_of(parts: &impl Serialize) -> u64 {
    xxh64(&serde_json::to_vec(parts).expect("a key's parts can be written"), 0)
}

fn tag<'a>(details: &'a Details, wanted: &str) -> Option<&'a str> {
    details.tags().find(|&(name, _)| name == wanted).map(|(_, value)| value)
}

fn stated(outcome: Outcome, words: Words) -> String {
    let Some(winner) = outcome.winner() else { return say!(words, "gomoku-stated-draw") };
    let key = match outcome {
        Outcome::WonOnTime(_) => "gomoku-stated-time",
        Outcome::WonByForfeit(_) => "gomoku-stated-forfeit",
        _ => "gomoku-stated-won",
    };
    say!(words, key, side = terms::colour(winner, words))
}

/// The start of a text, harmless and on one line.
pub(super) fn one_line(text: &str, most: usize) -> String {
    let plain = record::one_line(text);
    let mut signs = plain.chars();
    let mut line: String = signs.by_ref().take(most).collect();
    line.extend(signs.next().map(|_| '…'));
    line
}
