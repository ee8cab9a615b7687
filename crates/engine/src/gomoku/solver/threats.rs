//! Which threats the attacker has, and which defences could matter.

use super::numbers::{Heuristic, Numbers};
use super::zone::possible_threats;
use crate::gomoku::fours::{ANY_LENGTH, FourHunt, Scope};
use crate::gomoku::limits::{Limits, Meter};
use crate::gomoku::position::{Cell, CellSet, Position, Shape, Threat};

/// A win by fours of up to this many stones is looked for before any longer one.
const SHORT_WIN: u16 = 9;
/// That is costly, so a proof that has used this many nodes does without it.
const TIDY_NODES: u64 = 10_000;

/// Which of the attacker's moves count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Breadth {
    Fours,
    /// Also moves that make at least a two, and threaten fours that are each built on the one before.
    UsualThreats,
    /// Every move after which a win by fours would follow a pass.
    AllThreats,
}

pub(super) enum Expansion {
    /// The attacker wins within `stones`. `line` leads to a four that cannot be answered.
    Won {
        line: Vec<Cell>,
        stones: u16,
    },
    /// After any defence that is not among `moves`, the attacker wins within `rest` more stones.
    Moves {
        moves: Vec<(Cell, Numbers)>,
        rest: u16,
    },
    Failed,
}

/// Finds the moves of each position in a proof.
pub(super) struct Tactics<'a> {
    pub(super) position: Position,
    pub(super) meter: Meter<'a>,
    pub(super) attacker: usize,
    pub(super) breadth: Breadth,
    hunt: FourHunt,
    heuristic: Heuristic,
}

/// What is left of a limit on the length after some stones. No limit stays no limit.
pub(super) fn shorter(longest: u16, stones: u16) -> u16 {
    if longest == ANY_LENGTH { longest } else { longest.saturating_sub(stones) }
}

impl<'a> Tactics<'a> {
    pub(super) fn new(position: Position, limits: &Limits<'a>) -> Self {
        Self {
            attacker: position.side(),
            heuristic: Heuristic::new(&position, limits.nodes),
            position,
            meter: Meter::new(limits.nodes, limits.stop),
            breadth: Breadth::Fours,
            hunt: FourHunt::with_memory((limits.nodes / 8).clamp(256, 1 << 19) as usize),
        }
    }

    pub(super) fn expand(&mut self, longest: u16, is_root: bool) -> Expansion {
        if self.position.side() != self.attacker {
            return self.defences(longest);
        }
        // Fours that do not build on each other are left to the tree, where there is one.
        let is_thorough = is_root || self.breadth != Breadth::UsualThreats;
        self.attacks(if is_thorough { Scope::All } else { Scope::Connected }, longest)
    }

    pub(super) fn is_five(&self, cell: Cell) -> bool {
        self.position.threat(self.position.side(), cell) == Threat::Five
    }

    /// A win by fours for the side to move, which has no four yet, and its length.
    fn fours(&mut self, scope: Scope, longest: u16) -> Option<(Vec<Cell>, u16)> {
        let short = if self.meter.nodes < TIDY_NODES { SHORT_WIN } else { 0 };
        let mut find = |scope, longest| {
            let stones = self.hunt.find(&mut self.position, &mut self.meter, scope, longest)?;
            Some((self.hunt.line.iter().rev().copied().collect::<Vec<_>>(), stones))
        };
        let found = find(Scope::Connected, longest)
            .or_else(|| if scope == Scope::All { find(scope, longest) } else { None })?;
        // The first win found may be padded with idle fours.
        (3..found.1.min(short + 1))
            .step_by(2)
            .find_map(|stones| find(Scope::Connected, stones))
            .or(Some(found))
    }

    fn attacks(&mut self, scope: Scope, longest: u16) -> Expansion {
        let side = self.attacker;
        let blocks = self.position.cells(side ^ 1, Threat::Five);
        if longest > 0 && self.position.count(side, Threat::Five) > 0 {
            return Expansion::Won { line: Vec::new(), stones: 1 };
        }
        if let Some((line, stones)) = self.fours(scope, longest) {
            return Expansion::Won { line, stones };
        }
        if self.breadth == Breadth::Fours
            || longest < 5
            || self.position.count(side ^ 1, Threat::Five) > 1
        {
            return Expansion::Failed;
        }
        let moves = if !blocks.is_empty() {
            blocks
        } else if self.position.is_threatened() {
            self.position.candidates()
        } else if self.breadth == Breadth::AllThreats {
            possible_threats(&mut self.position, &mut self.meter)
        } else {
            self.position.empty().into_iter().filter(|&cell| self.makes_two(cell)).collect()
        };
        let moves = self.position.legal(moves);
        Expansion::Moves { moves: self.heuristic.rate(&self.position, moves, true), rest: 0 }
    }

