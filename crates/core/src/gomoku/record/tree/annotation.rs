//! What is written about a tree's positions: comments, labels on points, and marked moves.

use std::collections::BTreeMap;
use std::iter;
use std::sync::Arc;

use super::chunks::Chunks;
use super::{Node, Tree};
use crate::gomoku::Point;
use crate::gomoku::record::clean::{many_lines, one_line};

/// A library repeats a few labels a million times. So many different texts are stored only once.
const SHARED_TEXTS: usize = 2048;

/// One of a position's labels, which form a list in the order of their points.
#[derive(Clone, Copy)]
struct Label {
    point: Point,
    text: u32,
    next: u32,
}

/// In both lists, index 0 stands for none.
#[derive(Clone)]
pub(super) struct Annotations {
    texts: Chunks<Arc<str>>,
    shared: Arc<BTreeMap<Arc<str>, u32>>,
    labels: Chunks<Label>,
}

impl Annotations {
    pub(super) fn new() -> Self {
        let point = Point::new(0, 0).expect("a1 is a point");
        Self {
            texts: Chunks::starting_with("".into()),
            shared: Arc::default(),
            labels: Chunks::starting_with(Label { point, text: 0, next: 0 }),
        }
    }

    pub(super) fn store(&mut self, text: &str) -> u32 {
        if let Some(&index) = self.shared.get(text).or(text.is_empty().then_some(&0)) {
            return index;
        }
        let text: Arc<str> = text.into();
        let index = self.texts.push(Arc::clone(&text));
        if self.shared.len() < SHARED_TEXTS {
            Arc::make_mut(&mut self.shared).insert(text, index);
        }
        index
    }
}

impl Tree {
    /// The comment on the position at `node`, which is empty if there is none.
    pub fn comment(&self, node: Node) -> &str {
        &self.annotations.texts[self.slots[node.0].comment]
    }

    /// Replaces the comment. Control characters other than line breaks become spaces.
    pub fn set_comment(&mut self, node: Node, comment: &str) {
        self.slots[node.0].comment = self.annotations.store(&many_lines(comment));
    }

    /// What is written on the board at `node`, in the order of the points.
    pub fn labels(&self, node: Node) -> impl Iterator<Item = (Point, &str)> {
        let Annotations { texts, labels, .. } = &self.annotations;
        let listed = self.label_indices(node).map(|index| labels[index]);
        listed.filter(|label| label.text != 0).map(|label| (label.point, &*texts[label.text]))
    }

    /// Writes on a point of the board at `node`, or with an empty text clears it.
    pub fn set_label(&mut self, node: Node, point: Point, label: &str) {
        if self.start.board().contains(point) {
            self.put_label(node, point, label);
        }
    }

    /// Whether the move that led to `node` is marked as worth attention.
    pub fn is_marked(&self, node: Node) -> bool {
        self.slots[node.0].is_marked
    }

    /// Marks the move that led to `node`, or clears its mark.
    pub fn set_marked(&mut self, node: Node, is_marked: bool) {
        self.slots[node.0].is_marked = is_marked;
    }

    /// As [`Tree::set_label`], for a reader that has not settled the start yet.
    pub(in crate::gomoku::record) fn put_label(&mut self, node: Node, point: Point, label: &str) {
        let text = self.annotations.store(&one_line(label));
        self.link_label(node, point, text);
    }

    pub(super) fn link_label(&mut self, node: Node, point: Point, text: u32) {
        let up_to_point = |&index: &u32| self.annotations.labels[index].point <= point;
        let before = self.label_indices(node).take_while(up_to_point).last();
        let labels = &mut self.annotations.labels;
        match before {
            Some(index) if labels[index].point == point => labels[index].text = text,
            Some(index) => {
                let added = labels.push(Label { point, text, next: labels[index].next });
                labels[index].next = added;
            }
            None => {
                let slot = &mut self.slots[node.0];
                slot.first_label = labels.push(Label { point, text, next: slot.first_label });
            }
        }
    }

    fn label_indices(&self, node: Node) -> impl Iterator<Item = u32> {
        let listed = |index: u32| (index != 0).then_some(index);
        let first = listed(self.slots[node.0].first_label);
        iter::successors(first, move |&index| listed(self.annotations.labels[index].next))
    }
}
