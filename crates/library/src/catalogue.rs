//! Every game's card, in memory and compact enough to look through for each question.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use stonestairs_core::gomoku::Rule;

use crate::collection::{Members, Stored};
use crate::position::{Placed, Start};
use crate::{Card, Collection, Day, Origin, Score, text};

pub(crate) struct Row {
    pub(crate) number: u32,
    pub(crate) batch: u32,
    pub(crate) volume: u32,
    pub(crate) key: u64,
    pub(crate) origin: Origin,
    /// Black, White and the event, as indices of [`Catalogue::texts`].
    pub(crate) texts: [u32; 3],
    pub(crate) day: Day,
    pub(crate) score: Score,
    pub(crate) rule: Rule,
    pub(crate) start: Start,
    stones: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Catalogue {
    /// In the order of their numbers.
    pub(crate) rows: Vec<Row>,
    /// Each name once, folded.
    pub(crate) texts: Vec<Box<str>>,
    /// By id, each with its volume.
    pub(crate) collections: BTreeMap<u32, (u32, Stored)>,
    text_indices: HashMap<Box<str>, u32>,
    /// Every game's stones, end to end.
    stones: Vec<Placed>,
}

impl Catalogue {
    /// Takes in a card's names and stones. The caller puts the row in its place.
    pub(crate) fn row(&mut self, number: u32, batch: u32, volume: u32, card: &Card) -> Row {
        let first = self.stones.len() as u32;
        self.stones.extend(&card.line.stones);
        let &Card { key, origin, day, score, rule, .. } = card;
        let texts = [&card.black, &card.white, &card.event].map(|text| self.index_of(text));
        let (start, stones) = (card.line.start, first..self.stones.len() as u32);
        Row { number, batch, volume, key, origin, texts, day, score, rule, start, stones }
    }

    fn index_of(&mut self, name: &str) -> u32 {
        self.text_indices.get(name).copied().unwrap_or_else(|| {
            self.text_indices.insert(name.into(), self.texts.len() as u32);
            self.texts.push(text::fold(name).into());
            self.texts.len() as u32 - 1
        })
    }

    /// Gives back the memory of the stones after the last that a row uses.
    pub(crate) fn shrink(&mut self) {
        let used = self.rows.iter().map(|row| row.stones.end).max().unwrap_or(0);
        self.stones.truncate(used as usize);
        self.stones.shrink_to_fit();
        self.rows.shrink_to_fit();
    }

    pub(crate) fn stones(&self, row: &Row) -> &[Placed] {
        &self.stones[row.stones.start as usize..row.stones.end as usize]
    }

    pub(crate) fn place_of(&self, number: u32) -> Option<usize> {
        self.rows.binary_search_by_key(&number, |row| row.number).ok()
    }

    pub(crate) fn find(&self, number: u32) -> Option<&Row> {
        self.rows.get(self.place_of(number)?)
    }

    /// The rows of an import, whose numbers follow one another.
    pub(crate) fn batch(&self, batch: u32) -> &[Row] {
        let from = &self.rows[self.rows.partition_point(|row| row.number < batch)..];
        &from[..from.partition_point(|row| row.batch == batch)]
    }

    pub(crate) fn describe(&self, stored: &Stored) -> Collection {
        let (games, imported) = match &stored.members {
            Members::Import { batch, date } => (self.batch(*batch).len(), Some(date.clone())),
            Members::Picked(numbers) => {
                (numbers.iter().filter_map(|&number| self.place_of(number)).count(), None)
            }
        };
        Collection { id: stored.id, name: stored.name.clone(), imported, games }
    }
}
