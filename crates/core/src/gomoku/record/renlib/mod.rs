//! RenLib's `.lib`: a header, then the nodes of a 15×15 tree depth first. A node is a point, flags,
//! and perhaps two more bytes of flags, a comment and a label.

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

/// Another alternative to this move follows, after all that continues this one.
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_BOOKMARK: u8 = 0x04;
/// The node only carries a label for its point.
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte. The label shows while the parent's position does.
const HAS_LABEL: u8 = 0x01;
/// Parts a comment's one-line heading from its body.
const END_OF_HEADING: char = '\u{8}';

pub(super) fn begins(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}
