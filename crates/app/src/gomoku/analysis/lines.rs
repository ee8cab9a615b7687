//! The panel of what a study holds on a position: its comment, its continuations, and the edits.

use std::cmp::Reverse;

use stonestairs_core::gomoku::record::{Node, Tree};

use super::Command;
use super::cursor::{Continuation, Cursor, Move};
use super::dialogs::{COMMENT_CHARACTERS, Dialog};
use super::labels::Pen;
use crate::gomoku::Ui;
use crate::view::{Block, ListRow, Tone};
use crate::wording::Words;

/// The board shows every continuation; the list shows the main one and the largest.
const MOST_ROWS: usize = 12;
const MOST_COMMENTS: usize = 3;
/// As much of a line, or of a comment, as fits in a row.
const ROW_MOVES: usize = 6;
const ROW_CHARACTERS: usize = 60;

pub(super) fn panel(cursor: &Cursor, ui: &mut Ui) -> Vec<Block> {
    let words = ui.context.words;
    let mut blocks = comments(cursor);
    blocks.push(edits(cursor, ui));
    let mut continuations = cursor.continuations();
    let unlisted = continuations.len().saturating_sub(MOST_ROWS);
    if unlisted > 0 {
        continuations[1..].sort_by_key(|it| Reverse(cursor.tree().moves_after(it.node)));
    }
    let labels = cursor.labels();
    let rows = continuations.iter().take(MOST_ROWS).map(|continuation| {
        let label = labels.iter().find(|&&(point, _)| Some(point) == continuation.point);
        row(cursor.tree(), continuation, label.map_or("", |&(_, label)| label), ui)
    });
    let rows: Vec<_> = rows.collect();
    let mut remarks = Vec::new();
    if rows.is_empty() {
        remarks.extend((!cursor.game().is_over()).then(|| say!(words, "gomoku-study-no-moves")));
    } else {
        blocks.push(Block::Rows(rows));
    }
    remarks.extend((unlisted > 0).then(|| say!(words, "gomoku-study-unlisted", more = unlisted)));
    remarks.extend(cursor.other_line().map(|line| {
        say!(words, "gomoku-study-transposed", line = written(line.into_iter(), words))
    }));
    blocks.extend((!remarks.is_empty()).then(|| Block::text(remarks.join("\n"), Tone::Muted)));
    blocks
}

pub(super) fn comments(cursor: &Cursor) -> Vec<Block> {
    let comments = cursor.comments().into_iter().take(MOST_COMMENTS);
    comments.map(|it| Block::text(start_of(it, COMMENT_CHARACTERS), Tone::Plain)).collect()
}

fn edits(cursor: &Cursor, ui: &mut Ui) -> Block {
    let tree = cursor.tree();
    let last = cursor.last_nodes();
    let is_main = |node: Node| tree.main_line(Node::ROOT).any(|main| main == node);
    // The field could not hold a longer one, and would cut it.
    let fits =
        cursor.comments().first().is_none_or(|it| it.chars().nth(COMMENT_CHARACTERS).is_none());
    let mut button = |name: &str, icon, key, command: Command| {
        ui.button(&format!("gomoku-study-{name}"), command.into()).icon(icon).key(key)
    };
    Block::Toolbar(vec![
        button("comment", "comment", "c", Command::Show(Some(Dialog::Comment))).enabled(fits),
        button("label", "label", "l", Command::Label(Pen::Letters)),
        button("promote", "promote", "i", Command::Promote)
            .enabled(!last.is_empty() && !last.iter().any(|&node| is_main(node))),
        button("delete-line", "delete", "d", Command::DeleteLine).enabled(!last.is_empty()),
        button("train", "train", "t", Command::Show(Some(Dialog::Train))).enabled(tree.moves() > 0),
    ])
}

fn row(tree: &Tree, continuation: &Continuation, label: &str, ui: &mut Ui) -> ListRow {
    let words = ui.context.words;
    let &Continuation { point, node, from } = continuation;
    let name = written([point].into_iter(), words);
    let title = if label.is_empty() { name } else { format!("{name} · {}", start_of(label, 12)) };
    let rest = tree.main_line(node).take(ROW_MOVES);
    let detail = match tree.comment(node).lines().next() {
        Some(comment) => start_of(comment, ROW_CHARACTERS),
        None => written(rest.map(|node| tree.point(node).map(|point| from.shown(point))), words),
    };
    let value = say!(words, "gomoku-study-moves", moves = tree.moves_after(node) + 1);
    let id = point.map_or("gomoku-go-pass".into(), |point| format!("gomoku-go-{point}"));
    let command = point.map_or(Command::Pass, Command::Play);
    let button = Some(ui.labelled(id, title.clone(), command.into()));
    let icon = tree.is_marked(node).then_some("score");
    ListRow { title, detail, value, icon, button, ..ListRow::default() }
}

fn written(moves: impl Iterator<Item = Move>, words: Words) -> String {
    let name = |step: Move| step.map_or_else(|| say!(words, "gomoku-study-pass"), String::from);
    moves.map(name).collect::<Vec<_>>().join(" ")
}

pub(super) fn start_of(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
