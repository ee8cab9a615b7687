//! Training a study: the app plays one side's moves, and asks for the other's.

use std::collections::HashSet;

use stonestairs_core::gomoku::record::Node;
use stonestairs_core::gomoku::{Point, Stone};

use super::cursor::{Continuation, Cursor, Move};
use super::{lines, verdict};
use crate::feature::Context;
use crate::gomoku::drawing::Drawing;
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Button, GomokuMarkKind as Mark, Stat, Status, Tone};
use crate::wording::Words;
use crate::{Cue, Effect};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    ShowAnswer,
    NextLine,
}

pub(super) struct Training {
    /// The side that the player takes.
    side: Stone,
    /// Where every line starts.
    start: Vec<Move>,
    cursor: Cursor,
    /// The app's moves after which the player has answered every line without a slip.
    learnt: HashSet<Node>,
    /// The app's moves in this line, and for each whether it was the last unlearnt one of its fork.
    replies: Vec<(Node, bool)>,
    has_slipped: bool,
    moment: Moment,
    clean_lines: u32,
    slipped_lines: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Asking,
    /// A move that the study does not have.
    Unknown(Point),
    /// A move that the study has, but not as one to play.
    Inferior(Point),
    AnswerShown,
    Replying,
    LineEnded,
    AllLearnt,
}

impl Training {
    /// From the cursor's position, or from the study's start if nothing follows that. `None` if the
    /// study has nothing to ask of that side.
    pub(super) fn new(cursor: &Cursor, side: Stone) -> Option<Self> {
        let mut cursor = cursor.clone();
        if cursor.continuations().is_empty() {
            cursor.go(Vec::new());
        }
        let mut training = Self {
            side,
            start: cursor.line().into(),
            cursor,
            learnt: HashSet::new(),
            replies: Vec::new(),
            has_slipped: false,
            moment: Moment::Asking,
            clean_lines: 0,
            slipped_lines: 0,
        };
        training.moment = training.turn()?;
        Some(training)
    }

    pub(super) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub(super) fn is_asking(&self) -> bool {
        !matches!(self.moment, Moment::Replying | Moment::LineEnded | Moment::AllLearnt)
    }

    pub(super) fn is_replying(&self) -> bool {
        self.moment == Moment::Replying
    }

    pub(super) fn press(&mut self, command: Command) {
        match command {
            Command::ShowAnswer => {
                self.moment = Moment::AnswerShown;
                self.has_slipped = true;
            }
            Command::NextLine => {
                if self.moment == Moment::AllLearnt {
                    self.learnt.clear();
                    self.clean_lines = 0;
                    self.slipped_lines = 0;
                }
                self.cursor.go(self.start.clone());
                self.replies.clear();
                self.has_slipped = false;
                self.moment = self.turn().unwrap_or(Moment::AllLearnt);
            }
        }
    }

    pub(super) fn answer(&mut self, point: Point, context: &mut Context) {
        let nodes = self.cursor.nodes_of(Some(point));
        if self.answers().iter().any(|answer| nodes.contains(&answer.node)) {
            return self.play(Some(point), context);
        }
        self.has_slipped = true;
        self.moment =
            if nodes.is_empty() { Moment::Unknown(point) } else { Moment::Inferior(point) };
    }

    /// Plays one of the other side's moves. The more the study has on it, the likelier it is.
    pub(super) fn reply(&mut self, context: &mut Context) {
        let open = self.unlearnt_replies();
        let weight = |reply: &Continuation| self.cursor.tree().moves_after(reply.node) as u64;
        let mut ticket = context.fresh_seed() % open.iter().map(weight).sum::<u64>().max(1);
        for reply in &open {
            match ticket.checked_sub(weight(reply)) {
                Some(rest) => ticket = rest,
                None => {
                    self.replies.push((reply.node, open.len() == 1));
                    return self.play(reply.point, context);
                }
            }
        }
    }

    fn play(&mut self, step: Move, context: &mut Context) {
        self.cursor.forward(step);
        self.moment = self.turn().unwrap_or_else(|| self.end_line());
        let cue = if self.moment == Moment::AllLearnt { Cue::Win } else { Cue::Stone };
        context.effects.push(Effect::Cue(cue));
    }

    /// Whose move is next, unless the line has ended.
    fn turn(&self) -> Option<Moment> {
        if self.cursor.game().is_over() {
            None
        } else if self.cursor.game().side() == self.side {
            (!self.answers().is_empty()).then_some(Moment::Asking)
        } else {
            (!self.unlearnt_replies().is_empty()).then_some(Moment::Replying)
        }
    }

