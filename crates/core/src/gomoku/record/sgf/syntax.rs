//! SGF's grammar, read in one pass and without recursion.

use std::borrow::Cow;

use crate::gomoku::record::clean::excerpt;
use crate::gomoku::record::text::{narrow, take_while};
use crate::gomoku::record::{Cause, MAX_DEPTH, ReadError};

/// The properties with which programs begin a game.
const ROOT: [&str; 4] = ["GM", "FF", "CA", "SZ"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Open,
    Close,
    Node,
    Name(&'a str),
    /// Between the brackets, with its escapes.
    Value(&'a str),
    Unclosed,
    Stray,
}

struct Lexer<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_space();
        let first = self.rest.chars().next()?;
        let single = |token| (token, first.len_utf8());
        let (token, length) = match narrow(first) {
            '(' => single(Token::Open),
            ')' => single(Token::Close),
            ';' => single(Token::Node),
            '[' => value(self.rest),
            letter if letter.is_ascii_alphabetic() => {
                let name = take_while(self.rest, |next| narrow(next).is_ascii_alphabetic()).0;
                (Token::Name(name), name.len())
            }
            // ORC's name for the fifth move that was turned down.
            '5' => match self.rest[first.len_utf8()..].chars().next() {
                Some(next) if narrow(next).eq_ignore_ascii_case(&'a') => {
                    (Token::Name("5A"), first.len_utf8() + next.len_utf8())
                }
                _ => single(Token::Stray),
            },
            _ => single(Token::Stray),
        };
        self.advance(length);
        Some(token)
    }
}

impl Lexer<'_> {
    fn skip_space(&mut self) {
        self.advance(take_while(self.rest, |next| narrow(next) == ' ').0.len());
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}

/// A full-width bracket closes only a value that one opened: in any other it is a comment's text.
fn value(source: &str) -> (Token<'_>, usize) {
    let mut characters = source.char_indices();
    let opener = characters.next().map_or('[', |(_, opener)| opener);
    let closer = match opener {
        '［' => '］',
        '【' => '】',
        _ => ']',
    };
    while let Some((at, character)) = characters.next() {
        if character == '\\' || (opener != '[' && character == '＼') {
            characters.next();
        } else if character == ']' || character == closer {
            return (Token::Value(&source[opener.len_utf8()..at]), at + character.len_utf8());
        }
    }
    (Token::Unclosed, source.len())
}

/// Where the first game in `source` starts.
pub(in crate::gomoku::record) fn find_game(source: &str) -> Option<usize> {
    let opens = source.char_indices().filter(|&(_, character)| narrow(character) == '(');
    opens.map(|(at, _)| at).find(|&at| {
        let mut marks = source[at..].chars().map(narrow).skip(1).filter(|&mark| mark != ' ');
        marks.next() == Some(';')
            && marks
                .find(|mark| !mark.is_ascii_alphabetic() && *mark != '5')
                .is_none_or(|mark| "[;()".contains(mark))
    })
}

/// Where each game starts, given the first. A game's own faults wait until it is read.
pub(in crate::gomoku::record) fn game_starts(
    source: &str,
    first: usize,
) -> Result<Vec<usize>, Cause> {
    let mut starts = Vec::new();
    let mut next = Some(first);
    while let Some(start) = next {
        starts.push(start);
        let mut lexer = Lexer { rest: &source[start..], line: 0 };
        let (mut depth, mut recent) = (0, [(Token::Stray, ""); 2]);
        let rest = loop {
            let here = lexer.rest;
            let Some(token) = lexer.next() else { break "" };
            match (recent, token) {
                (_, Token::Open) if depth == MAX_DEPTH => return Err(Cause::TooDeep),
                (_, Token::Open) => depth += 1,
                (_, Token::Close) if depth == 1 => break lexer.rest,
                (_, Token::Close) => depth -= 1,
                // Only a game begins so: the one before it has lost its end.
                ([(Token::Open, game), (Token::Node, _)], Token::Name(name))
                    if depth > 1 && ROOT.contains(&&*short_name(name)) =>
                {
                    break game;
                }
                _ => {}
            }
            recent = [recent[1], (token, here)];
        };
        next = find_game(rest).map(|at| source.len() - rest.len() + at);
    }
    Ok(starts)
}

