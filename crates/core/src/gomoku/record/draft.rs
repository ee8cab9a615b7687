//! What a format's reader found, and the one place where the rules judge it.

use super::clean::{many_lines, one_line};
use super::tree::LONGEST_LINE;
use super::{Cause, MAX_MOVES, Node, Note, Outcome, Part, ReadError, Tree, text};
use crate::gomoku::{Board, Game, Illegal, Point, Rule, Stone};

pub(super) struct Draft {
    /// The lines and texts. Its start is a placeholder until [`Draft::finish`].
    pub(super) tree: Tree,
    pub(super) rule: Option<Rule>,
    /// Whether the record speaks of a rule, known or not.
    pub(super) names_a_rule: bool,
    /// The rule that such files are written under, where they don't say.
    pub(super) usual_rule: Option<Rule>,
    pub(super) setup: Board,
    pub(super) side: Stone,
    pub(super) notes: Vec<Note>,
    /// The moves from the root to where reading stands.
    path: Vec<Node>,
    /// The points of those moves, in any colour.
    played: Board,
    /// Whether the main line has ended, so that moves now belong to variations.
    has_branched: bool,
    /// Where each move of the main line stands in the text.
    lines: Vec<Option<usize>>,
    title_lines: usize,
}

impl Draft {
    pub(super) fn new(size: u8) -> Result<Self, ReadError> {
        Ok(Self {
            tree: Tree::new(&Game::default()),
            rule: None,
            names_a_rule: false,
            usual_rule: None,
            setup: Board::new(size).map_err(Cause::from)?,
            side: Stone::Black,
            notes: Vec::new(),
            path: Vec::new(),
            played: Board::new(Board::MAX_SIZE).map_err(Cause::from)?,
            has_branched: false,
            lines: Vec::new(),
            title_lines: 0,
        })
    }

    /// A draft for a format that has only renju's board, and names no rule.
    pub(super) fn renju() -> Result<Self, ReadError> {
        Ok(Self { usual_rule: Some(Rule::Renju), ..Self::new(Board::MIN_SIZE)? })
    }

    /// The number that the next move will have.
    pub(super) fn next_number(&self) -> usize {
        self.path.len() + 1
    }

    /// The position after the moves so far.
    pub(super) fn node(&self) -> Node {
        self.path.last().copied().unwrap_or(Node::ROOT)
    }

    pub(super) fn has_branched(&self) -> bool {
        self.has_branched
    }

    /// Whether the first move is anywhere but in the centre, where it would vouch for the size.
    pub(super) fn starts_off_centre(&self) -> bool {
        self.path.first().is_some_and(|&node| self.tree.point(node) != Some(self.setup.centre()))
    }

    pub(super) fn next_side(&self) -> Stone {
        if self.path.len().is_multiple_of(2) { self.side } else { !self.side }
    }

    /// Adds a move, or with `None` a pass. Only a text has a `line`.
    pub(super) fn add_move(
        &mut self,
        point: Option<Point>,
        line: impl Into<Option<usize>>,
    ) -> Result<(), ReadError> {
        let (number, line) = (self.next_number(), line.into());
        let refuse = |cause| ReadError { cause, move_number: Some(number), line };
        if self.tree.moves() >= MAX_MOVES {
            return Err(Cause::TooManyMoves.into());
        }
        if self.path.len() >= LONGEST_LINE {
            return Err(refuse(Illegal::GameOver.into()));
        }
        if let Some(point) = point {
            let placed = self.setup.require_free(point);
            let placed = placed.and_then(|()| self.played.place(point, Stone::Black));
            placed.map_err(|illegal| refuse(illegal.into()))?;
        }
        self.path.push(self.tree.append(self.node(), point));
        self.lines.extend((!self.has_branched).then_some(line));
        Ok(())
    }

    /// Goes back to the position after so many moves, where a variation starts.
    pub(super) fn back_to(&mut self, moves: usize) {
        self.has_branched = true;
        for node in self.path.drain(moves.min(self.path.len())..) {
            self.tree.point(node).and_then(|point| self.played.remove(point));
        }
    }

    /// Adds to the comment on the present position.
    pub(super) fn add_comment(&mut self, comment: &str) {
        // Each addition copies what is there, so a file of nothing else must not go on for ever.
        const JOINED_BYTES: usize = 16 * 1024;
        let (node, comment) = (self.node(), many_lines(comment));
        match self.tree.comment(node) {
            _ if comment.is_empty() => {}
            earlier if earlier == comment => {}
            earlier if earlier.len() > JOINED_BYTES => self.leave_out(Part::Comments),
            earlier => self.tree.set_comment(node, &format!("{earlier}\n{comment}")),
        }
    }

