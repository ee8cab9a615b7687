//! Text handling that the formats share.

use super::Cause;
use super::clean::{excerpt, one_line};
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

pub(super) fn is_blank(line: &str) -> bool {
    !line.chars().any(char::is_alphanumeric)
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub(super) fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(character)).unwrap_or(text.len()))
}

/// Splits at the first `sign`, narrow or full-width.
pub(super) fn split_once(text: &str, sign: char) -> Option<(&str, &str)> {
    text.split_once(|character| narrow(character) == sign)
}

/// The offset of each line that passes `test`.
pub(super) fn line_starts(text: &str, mut test: impl FnMut(&str) -> bool) -> Vec<usize> {
    let mut offset = 0;
    let starts = text.split_inclusive('\n').filter_map(|line| {
        offset += line.len();
        test(line).then_some(offset - line.len())
    });
    starts.collect()
}

/// What parts fields, or what a spreadsheet leaves around them.
pub(super) fn is_padding(character: char) -> bool {
    " ,;|\"".contains(character)
}

/// A line that is one field of text.
pub(super) fn field(line: &str) -> String {
    one_line(line.trim_matches(is_padding))
}

/// The fields of a line, if it has up to three and all are whole numbers.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    let fields = line.split(|it| is_padding(narrow(it))).filter(|field| !field.is_empty());
    let numbers: Option<Vec<_>> = fields.take(4).map(|field| fold(field).parse().ok()).collect();
    numbers.filter(|numbers| (1..=3).contains(&numbers.len()))
}

/// The characters in twos, folded and without spaces.
pub(super) fn pairs(text: &str) -> impl Iterator<Item = String> {
    let mut signs = text.chars().map(|it| narrow(it).to_ascii_lowercase()).filter(|&it| it != ' ');
    std::iter::from_fn(move || Some([signs.next()?].into_iter().chain(signs.next()).collect()))
}

/// The values of two hexadecimal digits.
pub(super) fn hexadecimal(pair: &str) -> Option<(u8, u8)> {
    let mut digits = pair.chars().map(|digit| digit.to_digit(16).map(|value| value as u8));
    digits.next()?.zip(digits.next()?)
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
    const NAMES: [(Rule, &[&str]); 7] = [
        (Rule::Freestyle, &["freestyle", "fastgame", "无禁", "無禁"]),
        (Rule::Renju, &["renju", "rif", "连珠", "連珠", "有禁"]),
        (Rule::Renju, &["yamaguchi", "soosyrv", "soosõrv", "soosorv", "山口", "索索夫"]),
        (Rule::Renju, &["taraguchi", "tarannikov", "sakata", "塔拉"]),
        (Rule::Freestyle, &["free"]),
        (Rule::Standard, &["standard", "exact"]),
        // Tournaments play Swap2 with exactly five.
        (Rule::Standard, &["swap2", "swap 2", "gomoku pro", "gomoku - pro"]),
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
