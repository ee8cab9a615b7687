//! Depth-first proof-number search over threats and the defences to them.

use std::collections::BTreeMap;

use super::threats::Expansion;
use crate::gomoku::fours::{ANY_LENGTH, FourHunt, Scope};
use crate::gomoku::limits::{Limits, Meter};
use crate::gomoku::position::{Cell, Position};

const NEVER: u32 = 1 << 30;
/// The solver gives up when its tree holds about this many bytes.
const MEMORY: usize = 32 << 20;
const NODE_BYTES: usize = 120;

/// How many more positions must at least be settled to prove the win, and to disprove it.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    proof: u32,
    disproof: u32,
    /// Once proven, the most stones that the win takes.
    stones: u16,
}

impl Numbers {
    const DISPROVEN: Self = Self { proof: NEVER, disproof: 0, stones: 0 };

    pub(super) const fn guess(proof: u32) -> Self {
        Self { proof, disproof: 1, stones: 0 }
    }

    const fn proven(stones: u16) -> Self {
        Self { proof: 0, disproof: NEVER, stones }
    }
}

struct Node {
    numbers: Numbers,
    children: Vec<(Cell, Numbers)>,
    /// How long the defences that are not among the children can last.
    rest: u16,
    /// How a leaf wins.
    line: Vec<Cell>,
}

pub(super) struct Prover<'a> {
    pub(super) position: Position,
    pub(super) meter: Meter<'a>,
    pub(super) hunt: FourHunt,
    pub(super) attacker: usize,
    pub(super) threats: bool,
    /// By hash and by the most stones that the win may take.
    tree: BTreeMap<(u64, u16), Node>,
    bytes: usize,
}

impl<'a> Prover<'a> {
    pub(super) fn new(position: Position, limits: &Limits<'a>) -> Self {
        Self {
            attacker: position.side(),
            position,
            meter: Meter::new(limits.nodes, limits.stop),
            hunt: FourHunt::with_memory((limits.nodes / 8).clamp(256, 1 << 19) as usize),
            threats: false,
            tree: BTreeMap::new(),
            bytes: 0,
        }
    }

    /// A win of at most `longest` stones: its line to the five, and how long any defence can last.
    pub(super) fn find(
        &mut self,
        first: Option<Cell>,
        threats: bool,
        longest: u16,
    ) -> Option<(Vec<Cell>, u16)> {
        let root = self.position.ply();
        let played = u16::from(first.is_some());
        let longest = longest.checked_sub(1).map(|_| shorter(longest, played))?;
        if let Some(first) = first {
            if self.is_five(first) {
                return Some((vec![first], 1));
            }
            self.position.play(first);
        }
        self.threats = threats;
        self.tree.clear();
        self.bytes = 0;
        let numbers = self.explore(longest, NEVER, NEVER, root == self.position.ply());
        let found = (numbers.proof == 0).then(|| {
            self.play_proof(longest);
            (
                (root + 1..=self.position.ply()).map(|ply| self.position.move_at(ply)).collect(),
                numbers.stones + played,
            )
        });
        self.position.undo_to(root);
        found
    }

    /// Works on the current position until either of its numbers reaches its bar.
    fn explore(
        &mut self,
        longest: u16,
        proof_bar: u32,
        disproof_bar: u32,
        is_root: bool,
    ) -> Numbers {
        let key = (self.position.hash(), longest);
        let attacks = self.position.side() == self.attacker;
        let mut node = self.tree.remove(&key).unwrap_or_else(|| self.expand(longest, is_root));
        while !node.children.is_empty() {
            // The side to move wants its own number to be small, and needs all of the other's.
            let view = |numbers: Numbers| {
                if attacks {
                    (numbers.proof, numbers.disproof)
                } else {
                    (numbers.disproof, numbers.proof)
                }
            };
            let (mut best, mut least, mut second, mut sum) = (0, NEVER + 1, NEVER, 0);
            for (index, &(_, numbers)) in node.children.iter().enumerate() {
                let (own, other) = view(numbers);
                sum = if other == NEVER || sum == NEVER {
                    NEVER
                } else {
                    (sum + other).min(NEVER - 1)
                };
                second = second.min(own.max(least));
                if own < least {
                    (best, least) = (index, own);
                }
            }
            let (cell, child) = node.children[best];
            let (proof, disproof) = if attacks { (least, sum) } else { (sum, least) };
            let lasts =
                node.children.iter().map(|(_, numbers)| numbers.stones).fold(node.rest, u16::max);
            node.numbers =
                Numbers { proof, disproof, stones: 1 + if attacks { child.stones } else { lasts } };
            if proof >= proof_bar || disproof >= disproof_bar || !self.meter.tick() {
                break;
            }
            let (own_bar, other_bar) =
                view(Numbers { proof: proof_bar, disproof: disproof_bar, stones: 0 });
            // The slack saves switching back and forth between two moves that look alike.
            let (own, other) =
                (own_bar.min(second + second / 4 + 1), other_bar - sum + view(child).1);
            let (proof_bar, disproof_bar) = if attacks { (own, other) } else { (other, own) };
            self.position.play(cell);
            node.children[best].1 =
                self.explore(shorter(longest, 1), proof_bar, disproof_bar, false);
            self.position.undo();
        }
        if node.numbers.disproof == 0 {
            self.bytes -= size_of_val(node.children.as_slice());
            node.children = Vec::new();
        }
        let numbers = node.numbers;
        self.tree.insert(key, node);
        numbers
    }

    fn expand(&mut self, longest: u16, is_root: bool) -> Node {
        let expansion = if self.position.side() == self.attacker {
            // Fours that do not build on each other are left to the tree, where there is one.
            self.attacks(
                if is_root || !self.threats { Scope::All } else { Scope::Connected },
                longest,
            )
        } else {
            self.defences(longest)
        };
        let mut node =
            Node { numbers: Numbers::DISPROVEN, children: Vec::new(), rest: 0, line: Vec::new() };
        match expansion {
            Expansion::Won { line, stones } => {
                (node.numbers, node.line) = (Numbers::proven(stones), line)
            }
            Expansion::Moves { children, rest } => (node.children, node.rest) = (children, rest),
            Expansion::Failed => {}
        }
        self.bytes += NODE_BYTES + size_of_val(node.children.as_slice());
        if self.bytes > MEMORY {
            self.meter.give_up();
        }
        node
    }

    /// Plays the proven win against the longest defence, up to the five.
    fn play_proof(&mut self, mut longest: u16) {
        while let Some(node) = self.tree.get(&(self.position.hash(), longest)) {
            let proven = node.children.iter().filter(|(_, numbers)| numbers.proof == 0);
            let Some(&(cell, _)) =
                proven.min_by_key(|(_, numbers)| numbers.stones.abs_diff(node.numbers.stones))
            else {
                node.line.iter().for_each(|&cell| self.position.play(cell));
                break;
            };
            self.position.play(cell);
            longest = shorter(longest, 1);
        }
        self.play_five();
    }
}

/// What is left of a limit on the length after some stones. No limit stays no limit.
pub(super) fn shorter(longest: u16, stones: u16) -> u16 {
    if longest == ANY_LENGTH { longest } else { longest.saturating_sub(stones) }
}
