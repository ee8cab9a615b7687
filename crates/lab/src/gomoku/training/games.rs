//! Files of self-play games: `postcard` records, each ended by a zero byte (COBS framing).

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule};

use super::{POINTS, SIZE};

const VERSION: u8 = 2;
/// The chance of a proven win. Only a proof gives this or 0.
pub(super) const CERTAIN: u16 = 10_000;
/// What the shares of a turn's policy add up to.
pub(super) const SHARES: u8 = 64;

/// A point's place on the board, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Place(u8);

impl Place {
    pub(super) fn of(point: Point) -> Self {
        Self(point.row() * SIZE + point.column())
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The point under one of the board's eight symmetries, of which 0 changes nothing.
    pub(super) fn point(self, symmetry: u8) -> Point {
        let point = Point::new(self.0 % SIZE, self.0 / SIZE);
        point.expect("a place lies on the board").turned(symmetry, SIZE)
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) played: Place,
    /// The mover's chance as the search saw it, out of `CERTAIN`.
    pub(super) chance: u16,
    /// The moves that the search liked, best first, with their shares. Empty if every move loses.
    pub(super) policy: Vec<(Place, u8)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    version: u8,
    pub(crate) rule: Rule,
    pub(super) opening: Vec<Place>,
    pub(super) turns: Vec<Turn>,
}

impl Record {
    pub(super) fn new(rule: Rule, opening: &[Point]) -> Self {
        let opening = opening.iter().copied().map(Place::of).collect();
        Self { version: VERSION, rule, opening, turns: Vec::new() }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Place> {
        self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played))
    }

    pub(crate) fn first_moves(&self, count: usize) -> Result<Game> {
        let mut game = Game::new(self.rule, SIZE)?;
        self.moves().take(count).try_for_each(|place| game.play(place.point(0)))?;
        Ok(game)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.moves().chain(self.turns.iter().flat_map(|turn| &turn.policy).map(|liked| liked.0))
    }
}

/// Reads a file, which may still be growing.
pub(crate) fn read(path: &Path) -> Result<Vec<Record>> {
    let mut bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(parse(&mut bytes).with_context(|| refusal(path))?.0)
}

pub(super) fn refusal(path: &Path) -> String {
    format!("{} is not a file of games", path.display())
}

/// The whole records in `bytes`, and their length. A last one that was cut short is left.
pub(super) fn parse(bytes: &mut [u8]) -> Result<(Vec<Record>, usize)> {
    let length = bytes.iter().rposition(|&byte| byte == 0).map_or(0, |end| end + 1);
    let records = bytes[..length].split_inclusive_mut(|&byte| byte == 0).map(|frame| {
        let record: Record = postcard::from_bytes_cobs(frame)?;
        ensure!(record.version == VERSION, "a game has version {}", record.version);
        ensure!(record.places().all(|place| place.index() < POINTS), "a move is off the board");
        Ok(record)
    });
    Ok((records.collect::<Result<_>>()?, length))
}

pub(super) struct Writer(File);

impl Writer {
    /// Opens or creates a file to go on where it ends, and counts the games that it holds.
    pub(super) fn open(path: &Path) -> Result<(Self, usize)> {
        let file = File::options().read(true).append(true).create(true).open(path);
        let mut file = file.with_context(|| format!("cannot open {}", path.display()))?;
        file.try_lock().map_err(|_| anyhow!("another run is writing {}", path.display()))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let (records, length) = parse(&mut bytes).with_context(|| refusal(path))?;
        ensure!(length > 0 || bytes.is_empty(), refusal(path));
        file.set_len(length as u64)?;
        Ok((Self(file), records.len()))
    }

    pub(super) fn append(&mut self, record: &Record) -> Result<()> {
        Ok(self.0.write_all(&postcard::to_stdvec_cobs(record)?)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(chance: u16) -> Record {
        let mut record = Record::new(Rule::Renju, &["a1".parse().unwrap()]);
        record.turns.push(Turn { played: Place(224), chance, policy: vec![(Place(3), SHARES)] });
        record
    }

    #[test]
    fn a_file_that_was_cut_short_goes_on_after_its_last_whole_game() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (mut writer, _) = Writer::open(file.path()).unwrap();
        [0, 7].iter().for_each(|&chance| writer.append(&game(chance)).unwrap());
        writer.0.set_len(writer.0.metadata().unwrap().len() - 2).unwrap();
        drop(writer);

        let (mut writer, held) = Writer::open(file.path()).unwrap();
        writer.append(&game(CERTAIN)).unwrap();
        assert_eq!(held, 1);
        assert_eq!(read(file.path()).unwrap(), [game(0), game(CERTAIN)]);
    }

    #[test]
    fn another_kind_of_file_is_refused_and_left_alone() {
        for text in ["notes\n", "notes\0and more"] {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(file.path(), text).unwrap();
            assert!(Writer::open(file.path()).is_err());
            assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
        }
    }
}