    fn makes_two(&self, cell: Cell) -> bool {
        (0..4).any(|line| self.position.line(cell, line).shapes[self.attacker] >= Shape::Two)
    }

    fn defences(&mut self, longest: u16) -> Expansion {
        let side = self.position.side();
        if longest < 2 || self.position.count(side, Threat::Five) > 0 {
            return Expansion::Failed;
        }
        let (moves, first, rest) = if let Some(block) = self.position.first(side ^ 1, Threat::Five)
        {
            if self.position.count(side ^ 1, Threat::Five) > 1 || !self.position.allows(block) {
                let can_move = !self.position.legal(self.position.empty()).is_empty();
                return if can_move {
                    Expansion::Won { line: Vec::new(), stones: 2 }
                } else {
                    Expansion::Failed
                };
            }
            (CellSet::default(), block, 0)
        } else {
            let scope = match self.breadth {
                Breadth::Fours => return Expansion::Failed,
                Breadth::UsualThreats => Scope::Connected,
                Breadth::AllThreats => Scope::All,
            };
            self.position.pass();
            let threat = self.fours(scope, shorter(longest, 1));
            self.position.undo();
            let Some((line, stones)) = threat else { return Expansion::Failed };
            let moves = if self.position.is_threatened() {
                self.position.candidates()
            } else {
                self.breakers(&line)
            };
            (moves, line[0], stones)
        };
        // The plainest defence is always among them, so that there is a line to show.
        let mut moves = self.position.legal(moves | CellSet::from_iter([first]));
        if moves.is_empty() {
            moves = self.any_move().into_iter().collect();
        }
        Expansion::Moves { moves: self.heuristic.rate(&self.position, moves, false), rest }
    }

    /// The defender's moves after which this win by fours no longer works as it stands.
    fn breakers(&mut self, line: &[Cell]) -> CellSet {
        let (defender, ply) = (self.position.side(), self.position.ply());
        // A stone matters only on the line, on the five, or where it helps towards a counter-four.
        let mut zone: CellSet = line.iter().copied().collect();
        let mut hangs_on_fouls = false;
        self.position.pass();
        for &cell in line {
            zone =
                zone | self.position.fours(defender) | self.position.cells(defender, Threat::Foul);
            hangs_on_fouls |= self.position.threat(self.attacker, cell) == Threat::DoubtfulFour;
            self.position.play(cell);
        }
        hangs_on_fouls |= self.position.count(self.attacker, Threat::Five) == 1;
        zone = zone | self.position.cells(self.attacker, Threat::Five);
        self.position.undo_to(ply);
        // Whether a point is forbidden can turn on a stone almost anywhere.
        let zone =
            if hangs_on_fouls { self.position.empty() } else { zone & self.position.empty() };
        let mut breaks = |defence: &Cell| {
            self.meter.tick();
            self.position.play(*defence);
            let still_wins = self.replay(line);
            self.position.undo_to(ply);
            !still_wins
        };
        zone.into_iter().filter(&mut breaks).collect()
    }

    /// The win by the fours of `line`, which won in another position, if they win here too.
    pub(super) fn repeat_fours(&mut self, line: &[Cell], longest: u16) -> Option<Expansion> {
        let ply = self.position.ply();
        let line = self.replay(line).then(|| self.position.moves_since(ply));
        self.position.undo_to(ply);
        let stones = line.as_ref()?.len() as u16 + 2;
        line.filter(|_| stones <= longest).map(|line| Expansion::Won { line, stones })
    }

    /// Plays the attacker's fours of `line` for as long as they force, and says whether they won.
    fn replay(&mut self, line: &[Cell]) -> bool {
        let (position, side) = (&mut self.position, self.attacker);
        for &four in line.iter().step_by(2) {
            let is_four =
                position.empty().contains(four) && position.threat(side, four) >= Threat::Four;
            if !is_four || !position.allows(four) {
                return false;
            }
            position.play(four);
            let block = position
                .first(side, Threat::Five)
                .filter(|_| position.count(side ^ 1, Threat::Five) == 0);
            let Some(block) = block else { return false };
            if position.count(side, Threat::Five) > 1 || !position.allows(block) {
                return true;
            }
            position.play(block);
        }
        false
    }

    /// A legal move, close to the stones where there is one.
    fn any_move(&mut self) -> Option<Cell> {
        let blocks = self.position.cells(self.position.side() ^ 1, Threat::Five);
        let choices = [blocks, self.position.near(), self.position.empty()];
        choices.into_iter().flatten().find(|&cell| self.position.allows(cell))
    }

    /// Ends a game in which the attacker has a four that cannot be answered.
    pub(super) fn play_five(&mut self) {
        if self.position.side() != self.attacker
            && let Some(reply) = self.any_move()
        {
            self.position.play(reply);
        }
        if let Some(five) = self.position.first(self.attacker, Threat::Five) {
            self.position.play(five);
        }
    }
}