    pub(super) fn add_title(&mut self, line: &str) {
        if !text::is_blank(line) {
            self.title_lines += 1;
            if self.tree.title.is_empty() {
                self.tree.title = one_line(line);
            }
        }
    }

    /// Keeps a fact about the game, under its name in SGF. The event serves as a title too.
    pub(super) fn add_tag(&mut self, name: &str, value: &str) {
        let details = &mut self.tree.details;
        let is_kept = match name {
            "OF" => details.add_offer(value),
            "SW" => details.add_swap(value),
            _ => details.add_tag(name, value),
        };
        if !is_kept {
            self.leave_out(Part::Tags);
        }
        if name == "EV" && self.tree.title.is_empty() {
            self.tree.title = one_line(value);
        }
    }

    /// Takes the rule from a text that is meant to name one.
    pub(super) fn name_rule(&mut self, name: &str) {
        self.rule = text::named_rule(&text::fold(name)).or(self.rule);
        self.names_a_rule |= !text::is_blank(name);
    }

    pub(super) fn leave_out(&mut self, part: Part) {
        if !self.notes.contains(&Note::LeftOut(part)) {
            self.notes.push(Note::LeftOut(part));
        }
    }

    /// The point in `column` from the left and `row` from the top, both from 0.
    pub(super) fn point_from_top<T: TryInto<u8>>(&self, column: T, row: T) -> Option<Point> {
        let (column, row) = (column.try_into().ok()?, row.try_into().ok()?);
        let point = Point::new(column, (self.setup.size() - 1).checked_sub(row)?)?;
        self.setup.contains(point).then_some(point)
    }

    /// Says on which line of the text a fault of the main line stands.
    pub(super) fn locate(&self, error: ReadError) -> ReadError {
        let line = error.move_number.and_then(|number| *self.lines.get(number - 1)?);
        ReadError { line, ..error }
    }

    /// Settles the rule and the result. A single line must be a legal game; the first line of a
    /// library is only the first one stored, and need not be.
    pub(super) fn finish(&mut self, assumed: Rule) -> Result<(), ReadError> {
        self.tree.count_moves();
        // A caller's rule counts for more than a format's habit, unless it is merely the default.
        let usual = self.usual_rule.filter(|_| assumed == Rule::default());
        let wanted = self.rule.or(usual).unwrap_or(assumed);
        let is_library = self.tree.variations() > 0;
        let mut played = self.play(wanted);
        if played.is_err() && self.rule.is_none() && !(is_library && usual.is_some()) {
            let mut others = Rule::ALL.into_iter().filter(|&rule| rule != wanted);
            played = others.find_map(|rule| self.play(rule).ok()).map_or(played, Ok);
        }
        let game = match played {
            Err(_) if is_library => None,
            played => Some(played?),
        };
        let rule = game.as_ref().map_or(wanted, Game::rule);
        self.tree.start = self.start(rule)?;
        self.notes.extend(match self.rule {
            Some(_) => None,
            None if rule != wanted => Some(Note::RuleInferred(rule)),
            None if self.names_a_rule => Some(Note::RuleUnknown(rule)),
            None => usual.map(Note::RuleAssumed),
        });
        self.notes.extend(game.as_ref().and_then(Game::losing_foul).map(Note::EndsInFoul));
        let (shown, stated) = (game.as_ref().and_then(Outcome::of), self.tree.details.outcome);
        match (shown, stated) {
            (Some(_), None) if !is_library => self.tree.details.outcome = shown,
            (Some(shown), Some(stated)) if !is_library && shown.winner() != stated.winner() => {
                self.tree.details.outcome = Some(shown);
                self.notes.push(Note::ResultDiffers);
            }
            _ => {}
        }
        // A result that could not be read is no loss where the board shows it.
        self.notes.retain(|&note| shown.is_none() || note != Note::LeftOut(Part::Result));
        self.notes
            .extend((self.title_lines > 0).then_some(Note::Title { lines: self.title_lines }));
        Ok(())
    }

    /// The main line under this rule.
    pub(super) fn play(&self, rule: Rule) -> Result<Game, ReadError> {
        self.tree.judge(self.start(rule)?).map_err(|error| self.locate(error))
    }

    fn start(&self, rule: Rule) -> Result<Game, Cause> {
        Ok(Game::from_position(rule, self.setup.clone(), self.side)?)
    }
}
