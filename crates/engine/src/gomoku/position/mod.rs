//! The board that searches play on: it knows what a stone would make on every empty point.
//!
//! Sides are indices here: 0 is Black and 1 is White.

mod cell;
pub(crate) mod ray;
pub(crate) mod shape;
mod tables;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Range;

use stonestairs_core::gomoku::{Game, Rule, Stone};

pub(crate) use cell::{Cell, CellSet, SLOTS, WIDTH};
pub(crate) use shape::{Shape, Threat};
pub(crate) use tables::key;
use tables::{Line, NEIGHBOURS, OFFSETS, Tables, WAYS};

pub(crate) const BLACK: usize = 0;
const TURN_KEY: u64 = key(BLACK, Cell::NONE);
/// A stone is seen from at most five points each way.
const MOST_CHANGES: usize = 40;

/// The state of an empty point. Under a stone it stays as it was, ready for the undo.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(crate) struct Spot {
    rays: [u8; 8],
    pub(crate) patterns: [u16; 4],
    weights: [u16; 2],
    threats: [Threat; 2],
}

/// What a move did to one empty point. The undo reads it, and so does the evaluation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub(crate) before: Spot,
    pub(crate) cell: Cell,
    line: u8,
    pub(crate) pattern: u16,
}

impl Change {
    /// The point's four lines, in an order in which the one that changed is number 0.
    #[inline(always)]
    pub(crate) fn line_at(&self, number: usize) -> usize {
        (usize::from(self.line) ^ number) % 4
    }
}

#[derive(Clone, Copy)]
struct Turn {
    cell: Cell,
    /// Where its changes end in the log.
    end: usize,
    near: CellSet,
    hash: u64,
}

/// The empty points by side and threat.
#[derive(Clone, Default)]
struct ThreatIndex {
    cells: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
}

