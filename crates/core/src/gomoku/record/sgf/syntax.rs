//! SGF's grammar, read in one pass and without recursion.

use crate::gomoku::record::text::{self, narrow, take_while};
use crate::gomoku::record::{Cause, MAX_DEPTH, ReadError};

/// The properties with which programs begin a game.
const ROOT: [&[u8; 2]; 4] = [b"GM", b"FF", b"CA", b"SZ"];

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
                .find(|mark| !mark.is_ascii_alphabetic())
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
                    if depth > 1 && short_name(name).is_some_and(|it| ROOT.contains(&&it)) =>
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
    /// In capitals. Longer names belong to single programs, and are left out.
    pub(super) name: [u8; 2],
    pub(super) value: &'a str,
    pub(super) line: usize,
}

/// Visits the main line of the game at the start of `source`, which is all that comes before the
/// first `)`. Checks the rest, and returns the number of other variations.
pub(super) fn walk<'a>(
    source: &'a str,
    first_line: usize,
    mut visit: impl FnMut(Property<'a>) -> Result<(), ReadError>,
) -> Result<usize, ReadError> {
    let mut lexer = Lexer { rest: source, line: first_line };
    let (mut depth, mut variations, mut in_main_line) = (0_usize, 0, true);
    let (mut previous, mut name) = (Token::Close, None);
    loop {
        lexer.skip_space();
        let (here, line) = (lexer.rest, lexer.line);
        let token = lexer.next().unwrap_or(Token::Unclosed);
        match (previous, token) {
            (_, Token::Unclosed) => return Err(Cause::Truncated.on_line(line)),
            (Token::Name(_) | Token::Value(_), Token::Value(value)) => {
                if let Some(name) = name.filter(|_| in_main_line) {
                    visit(Property { name, value, line })?;
                }
            }
            (Token::Node | Token::Value(_), Token::Name(text)) => name = short_name(text),
            (Token::Open | Token::Node | Token::Value(_), Token::Node) => {}
            (Token::Node | Token::Value(_) | Token::Close, Token::Open) => {
                variations += usize::from(depth > 0 && previous == Token::Close);
                depth += 1;
            }
            (Token::Node | Token::Value(_) | Token::Close, Token::Close) if depth > 1 => {
                depth -= 1;
                in_main_line = false;
            }
            (Token::Node | Token::Value(_) | Token::Close, Token::Close) => {
                return refuse_orphans(lexer).map(|()| variations);
            }
            (Token::Name(text), _) => return Err(unexpected(text, line)),
            _ => return Err(unexpected(here, line)),
        }
        previous = token;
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
    Cause::Unexpected(text::excerpt(found.lines().next().unwrap_or_default())).on_line(line)
}

/// Any case serves. Old files spell names out, as in `AddBlack`, and there the capitals count.
fn short_name(name: &str) -> Option<[u8; 2]> {
    let spelt_out = name.chars().nth(2).is_some();
    let letters =
        name.chars().map(narrow).filter(|letter| !spelt_out || letter.is_ascii_uppercase());
    let mut letters = letters.map(|letter| letter.to_ascii_uppercase() as u8);
    let short = [letters.next()?, letters.next().unwrap_or(b' ')];
    letters.next().is_none().then_some(short)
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
