//! What a format's reader found, and the one place where the rules judge it.

use super::{Cause, Note, ReadError, Record, text};
use crate::gomoku::{Board, Game, Point, Rule, Stone};

/// One more than any board holds: with so many moves the rules are sure to refuse one, so a reader
/// need keep no more.
const MOVE_LIMIT: usize = Board::MAX_SIZE as usize * Board::MAX_SIZE as usize + 1;

pub(super) struct Draft {
    /// The texts. Its game is a placeholder until [`Draft::finish`].
    pub(super) record: Record,
    pub(super) rule: Option<Rule>,
    /// Whether the record speaks of a rule, known or not.
    pub(super) names_a_rule: bool,
    pub(super) setup: Board,
    pub(super) side: Stone,
    pub(super) resigned: Option<Stone>,
    pub(super) notes: Vec<Note>,
    /// Each with its line.
    moves: Vec<(Point, usize)>,
    title_lines: usize,
}

impl Draft {
    pub(super) fn new(size: u8) -> Result<Self, ReadError> {
        Ok(Self {
            record: Record::default(),
            rule: None,
            names_a_rule: false,
            setup: Board::new(size).map_err(Cause::from)?,
            side: Stone::Black,
            resigned: None,
            notes: Vec::new(),
            moves: Vec::new(),
            title_lines: 0,
        })
    }

    /// The number that the next move will have.
    pub(super) fn next_number(&self) -> usize {
        self.moves.len() + 1
    }

    /// Whether the first move is anywhere but in the centre, where it would vouch for the size.
    pub(super) fn starts_off_centre(&self) -> bool {
        self.moves.first().is_some_and(|&(point, _)| point != self.setup.centre())
    }

    pub(super) fn next_side(&self) -> Stone {
        if self.moves.len().is_multiple_of(2) { self.side } else { !self.side }
    }

    pub(super) fn add_move(&mut self, point: Point, line: usize) -> Result<(), ReadError> {
        self.moves.push((point, line));
        if self.moves.len() >= MOVE_LIMIT {
            self.play(self.rule.unwrap_or_default())?;
        }
        Ok(())
    }

    pub(super) fn add_title(&mut self, line: &str) {
        if !text::is_blank(line) {
            self.title_lines += 1;
            if self.record.title.is_empty() {
                self.record.title = text::one_line(line);
            }
        }
    }

    /// The point in `column` from the left and `row` from the top, both from 0.
    pub(super) fn point_from_top(&self, column: u8, row: u8) -> Option<Point> {
        let point = Point::new(column, (self.setup.size() - 1).checked_sub(row)?)?;
        self.setup.contains(point).then_some(point)
    }

    pub(super) fn finish(mut self, assumed: Rule) -> Result<(Record, Vec<Note>), ReadError> {
        let mut game = match self.play(self.rule.unwrap_or(assumed)) {
            Ok(game) => {
                let is_unknown = self.names_a_rule && self.rule.is_none();
                self.notes.extend(is_unknown.then_some(Note::RuleUnknown(assumed)));
                game
            }
            Err(error) if self.rule.is_none() => {
                let others = Rule::ALL.into_iter().filter(|&rule| rule != assumed);
                let game = others.filter_map(|rule| self.play(rule).ok()).next().ok_or(error)?;
                self.notes.push(Note::RuleInferred(game.rule()));
                game
            }
            Err(error) => return Err(error),
        };
        if let Some(loser) = self.resigned.filter(|_| !game.is_over()) {
            game.resign(loser).map_err(Cause::from)?;
        }
        self.notes.extend(game.losing_foul().map(Note::EndsInFoul));
        self.notes
            .extend((self.title_lines > 0).then_some(Note::Title { lines: self.title_lines }));
        Ok((Record { game, ..self.record }, self.notes))
    }

    pub(super) fn play(&self, rule: Rule) -> Result<Game, ReadError> {
        let mut game =
            Game::from_position(rule, self.setup.clone(), self.side).map_err(Cause::from)?;
        for (index, &(point, line)) in self.moves.iter().enumerate() {
            // Where play goes on after a foul, the foul is the move to name.
            let last = index + 1 == self.moves.len();
            let played = if last { game.play_recorded(point) } else { game.play(point) };
            played.map_err(|illegal| Cause::from(illegal).at_move(index + 1, line))?;
        }
        Ok(game)
    }
}
