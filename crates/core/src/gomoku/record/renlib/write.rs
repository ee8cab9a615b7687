use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::read::code_page;
use super::*;
use crate::gomoku::record::{Node, Note, Tree, WriteError};
use crate::gomoku::{Board, Point};

/// RenLib shows text in the code page of the computer that runs it, and knows nothing of Unicode.
const CODE_PAGES: [&Encoding; 5] = [GBK, BIG5, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252];

/// The tree must start from an empty board.
pub(in crate::gomoku::record) fn write(
    tree: &Tree,
    notes: &mut Vec<Note>,
) -> Result<Vec<u8>, WriteError> {
    if tree.start().board().size() != Board::MIN_SIZE {
        return Err(WriteError::Size);
    }
    // A code page serves if it has every character, and the file would be read back in it.
    let in_code_page = |encoding: &'static Encoding| {
        let nodes = Writer::nodes(tree, encoding)?;
        let read_as = code_page(&nodes);
        let reads_back = read_as == UTF_8 && Writer::nodes(tree, UTF_8)? == nodes;
        (reads_back || read_as == encoding).then_some(nodes)
    };
    let nodes = CODE_PAGES.into_iter().find_map(in_code_page).unwrap_or_else(|| {
        notes.push(Note::WrittenAsUnicode);
        Writer::nodes(tree, UTF_8).unwrap_or_default()
    });
    let mut bytes = [SIGNATURE, &[3, 4]].concat();
    bytes.resize(HEADER_BYTES, 0xFF);
    bytes.extend(nodes);
    Ok(bytes)
}

struct Writer<'a> {
    tree: &'a Tree,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
}

impl<'a> Writer<'a> {
    /// `None` if the encoding lacks a character.
    fn nodes(tree: &'a Tree, encoding: &'static Encoding) -> Option<Vec<u8>> {
        let mut writer = Self { tree, encoding, bytes: Vec::new() };
        for (node, _) in tree.walk(Node::ROOT) {
            writer.node(node)?;
        }
        Some(writer.bytes)
    }

    /// Writes a move, and then those labels of its position that no continuation can carry.
    fn node(&mut self, node: Node) -> Option<()> {
        let tree = self.tree;
        let is_bare = |&(point, _): &(Point, &str)| tree.child(node, Some(point)).is_none();
        let bare_labels: Vec<_> = tree.labels(node).filter(is_bare).collect();
        let has_children = tree.first_child(node).is_some();
        let flag = |flag: u8, is_set: bool| if is_set { flag } else { 0 };
        let flags = flag(HAS_SIBLING, tree.next_sibling(node).is_some())
            | flag(IS_LEAF, !has_children && bare_labels.is_empty())
            | flag(IS_MARKED, tree.is_marked(node))
            | flag(IS_BOOKMARK, node == tree.bookmark && node != Node::ROOT);
        let point = tree.point(node);
        let label = tree
            .parent(node)
            .and_then(|parent| tree.labels(parent).find(|&(labelled, _)| Some(labelled) == point));
        self.stored(point, flags, tree.comment(node), label.map_or("", |(_, label)| label))?;
        for (index, &(point, label)) in bare_labels.iter().enumerate() {
            let is_followed = has_children || index + 1 < bare_labels.len();
            self.stored(
                Some(point),
                IS_NO_MOVE | IS_LEAF | flag(HAS_SIBLING, is_followed),
                "",
                label,
            )?;
        }
        Some(())
    }

    fn stored(
        &mut self,
        point: Option<Point>,
        flags: u8,
        comment: &str,
        label: &str,
    ) -> Option<()> {
        let byte = |point: Point| (Board::MIN_SIZE - 1 - point.row()) << 4 | (point.column() + 1);
        let comment_flag = if comment.is_empty() { 0 } else { HAS_COMMENT };
        let label_flag = if label.is_empty() { 0 } else { HAS_EXTENSION };
        self.bytes.extend([point.map_or(0, byte), flags | comment_flag | label_flag]);
        if !label.is_empty() {
            self.bytes.extend([0, HAS_LABEL]);
        }
        if !comment.is_empty() {
            self.text(&format!("{END_OF_HEADING}{}", comment.replace('\n', "\r\n")))?;
        }
        if label.is_empty() { Some(()) } else { self.text(label) }
    }

    fn text(&mut self, text: &str) -> Option<()> {
        let (bytes, _, _) = self.encoding.encode(text);
        let is_whole = self.encoding.decode_without_bom_handling(&bytes).0 == text;
        self.bytes.extend_from_slice(&bytes);
        self.bytes.resize((self.bytes.len() | 1) + 1, 0);
        is_whole.then_some(())
    }
}
