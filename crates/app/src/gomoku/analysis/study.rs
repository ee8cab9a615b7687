//! A tree that is being walked through and edited, with undo.

use std::collections::VecDeque;
use std::mem::{replace, take};

use stonestairs_core::gomoku::Illegal;

use super::cursor::{Cursor, Move};

/// How many edits Undo can take back. A copy of a tree shares all but what an edit changed.
const MOST_EDITS: usize = 100;

pub(super) struct Study {
    cursor: Cursor,
    /// The moves that were stepped back over, the next one last.
    ahead: Vec<Move>,
    earlier: VecDeque<Cursor>,
    later: Vec<Cursor>,
    /// Whether the tree has changed since [`Study::take_edited`].
    is_edited: bool,
}

impl Study {
    pub(super) fn new(cursor: Cursor) -> Self {
        let (earlier, later) = (VecDeque::new(), Vec::new());
        Self { cursor, ahead: Vec::new(), earlier, later, is_edited: false }
    }

    pub(super) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(super) fn take_edited(&mut self) -> bool {
        take(&mut self.is_edited)
    }

    /// Follows a move, and adds it first unless the tree has it or its twin.
    pub(super) fn play(&mut self, step: Move) -> Result<(), Illegal> {
        if self.cursor.nodes_of(step).is_empty() {
            step.map_or(Ok(()), |point| self.cursor.game().check(point))?;
            self.try_edit(|cursor| cursor.add(&[step]).map(drop))?;
        }
        if self.ahead.pop() != Some(step) {
            self.ahead.clear();
        }
        self.cursor.forward(step);
        Ok(())
    }

    pub(super) fn back(&mut self) {
        self.ahead.extend(self.cursor.back());
    }

    pub(super) fn go_to_start(&mut self) {
        self.ahead.extend(self.cursor.line().iter().rev());
        self.cursor.go(Vec::new());
    }

    /// Goes along the moves that were stepped back over, and then along the main line.
    pub(super) fn go_to_end(&mut self) {
        let ahead = take(&mut self.ahead).into_iter().rev();
        self.cursor.go(self.cursor.line().iter().copied().chain(ahead).collect());
        if let Some(first) = self.cursor.continuations().first() {
            let tree = self.cursor.tree();
            let nodes = [first.node].into_iter().chain(tree.main_line(first.node));
            let rest = nodes.map(|node| tree.point(node).map(|point| first.from.shown(point)));
            self.cursor.go(self.cursor.line().iter().copied().chain(rest).collect());
        }
    }

    /// The move that was last stepped back over, or else the main one.
    pub(super) fn next_move(&self) -> Option<Move> {
        self.ahead.last().copied().or_else(|| Some(self.cursor.continuations().first()?.point))
    }

    /// Makes one change that Undo takes back.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Cursor)) {
        let before = self.cursor.clone();
        edit(&mut self.cursor);
        self.remember(before);
    }

    /// As [`Study::edit`]. On an error nothing has changed.
    pub(super) fn try_edit(
        &mut self,
        edit: impl FnOnce(&mut Cursor) -> Result<(), Illegal>,
    ) -> Result<(), Illegal> {
        let mut edited = self.cursor.clone();
        edit(&mut edited)?;
        let before = replace(&mut self.cursor, edited);
        self.remember(before);
        Ok(())
    }

    /// Puts another tree in this one's place, as an edit.
    pub(super) fn replace(&mut self, cursor: Cursor) {
        self.ahead.clear();
        self.edit(|old| *old = cursor);
    }

    /// Deletes the last move with all that follows it, and says how many moves that was.
    pub(super) fn delete_line(&mut self) -> usize {
        let (nodes, moves) = (self.cursor.last_nodes(), self.cursor.tree().moves());
        self.ahead.clear();
        self.edit(|cursor| {
            cursor.back();
            cursor.change(|tree| nodes.into_iter().for_each(|node| tree.remove(node)));
        });
        moves - self.cursor.tree().moves()
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(cursor) = self.earlier.pop_back() {
            let undone = self.restore(cursor);
            self.later.push(undone);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(cursor) = self.later.pop() {
            let before = self.restore(cursor);
            self.earlier.push_back(before);
        }
    }

    fn restore(&mut self, cursor: Cursor) -> Cursor {
        self.ahead.clear();
        self.is_edited = true;
        replace(&mut self.cursor, cursor)
    }

    fn remember(&mut self, before: Cursor) {
        if self.earlier.len() == MOST_EDITS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.later.clear();
        self.is_edited = true;
    }
}
