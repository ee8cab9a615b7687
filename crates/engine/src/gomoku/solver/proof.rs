//! Depth-first proof-number search over threats and the defences to them.
//!
//! Most of a large proof is the same attack over again, after each set of idle fours that the
//! defender can throw in. Positions that differ only by those and their blocks are *similar*, and
//! what won in one is tried first in the others (simulation).

use super::numbers::{NEVER, Numbers};
use super::threats::{Breadth, Expansion, Tactics, shorter};
use super::tree::{Key, Node, Tree};
use crate::gomoku::position::{Cell, Threat};

/// Added to the proof number of each attack but the one that won in a similar position.
const PRECEDENT_LEAD: u32 = 30;

pub(super) struct Prover<'a> {
    pub(super) tactics: Tactics<'a>,
    tree: Tree,
    /// The latest of some similar positions to be won, by the hash that they share.
    precedents: Vec<(u64, Key)>,
    /// What the defender's fours and their blocks add to the hash of the current position.
    counter_fours: u64,
    root_ply: usize,
}

impl<'a> Prover<'a> {
    pub(super) fn new(tactics: Tactics<'a>, nodes: u64) -> Self {
        Self {
            root_ply: tactics.position.ply(),
            tactics,
            tree: Tree::default(),
            precedents: vec![(0, (0, 0)); (nodes / 32).clamp(64, 1 << 16) as usize],
            counter_fours: 0,
        }
    }

    /// A win of at most `longest` stones: its line to the five, and how long any defence can last.
    pub(super) fn find(
        &mut self,
        first: Option<Cell>,
        breadth: Breadth,
        longest: u16,
    ) -> Option<(Vec<Cell>, u16)> {
        let played = u16::from(first.is_some());
        let longest = longest.checked_sub(1).map(|_| shorter(longest, played))?;
        if let Some(first) = first {
            if self.tactics.is_five(first) {
                return Some((vec![first], 1));
            }
            self.tactics.position.play(first);
        }
        self.tactics.breadth = breadth;
        self.tree = Tree::default();
        let numbers = self.explore(longest, Numbers::open(NEVER, NEVER));
        let found = (numbers.proof == 0).then(|| {
            self.play_proof(longest);
            (self.tactics.position.moves_since(self.root_ply), numbers.stones + played)
        });
        self.tactics.position.undo_to(self.root_ply);
        found
    }

    fn attacks(&self) -> bool {
        self.tactics.position.side() == self.tactics.attacker
    }

    /// Works on the current position until either of its numbers reaches its threshold.
    fn explore(&mut self, longest: u16, threshold: Numbers) -> Numbers {
        let (key, attacks) = ((self.tactics.position.hash(), longest), self.attacks());
        let start = self.tactics.meter.nodes;
        let mut node = self.tree.take(key).unwrap_or_else(|| self.expand(longest));
        let (own_limit, other_limit) = view(threshold, attacks);
        while let Some(Choice { best, second }) = back_up(&mut node, attacks) {
            let (own, other) = view(node.numbers, attacks);
            if own >= own_limit || other >= other_limit || !self.tactics.meter.tick() {
                break;
            }
            let (cell, child) = node.children[best];
            // The slack saves switching back and forth between two moves that look alike.
            let own = own_limit.min(second + second / 2 + 1);
            let other = other_limit - other + view(child, attacks).1;
            let (proof, disproof) = view(Numbers::open(own, other), attacks);
            node.children[best].1 =
                self.explore_move(cell, shorter(longest, 1), Numbers::open(proof, disproof));
        }
        node.work += self.tactics.meter.nodes - start;
        self.keep(key, node)
    }

    fn explore_move(&mut self, cell: Cell, longest: u16, threshold: Numbers) -> Numbers {
        let (position, before) = (&self.tactics.position, self.counter_fours);
        if self.attacks() && position.count(position.side() ^ 1, Threat::Five) > 0 {
            self.counter_fours ^= position.hash_after(cell) ^ position.hash_at(position.ply() - 1);
        }
        self.tactics.position.play(cell);
        let numbers = self.explore(longest, threshold);
        self.tactics.position.undo();
        self.counter_fours = before;
        numbers
    }

