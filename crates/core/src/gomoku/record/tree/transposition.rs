//! Finding a position in a tree: in any order of moves, turned or mirrored.
//!
//! There is no index to keep up. The search follows only moves that are among the position's own
//! stones, so it sees a few hundred nodes of a million.

use super::{Node, Tree};
use crate::gomoku::{Board, Point, Stone};

/// A bound on the search, for a tree that holds one position in very many orders.
const MOST_STEPS: usize = 20_000;

/// A node at which a tree holds a position, perhaps turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    node: Node,
    symmetry: u8,
    size: u8,
}

impl Place {
    /// The node.
    pub fn node(self) -> Node {
        self.node
    }

    /// Where one of the node's points lies on the board that was looked for.
    pub fn shown(self, stored: Point) -> Point {
        stored.turned(self.symmetry, self.size)
    }

    /// The node's own name for a point of the board that was looked for.
    pub fn stored(self, shown: Point) -> Point {
        // Only the two quarter turns are not their own inverses.
        let inverse = match self.symmetry {
            5 => 6,
            6 => 5,
            other => other,
        };
        shown.turned(inverse, self.size)
    }
}

/// Those of the symmetries, a bit for each, that take this stone onto one of `target`'s.
fn fitting(symmetries: u8, point: Point, stone: Stone, target: &Board) -> u8 {
    let fits = |&symmetry: &u8| target.get(point.turned(symmetry, target.size())) == Some(stone);
    each(symmetries).filter(fits).map(|symmetry| 1 << symmetry).sum()
}

fn each(symmetries: u8) -> impl Iterator<Item = u8> {
    (0..8).filter(move |symmetry| symmetries >> symmetry & 1 == 1)
}

impl Tree {
    /// Every node that has the position after `line`, whose passes are `None`, under any order of
    /// moves and symmetry. If the tree has that very line, its node comes first.
    ///
    /// ```
    /// use stonestairs_core::gomoku::record::{Assume, Document};
    ///
    /// let (tree, _) = Document::from_text("h8 h9 i9")?.tree(0, Assume::default())?;
    /// let place = tree.find(&[Some("h8".parse()?), Some("h7".parse()?)])[0];
    /// let next = tree.children(place.node()).find_map(|child| tree.point(child));
    /// assert_eq!(next.map(|point| place.shown(point)), Some("i7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find(&self, line: &[Option<Point>]) -> Vec<Place> {
        let mut target = self.start.board().clone();
        for (index, point) in line.iter().enumerate() {
            if point.is_some_and(|point| target.place(point, self.side_after(index)).is_err()) {
                return Vec::new();
            }
        }
        let own = line.iter().try_fold(Node::ROOT, |node, &point| self.child(node, point));
        let others = self.transpositions(line, &target).filter(|&(node, _)| Some(node) != own);
        let places = own.map(|node| (node, 0)).into_iter().chain(others);
        places.map(|(node, symmetry)| Place { node, symmetry, size: target.size() }).collect()
    }

    /// The nodes with the stones of `target`, each with a symmetry that takes its board onto that.
    /// A symmetrical position gets just one, or each move would show eightfold.
    fn transpositions(
        &self,
        line: &[Option<Point>],
        target: &Board,
    ) -> impl Iterator<Item = (Node, u8)> + use<> {
        let passes = line.iter().filter(|point| point.is_none()).count();
        let at_root = (self.start.board().stones())
            .fold(u8::MAX, |symmetries, (point, stone)| fitting(symmetries, point, stone, target));

        let (mut found, mut steps) = (Vec::new(), 0);
        let mut open = vec![(Node::ROOT, 0, passes, at_root)];
        while let Some((parent, depth, passes_left, symmetries)) = open.pop() {
            if depth == line.len() {
                let symmetry = each(symmetries).next().filter(|_| passes_left == 0);
                found.extend(symmetry.map(|symmetry| (parent, symmetry)));
                continue;
            }
            for child in self.children(parent) {
                let (passes_left, symmetries) = match self.point(child) {
                    Some(point) => {
                        (passes_left, fitting(symmetries, point, self.side_after(depth), target))
                    }
                    None if passes_left > 0 => (passes_left - 1, symmetries),
                    None => (0, 0),
                };
                if symmetries != 0 {
                    open.push((child, depth + 1, passes_left, symmetries));
                }
                steps += 1;
            }
            if steps > MOST_STEPS {
                break;
            }
        }
        // The search meets the main line last.
        found.into_iter().rev()
    }
}
