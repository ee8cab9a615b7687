//! The words around a move list: the title above it, and remarks beside it.

use super::token::{Kind, tokens};
use crate::gomoku::Point;
use crate::gomoku::record::clean::excerpt;
use crate::gomoku::record::{Cause, text};

/// A folded line up to its remark. After a move, a mark may be only a separator, so words must follow.
pub(super) fn without_remark(line: &str) -> &str {
    let opens_remark = |&at: &usize| match line.as_bytes()[at..] {
        [b'#', b'0'..=b'9', ..] => false,
        [b'#', ..] | [b'/', b'/', ..] => true,
        _ => false,
    };
    let Some(at) = (0..line.len()).find(opens_remark) else { return line };
    let (before, remark) = line.split_at(at);
    let has_words = || tokens(remark).any(|token| token.kind == Kind::Word);
    if before.trim().is_empty() || has_words() { before } else { line }
}

/// Splits a folded line that comes before any move into a title and moves. A first move must not pass
/// for a part of the title, however it is mistyped, since the game would then start in the middle.
pub(super) fn split(whole: &str) -> Result<(&str, &str), Cause> {
    let line = without_remark(whole);
    let count = |text, kind| tokens(text).filter(|token| token.kind == kind).count();
    let (points, words) = (count(line, Kind::Point), count(line, Kind::Word));
    if points == 0 {
        return Ok((whole, ""));
    }
    if let Some((label, moves)) = line.split_once(':')
        && count(label, Kind::Point) == 0
        && count(label, Kind::Word) + count(label, Kind::Size) > 0
        && count(moves, Kind::Word) == 0
        && points > 1
    {
        return Ok((label, moves));
    }
    let first = tokens(line).find(|token| matches!(token.kind, Kind::Point | Kind::Word));
    let starts_with_point = first.is_some_and(|token| token.kind == Kind::Point);
    let mut pairs = tokens(line).zip(tokens(line).skip(1));
    let has_two_in_a_row = pairs.any(|(one, two)| one.kind == Kind::Point && two.kind == one.kind);
    let has_prose = tokens(line).any(|token| token.kind == Kind::Word && token.text.len() > 3);
    if !has_prose || has_two_in_a_row || words < points + usize::from(starts_with_point) {
        return Ok(("", line));
    }
    match tokens(line).last() {
        Some(last) if last.kind == Kind::Point && last.text.parse::<Point>().is_ok() => {
            Err(Cause::PointInTitle(excerpt(last.text)))
        }
        _ => Ok((whole, "")),
    }
}

/// The size that a title gives. It may hold any figures, so only one that a board can have counts.
pub(super) fn size(title: &str) -> Option<u8> {
    let mut is_labelled = false;
    tokens(title).find_map(|token| {
        let is_size = match token.kind {
            Kind::Size => true,
            Kind::Number => is_labelled || token.rest.trim_start().starts_with('路'),
            _ => false,
        };
        is_labelled = ["size", "棋盘", "棋盤", "大小"].iter().any(|it| token.text.ends_with(it));
        text::board_size(token.text).ok().filter(|_| is_size)
    })
}

/// Whether a title is about the rule. In any other, "free" or "连珠" may mean anything.
pub(super) fn speaks_of_rule(title: &str) -> bool {
    let is_label = |word: &str| {
        ["rule", "rules"].contains(&word) || word.contains("规则") || word.contains("規則")
    };
    tokens(title).any(|token| is_label(token.text))
}
