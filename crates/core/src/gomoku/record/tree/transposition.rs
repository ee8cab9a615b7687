//! Finding a position elsewhere in a tree: in another order of moves, turned or mirrored.
//!
//! There is no index to keep up. The search follows only moves that are among the position's own
//! stones, so it sees a few hundred nodes of a million.

use super::{Node, Tree};
use crate::gomoku::{Board, Point, Stone};

/// A bound on the search, for a tree that holds one position in very many orders.
const MOST_STEPS: usize = 60_000;

/// What a tree knows of one position, from every line that reaches it, turned to fit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// Each continuation and the node that holds it, the position's own first.
    pub moves: Vec<(Point, Node)>,
    /// The labels. Where lines disagree on a point, the position's own label counts.
    pub labels: Vec<(Point, String)>,
    /// The position's own comment, or else the first one found.
    pub comment: String,
}

/// One of the board's eight symmetries: bit 0 mirrors columns, bit 1 rows, and bit 2 swaps them.
fn turned(point: Point, symmetry: u8, size: u8) -> Point {
    let mirrored = |line: u8, bit: u8| if symmetry & bit == 0 { line } else { size - 1 - line };
    let (column, row) = (mirrored(point.column(), 1), mirrored(point.row(), 2));
    let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
    Point::new(column, row).unwrap_or(point)
}

/// Those of the symmetries, a bit for each, that take this stone onto one of `target`'s.
fn fitting(symmetries: u8, point: Point, stone: Stone, target: &Board) -> u8 {
    let fits = |&symmetry: &u8| target.get(turned(point, symmetry, target.size())) == Some(stone);
    each(symmetries).filter(fits).map(|symmetry| 1 << symmetry).sum()
}

fn each(symmetries: u8) -> impl Iterator<Item = u8> {
    (0..8).filter(move |symmetry| symmetries >> symmetry & 1 == 1)
}

impl Tree {
    /// All that the tree holds on the position at `node`, under any order of moves and symmetry.
    pub fn known(&self, node: Node) -> Known {
        let size = self.start.board().size();
        let mut known = Known::default();
        for (same, symmetry) in [(node, 0)].into_iter().chain(self.transpositions(node)) {
            for child in self.children(same) {
                let point = self.point(child).map(|point| turned(point, symmetry, size));
                let is_new = |point: &Point| known.moves.iter().all(|(other, _)| other != point);
                known.moves.extend(point.filter(is_new).map(|point| (point, child)));
            }
            for (point, label) in self.labels(same) {
                let point = turned(point, symmetry, size);
                if known.labels.iter().all(|&(other, _)| other != point) {
                    known.labels.push((point, label.into()));
                }
            }
            if known.comment.is_empty() {
                known.comment = self.comment(same).into();
            }
        }
        known
    }

    /// The other nodes with the same stones and side to move, each with a symmetry that takes its
    /// board onto `node`'s. A symmetrical position gets just one, or each move would show eightfold.
    fn transpositions(&self, node: Node) -> Vec<(Node, u8)> {
        let line = self.line(node);
        let mut target = self.start.board().clone();
        for (index, &step) in line.iter().enumerate() {
            self.point(step).into_iter().for_each(|it| target.set(it, self.side_after(index)));
        }
        let passes = line.iter().filter(|&&step| self.point(step).is_none()).count();
        let at_root = (self.start.board().stones())
            .fold(u8::MAX, |symmetries, (point, stone)| fitting(symmetries, point, stone, &target));

        let (mut found, mut steps) = (Vec::new(), 0);
        let mut open = vec![(Node::ROOT, 0, passes, at_root)];
        while let Some((parent, depth, passes_left, symmetries)) = open.pop() {
            if depth == line.len() {
                let symmetry = each(symmetries).next().filter(|_| parent != node);
                found.extend(symmetry.filter(|_| passes_left == 0).map(|it| (parent, it)));
                continue;
            }
            for child in self.children(parent) {
                let (passes_left, symmetries) = match self.point(child) {
                    Some(point) => {
                        (passes_left, fitting(symmetries, point, self.side_after(depth), &target))
                    }
                    None if passes_left > 0 => (passes_left - 1, symmetries),
                    None => (0, 0),
                };
                open.extend((symmetries != 0).then_some((
                    child,
                    depth + 1,
                    passes_left,
                    symmetries,
                )));
                steps += 1;
            }
            if steps > MOST_STEPS {
                break;
            }
        }
        // The search meets the main line last.
        found.reverse();
        found
    }
}
