//! Which threats the attacker has, and which defences could matter.

use super::proof::{Numbers, Prover, shorter};
use crate::gomoku::fours::Scope;
use crate::gomoku::position::{Cell, CellSet, Shape, Threat};

/// A win by fours of up to this many stones is looked for before any longer one.
const SHORT_WIN: u16 = 9;

pub(super) enum Expansion {
    /// The attacker wins within `stones`. `line` leads to a four that cannot be answered.
    Won {
        line: Vec<Cell>,
        stones: u16,
    },
    /// After any other defence the attacker wins within `rest` more stones.
    Moves {
        children: Vec<(Cell, Numbers)>,
        rest: u16,
    },
    Failed,
}

impl Prover<'_> {
    pub(super) fn is_five(&self, cell: Cell) -> bool {
        self.position.threat(self.position.side(), cell) == Threat::Five
    }

    /// A win by fours for the side to move, which has no four yet, and its length.
    fn fours(&mut self, scope: Scope, longest: u16) -> Option<(Vec<Cell>, u16)> {
        let mut find = |scope, longest| {
            let stones = self.hunt.find(&mut self.position, &mut self.meter, scope, longest)?;
            Some((self.hunt.line.iter().rev().copied().collect::<Vec<_>>(), stones))
        };
        let found = find(Scope::Connected, longest)
            .or_else(|| if scope == Scope::All { find(scope, longest) } else { None })?;
        // The first win found may be padded with idle fours.
        (3..found.1.min(SHORT_WIN + 1))
            .step_by(2)
            .find_map(|stones| find(Scope::Connected, stones))
            .or(Some(found))
    }

    pub(super) fn attacks(&mut self, scope: Scope, longest: u16) -> Expansion {
        let side = self.attacker;
        let blocks = self.position.cells(side ^ 1, Threat::Five);
        if longest > 0 && self.position.count(side, Threat::Five) > 0 {
            return Expansion::Won { line: Vec::new(), stones: 1 };
        }
        if let Some((line, stones)) = self.fours(scope, longest) {
            return Expansion::Won { line, stones };
        }
        if !self.threats || longest < 5 || self.position.count(side ^ 1, Threat::Five) > 1 {
            return Expansion::Failed;
        }
        let is_forced = !blocks.is_empty();
        let moves = match () {
            () if is_forced => blocks,
            () if self.position.is_threatened() => self.position.candidates(),
            () => self.position.empty(),
        };
        let is_narrow = is_forced || self.position.is_threatened();
        let moves = self.position.legal(moves).into_iter();
        let children = moves.filter_map(|cell| {
            let shapes = [0, 1, 2, 3].map(|line| self.position.line(cell, line).shapes[side]);
            let promise = shapes.iter().map(|&shape| promise(shape)).sum::<u32>();
            let proof = match shapes.into_iter().max()? {
                best if best >= Shape::OpenThree => 14_u32.saturating_sub(promise).max(2) / 2,
                _ if is_narrow => 2,
                best if best >= Shape::Two => 14_u32.saturating_sub(promise).max(4),
                _ => return None,
            };
            Some((cell, Numbers::guess(proof)))
        });
        Expansion::Moves { children: children.collect(), rest: 0 }
    }

    pub(super) fn defences(&mut self, longest: u16) -> Expansion {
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
            self.position.pass();
            let threat =
                self.threats.then(|| self.fours(Scope::Connected, shorter(longest, 1))).flatten();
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
        Expansion::Moves {
            children: moves.into_iter().map(|cell| (cell, Numbers::guess(1))).collect(),
            rest,
        }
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

    /// Plays the attacker's fours of `line` for as long as they force, and says whether they won.
    fn replay(&mut self, line: &[Cell]) -> bool {
        let (position, side) = (&mut self.position, self.attacker);
        for &four in line.iter().step_by(2) {
            if !position.empty().contains(four) || !position.allows(four) {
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

/// How much a shape on one line adds to an attack.
fn promise(shape: Shape) -> u32 {
    match shape {
        Shape::Two => 1,
        Shape::OpenTwo | Shape::Three => 3,
        Shape::OpenThree => 6,
        Shape::Four | Shape::OpenFour => 4,
        _ => 0,
    }
}
