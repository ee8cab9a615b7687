//! The boards and stone sets on offer. The shell paints them, and keeps the choice.

use crate::view::{Block, Preference, Swatches};
use crate::wording::Words;

const BOARDS: [&str; 4] = ["kaya", "maple", "walnut", "paper"];
const STONES: [&str; 4] = ["shell", "yunzi", "glass", "print"];

pub(super) fn blocks(words: Words) -> [Block; 2] {
    [("board", BOARDS), ("stones", STONES)].map(|(key, values)| {
        let option = |key| Preference { key, label: say!(words, format!("look-{key}")) };
        let label = say!(words, format!("look-{key}"));
        Block::Swatches(Swatches { key, label, options: values.map(option).into() })
    })
}
