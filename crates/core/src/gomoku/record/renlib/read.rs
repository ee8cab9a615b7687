use encoding_rs::Encoding;

use super::*;
use crate::gomoku::record::draft::Draft;
use crate::gomoku::record::{Cause, Note, Part, ReadError, encoding};

/// A node as it is stored.
struct Stored<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// The bytes that have not been read yet.
struct Nodes<'a>(&'a [u8]);

impl<'a> Nodes<'a> {
    /// `None` where the file ends.
    fn node(&mut self) -> Option<Stored<'a>> {
        let [point, flags] = self.pair()?;
        let [_, extension] = if flags & HAS_EXTENSION == 0 { [0; 2] } else { self.pair()? };
        let comment = match flags {
            _ if flags & HAS_COMMENT != 0 => self.text(|byte| byte == 0)?,
            _ if flags & HAS_OLD_COMMENT != 0 => self.text(|byte| byte >= 0x80)?,
            _ => &[],
        };
        let label = if extension & HAS_LABEL == 0 { &[] } else { self.text(|byte| byte == 0)? };
        Some(Stored { point, flags, comment, label })
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let (&pair, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(pair)
    }

    /// A text with its last byte. It takes an even number of bytes.
    fn text(&mut self, is_last: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
        let last = self.0.iter().position(|&byte| is_last(byte))?;
        let (text, rest) = self.0.split_at_checked((last | 1) + 1)?;
        self.0 = rest;
        Some(&text[..=last])
    }
}

/// The texts are in their author's code page, which the file does not name.
pub(super) fn code_page(nodes: &[u8]) -> &'static Encoding {
    let (mut nodes, mut texts) = (Nodes(nodes), Vec::new());
    while let Some(node) = nodes.node() {
        let comment = if node.flags & HAS_COMMENT == 0 { &[] } else { node.comment };
        for text in [comment, node.label].into_iter().filter(|text| !text.is_ascii()) {
            texts.extend(text.iter().map(|&byte| if byte < b' ' { b' ' } else { byte }));
        }
    }
    encoding::candidates(&texts)[0]
}

pub(in crate::gomoku::record) fn read(bytes: &[u8]) -> Result<Draft, ReadError> {
    let mut nodes = Nodes(bytes.get(HEADER_BYTES..).ok_or(Cause::Truncated)?);
    let code_page = code_page(nodes.0);
    let decode = |text: &[u8]| {
        let text = text.strip_suffix(&[0]).unwrap_or(text);
        code_page.decode_without_bom_handling(text).0.into_owned()
    };
    let mut draft = Draft::renju()?;
    // For each alternative still to come, how many moves lead to it, unless its line is dropped.
    let mut forks: Vec<Option<usize>> = Vec::new();
    let (mut is_first, mut is_dropping, mut dropped) = (true, false, 0);
    while !(is_first && nodes.0.is_empty()) {
        let node = nodes.node().ok_or(Cause::Truncated)?;
        if node.flags & HAS_SIBLING != 0 {
            forks.push((!is_dropping).then(|| draft.next_number() - 1));
        }
        let is_root = std::mem::take(&mut is_first) && node.point == 0;
        if !is_dropping {
            match place(&mut draft, &node, is_root, decode) {
                Err(error) if error.cause == Cause::TooManyMoves || !draft.has_branched() => {
                    return Err(error);
                }
                Err(_) => {
                    is_dropping = true;
                    dropped += 1;
                }
                Ok(()) => {}
            }
        }
        if node.flags & IS_LEAF != 0 {
            let Some(fork) = forks.pop() else { break };
            is_dropping = fork.is_none();
            fork.into_iter().for_each(|moves| draft.back_to(moves));
        }
    }
    if nodes.0.iter().any(|&byte| byte != 0) {
        draft.leave_out(Part::OtherText);
    }
    draft.notes.extend((dropped > 0).then_some(Note::BadVariations { dropped }));
    Ok(draft)
}

fn place(
    draft: &mut Draft,
    node: &Stored<'_>,
    is_root: bool,
    decode: impl Fn(&[u8]) -> String,
) -> Result<(), ReadError> {
    let column = (node.point & 0x0F).checked_sub(1);
    let point = column.and_then(|column| draft.point_from_top(column, node.point >> 4));
    if point.is_none() && node.point != 0 {
        let written = format!("{:02X}", node.point);
        return Err(Cause::NotAPoint(written).at_number(draft.next_number()));
    }
    if let Some(point) = point.filter(|_| !node.label.is_empty()) {
        draft.tree.put_label(draft.node(), point, &decode(node.label));
    }
    if !is_root {
        if node.flags & IS_NO_MOVE != 0 {
            return Ok(());
        }
        draft.add_move(point, None)?;
    }
    if node.flags & HAS_COMMENT != 0 {
        draft.add_comment(&decode(node.comment).replace(END_OF_HEADING, "\n"));
    } else if !node.comment.is_empty() {
        let ascii: String = node.comment.iter().map(|&byte| char::from(byte & 0x7F)).collect();
        draft.add_comment(&ascii);
    }
    if node.flags & IS_MARKED != 0 {
        draft.tree.set_marked(draft.node(), true);
    }
    if node.flags & IS_BOOKMARK != 0 {
        draft.tree.bookmark = draft.node();
    }
    Ok(())
}
