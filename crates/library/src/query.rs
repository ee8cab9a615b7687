//! Searching and sorting.

use std::cmp::{Ordering, Reverse};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::Rule;

use crate::catalogue::{Catalogue, Row};
use crate::position::Position;
use crate::{Day, Line, Origin, Score, text};

/// Which games are wanted, and in what order. The default is all of them, last added first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Where to look.
    pub scope: Scope,
    /// Each word must be part of a player's name or the event's, or a period in which it was played.
    pub text: String,
    /// How they ended.
    pub result: Option<ResultFilter>,
    /// Their rule.
    pub rule: Option<Rule>,
    /// Positions that they reach, under any symmetry and in any order of moves.
    pub positions: Vec<Line>,
    /// Their order.
    pub order: Order,
}

/// A part of the library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    /// Every game.
    #[default]
    All,
    /// The player's own games.
    Played,
    /// All imported games.
    Imported,
    /// The collection with this id.
    Collection(u32),
}

/// An ending to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFilter {
    /// This one, whoever played.
    Score(Score),
    /// The player beat the computer, or lost to it.
    PlayerWon(bool),
}

/// An order of games. What lacks the date or the name comes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The last added first. The games of one import keep their file's order.
    #[default]
    Added,
    /// By the game's date.
    Newest,
    /// Likewise.
    Oldest,
    /// By Black's name, then White's.
    Player,
    /// By the event's name.
    Event,
    /// The most stones first.
    Longest,
}

/// The games that a query found.
pub struct Found<'a> {
    catalogue: &'a Catalogue,
    rows: Vec<&'a Row>,
    order: Order,
}

/// A word of a search.
struct Word {
    /// For each of the catalogue's texts, whether the word is part of it.
    is_in: Vec<bool>,
    period: Option<RangeInclusive<Day>>,
}

impl Word {
    fn fits(&self, row: &Row) -> bool {
        row.texts.iter().any(|&text| self.is_in[text as usize])
            || self.period.as_ref().is_some_and(|period| period.contains(&row.day))
    }
}

impl Query {
    /// The games that fit, in the order of their numbers.
    pub(crate) fn rows<'a>(&self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Row> {
        let word = |word: &str| Word {
            is_in: catalogue.texts.iter().map(|text| text.contains(word)).collect(),
            period: Day::period(word),
        };
        let text = text::fold(&self.text);
        let words = text.split(|sign: char| sign.is_whitespace() || ",、".contains(sign));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(word).collect();
        let positions: Vec<_> = self.positions.iter().map(Position::after).collect();
        let collection = match self.scope {
            Scope::Collection(id) => catalogue.collections.get(&id),
            _ => None,
        };
        catalogue.rows.iter().filter(move |row| {
            let is_in_scope = match self.scope {
                Scope::All => true,
                Scope::Played => row.origin != Origin::Imported,
                Scope::Imported => row.origin == Origin::Imported,
                Scope::Collection(_) => {
                    collection.is_some_and(|(_, it)| it.members.contain(row.number, row.batch))
                }
            };
            is_in_scope
                && self.rule.is_none_or(|rule| rule == row.rule)
                && self.result.is_none_or(|result| match result {
                    ResultFilter::Score(score) => row.score == score,
                    ResultFilter::PlayerWon(won) => row.origin.player_won(row.score) == Some(won),
                })
                && words.iter().all(|word| word.fits(row))
                && positions
                    .iter()
                    .all(|it| it.reached_by(row.start, catalogue.stones(row)).is_some())
        })
    }
}

impl<'a> Found<'a> {
    pub(crate) fn new(query: &Query, catalogue: &'a Catalogue) -> Self {
        Self { catalogue, rows: query.rows(catalogue).collect(), order: query.order }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// All their numbers, rising.
    pub fn numbers(&self) -> Vec<u32> {
        self.rows.iter().map(|row| row.number).collect()
    }

    /// The numbers of up to `count` games in the query's order, after the first `skip`.
    pub fn page(self, skip: usize, count: usize) -> Vec<u32> {
        let Self { catalogue, mut rows, order } = self;
        if skip >= rows.len() {
            return Vec::new();
        }
        // Selecting takes linear time, so only the page itself is ever sorted.
        let compare = |one: &&Row, other: &&Row| order.compare(one, other, catalogue);
        rows.select_nth_unstable_by(skip, compare);
        let mut page = &mut rows[skip..];
        if count < page.len() {
            page = page.select_nth_unstable_by(count, compare).0;
        }
        page.sort_unstable_by(compare);
        page.iter().map(|row| row.number).collect()
    }
}

impl Order {
    fn compare(self, one: &Row, other: &Row, catalogue: &Catalogue) -> Ordering {
        let by_text = |index: usize| {
            let [one, other] = [one, other].map(|row| &catalogue.texts[row.texts[index] as usize]);
            (one.is_empty(), one).cmp(&(other.is_empty(), other))
        };
        let rising = |row: &Row| (!row.day.is_known(), row.day);
        let added = |row: &Row| (Reverse(row.batch), row.number);
        let first = match self {
            Self::Added => Ordering::Equal,
            Self::Newest => other.day.cmp(&one.day),
            Self::Oldest => rising(one).cmp(&rising(other)),
            Self::Player => by_text(0).then_with(|| by_text(1)),
            Self::Event => by_text(2),
            Self::Longest => catalogue.stones(other).len().cmp(&catalogue.stones(one).len()),
        };
        first.then_with(|| added(one).cmp(&added(other)))
    }
}