/// One value of one property.
pub(super) struct Property<'a> {
    /// In capitals.
    pub(super) name: Cow<'a, str>,
    pub(super) value: &'a str,
    pub(super) line: usize,
}

pub(super) enum Item<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// Visits the game at the start of `source`, for as long as `visit` answers true.
pub(super) fn walk<'a>(
    source: &'a str,
    first_line: usize,
    mut visit: impl FnMut(Item<'a>) -> Result<bool, ReadError>,
) -> Result<(), ReadError> {
    let mut lexer = Lexer { rest: source, line: first_line };
    let (mut depth, mut previous, mut name) = (0_usize, Token::Close, Cow::Borrowed(""));
    loop {
        lexer.skip_space();
        let (here, line) = (lexer.rest, lexer.line);
        let token = lexer.next().unwrap_or(Token::Unclosed);
        let item = match (std::mem::replace(&mut previous, token), token) {
            (_, Token::Unclosed) => return Err(Cause::Truncated.on_line(line)),
            (Token::Name(_) | Token::Value(_), Token::Value(value)) => {
                Item::Property(Property { name: name.clone(), value, line })
            }
            (Token::Node | Token::Value(_), Token::Name(text)) => {
                name = short_name(text);
                continue;
            }
            (Token::Open | Token::Node | Token::Value(_), Token::Node) => Item::Node,
            (Token::Node | Token::Value(_) | Token::Close, Token::Open) => {
                depth += 1;
                Item::Open
            }
            (Token::Node | Token::Value(_) | Token::Close, Token::Close) => {
                depth -= 1;
                Item::Close
            }
            (Token::Name(text), _) => return Err(unexpected(text, line)),
            _ => return Err(unexpected(here, line)),
        };
        if !visit(item)? {
            return Ok(());
        }
        if depth == 0 {
            return refuse_orphans(lexer);
        }
    }
}

/// Prose may follow a game, but a node there means that a stray `)` has cut the game short.
fn refuse_orphans(mut lexer: Lexer<'_>) -> Result<(), ReadError> {
    let mut recent = [Token::Stray; 2];
    while let Some(token) = lexer.next() {
        if let ([Token::Node, Token::Name(name)], Token::Value(value)) = (recent, token) {
            return Err(unexpected(&format!(";{name}[{value}]"), lexer.line));
        }
        recent = [recent[1], token];
    }
    Ok(())
}

fn unexpected(found: &str, line: usize) -> ReadError {
    Cause::Unexpected(excerpt(found.lines().next().unwrap_or_default())).on_line(line)
}

/// Any case serves. Old files spell names out, as in `AddBlack`, and there the capitals count.
fn short_name(name: &str) -> Cow<'_, str> {
    if !name.contains(|letter: char| !letter.is_ascii() || letter.is_ascii_lowercase()) {
        return name.into();
    }
    let letters = || name.chars().map(narrow);
    let capitals: String = letters().filter(char::is_ascii_uppercase).collect();
    if letters().count() > 2 && !capitals.is_empty() {
        return capitals.into();
    }
    letters().map(|letter| letter.to_ascii_uppercase()).collect()
}

/// How many square brackets SGF would not expect. In GBK and Big5 the second byte of a character may
/// be a bracket or a backslash, so a wrong decoding loses the one in `café]`, or makes one up.
pub(in crate::gomoku::record) fn stray_brackets(text: &str) -> usize {
    let (mut strays, mut in_value, mut bytes) = (0, false, text.bytes());
    while let Some(byte) = bytes.next() {
        if byte == b'\\' && in_value {
            bytes.next();
        } else if byte == b'[' || byte == b']' {
            strays += usize::from(in_value == (byte == b'['));
            in_value = byte == b'[';
        }
    }
    strays + usize::from(in_value)
}

/// A value's text: a backslash keeps the next character, or joins two lines.
pub(super) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text
}
