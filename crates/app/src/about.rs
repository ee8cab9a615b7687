//! The About tab's text.

use crate::view::{Block, ListRow, Preference, Tab, Tone};
use crate::wording::Words;

// Whoever publishes the app fills in these two, which the privacy page shows. A store requires both.
/// The name under which the store lists the publisher.
const PUBLISHER_NAME: &str = "";
/// Where a player can reach the publisher, such as an email address.
const PUBLISHER_CONTACT: &str = "";
/// When the privacy page last changed, the publisher's details included.
const PRIVACY_DATE: &str = "2026-12-26";

/// A page that the About tab leads to.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Rules(Tab),
    Privacy,
}

/// The page's body, around the rows that lead to each game's rules, to backups and to privacy.
pub(crate) fn blocks(words: Words, rules: Vec<ListRow>, data: Vec<ListRow>) -> Vec<Block> {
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
        preference("music"),
        preference("haptics"),
        preference("motion"),
        Block::Heading(say!(words, "about-data")),
        Block::Rows(data),
        Block::Heading(say!(words, "about-credits")),
        Block::Rows(["app", "art", "icons", "libraries"].map(credit).into()),
    ]
}

/// The privacy page's body.
pub(crate) fn privacy(words: Words) -> Vec<Block> {
    let mut blocks = vec![
        Block::text(say!(words, "privacy-date", date = PRIVACY_DATE), Tone::Muted),
        Block::text(say!(words, "privacy-summary"), Tone::Plain),
    ];
    for section in ["stored", "shared", "permissions", "control", "children"] {
        blocks.extend([
            Block::Heading(say!(words, format!("privacy-{section}"))),
            Block::text(say!(words, format!("privacy-{section}-text")), Tone::Plain),
        ]);
    }
    blocks.extend([
        Block::Heading(say!(words, "privacy-publisher")),
        Block::text(publisher(words, PUBLISHER_NAME, PUBLISHER_CONTACT), Tone::Plain),
    ]);
    blocks
}

fn publisher(words: Words, name: &str, contact: &str) -> String {
    if name.is_empty() || contact.is_empty() {
        return say!(words, "privacy-unpublished");
    }
    say!(words, "privacy-publisher-text", name = name, contact = contact)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_privacy_page_names_a_publisher_only_once_there_is_one() {
        for locale in ["en", "zh-CN", "zh-TW"] {
            let words = Words::for_locale(locale);
            let named = publisher(words, "Example Ltd", "privacy@example.org");
            assert!(named.contains("Example Ltd") && named.contains("privacy@example.org"));
            assert_eq!(publisher(words, "Example Ltd", ""), say!(words, "privacy-unpublished"));
        }
    }
}