    /// The hash that the current position shares with similar ones, and its place in `precedents`.
    fn similarity(&self) -> (u64, usize) {
        let hash = self.tactics.position.hash() ^ self.counter_fours;
        (hash, (hash % self.precedents.len() as u64) as usize)
    }

    /// Stores as little of a node as the search and the winning line can still need.
    fn keep(&mut self, key: Key, mut node: Node) -> Numbers {
        let numbers = node.numbers;
        if numbers.disproof == 0 {
            if node.children.is_empty() {
                // Most moves are no threat. That is soon found again, and their parent remembers it.
                return numbers;
            }
            node.children = Vec::new();
        } else if numbers.proof == 0 && self.attacks() {
            node.children.retain(|child| child.1.proof == 0);
            node.children.shrink_to_fit();
            let (hash, slot) = self.similarity();
            self.precedents[slot] = (hash, key);
        }
        if !self.tree.put(key, node) {
            self.tactics.meter.give_up();
        }
        numbers
    }

    fn expand(&mut self, longest: u16) -> Node {
        let (hash, slot) = self.similarity();
        let (known, key) = self.precedents[slot];
        let precedent = if known == hash { self.tree.get(key) } else { None };
        let precedent = precedent.filter(|node| node.numbers.proof == 0);
        let is_root = self.tactics.position.ply() == self.root_ply;
        let expansion = precedent
            .and_then(|node| self.tactics.repeat_fours(&node.line, longest))
            .unwrap_or_else(|| self.tactics.expand(longest, is_root));
        match expansion {
            Expansion::Won { line, stones } => Node { line, ..Node::leaf(Numbers::proven(stones)) },
            Expansion::Failed => Node::leaf(Numbers::DISPROVEN),
            Expansion::Moves { moves: mut children, rest } => {
                if let Some(&(winner, _)) = precedent.and_then(|node| node.children.first())
                    && children.iter().any(|child| child.0 == winner)
                {
                    for (cell, numbers) in &mut children {
                        numbers.proof =
                            if *cell == winner { 1 } else { numbers.proof + PRECEDENT_LEAD };
                    }
                }
                Node::branch(children, rest)
            }
        }
    }

    /// Plays the proven win against the longest defence, up to the five.
    fn play_proof(&mut self, mut longest: u16) {
        while let Some(node) = self.tree.get((self.tactics.position.hash(), longest)) {
            let Some(&(cell, _)) = node.children.iter().rev().max_by_key(|child| child.1.stones)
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

/// The number that the side to move wants to be small, and the other.
fn view(numbers: Numbers, attacks: bool) -> (u32, u32) {
    if attacks { (numbers.proof, numbers.disproof) } else { (numbers.disproof, numbers.proof) }
}

/// The child to work on next, and the number at which another would be as good.
struct Choice {
    best: usize,
    second: u32,
}

/// Sets a node's numbers from its children's, if it has any. The side to move needs one child to
/// succeed, and the other side needs them all.
fn back_up(node: &mut Node, attacks: bool) -> Option<Choice> {
    let (mut best, mut least, mut second, mut sum) = (0, NEVER + 1, NEVER, 0);
    for (index, &(_, numbers)) in node.children.iter().enumerate() {
        let (own, other) = view(numbers, attacks);
        sum = if other == NEVER || sum == NEVER { NEVER } else { (sum + other).min(NEVER - 1) };
        second = second.min(own.max(least));
        if own < least {
            best = index;
            least = own;
        }
    }
    let chosen = node.children.get(best)?.1;
    let longest = || node.children.iter().map(|child| child.1.stones).fold(node.rest, u16::max);
    let (proof, disproof) = view(Numbers::open(least, sum), attacks);
    let stones = 1 + if attacks { chosen.stones } else { longest() };
    node.numbers = Numbers { proof, disproof, stones };
    Some(Choice { best, second })
}