    /// A line with a slip stays unlearnt, and so comes again.
    fn end_line(&mut self) -> Moment {
        if self.has_slipped {
            self.slipped_lines += 1;
            return Moment::LineEnded;
        }
        self.clean_lines += 1;
        while let Some((node, was_last)) = self.replies.pop() {
            self.learnt.insert(node);
            if !was_last {
                return Moment::LineEnded;
            }
        }
        Moment::AllLearnt
    }

    /// The marked moves; or if none is marked, all that the engine has not shown to lose.
    fn answers(&self) -> Vec<Continuation> {
        let (game, labels) = (self.cursor.game(), self.cursor.labels());
        let mut answers = self.cursor.continuations();
        answers.retain(|it| it.point.is_some_and(|point| game.check(point).is_ok()));
        let rank = |answer: &Continuation| {
            let label = labels.iter().find(|&&(point, _)| Some(point) == answer.point);
            let loses = label.and_then(|(_, it)| verdict::tone_of(it)) == Some(Tone::Danger);
            (self.cursor.tree().is_marked(answer.node), !loses)
        };
        let best = answers.iter().map(rank).max();
        answers.retain(|answer| Some(rank(answer)) == best);
        answers
    }

    /// Those after which the study goes on, so that there is something to ask.
    fn unlearnt_replies(&self) -> Vec<Continuation> {
        let mut replies = self.cursor.continuations();
        replies.retain(|it| self.cursor.tree().moves_after(it.node) > 0);
        replies.retain(|it| !self.learnt.contains(&it.node));
        replies
    }

    pub(super) fn draw(&self, drawing: &mut Drawing) {
        match self.moment {
            Moment::Unknown(point) | Moment::Inferior(point) => {
                drawing.mark(Mark::Mistake, [point])
            }
            Moment::AnswerShown => {
                let points = self.answers().into_iter().filter_map(|answer| answer.point);
                points.for_each(|point| drawing.label(point, "•", Tone::Good));
            }
            Moment::AllLearnt => drawing.celebrate(),
            Moment::Asking | Moment::Replying | Moment::LineEnded => {}
        }
    }

    pub(super) fn status(&self, words: Words) -> Status {
        let side = terms::colour(self.side, words);
        let wrong =
            |key: &str, point: Point| (say!(words, key, point = point.to_string()), Tone::Danger);
        let (text, tone) = match self.moment {
            Moment::Asking => (say!(words, "gomoku-train-ask", side = side), Tone::Plain),
            Moment::Unknown(point) => wrong("gomoku-train-unknown", point),
            Moment::Inferior(point) => wrong("gomoku-train-inferior", point),
            Moment::AnswerShown => (say!(words, "gomoku-train-shown"), Tone::Plain),
            Moment::Replying => (terms::standing(self.cursor.game(), words), Tone::Plain),
            Moment::LineEnded if self.has_slipped => {
                (say!(words, "gomoku-train-slipped"), Tone::Plain)
            }
            Moment::LineEnded => (say!(words, "gomoku-train-clean"), Tone::Good),
            Moment::AllLearnt => (say!(words, "gomoku-train-learnt"), Tone::Good),
        };
        Status { text, tone, icon: Some(terms::icon(self.side)), ..Status::default() }
    }

    pub(super) fn buttons(&self, ui: &mut Ui) -> Vec<Button> {
        let done = ui.button("gomoku-done", super::Command::Done.into()).icon("check");
        let mut button = |id, command| ui.button(id, super::Command::Training(command).into());
        let main = match self.moment {
            Moment::LineEnded => button("gomoku-train-next", Command::NextLine).icon("forward"),
            Moment::AllLearnt => button("gomoku-train-again", Command::NextLine).icon("again"),
            _ => {
                let show = button("gomoku-train-show", Command::ShowAnswer).icon("solution");
                let can_show = self.is_asking() && self.moment != Moment::AnswerShown;
                return vec![done, show.key("s").enabled(can_show)];
            }
        };
        vec![done, main.key("n").tone(Tone::Accent)]
    }

    /// A comment could give the answer away, so it waits for the end of the line.
    pub(super) fn body(&self, words: Words) -> Vec<Block> {
        let tile = |key: &str, lines: u32| Stat {
            label: say!(words, key),
            value: lines.to_string(),
            ..Stat::default()
        };
        let has_ended = matches!(self.moment, Moment::LineEnded | Moment::AllLearnt);
        let mut blocks = if has_ended { lines::comments(&self.cursor) } else { Vec::new() };
        blocks.push(Block::Tiles(vec![
            tile("gomoku-train-clean-lines", self.clean_lines),
            tile("gomoku-train-slipped-lines", self.slipped_lines),
        ]));
        blocks
    }
}
