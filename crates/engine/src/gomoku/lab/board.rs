//! The search's board, as self-play and the trainer use it.

use stonestairs_core::gomoku::{Point, Rule};

use crate::gomoku::eval::offsets::offset_from;
use crate::gomoku::eval::{Evaluator, NetworkSize};
use crate::gomoku::fours::{ANY_LENGTH, FourHunt, Scope};
use crate::gomoku::limits::Meter;
use crate::gomoku::position::{BLACK, Cell, CellSet, Position, Threat};

/// What quick tactics say of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It has a win by fours, or better.
    Won,
    /// It cannot stop a four or an open three, or has no move near the stones.
    Lost,
    /// It must block a four.
    Forced(Point),
    /// A search would ask the network.
    Open,
}

/// A point as a network sees it.
#[derive(Clone, Copy)]
pub struct Features {
    /// The numbers of its four lines' patterns. They mean nothing under a stone.
    pub patterns: [u16; 4],
    /// How it lies to each of the last two moves.
    pub offsets: [u8; 2],
    /// Whether it holds a black stone, and whether a white one.
    pub stones: [bool; 2],
    /// Whether it is empty and close to a stone.
    pub is_near: bool,
    /// Whether it is one of [`Board::moves`].
    pub is_move: bool,
    /// Whether it looks forbidden to Black, before false threes are ruled out.
    pub looks_foul: bool,
}

/// A board on which moves are played and taken back, without a check that they are legal.
pub struct Board {
    position: Position,
    hunt: FourHunt,
}

impl Board {
    /// An empty board.
    pub fn new(rule: Rule, size: u8) -> Self {
        Self { position: Position::new(rule, size.into()), hunt: FourHunt::default() }
    }

    /// The rule that it was made with.
    pub fn rule(&self) -> Rule {
        self.position.rule()
    }

    /// The number of stones.
    pub fn ply(&self) -> usize {
        self.position.ply()
    }

    /// Plays a legal move.
    pub fn play(&mut self, point: Point) {
        self.position.play(point.into());
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        self.position.undo();
    }

    /// What the search would find here before it asked the network.
    pub fn outlook(&mut self) -> Outlook {
        let position = &mut self.position;
        if let Some(stones) = position.decided() {
            return if stones > 0 { Outlook::Won } else { Outlook::Lost };
        }
        if let Some(block) = position.first(position.side() ^ 1, Threat::Five) {
            return if position.allows(block) {
                Outlook::Forced(block.into())
            } else {
                Outlook::Lost
            };
        }
        let mut meter = Meter::new(u64::MAX, &|| false);
        if self.hunt.find(position, &mut meter, Scope::Promising, ANY_LENGTH).is_some() {
            Outlook::Won
        } else if position.candidates().into_iter().any(|cell| position.allows(cell)) {
            Outlook::Open
        } else {
            Outlook::Lost
        }
    }

    fn candidates(&mut self) -> CellSet {
        self.position.legal(self.position.candidates())
    }

    /// The legal moves that a search would consider in an open position.
    pub fn moves(&mut self) -> impl Iterator<Item = Point> + use<> {
        self.candidates().into_iter().map(Point::from)
    }

    /// Those moves, each with the small network's policy logit in 1/64.
    pub fn rated_moves(&mut self) -> Vec<(Point, i32)> {
        let mut moves: Vec<_> = self.candidates().into_iter().map(|cell| (cell, 0)).collect();
        Evaluator::new(NetworkSize::Small, &self.position, 0).rate(&self.position, &mut moves);
        moves.into_iter().map(|(cell, logit)| (cell.into(), logit)).collect()
    }

    /// Every point, row by row.
    pub fn features(&mut self) -> Vec<Features> {
        let (moves, position) = (self.candidates(), &self.position);
        let (near, offsets) = (position.near(), position.recent().map(offset_from));
        let stones: [CellSet; 2] = [1, 2].map(|first| {
            (first..=position.ply()).step_by(2).map(|ply| position.move_at(ply)).collect()
        });
        let fouls = [Threat::Foul, Threat::DoubleThree, Threat::DoubtfulFour]
            .into_iter()
            .filter(|_| position.has_fouls(BLACK))
            .fold(CellSet::default(), |all, threat| all | position.cells(BLACK, threat));
        let size = position.size();
        let features = (0..size * size).map(|index| {
            let cell = Cell::at(index % size, index / size);
            Features {
                patterns: position.spots()[cell.index()].patterns,
                offsets: offsets.each_ref().map(|offset| offset(cell) as u8),
                stones: stones.each_ref().map(|stones| stones.contains(cell)),
                is_near: near.contains(cell),
                is_move: moves.contains(cell),
                looks_foul: fouls.contains(cell),
            }
        });
        features.collect()
    }
}
