//! A game with its variations. Nodes lie in one list and refer to each other by index, so a move
//! takes 28 bytes and nothing recurses.

mod annotation;
mod chunks;
mod line;
mod saved;
mod transposition;

use std::{fmt, iter};

pub use transposition::Place;

use self::annotation::Annotations;
use self::chunks::Chunks;
use super::Details;
use crate::gomoku::{Game, Illegal, Point, Rule, Stone};

/// A position in a [`Tree`], and the move that led to it.
///
/// It serves the tree that gave it and that tree's later states. Any other tree may panic on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(u32);

impl Node {
    /// The start, before any move.
    pub const ROOT: Self = Self(0);

    /// The root is nobody's child or sibling, so in those links it stands for none.
    fn linked(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    parent: Node,
    first_child: Node,
    next_sibling: Node,
    comment: u32,
    first_label: u32,
    /// How many moves follow, in all lines together.
    moves_after: u32,
    /// `None` is a pass.
    point: Option<Point>,
    is_marked: bool,
}

/// A game or a study: lines of moves from one start, with comments, labels and marks.
///
/// The first child of each node continues the main line, which is the [`Record`](super::Record).
/// Every move is on a free point. Beyond that a variation need not be legal, since libraries show
/// forbidden moves too. A copy shares its memory with the original, and costs next to nothing.
///
/// ```
/// use stonestairs_core::gomoku::Game;
/// use stonestairs_core::gomoku::record::{Format, Node, Tree};
///
/// let mut tree = Tree::new(&Game::default());
/// let centre = tree.add(Node::ROOT, Some("h8".parse()?))?;
/// tree.add(centre, Some("h9".parse()?))?;
/// let diagonal = tree.add(centre, Some("i9".parse()?))?;
/// tree.promote(diagonal);
/// assert_eq!(tree.write(Format::Moves)?.0, b"h8 i9\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tree {
    /// The name of the game or the study.
    pub title: String,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The date, as its writer gave it.
    pub date: String,
    /// The result, and all else that is known of the game.
    pub details: Details,
    /// The position to show first.
    pub bookmark: Node,
    /// The rule and the stones at the root.
    pub(super) start: Game,
    slots: Chunks<Slot>,
    annotations: Annotations,
    moves: usize,
}

impl Tree {
    /// A tree whose one line is the moves of `game`.
    pub fn new(game: &Game) -> Self {
        let start = game.rewound(0);
        let mut tree = Self {
            title: String::new(),
            black: String::new(),
            white: String::new(),
            date: String::new(),
            details: Details::default(),
            bookmark: Node::ROOT,
            // Without Swap2, which would stop every line for a choice.
            start: start.position(start.side()),
            slots: Chunks::starting_with(Slot::default()),
            annotations: Annotations::new(),
            moves: 0,
        };
        game.moves().iter().fold(Node::ROOT, |node, &point| tree.append(node, Some(point)));
        tree.count_moves();
        tree
    }

