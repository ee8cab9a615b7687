//! What a record says of a game that its stones can't show.

use serde::{Deserialize, Serialize};

use super::clean::{many_lines, one_line};
use crate::gomoku::{Choice, Game, Status, Stone};

/// Tags are kept with every game of a library, so their text is bounded.
const TAG_BYTES: usize = 4000;

/// How a game ended, by its record's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// This side won, and the record doesn't say how.
    Won(Stone),
    /// This side won because the other resigned.
    WonByResignation(Stone),
    /// This side won because the other ran out of time.
    WonOnTime(Stone),
    /// This side won because the other stayed away or broke a rule.
    WonByForfeit(Stone),
    /// Neither won.
    Draw,
}

impl Outcome {
    /// The result that a game shows, if it is over.
    pub fn of(game: &Game) -> Option<Self> {
        match game.status() {
            Status::Playing => None,
            Status::Draw => Some(Self::Draw),
            Status::Won(side) if game.resigned().is_some() => Some(Self::WonByResignation(side)),
            Status::Won(side) => Some(Self::Won(side)),
        }
    }

    /// Who won, unless it was a draw.
    pub fn winner(self) -> Option<Stone> {
        match self {
            Self::Won(side)
            | Self::WonByResignation(side)
            | Self::WonOnTime(side)
            | Self::WonByForfeit(side) => Some(side),
            Self::Draw => None,
        }
    }
}

/// The result, the opening's decisions and whatever else is known of a game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    /// The result. A [`Record`](super::Record) has one only if its game does not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The fifth moves that were offered and turned down, such as `i11 g7`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub offers: String,
    /// The swaps of the opening, in the words of the record's source.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub swaps: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<(String, String)>,
    /// The passes after a [`Record`](super::Record)'s last stone.
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) final_passes: u16,
}

fn is_zero(count: &u16) -> bool {
    *count == 0
}

impl Details {
    /// Whether nothing is known.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Every other fact, under its name in SGF: `EV` is the event, `RO` the round, `PC` the place.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// False if there is no room for it.
    pub(super) fn add_tag(&mut self, name: &str, value: &str) -> bool {
        let value = many_lines(value);
        let used: usize = self.tags().map(|(name, value)| name.len() + value.len()).sum();
        let fits = used + name.len() + value.len() <= TAG_BYTES;
        if fits && !value.is_empty() {
            self.tags.push((name.into(), value));
        }
        fits
    }

    pub(super) fn add_offer(&mut self, offer: &str) -> bool {
        append(&mut self.offers, offer)
    }

    pub(super) fn add_swap(&mut self, swap: &str) -> bool {
        append(&mut self.swaps, swap)
    }

    /// Takes the swaps from a game that was opened by Swap2.
    pub(super) fn add_choices(&mut self, game: &Game) {
        for choice in game.swap2_choices().unwrap_or_default() {
            self.add_swap(match choice {
                Choice::Black => "black",
                Choice::White => "white",
                Choice::PlaceTwo => "place-two",
            });
        }
    }
}

/// False if there is no room for the words.
fn append(list: &mut String, words: &str) -> bool {
    let longer = one_line(&format!("{list} {}", one_line(words)));
    let fits = longer.len() <= TAG_BYTES / 4;
    if fits {
        *list = longer;
    }
    fits
}
