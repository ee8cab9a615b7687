//! Text from a file, made fit to show.

/// The text on one line, with nothing that a terminal would obey or that turns writing around.
///
/// ```
/// use stonestairs_core::gomoku::record::one_line;
///
/// assert_eq!(one_line("Ann\u{202E}\u{1B}[2J\n"), "Ann  [2J");
/// ```
pub fn one_line(text: &str) -> String {
    text.replace(is_active, " ").trim().to_owned()
}

/// Enough of the text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    one_line(&text.trim().chars().take(24).collect::<String>())
}

/// Like [`one_line`], but line breaks stay.
pub(super) fn many_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|it| is_active(it) && it != '\n', " ").trim().to_owned()
}

fn is_active(character: char) -> bool {
    // The separators of lines and paragraphs, then the marks, overrides and isolates of direction.
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(character, '\u{200E}' | '\u{200F}' | '\u{61C}')
}
