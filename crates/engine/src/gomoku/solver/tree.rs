//! The positions of a proof-number search, within a fixed amount of memory.

use std::collections::BTreeMap;

use super::numbers::Numbers;
use crate::gomoku::position::Cell;

/// The tree is pruned when it holds about this many bytes.
const MEMORY: usize = 32 << 20;
const NODE_BYTES: usize = 150;

pub(super) struct Node {
    pub(super) numbers: Numbers,
    pub(super) children: Vec<(Cell, Numbers)>,
    /// How long the defences that are not among the children can last.
    pub(super) rest: u16,
    /// How a leaf wins.
    pub(super) line: Vec<Cell>,
    /// The nodes spent on it so far.
    pub(super) work: u64,
}

impl Node {
    pub(super) fn leaf(numbers: Numbers) -> Self {
        Self { numbers, children: Vec::new(), rest: 0, line: Vec::new(), work: 0 }
    }

    /// Its numbers are yet to be set from its children's. With no children it is disproven.
    pub(super) fn branch(children: Vec<(Cell, Numbers)>, rest: u16) -> Self {
        Self { children, rest, ..Self::leaf(Numbers::DISPROVEN) }
    }

    fn bytes(&self) -> usize {
        NODE_BYTES + size_of_val(self.children.as_slice())
    }
}

/// A position's hash, and the most stones that the win may take.
pub(super) type Key = (u64, u16);

#[derive(Default)]
pub(super) struct Tree {
    nodes: BTreeMap<Key, Node>,
    bytes: usize,
}

impl Tree {
    pub(super) fn get(&self, key: Key) -> Option<&Node> {
        self.nodes.get(&key)
    }

    pub(super) fn take(&mut self, key: Key) -> Option<Node> {
        self.nodes.remove(&key).inspect(|node| self.bytes -= node.bytes())
    }

    /// Stores a node, and says whether there is room to go on.
    pub(super) fn put(&mut self, key: Key, node: Node) -> bool {
        self.bytes += node.bytes();
        self.nodes.insert(key, node);
        self.bytes <= MEMORY || self.collect_garbage()
    }

    /// Forgets the cheaper half of what is not proven. Parents keep its numbers, and it can be
    /// worked out again.
    fn collect_garbage(&mut self) -> bool {
        let open = self.nodes.values().filter(|node| node.numbers.proof > 0);
        let mut work: Vec<_> = open.map(|node| node.work).collect();
        work.sort_unstable();
        let median = work.get(work.len() / 2).copied().unwrap_or(0);
        self.nodes.retain(|_, node| node.numbers.proof == 0 || node.work > median);
        self.bytes = self.nodes.values().map(Node::bytes).sum();
        self.bytes <= MEMORY / 8 * 7
    }
}