impl ThreatIndex {
    /// Nothing reads the entries of `Threat::None`, so those may wrap.
    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: [Threat; 2], new: [Threat; 2]) {
        for side in 0..2 {
            for (threat, step) in [(old[side] as usize, -1), (new[side] as usize, 1)] {
                self.cells[side][threat].toggle(cell);
                self.counts[side][threat] = self.counts[side][threat].wrapping_add_signed(step);
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Position {
    tables: &'static Tables,
    rule: Rule,
    size: usize,
    side: usize,
    spots: Box<[Spot; SLOTS]>,
    empty: CellSet,
    index: ThreatIndex,
    log: Vec<Change>,
    /// The moves played, after one entry for the empty board.
    turns: Vec<Turn>,
}

impl Position {
    pub(crate) fn new(rule: Rule, size: usize) -> Self {
        let tables = Tables::of(rule);
        let empty: CellSet =
            (0..size).flat_map(|y| (0..size).map(move |x| Cell::at(x, y))).collect();
        let mut spots = Box::new([Spot::default(); SLOTS]);
        let room = |place: usize, step: i16| match step {
            0 => 5,
            1 => (size - 1 - place).min(5),
            _ => place.min(5),
        };
        for cell in empty {
            let rays = WAYS.map(|(x, y)| tables.open[room(cell.x(), x).min(room(cell.y(), y))]);
            let patterns = [0, 2, 4, 6].map(|way| tables.line(rays[way], rays[way + 1]).pattern);
            spots[cell.index()] = Spot { rays, patterns, ..Spot::default() };
        }
        // Rule and size are hashed, so that one table can serve any run of games.
        let hash = key(BLACK, Cell::at(size, WIDTH)) ^ key(1, Cell::at(rule as usize, WIDTH));
        let turns = vec![Turn { cell: Cell::NONE, end: 0, near: CellSet::default(), hash }];
        let index = ThreatIndex::default();
        Self { tables, rule, size, side: BLACK, spots, empty, index, log: Vec::new(), turns }
    }

    pub(crate) fn from_game(game: &Game) -> Self {
        let mut position = Self::new(game.rule(), game.board().size().into());
        let recent = &game.moves()[game.moves().len().saturating_sub(2)..];
        let side = |stone| usize::from(stone == Stone::White);
        for (point, stone) in game.board().stones().filter(|(point, _)| !recent.contains(point)) {
            position.give_turn_to(side(stone));
            position.play(point.into());
        }
        // The policy reads the last two moves, and set-up stones must not pass for them.
        position.pass();
        position.pass();
        position.give_turn_to(side(game.side()) ^ (recent.len() % 2));
        recent.iter().for_each(|&point| position.play(point.into()));
        position
    }

    fn give_turn_to(&mut self, side: usize) {
        if self.side != side {
            self.pass();
        }
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn centre(&self) -> Cell {
        Cell::at(self.size / 2, self.size / 2)
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    fn turn(&self) -> &Turn {
        &self.turns[self.ply()]
    }

    pub(crate) fn hash(&self) -> u64 {
        self.turn().hash
    }

    pub(crate) fn hash_after(&self, cell: Cell) -> u64 {
        self.hash() ^ key(self.side, cell) ^ TURN_KEY
    }

    /// The number of moves and passes since the empty board.
    pub(crate) fn ply(&self) -> usize {
        self.turns.len() - 1
    }

    /// The move that led to `ply`.
    pub(crate) fn move_at(&self, ply: usize) -> Cell {
        self.turns[ply].cell
    }

    pub(crate) fn moves_since(&self, ply: usize) -> Vec<Cell> {
        (ply + 1..=self.ply()).map(|ply| self.move_at(ply)).collect()
    }

    /// The last move and the one before it.
    pub(crate) fn recent(&self) -> [Cell; 2] {
        [0, 1].map(|back| self.move_at(self.ply().saturating_sub(back)))
    }

    pub(crate) fn hash_at(&self, ply: usize) -> u64 {
        self.turns[ply].hash
    }

    /// The plies after the last one for which something is known. `known` gives the hash of the
    /// position that is known at each distance from `first`, which itself always is.
    #[inline]
    pub(crate) fn stale_plies(&self, first: usize, known: impl Fn(usize) -> u64) -> Range<usize> {
        let is_known = |&ply: &usize| known(ply - first) == self.hash_at(ply);
        (first + 1..self.turns.len()).rfind(is_known).unwrap_or(first) + 1..self.turns.len()
    }

    /// What the move that led to `ply` changed.
    pub(crate) fn changes_at(&self, ply: usize) -> &[Change] {
        &self.log[self.turns[ply - 1].end..self.turns[ply].end]
    }

    pub(crate) fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty points close to a stone.
    pub(crate) fn near(&self) -> CellSet {
        self.turn().near & self.empty
    }

    pub(crate) fn spots(&self) -> &[Spot; SLOTS] {
        &self.spots
    }

    /// What `side` would make on an empty `cell`.
    pub(crate) fn threat(&self, side: usize, cell: Cell) -> Threat {
        self.spots[cell.index()].threats[side % 2]
    }

    pub(crate) fn count(&self, side: usize, threat: Threat) -> u16 {
        self.index.counts[side % 2][threat as usize]
    }

    pub(crate) fn cells(&self, side: usize, threat: Threat) -> CellSet {
        self.index.cells[side % 2][threat as usize]
    }

    pub(crate) fn first(&self, side: usize, threat: Threat) -> Option<Cell> {
        if self.count(side, threat) == 0 { None } else { self.cells(side, threat).first() }
    }

    /// One of the four lines through an empty `cell`.
    pub(crate) fn line(&self, cell: Cell, line: usize) -> Line {
        let rays = &self.spots[cell.index()].rays;
        self.tables.line(rays[2 * line], rays[2 * line + 1])
    }

    /// The empty points in sight of `cell`, as a mask over `OFFSETS`.
    fn sight(&self, cell: Cell) -> u64 {
        u64::from_le_bytes(self.spots[cell.index()].rays.map(|ray| self.tables.gaps(ray)))
    }

    pub(crate) fn play(&mut self, cell: Cell) {
        debug_assert!(self.empty.contains(cell));
        let (tables, side, last) = (self.tables, self.side, *self.turn());
        if self.log.len() < last.end + MOST_CHANGES {
            self.log.resize(last.end + 16 * MOST_CHANGES, Change::default());
        }
        let mut sight = self.sight(cell);
        let mut end = last.end;
        self.empty.toggle(cell);
        self.index.replace(cell, self.spots[cell.index()].threats, [Threat::None; 2]);
        while sight != 0 {
            let bit = sight.trailing_zeros() as usize % 64;
            sight &= sight - 1;
            let (way, seen) = (bit / 8, cell.shifted(OFFSETS[bit]));
            let spot = &mut self.spots[seen.index()];
            let (away, back) = (spot.rays[way], spot.rays[way ^ 1]);
            let ray = tables.next(back, side, bit % 8);
            let (old, new) = (tables.line(away, back), tables.line(away, ray));
            self.log[end] =
                Change { before: *spot, cell: seen, line: way as u8 / 2, pattern: new.pattern };
            end += 1;
            spot.rays[way ^ 1] = ray;
            spot.patterns[way / 2] = new.pattern;
            let weights =
                [0, 1].map(|side| spot.weights[side] + new.weights[side] - old.weights[side]);
            let threats = [0, 1].map(|side| tables.threat(side, weights[side]));
            spot.weights = weights;
            if differ(threats, spot.threats) {
                self.index.replace(seen, spot.threats, threats);
                spot.threats = threats;
            }
        }
        let hash = self.hash_after(cell);
        self.turns.push(Turn { cell, end, near: last.near | NEIGHBOURS[cell.index()], hash });
        self.side ^= 1;
    }

    pub(crate) fn pass(&mut self) {
        self.turns.push(Turn { cell: Cell::NONE, hash: self.hash() ^ TURN_KEY, ..*self.turn() });
        self.side ^= 1;
    }

    /// Takes back the last move or pass.
    pub(crate) fn undo(&mut self) {
        let Turn { cell, end, .. } = self.turns.pop().expect("a move was played");
        self.side ^= 1;
        if cell == Cell::NONE {
            return;
        }
        for change in &self.log[self.turn().end..end] {
            let spot = &mut self.spots[change.cell.index()];
            if differ(spot.threats, change.before.threats) {
                self.index.replace(change.cell, spot.threats, change.before.threats);
            }
            *spot = change.before;
        }
        self.empty.toggle(cell);
        self.index.replace(cell, [Threat::None; 2], self.spots[cell.index()].threats);
    }

    pub(crate) fn undo_to(&mut self, ply: usize) {
        while self.ply() > ply {
            self.undo();
        }
    }
}

/// Compares both sides with one branch.
#[inline]
fn differ(one: [Threat; 2], other: [Threat; 2]) -> bool {
    let bits = |threats: [Threat; 2]| u16::from_le_bytes(threats.map(|threat| threat as u8));
    bits(one) != bits(other)
}
