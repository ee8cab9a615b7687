//! A game as the library keeps it.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Stone;
use stonestairs_core::gomoku::record::Record;

use crate::gomoku::table::Bout;
use crate::gomoku::terms;
use crate::store::{Document, Entry};
use crate::wording::Words;

/// The newest entries are written out with every move, so the text that one keeps is bounded.
const NAME_BYTES: usize = 240;
const COMMENT_BYTES: usize = 8000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Filed {
    #[serde(flatten)]
    pub(in crate::gomoku) bout: Bout,
    /// When it was played or imported.
    pub(in crate::gomoku) date: NaiveDate,
    /// Only an imported game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::gomoku) source: Option<Source>,
}

/// What an imported record says of its game. A text that it lacks is empty.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct Source {
    title: String,
    black: String,
    white: String,
    date: String,
    comments: BTreeMap<u16, String>,
}

impl Document for Filed {
    const VERSION: u32 = 1;
}

impl Entry for Filed {
    const PAGES: &'static str = "gomoku-games";
    const OWNER: &'static str = crate::gomoku::games::NAME;
}

impl Filed {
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
        let source = Source { title, black, white, date, comments: comments.collect() };
        let bout = Bout { game: record.game, ..Bout::default() };
        (Self { bout, date: today, source: Some(source) }, cut)
    }

    /// The game as it is written out.
    pub(super) fn record(&self, words: Words) -> Record {
        let mut record = Record::new(self.bout.game.clone());
        record.date = self.date.to_string();
        if let Some(Source { title, black, white, date, comments }) = self.source.clone() {
            (record.title, record.black, record.white) = (title, black, white);
            (record.date, record.comments) = (date, comments);
        } else if let Some(own) = self.bout.own_colour() {
            let name = if own == Stone::Black { &mut record.white } else { &mut record.black };
            *name = terms::players(&self.bout, words);
        }
        record
    }

    /// Who played, on one short line.
    pub(in crate::gomoku) fn title(&self, words: Words) -> String {
        let Some(source) = &self.source else { return terms::players(&self.bout, words) };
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

    /// What the record says after so many moves.
    pub(in crate::gomoku) fn comment(&self, moves: usize) -> Option<&str> {
        self.source.as_ref()?.comments.get(&moves.try_into().ok()?).map(String::as_str)
    }
}

fn one_line(text: &str, most: usize) -> String {
    let mut plain = text.trim().chars().map(|sign| if sign.is_control() { ' ' } else { sign });
    let mut line: String = plain.by_ref().take(most).collect();
    line.extend(plain.next().map(|_| '…'));
    line
}
