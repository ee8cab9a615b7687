//! Depth-first proof-number search over threats and the defences to them.

use std::collections::BTreeMap;

use super::threats::{Breadth, Expansion, Tactics, shorter};
use crate::gomoku::position::Cell;

const NEVER: u32 = 1 << 30;
/// The tree is pruned when it holds about this many bytes.
const MEMORY: usize = 32 << 20;
const NODE_BYTES: usize = 120;

/// How many more positions must at least be settled to prove the win, and to disprove it.
#[derive(Clone, Copy)]
struct Numbers {
    proof: u32,
    disproof: u32,
    /// Once proven, the most stones that the win takes.
    stones: u16,
}

impl Numbers {
    const DISPROVEN: Self = Self { proof: NEVER, disproof: 0, stones: 0 };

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
    /// The nodes spent on it so far.
    work: u64,
}

pub(super) struct Prover<'a> {
    pub(super) tactics: Tactics<'a>,
    /// By hash and by the most stones that the win may take.
    tree: BTreeMap<(u64, u16), Node>,
    bytes: usize,
}

impl<'a> Prover<'a> {
    pub(super) fn new(tactics: Tactics<'a>) -> Self {
        Self { tactics, tree: BTreeMap::new(), bytes: 0 }
    }

    /// A win of at most `longest` stones: its line to the five, and how long any defence can last.
    pub(super) fn find(
        &mut self,
        first: Option<Cell>,
        breadth: Breadth,
        longest: u16,
    ) -> Option<(Vec<Cell>, u16)> {
        let root = self.tactics.position.ply();
        let played = u16::from(first.is_some());
        let longest = longest.checked_sub(1).map(|_| shorter(longest, played))?;
        if let Some(first) = first {
            if self.tactics.is_five(first) {
                return Some((vec![first], 1));
            }
            self.tactics.position.play(first);
        }
        self.tactics.breadth = breadth;
        self.tree.clear();
        self.bytes = 0;
        let numbers = self.explore(longest, NEVER, NEVER, root == self.tactics.position.ply());
        let found = (numbers.proof == 0).then(|| {
            self.play_proof(longest);
            let position = &self.tactics.position;
            let line = (root + 1..=position.ply()).map(|ply| position.move_at(ply));
            (line.collect(), numbers.stones + played)
        });
        self.tactics.position.undo_to(root);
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
        let key = (self.tactics.position.hash(), longest);
        let attacks = self.tactics.position.side() == self.tactics.attacker;
        let start = self.tactics.meter.nodes;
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
            if proof >= proof_bar || disproof >= disproof_bar || !self.tactics.meter.tick() {
                break;
            }
            let (own_bar, other_bar) =
                view(Numbers { proof: proof_bar, disproof: disproof_bar, stones: 0 });
            // The slack saves switching back and forth between two moves that look alike.
            let (own, other) =
                (own_bar.min(second + second / 4 + 1), other_bar - sum + view(child).1);
            let (proof_bar, disproof_bar) = if attacks { (own, other) } else { (other, own) };
            self.tactics.position.play(cell);
            node.children[best].1 =
                self.explore(shorter(longest, 1), proof_bar, disproof_bar, false);
            self.tactics.position.undo();
        }
        let numbers = node.numbers;
        node.work += self.tactics.meter.nodes - start;
        self.keep(key, node, attacks);
        numbers
    }

    /// Stores as little of a node as the search and the winning line can still need.
    fn keep(&mut self, key: (u64, u16), mut node: Node, attacks: bool) {
        let is_leaf = node.children.is_empty();
        self.bytes -= size_of_val(node.children.as_slice());
        if node.numbers.disproof == 0 {
            if is_leaf {
                // Most moves are no threat. That is soon found again, and their parent remembers it.
                self.bytes -= NODE_BYTES;
                return;
            }
            node.children = Vec::new();
        } else if attacks && node.numbers.proof == 0 {
            node.children.retain(|child| child.1.proof == 0);
            node.children.shrink_to_fit();
        }
        self.bytes += size_of_val(node.children.as_slice());
        self.tree.insert(key, node);
    }

    fn expand(&mut self, longest: u16, is_root: bool) -> Node {
        let expansion = self.tactics.expand(longest, is_root);
        let mut node = Node {
            numbers: Numbers::DISPROVEN,
            children: Vec::new(),
            rest: 0,
            line: Vec::new(),
            work: 0,
        };
        match expansion {
            Expansion::Won { line, stones } => {
                (node.numbers, node.line) = (Numbers::proven(stones), line)
            }
            Expansion::Moves { moves, rest } => {
                let attacks = self.tactics.position.side() == self.tactics.attacker;
                let guess = |(cell, work): (Cell, u32)| {
                    let (proof, disproof) = if attacks { (work, 1) } else { (1, work) };
                    (cell, Numbers { proof, disproof, stones: 0 })
                };
                node.children = moves.into_iter().map(guess).collect();
                node.rest = rest;
            }
            Expansion::Failed => {}
        }
        self.bytes += NODE_BYTES + size_of_val(node.children.as_slice());
        if self.bytes > MEMORY {
            self.collect_garbage();
        }
        node
    }

    /// Forgets the cheaper half of what is not proven. Parents keep its numbers, and it can be
    /// worked out again.
    fn collect_garbage(&mut self) {
        let open = self.tree.values().filter(|node| node.numbers.proof > 0);
        let mut work: Vec<_> = open.map(|node| node.work).collect();
        work.sort_unstable();
        let median = work.get(work.len() / 2).copied().unwrap_or(0);
        let bytes = &mut self.bytes;
        self.tree.retain(|_, node| {
            let stays = node.numbers.proof == 0 || node.work > median;
            if !stays {
                *bytes -= NODE_BYTES + size_of_val(node.children.as_slice());
            }
            stays
        });
        if self.bytes > MEMORY / 8 * 7 {
            self.tactics.meter.give_up();
        }
    }

    /// Plays the proven win against the longest defence, up to the five.
    fn play_proof(&mut self, mut longest: u16) {
        while let Some(node) = self.tree.get(&(self.tactics.position.hash(), longest)) {
            let proven = node.children.iter().filter(|(_, numbers)| numbers.proof == 0);
            let Some(&(cell, _)) =
                proven.min_by_key(|(_, numbers)| numbers.stones.abs_diff(node.numbers.stones))
            else {
                node.line.iter().for_each(|&cell| self.tactics.position.play(cell));
                break;
            };
            self.tactics.position.play(cell);
            longest = shorter(longest, 1);
        }
        self.tactics.play_five();
    }
}
