//! The words of a move list. Anything but a letter or a digit only separates them.

use crate::gomoku::Stone;
use crate::gomoku::record::text::take_while;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One letter and digits, whether or not that is on a board.
    Point,
    Number,
    /// `15x15`.
    Size,
    Colour(Stone),
    /// `1-0`, or a word of `Black wins`.
    Result,
    /// The `Move` of `Move 3: h8`.
    Label,
    Pass,
    Open,
    Close,
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// What follows it on the line.
    pub(super) rest: &'a str,
}

const SCORES: [&str; 6] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "0.5-0.5"];

/// The tokens of one line of folded text.
pub(super) fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let counts = |character: char| character.is_alphanumeric() || "()[]{}".contains(character);
        let start = line.trim_start_matches(|character| !counts(character));
        let (kind, length) = classify(start)?;
        let (text, rest) = start.split_at(length);
        line = rest;
        Some(Token { kind, text, rest })
    })
}

fn classify(text: &str) -> Option<(Kind, usize)> {
    let digits = |text| take_while(text, |character| character.is_ascii_digit()).0.len();
    let first = text.chars().next()?;
    Some(match first {
        '(' | '[' | '{' => (Kind::Open, 1),
        ')' | ']' | '}' => (Kind::Close, 1),
        '0'..='9' => {
            let width = digits(text);
            let height = text[width..].strip_prefix('x').map_or(0, digits);
            match SCORES.iter().find(|&&score| text.starts_with(score)) {
                Some(score) => (Kind::Result, score.len()),
                None if height > 0 => (Kind::Size, width + 1 + height),
                None => (Kind::Number, width),
            }
        }
        '①'..='⑳' => (Kind::Number, first.len_utf8()),
        'a'..='z' if digits(&text[1..]) > 0 => (Kind::Point, 1 + digits(&text[1..])),
        _ => {
            // Chinese needs no space before a point, so a word keeps to one script.
            let same_script =
                |next: char| next.is_alphabetic() && next.is_ascii() == first.is_ascii();
            let word = take_while(text, same_script).0;
            (word_kind(word), word.len().max(first.len_utf8()))
        }
    })
}

fn word_kind(word: &str) -> Kind {
    match word {
        "b" | "black" | "黑" | "黒" | "黑棋" | "黑方" | "黑先" => {
            Kind::Colour(Stone::Black)
        }
        "w" | "white" | "白" | "白棋" | "白方" => Kind::Colour(Stone::White),
        "result" | "wins" | "won" | "resign" | "resigns" | "draw" | "结果" | "結果" | "黑胜"
        | "白胜" | "黑勝" | "白勝" | "和棋" | "认输" | "認輸" => Kind::Result,
        "move" | "moves" | "第" | "手" | "步" | "棋谱" | "棋譜" | "着法" | "著法" => {
            Kind::Label
        }
        "pass" => Kind::Pass,
        _ => Kind::Word,
    }
}

/// The value of a [`Kind::Number`].
pub(super) fn number(text: &str) -> Option<usize> {
    match text.chars().next()? {
        circled @ '①'..='⑳' => Some(circled as usize - '①' as usize + 1),
        _ => text.parse().ok(),
    }
}
