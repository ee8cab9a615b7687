//! Move lists: `h8 i9`, `H8I9`, `1. h8 i9 2. j10`, under a title or not.

mod title;
mod token;

use token::{Kind, Token, tokens};

use super::draft::Draft;
use super::{Cause, Node, Note, Outcome, ReadError, text};
use crate::gomoku::record::clean::excerpt;
use crate::gomoku::{Board, Game, Illegal, Point, Rule, Stone};

/// Plays a bare move list under exactly this rule and size. It may be empty, and has no title.
///
/// ```
/// use stonestairs_core::gomoku::{Rule, record::play_moves};
///
/// assert_eq!(play_moves("h8i9", Rule::Renju, 15)?.moves().len(), 2);
/// let error = play_moves("h8 i9 H8", Rule::Renju, 15).unwrap_err();
/// assert_eq!(error.to_string(), "move 3: h8 is taken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play_moves(list: &str, rule: Rule, size: u8) -> Result<Game, ReadError> {
    let draft = read_bare(Draft::new(size)?, list)?;
    let pass = draft.tree.main_line(Node::ROOT).position(|node| draft.tree.point(node).is_none());
    if let Some(index) = pass {
        return Err(draft.locate(Cause::Pass.at_number(index + 1)));
    }
    draft.play(rule)
}

/// Adds the moves of a list that has no title.
pub(super) fn read_bare(draft: Draft, list: &str) -> Result<Draft, ReadError> {
    let mut reader = Reader::new(draft);
    for (line, number) in list.lines().zip(1..) {
        reader.read_line(&text::fold(line), number)?;
    }
    if reader.draft.next_number() == 1 && !list.trim().is_empty() {
        return Err(Cause::not_a_point(list).at_move(1, 1));
    }
    reader.finish()
}

pub(super) fn read(source: &str, first_line: usize, size: u8) -> Result<Draft, ReadError> {
    let (mut reader, mut is_sized) = (Reader::new(Draft::new(size)?), false);
    for (line, number) in source.lines().zip(first_line..) {
        let folded = text::fold(line);
        if reader.draft.next_number() > 1 {
            reader.read_line(title::without_remark(&folded), number)?;
            continue;
        }
        let (title, moves) = title::split(&folded).map_err(|cause| cause.at_move(1, number))?;
        let draft = &mut reader.draft;
        draft.add_title(&line.chars().take(title.chars().count()).collect::<String>());
        if let Some(size) = title::size(title) {
            draft.setup = Board::new(size).map_err(Cause::from)?;
            is_sized = true;
        }
        if title::speaks_of_rule(title) {
            draft.name_rule(title);
        }
        reader.read_line(moves, number)?;
    }
    if reader.draft.next_number() == 1 {
        return Err(Cause::NotARecord.into());
    }
    let mut draft = reader.finish()?;
    draft.notes.extend((!is_sized && draft.starts_off_centre()).then_some(Note::SizeAssumed(size)));
    Ok(draft)
}

pub(super) fn has_point(text: &str) -> bool {
    text.lines().any(|line| tokens(&text::fold(line)).any(|token| token.kind == Kind::Point))
}

/// The result that a score or a word states by itself. Black's score comes first.
pub(super) fn score(word: &str) -> Option<Outcome> {
    match word {
        "1-0" | "1:0" | "黑胜" | "黑勝" => Some(Outcome::Won(Stone::Black)),
        "0-1" | "0:1" | "白胜" | "白勝" => Some(Outcome::Won(Stone::White)),
        "1/2-1/2" | "0.5-0.5" | "draw" | "和棋" => Some(Outcome::Draw),
        _ => None,
    }
}

/// The result that a word states of the colour before it, if any.
fn result(word: &str, colour: Option<Stone>) -> Option<Outcome> {
    match word {
        "wins" | "won" => colour.map(Outcome::Won),
        "resign" | "resigns" | "认输" | "認輸" => {
            colour.map(|it| Outcome::WonByResignation(!it))
        }
        _ => score(word),
    }
}

fn before_a_point(token: Token<'_>) -> bool {
    tokens(token.rest).next().is_some_and(|next| next.kind == Kind::Point)
}

