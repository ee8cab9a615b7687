//! A position in a tree, with all that the tree holds on it under any move order and symmetry.

use stonestairs_core::gomoku::record::{Node, Place, Tree};
use stonestairs_core::gomoku::{Game, Illegal, Point};

/// A move, or with `None` a pass.
pub(super) type Move = Option<Point>;

/// The line is the player's own way to the position. The tree may hold the position in another
/// order or turned, and in several places; every point here is as the board shows it.
#[derive(Clone)]
pub(super) struct Cursor {
    tree: Tree,
    line: Vec<Move>,
    /// Never empty. What is new goes to the first.
    places: Vec<Place>,
    game: Game,
}

/// A move that the tree has from the position.
#[derive(Clone, Copy)]
pub(super) struct Continuation {
    pub(super) point: Move,
    pub(super) node: Node,
    /// Where the tree has the position before it.
    pub(super) from: Place,
}

impl Cursor {
    /// Stands as far along `line` as the tree goes.
    pub(super) fn new(tree: Tree, line: Vec<Move>) -> Self {
        let mut cursor = Self { game: tree.start().clone(), tree, line, places: Vec::new() };
        cursor.locate();
        cursor
    }

    pub(super) fn at(tree: Tree, node: Node) -> Self {
        let line = moves_to(&tree, node);
        Self::new(tree, line)
    }

    pub(super) fn at_end(tree: Tree) -> Self {
        let end = tree.main_line(Node::ROOT).last().unwrap_or(Node::ROOT);
        Self::at(tree, end)
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(super) fn line(&self) -> &[Move] {
        &self.line
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// Another line by which the tree reaches the position, as it is stored.
    pub(super) fn other_line(&self) -> Option<Vec<Move>> {
        let mut lines = self.places.iter().map(|place| moves_to(&self.tree, place.node()));
        lines.find(|line| *line != self.line)
    }

    /// Each known move once, the main one first.
    pub(super) fn continuations(&self) -> Vec<Continuation> {
        let mut found: Vec<Continuation> = Vec::new();
        for &from in &self.places {
            // The moves of one place all differ.
            let earlier = found.len();
            for node in self.tree.children(from.node()) {
                let point = self.tree.point(node).map(|point| from.shown(point));
                match found[..earlier].iter_mut().find(|other| other.point == point) {
                    None => found.push(Continuation { point, node, from }),
                    Some(other) if self.tree.moves_after(other.node) == 0 => {
                        *other = Continuation { point, node, from };
                    }
                    Some(_) => {}
                }
            }
        }
        found
    }

    /// Where places disagree on a point, the first counts.
    pub(super) fn labels(&self) -> Vec<(Point, &str)> {
        let mut labels: Vec<_> = (self.places.iter())
            .flat_map(|place| {
                self.tree.labels(place.node()).map(|(point, text)| (place.shown(point), text))
            })
            .collect();
        labels.sort_by_key(|&(point, _)| point);
        labels.dedup_by_key(|&mut (point, _)| point);
        labels
    }

    /// The different comments on the position. Only the first is edited.
    pub(super) fn comments(&self) -> Vec<&str> {
        let mut comments = Vec::new();
        for comment in self.places.iter().map(|place| self.tree.comment(place.node())) {
            if !comment.is_empty() && !comments.contains(&comment) {
                comments.push(comment);
            }
        }
        comments
    }

    /// The nodes that hold this move from the position, or its twin if the position is symmetrical.
    pub(super) fn nodes_of(&self, step: Move) -> Vec<Node> {
        let after = self.tree.find(&[&self.line[..], &[step]].concat());
        self.joining(&self.places, &after)
    }

    /// The nodes that hold the line's last move.
    pub(super) fn last_nodes(&self) -> Vec<Node> {
        let before = self.line.split_last().map(|(_, line)| self.tree.find(line));
        self.joining(&before.unwrap_or_default(), &self.places)
    }

    pub(super) fn go(&mut self, line: Vec<Move>) {
        self.line = line;
        self.locate();
    }

    /// Follows a move that the tree has.
    pub(super) fn forward(&mut self, step: Move) {
        self.line.push(step);
        self.locate();
    }

    pub(super) fn back(&mut self) -> Option<Move> {
        let step = self.line.pop();
        self.locate();
        step
    }

    /// Makes any change to the tree.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Tree) -> T) -> T {
        let outcome = change(&mut self.tree);
        self.locate();
        outcome
    }

    /// Adds a line from the position, without following it, and gives its first node.
    pub(super) fn add(&mut self, moves: &[Move]) -> Result<Node, Illegal> {
        let place = self.places[0];
        let (mut node, mut first) = (place.node(), None);
        for step in moves {
            node = self.tree.add(node, step.map(|point| place.stored(point)))?;
            first.get_or_insert(node);
        }
        Ok(first.unwrap_or(node))
    }

    pub(super) fn set_comment(&mut self, comment: &str) {
        let shown = self.comments().first().map(|&it| it.to_owned());
        let mut nodes: Vec<_> = self.places.iter().map(|place| place.node()).collect();
        match shown {
            Some(shown) => nodes.retain(|&node| self.tree.comment(node) == shown),
            None => nodes.truncate(1),
        }
        nodes.into_iter().for_each(|node| self.tree.set_comment(node, comment));
    }

    /// An empty label clears the point.
    pub(super) fn set_label(&mut self, point: Point, label: &str) {
        for (index, place) in self.places.iter().enumerate() {
            let (node, point) = (place.node(), place.stored(point));
            if index == 0 || self.tree.labels(node).any(|(labelled, _)| labelled == point) {
                self.tree.set_label(node, point, label);
            }
        }
    }

    fn joining(&self, before: &[Place], after: &[Place]) -> Vec<Node> {
        let follows =
            |&node: &Node| before.iter().any(|it| Some(it.node()) == self.tree.parent(node));
        after.iter().map(|place| place.node()).filter(follows).collect()
    }

    /// Finds the position again, or else the latest one before it that the tree still has.
    fn locate(&mut self) {
        loop {
            self.places = self.tree.find(&self.line);
            match self.tree.game(&self.line) {
                Ok(game) if !self.places.is_empty() => return self.game = game,
                _ => self.line.pop(),
            };
        }
    }
}

fn moves_to(tree: &Tree, node: Node) -> Vec<Move> {
    tree.line(node).into_iter().map(|node| tree.point(node)).collect()
}