    /// The rule, the setup stones and the side that moves first.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Puts every line under another rule.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Illegal> {
        self.start = Game::from_position(rule, self.start.board().clone(), self.start.side())?;
        Ok(())
    }

    /// How many moves all its lines hold together, passes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many moves follow `node`, in all lines together.
    pub fn moves_after(&self, node: Node) -> usize {
        self.slots[node.0].moves_after as usize
    }

    /// Where the move that led to `node` was played: `None` for a pass, and for the root.
    pub fn point(&self, node: Node) -> Option<Point> {
        self.slots[node.0].point
    }

    /// The position before `node`.
    pub fn parent(&self, node: Node) -> Option<Node> {
        node.linked().map(|node| self.slots[node.0].parent)
    }

    /// The continuations from `node`, the main one first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The continuation from `node` by this move, which is a pass if `None`.
    pub fn child(&self, node: Node, point: Option<Point>) -> Option<Node> {
        self.children(node).find(|&child| self.point(child) == point)
    }

    /// The moves from the root to `node`, which is the last of them.
    pub fn line(&self, node: Node) -> Vec<Node> {
        let mut line: Vec<_> =
            iter::successors(node.linked(), |node| self.slots[node.0].parent.linked()).collect();
        line.reverse();
        line
    }

    /// The moves that follow `node`, taking the main continuation each time.
    pub fn main_line(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(self.first_child(node), |&node| self.first_child(node))
    }

    /// `top` and all that follows it, depth first, each with its distance from `top`.
    pub fn walk(&self, top: Node) -> impl Iterator<Item = (Node, usize)> {
        iter::successors(Some((top, 0)), move |&(mut node, mut depth)| {
            if let Some(child) = self.first_child(node) {
                return Some((child, depth + 1));
            }
            while node != top {
                if let Some(sibling) = self.next_sibling(node) {
                    return Some((sibling, depth));
                }
                node = self.slots[node.0].parent;
                depth -= 1;
            }
            None
        })
    }

    /// Adds a move after `node`, unless it is there already, and gives the position after it.
    pub fn add(&mut self, node: Node, point: Option<Point>) -> Result<Node, Illegal> {
        let line = self.line(node);
        if let Some(point) = point {
            self.start.board().require_free(point)?;
            if line.iter().any(|&earlier| self.point(earlier) == Some(point)) {
                return Err(Illegal::Taken(point));
            }
        }
        if line.len() >= LONGEST_LINE {
            return Err(Illegal::GameOver);
        }
        Ok(self.grow(node, point))
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: Node) {
        for node in self.line(node) {
            self.unlink(node);
            let parent = self.slots[node.0].parent;
            self.slots[node.0].next_sibling = self.slots[parent.0].first_child;
            self.slots[parent.0].first_child = node;
        }
    }

    /// Deletes the move that led to `node`, and all that follows it. The root stays.
    pub fn remove(&mut self, node: Node) {
        if self.unlink(node) {
            let removed = self.slots[node.0].moves_after + 1;
            self.moves -= removed as usize;
            self.recount_above(node, |moves| moves - removed);
            if self.line(self.bookmark).contains(&node) {
                self.bookmark = Node::ROOT;
            }
        }
    }

    /// As [`Tree::add`], for a caller that has checked the move.
    pub(super) fn grow(&mut self, parent: Node, point: Option<Point>) -> Node {
        let before = self.moves;
        let node = self.append(parent, point);
        if self.moves > before {
            self.recount_above(node, |moves| moves + 1);
        }
        node
    }

    /// As [`Tree::grow`], for a reader, which calls [`Tree::count_moves`] once it has all the moves.
    pub(super) fn append(&mut self, parent: Node, point: Option<Point>) -> Node {
        let mut last = None;
        for child in self.children(parent) {
            if self.point(child) == point {
                return child;
            }
            last = Some(child);
        }
        let node = Node(self.slots.push(Slot { parent, point, ..Slot::default() }));
        match last {
            Some(last) => self.slots[last.0].next_sibling = node,
            None => self.slots[parent.0].first_child = node,
        }
        self.moves += 1;
        node
    }

    /// Settles [`Tree::moves_after`] in a new tree. Children come after their parents in the list.
    pub(super) fn count_moves(&mut self) {
        for index in (1..=self.moves as u32).rev() {
            let Slot { parent, moves_after, .. } = self.slots[index];
            self.slots[parent.0].moves_after += moves_after + 1;
        }
    }

    fn recount_above(&mut self, mut node: Node, change: impl Fn(u32) -> u32) {
        while let Some(parent) = self.parent(node) {
            let moves = &mut self.slots[parent.0].moves_after;
            *moves = change(*moves);
            node = parent;
        }
    }

    /// The side to move after so many moves.
    pub(super) fn side_after(&self, moves: usize) -> Stone {
        self.start.side_at(moves)
    }

    pub(super) fn first_child(&self, node: Node) -> Option<Node> {
        self.slots[node.0].first_child.linked()
    }

    pub(super) fn next_sibling(&self, node: Node) -> Option<Node> {
        self.slots[node.0].next_sibling.linked()
    }

    /// How many lines there are beside the main one.
    pub(super) fn variations(&self) -> usize {
        self.walk(Node::ROOT).filter(|&(node, _)| self.next_sibling(node).is_some()).count()
    }

    /// Takes `node` out of its parent's children, and says whether it was among them.
    fn unlink(&mut self, node: Node) -> bool {
        let Some(parent) = self.parent(node) else { return false };
        let next = self.slots[node.0].next_sibling;
        let before = self.children(parent).find(|&child| self.next_sibling(child) == Some(node));
        match before {
            Some(before) => self.slots[before.0].next_sibling = next,
            None if self.first_child(parent) == Some(node) => {
                self.slots[parent.0].first_child = next;
            }
            None => return false,
        }
        true
    }
}

/// Room for a pass beside every stone of the largest board.
pub(super) const LONGEST_LINE: usize = 800;

/// Trees are equal if they hold the same, however they came to.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let same_node = |((ours, depth), (theirs, their_depth))| {
            (depth, self.point(ours)) == (their_depth, other.point(theirs))
                && (ours == self.bookmark) == (theirs == other.bookmark)
                && self.is_marked(ours) == other.is_marked(theirs)
                && self.comment(ours) == other.comment(theirs)
                && self.labels(ours).eq(other.labels(theirs))
        };
        [&self.title, &self.black, &self.white, &self.date]
            == [&other.title, &other.black, &other.white, &other.date]
            && (&self.details, &self.start, self.moves)
                == (&other.details, &other.start, other.moves)
            && self.walk(Node::ROOT).zip(other.walk(Node::ROOT)).all(same_node)
    }
}

impl Eq for Tree {}

impl fmt::Debug for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 200;
        write!(formatter, "{:?} {:?} {:?} {:?}", self.title, self.black, self.white, self.date)?;
        write!(formatter, " {:?} {:?} {} moves", self.details, self.start, self.moves)?;
        self.walk(Node::ROOT).take(SHOWN).try_for_each(|(node, depth)| {
            let labels: Vec<_> = self.labels(node).collect();
            let (point, comment) = (self.point(node), self.comment(node));
            write!(formatter, "\n{:depth$}{point:?} {comment:?} {labels:?}", "")
        })
    }
}
