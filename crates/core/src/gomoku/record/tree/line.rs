//! From a tree's lines to games, and back.

use super::{Node, Tree};
use crate::gomoku::record::{Cause, Outcome, ReadError, Record};
use crate::gomoku::{Game, Illegal, Point};

impl Tree {
    /// The game as it stands after `line`, whose passes are `None`.
    ///
    /// A [`Game`] can't pass or go on after its end. Where the line does, the game starts afresh
    /// from the stones so far, which is refused only if both sides then have five.
    pub fn game(&self, line: &[Option<Point>]) -> Result<Game, Illegal> {
        let mut game = self.start.clone();
        for &point in line {
            if point.is_none_or(|point| game.play_recorded(point).is_err()) {
                let mut board = game.board().clone();
                point.map_or(Ok(()), |point| board.place(point, game.side()))?;
                game = Game::from_position(game.rule(), board, !game.side())?;
            }
        }
        Ok(game)
    }

    /// The main line, which must be a legal game with no stone after a pass.
    pub fn record(&self) -> Result<Record, ReadError> {
        let line: Vec<_> = self.main_line(Node::ROOT).collect();
        let stones = line.iter().take_while(|&&node| self.point(node).is_some()).count();
        if line[stones..].iter().any(|&node| self.point(node).is_some()) {
            return Err(Cause::Pass.at_number(stones + 1));
        }
        let mut record = Record::new(self.judge(self.start.clone())?);
        record.title = self.title.clone();
        record.date = self.date.clone();
        record.black = self.black.clone();
        record.white = self.white.clone();
        record.details = self.details.clone();
        record.details.final_passes = (line.len() - stones) as u16;
        if let Some(Outcome::WonByResignation(winner)) = self.details.outcome {
            // A game that is over already stays as it ended.
            record.game.resign(!winner).ok();
        }
        record.details.outcome.take_if(|_| record.game.is_over());
        for (number, node) in [Node::ROOT].into_iter().chain(line).enumerate() {
            if !self.comment(node).is_empty() {
                let comment = record.comments.entry(number.min(stones) as u16).or_default();
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.push_str(self.comment(node));
            }
        }
        Ok(record)
    }

    /// Whether the tree holds more than its [`Record`] can: a variation, a label, a marked move or a
    /// stone after a pass.
    pub fn is_study(&self) -> bool {
        let mut has_passed = false;
        self.walk(Node::ROOT).any(|(node, _)| {
            let is_pass = node != Node::ROOT && self.point(node).is_none();
            has_passed |= is_pass;
            (has_passed && !is_pass)
                || self.next_sibling(node).is_some()
                || self.is_marked(node)
                || self.labels(node).next().is_some()
        })
    }

    /// Plays the main line on `game`, by the rules.
    pub(in crate::gomoku::record) fn judge(&self, mut game: Game) -> Result<Game, ReadError> {
        let points: Vec<_> = self.main_line(Node::ROOT).map(|node| self.point(node)).collect();
        let last_stone = points.iter().rposition(Option::is_some);
        for (index, &point) in points.iter().enumerate().take(last_stone.map_or(0, |at| at + 1)) {
            let played = match point {
                // Where play goes on after a foul, the foul is the move to name.
                Some(point) if Some(index) == last_stone => game.play_recorded(point),
                Some(point) => game.play(point),
                None => {
                    game = game.position(!game.side());
                    Ok(())
                }
            };
            played.map_err(|illegal| Cause::from(illegal).at_number(index + 1))?;
        }
        Ok(game)
    }
}

impl From<&Record> for Tree {
    fn from(record: &Record) -> Self {
        let mut tree = Self::new(&record.game);
        tree.title = record.title.clone();
        tree.date = record.date.clone();
        tree.black = record.black.clone();
        tree.white = record.white.clone();
        tree.details = record.details.clone();
        tree.details.outcome = Outcome::of(&record.game).or(record.details.outcome);
        tree.details.add_choices(&record.game);
        let line: Vec<_> = tree.walk(Node::ROOT).map(|(node, _)| node).collect();
        for (&number, comment) in &record.comments {
            if let Some(&node) = line.get(usize::from(number)) {
                tree.set_comment(node, comment);
            }
        }
        let passes = usize::from(std::mem::take(&mut tree.details.final_passes));
        let room = (super::LONGEST_LINE + 1).saturating_sub(line.len());
        (0..passes.min(room)).fold(line[line.len() - 1], |node, _| tree.grow(node, None));
        tree
    }
}
