//! Writing a tree or a record in a format, and saying what that format could not hold.

use super::{Format, Node, Note, Outcome, Part, Record, Tree, WriteError, link, psq, renlib, sgf};
use crate::gomoku::{Board, Game, Rule, Stone};

impl Tree {
    /// The tree as a file, with notes on what the format could not hold. SGF holds everything,
    /// RenLib every line, and the others the main line. All but RenLib are UTF-8 text.
    pub fn write(&self, format: Format) -> Result<(Vec<u8>, Vec<Note>), WriteError> {
        let mut notes = Vec::new();
        let bytes = match format {
            Format::RenLib => renlib::write(&self.without_setup(&mut notes)?, &mut notes)?,
            _ => self.text(format, &mut notes)?.into_bytes(),
        };
        notes.extend(self.left_out(format).map(Note::LeftOut));
        Ok((bytes, notes))
    }

    fn text(&self, format: Format, notes: &mut Vec<Note>) -> Result<String, WriteError> {
        match format {
            Format::Sgf => return Ok(sgf::write(self)),
            Format::Moves | Format::Psq | Format::Link => {}
            _ => return Err(WriteError::Unsupported),
        }
        let tree = self.without_setup(notes)?;
        let mut line: Vec<_> = tree.main_line(Node::ROOT).map(|node| tree.point(node)).collect();
        if line.last() == Some(&None) {
            notes.push(Note::FinalPass);
            while line.pop_if(|point| point.is_none()).is_some() {}
        }
        if format != Format::Moves && line.contains(&None) {
            return Err(WriteError::Pass);
        }
        let skipped = self.variations();
        notes.extend((skipped > 0).then_some(Note::Variations { skipped }));
        if format == Format::Psq {
            return Ok(psq::write(self, line.into_iter().flatten()));
        }
        let size = self.start().board().size();
        notes.extend((size != Board::MIN_SIZE).then_some(Note::SizeNotWritten(size)));
        let names: Vec<_> = line.iter().map(|it| it.map_or("pass".into(), String::from)).collect();
        Ok(if format == Format::Link { link::write(&names) } else { names.join(" ") + "\n" })
    }

    /// The parts that the tree has and the format has no place for.
    fn left_out(&self, format: Format) -> impl Iterator<Item = Part> {
        let (is_psq, is_renlib) = (format == Format::Psq, format == Format::RenLib);
        let details = &self.details;
        let shown = self.judge(self.start().clone()).ok().as_ref().and_then(Outcome::of);
        let keeps_result = details
            .outcome
            .is_none_or(|outcome| shown.is_some() || (is_psq && outcome == Outcome::Draw));
        let anywhere = |test: &dyn Fn(Node) -> bool| self.walk(Node::ROOT).any(|it| test(it.0));
        let has_label = |node| self.is_marked(node) || self.labels(node).next().is_some();
        let has_tags = details.tags().next().is_some();
        let usual_rule = if is_renlib { Rule::Renju } else { Rule::default() };
        let lost = [
            (Part::Rule, !is_psq && self.start().rule() != usual_rule),
            (Part::Players, !is_psq && self.black.len() + self.white.len() > 0),
            (Part::Result, !keeps_result),
            (Part::Opening, details.offers.len() + details.swaps.len() > 0),
            (Part::Tags, has_tags || self.title.len() + self.date.len() > 0),
            (Part::Comments, !is_renlib && anywhere(&|node| !self.comment(node).is_empty())),
            (Part::Labels, !is_renlib && anywhere(&has_label)),
        ];
        lost.into_iter()
            .filter(move |&(_, is_lost)| is_lost && format != Format::Sgf)
            .map(|it| it.0)
    }

    /// The same lines from an empty board, for the formats that have no setup stones.
    fn without_setup(&self, notes: &mut Vec<Note>) -> Result<Self, WriteError> {
        let start = self.start();
        if !start.has_setup() {
            return Ok(self.clone());
        }
        let mut black: Vec<_> = start.board().points_of(Stone::Black).collect();
        let mut white: Vec<_> = start.board().points_of(Stone::White).collect();
        let stones = black.len() + white.len();
        let mut opening =
            Game::new(start.rule(), start.board().size()).map_err(|_| WriteError::Setup)?;
        for _ in 0..stones {
            let left = if opening.side() == Stone::Black { &mut black } else { &mut white };
            let next = left.iter().position(|&point| opening.play(point).is_ok());
            left.remove(next.ok_or(WriteError::Setup)?);
        }
        if opening.side() != start.side() {
            return Err(WriteError::Setup);
        }
        notes.push(Note::SetupAsMoves { stones });
        let mut copy = Self::new(&opening);
        let mut path = vec![copy.main_line(Node::ROOT).last().unwrap_or(Node::ROOT)];
        for (node, depth) in self.walk(Node::ROOT) {
            if depth > 0 {
                path.truncate(depth);
                path.push(copy.grow(path[depth - 1], self.point(node)));
            }
            let copied = path[depth];
            copy.set_comment(copied, self.comment(node));
            copy.set_marked(copied, self.is_marked(node));
            self.labels(node).for_each(|(point, label)| copy.set_label(copied, point, label));
            if node == self.bookmark {
                copy.bookmark = copied;
            }
        }
        Ok(copy)
    }
}

impl Record {
    /// The record as text, with notes on moves and sizes that the format could not hold.
    /// [`Tree::write`] also names whatever else is left out.
    pub fn write(&self, format: Format) -> Result<(String, Vec<Note>), WriteError> {
        let mut notes = Vec::new();
        Ok((Tree::from(self).text(format, &mut notes)?, notes))
    }
}