struct Reader {
    draft: Draft,
    /// Whether the numbers so far fit a count of stones, and whether they fit a count of pairs.
    numbering: [bool; 2],
    /// The number that waits for its move, and its line.
    number: Option<(String, usize)>,
    colour: Option<Stone>,
    brackets: usize,
    /// How deep in brackets the first move stood. A deeper one may be a variation.
    main_brackets: Option<usize>,
    ended: bool,
}

impl Reader {
    fn new(draft: Draft) -> Self {
        Self {
            draft,
            numbering: [true; 2],
            number: None,
            colour: None,
            brackets: 0,
            main_brackets: None,
            ended: false,
        }
    }

    fn read_line(&mut self, line: &str, line_number: usize) -> Result<(), ReadError> {
        for token in tokens(line) {
            let move_number = self.draft.next_number();
            let refuse = |cause: Cause| cause.at_move(move_number, line_number);
            match token.kind {
                Kind::Point => self.read_point(token, line_number)?,
                Kind::Number if self.number.is_none() => {
                    self.number = Some((excerpt(token.text), line_number));
                }
                // A lone `b` may as well be a point that has lost its row.
                Kind::Colour(stone) if token.text.len() > 1 || before_a_point(token) => {
                    self.colour = Some(stone);
                }
                Kind::Label => {}
                Kind::Open => self.brackets += 1,
                Kind::Close => self.brackets = self.brackets.saturating_sub(1),
                Kind::Result => {
                    self.ended = true;
                    self.number = None;
                    let outcome = &mut self.draft.tree.details.outcome;
                    *outcome = outcome.or(result(token.text, self.colour));
                }
                Kind::Pass => self.play(None, line_number)?,
                Kind::Number | Kind::Size | Kind::Colour(_) | Kind::Word => {
                    return Err(refuse(Cause::not_a_point(token.text)));
                }
            }
        }
        Ok(())
    }

    fn read_point(&mut self, token: Token<'_>, line: usize) -> Result<(), ReadError> {
        let move_number = self.draft.next_number();
        let refuse = |cause: Cause| cause.at_move(move_number, line);
        let numbered = self.number.is_some();
        // In `1.h82.i9` the next number has run into the row.
        let next = (move_number + 1).to_string();
        let run_in = token.text.strip_suffix(&next).filter(|point| {
            let dot_and_move = matches!(token.rest.as_bytes(), [b'.', b'a'..=b'z', ..]);
            numbered && point.len() > 1 && dot_and_move
        });
        let name = run_in.unwrap_or(token.text);
        let point = name.parse().map_err(|_| refuse(Cause::not_a_point(name)))?;
        if self.brackets > *self.main_brackets.get_or_insert(self.brackets) {
            return Err(refuse(Cause::Bracketed(excerpt(name))));
        }
        self.play(Some(point), line)?;
        self.number = run_in.map(|_| (next.clone(), line));
        Ok(())
    }

    fn play(&mut self, point: Option<Point>, line: usize) -> Result<(), ReadError> {
        let move_number = self.draft.next_number();
        let refuse = |cause: Cause| cause.at_move(move_number, line);
        self.check_number(move_number).map_err(refuse)?;
        if self.ended {
            return Err(refuse(Illegal::GameOver.into()));
        }
        if self.colour.take().is_some_and(|stone| stone != self.draft.next_side()) {
            return Err(refuse(Cause::OutOfTurn));
        }
        self.draft.add_move(point, line)
    }

    /// A wrong number is the only sign of a move that was left out.
    fn check_number(&mut self, move_number: usize) -> Result<(), Cause> {
        let Some((written, _)) = self.number.take() else { return Ok(()) };
        let value = token::number(&written);
        self.numbering[0] &= value == Some(move_number);
        self.numbering[1] &= move_number % 2 == 1 && value == Some(move_number.div_ceil(2));
        if self.numbering.contains(&true) { Ok(()) } else { Err(Cause::Misnumbered(written)) }
    }

    fn finish(self) -> Result<Draft, ReadError> {
        match self.number {
            Some((stray, line)) => {
                Err(Cause::NotAPoint(stray).at_move(self.draft.next_number(), line))
            }
            None => Ok(self.draft),
        }
    }
}
