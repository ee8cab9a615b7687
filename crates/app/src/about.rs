//! The About tab's text.

use crate::view::{Block, ListRow, Preference, Tone};
use crate::wording::Words;

/// The page's body, around the rows that lead to each game's rules.
pub(crate) fn blocks(words: Words, rules: Vec<ListRow>) -> Vec<Block> {
    let preference = |key: &'static str| {
        Block::Preference(Preference { key, label: say!(words, format!("setting-{key}")) })
    };
    let credit = |name: &str| ListRow {
        title: say!(words, format!("credit-{name}")),
        detail: say!(words, format!("credit-{name}-detail")),
        ..ListRow::default()
    };
    vec![
        Block::text(say!(words, "about-summary"), Tone::Muted),
        Block::Heading(say!(words, "about-rules")),
        Block::Rows(rules),
        Block::Heading(say!(words, "about-settings")),
        preference("sound"),
        preference("haptics"),
        Block::Heading(say!(words, "about-credits")),
        Block::Rows(["app", "art", "icons", "libraries"].map(credit).into()),
    ]
}
