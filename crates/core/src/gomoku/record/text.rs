//! Text handling that the formats share.

use super::Cause;
use crate::gomoku::{Board, Rule};

/// The ASCII character that a Chinese keyboard's full-width one stands for.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '。' | '、' => '.',
        '【' => '[',
        '】' => ']',
        '×' => 'x',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The text in narrow lower case, for matching.
pub(super) fn fold(text: &str) -> String {
    text.chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

/// The text on one line, with nothing that a terminal would obey.
pub(super) fn one_line(text: &str) -> String {
    let breaks = |character: char| character.is_control() || "\u{2028}\u{2029}".contains(character);
    text.replace(breaks, " ").trim().to_owned()
}

/// Like [`one_line`], but line breaks stay.
pub(super) fn many_lines(text: &str) -> String {
    let control = |character: char| character.is_control() && character != '\n';
    text.replace("\r\n", "\n").replace(control, " ").trim().to_owned()
}

/// Enough of the text to find it by.
pub(super) fn excerpt(text: &str) -> String {
    one_line(&text.trim().chars().take(24).collect::<String>())
}

pub(super) fn is_blank(line: &str) -> bool {
    !line.chars().any(char::is_alphanumeric)
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub(super) fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(character)).unwrap_or(text.len()))
}

/// A board size from folded text: `15`, `15x15` or `15:15`.
pub(super) fn board_size(text: &str) -> Result<u8, Cause> {
    let (width, height) = text.split_once(['x', ':']).unwrap_or((text, text));
    match (width.trim().parse(), height.trim().parse::<u8>()) {
        (Ok(width), Ok(height)) if width == height && Board::new(width).is_ok() => Ok(width),
        _ => Err(Cause::BoardSize(excerpt(text))),
    }
}

/// The rule that folded text names. Renju's opening rules all imply renju.
pub(super) fn named_rule(text: &str) -> Option<Rule> {
    // The first that matches counts: "Free Renju" is renju with no opening rule.
    const NAMES: [(Rule, &[&str]); 5] = [
        (Rule::Freestyle, &["freestyle", "无禁", "無禁"]),
        (Rule::Renju, &["renju", "rif", "连珠", "連珠", "有禁"]),
        (Rule::Renju, &["yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"]),
        (Rule::Freestyle, &["free"]),
        (Rule::Standard, &["standard", "exact"]),
    ];
    let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| text.contains(name)));
    named.map(|&(rule, _)| rule)
}

/// The rule's name as other programs write it.
pub(super) fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}
