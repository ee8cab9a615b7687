//! Move lists: `h8 i9`, `H8I9`, `1. h8 i9 2. j10`, under a title or not.

mod title;
mod token;

use token::{Kind, Token, tokens};

use super::draft::Draft;
use super::{Cause, Note, ReadError, text};
use crate::gomoku::{Board, Game, Illegal, Rule, Stone};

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
    let mut reader = Reader::new(size)?;
    reader.draft.rule = Some(rule);
    for (line, number) in list.lines().zip(1..) {
        reader.read_line(&text::fold(line), number)?;
    }
    if reader.draft.next_number() == 1 && !list.trim().is_empty() {
        return Err(Cause::not_a_point(list).at_move(1, 1));
    }
    reader.finish()?.play(rule)
}

pub(super) fn read(source: &str, size: u8) -> Result<Draft, ReadError> {
    let (mut reader, mut is_sized) = (Reader::new(size)?, false);
    for (line, number) in source.lines().zip(1..) {
        let folded = text::fold(line);
        if reader.draft.next_number() > 1 {
            reader.read_line(title::without_remark(&folded), number)?;
            continue;
        }
        let (title, moves) = title::split(&folded).map_err(|cause| cause.at_move(1, number))?;
        let draft = &mut reader.draft;
        draft.add_title(&line.chars().take(title.chars().count()).collect::<String>());
        if let Some(size) = title::size(title) {
            (draft.setup, is_sized) = (Board::new(size).map_err(Cause::from)?, true);
        }
        if title::speaks_of_rule(title) {
            (draft.rule, draft.names_a_rule) = (text::named_rule(title).or(draft.rule), true);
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

pub(super) fn write(game: &Game, notes: &mut Vec<Note>) -> String {
    let size = game.board().size();
    notes.extend((size != Board::MIN_SIZE).then_some(Note::SizeNotWritten(size)));
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ") + "\n"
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
    fn new(size: u8) -> Result<Self, ReadError> {
        Ok(Self {
            draft: Draft::new(size)?,
            numbering: [true; 2],
            number: None,
            colour: None,
            brackets: 0,
            main_brackets: None,
            ended: false,
        })
    }

    fn read_line(&mut self, line: &str, line_number: usize) -> Result<(), ReadError> {
        for token in tokens(line) {
            let move_number = self.draft.next_number();
            let refuse = |cause: Cause| cause.at_move(move_number, line_number);
            match token.kind {
                Kind::Point => self.read_point(token, line_number)?,
                Kind::Number if self.number.is_none() => {
                    self.number = Some((text::excerpt(token.text), line_number));
                }
                // A lone `b` may as well be a point that has lost its row.
                Kind::Colour(stone) if token.text.len() > 1 || before_a_point(token) => {
                    self.colour = Some(stone);
                }
                Kind::Label => {}
                Kind::Open => self.brackets += 1,
                Kind::Close => self.brackets = self.brackets.saturating_sub(1),
                Kind::Result => (self.ended, self.number) = (true, None),
                Kind::Pass => return Err(refuse(Cause::Pass)),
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
        let numbered = self.check_number(move_number).map_err(refuse)?;
        // In `1.h82.i9` the next number has run into the row.
        let next = (move_number + 1).to_string();
        let run_in = token.text.strip_suffix(&next).filter(|point| {
            let dot_and_move = matches!(token.rest.as_bytes(), [b'.', b'a'..=b'z', ..]);
            numbered && point.len() > 1 && dot_and_move
        });
        self.number = run_in.map(|_| (next.clone(), line));
        let name = run_in.unwrap_or(token.text);
        let point = name.parse().map_err(|_| refuse(Cause::not_a_point(name)))?;
        if self.ended {
            return Err(refuse(Illegal::GameOver.into()));
        }
        if self.colour.take().is_some_and(|stone| stone != self.draft.next_side()) {
            return Err(refuse(Cause::OutOfTurn));
        }
        if self.brackets > *self.main_brackets.get_or_insert(self.brackets) {
            return Err(refuse(Cause::Bracketed(text::excerpt(name))));
        }
        self.draft.add_move(point, line)
    }

    /// Whether the move has a number. A wrong one is the only sign of a move that was left out.
    fn check_number(&mut self, move_number: usize) -> Result<bool, Cause> {
        let Some((written, _)) = self.number.take() else { return Ok(false) };
        let value = token::number(&written);
        self.numbering[0] &= value == Some(move_number);
        self.numbering[1] &= move_number % 2 == 1 && value == Some(move_number.div_ceil(2));
        if self.numbering.contains(&true) { Ok(true) } else { Err(Cause::Misnumbered(written)) }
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
