//! The parts of a page on which an exercise is solved.

use std::collections::BTreeSet;

use stonestairs_core::gomoku::{Point, ShapeKind, Stone};
use stonestairs_engine::coach::Task;

use super::{Command, Moment, Solving};
use crate::gomoku::drawing::Drawing;
use crate::gomoku::{Ui, terms};
use crate::view::{Block, Board, Button, GomokuMarkKind as Mark, Status, Tone};
use crate::wording::Words;

impl Solving {
    pub(in crate::gomoku) fn board(&self, words: Words) -> Option<Board> {
        let mut game = self.game_as_shown();
        if let Some(point) = self.judging {
            // The stone shows at once, and stays if it proves right.
            game.play(point).ok();
        }
        let mut drawing = Drawing::of(&game);
        let task = self.exercise.task();
        let is_lettered = matches!(task, Task::FindAllowed | Task::FindTwin);
        let marks = self.exercise.marks().iter().copied();
        match self.moment {
            _ if matches!(task, Task::Choose(_)) => {}
            _ if self.done && !game.is_over() => drawing.mark(Mark::Lit, self.shapes_stones()),
            Moment::Shown if is_lettered => drawing.mark(Mark::Lit, self.next_point()),
            Moment::Shown => drawing.mark(Mark::Advice, self.next_point()),
            Moment::Hinted => drawing.mark(Mark::Lit, self.clue()),
            Moment::Answered(_, reply) => drawing.mark(Mark::Lit, [reply]),
            _ => {}
        }
        if !self.done {
            drawing.mark(Mark::Zone, self.central_square());
            drawing.mark(if is_lettered { Mark::Advice } else { Mark::Lit }, marks);
        }
        if let Moment::Wrong(point, _) | Moment::Answered(point, _) | Moment::Refuted(point, _) =
            self.moment
        {
            drawing.mark(Mark::Mistake, [point]);
        }
        if self.is_solved() && !self.peeked {
            drawing.celebrate();
        }
        if self.is_solved() && self.game.moves().len() > 1 {
            drawing.number();
        } else if !self.done && !matches!(task, Task::Choose(_)) {
            drawing.playable(game.side());
        }
        self.pointer.draw(&game, &mut drawing);
        drawing.finish(words)
    }

    /// The square that the task speaks of, if it does.
    fn central_square(&self) -> Vec<Point> {
        let (Task::Inside(lines) | Task::Outside(lines)) = self.exercise.task() else {
            return vec![];
        };
        let board = self.game.board();
        board.points().filter(|point| point.distance(board.centre()) <= lines / 2).collect()
    }

    fn next_point(&self) -> Option<Point> {
        self.rest.line.first().copied()
    }

    /// The stones of the shapes that the next move makes, or in a defence, stops.
    fn shapes_stones(&self) -> Vec<Point> {
        let (start, Some(next)) = (self.exercise.game(), self.next_point()) else { return vec![] };
        let mut board = self.game.board().clone();
        board.remove(next);
        let side = if self.exercise.task() == Task::Defend { !start.side() } else { start.side() };
        let shapes = board.shapes(next, side, start.rule()).into_iter();
        let stones: BTreeSet<_> = shapes.flat_map(|shape| shape.stones).collect();
        stones.into_iter().filter(|&stone| stone != next).collect()
    }

    /// Those stones, or failing any, the stones in line with the next move. Never its point.
    fn clue(&self) -> Vec<Point> {
        let stones = self.shapes_stones();
        let Some(next) = self.next_point().filter(|_| stones.is_empty()) else { return stones };
        let is_in_line = |stone: &Point| {
            let (across, up) =
                (stone.column().abs_diff(next.column()), stone.row().abs_diff(next.row()));
            stone.distance(next) <= 3 && (across == 0 || up == 0 || across == up)
        };
        let side = self.game.side();
        let side = if self.exercise.task() == Task::Defend { !side } else { side };
        self.game.board().points_of(side).filter(is_in_line).collect()
    }

    /// `counts` is whether a solve would be recorded, had the solution not been seen.
    pub(in crate::gomoku) fn status(&self, counts: bool, words: Words) -> Status {
        let (solver, task) = (self.exercise.game().side(), self.exercise.task());
        let (side, moves) = (terms::colour(solver, words), self.rest.moves);
        let about = |key: &str, point: Point| say!(words, key, point = point.to_string());
        let (text, tone) = match (&self.moment, self.pointer.aim(&self.game_as_shown())) {
            _ if self.is_solved() && self.peeked && counts => {
                (say!(words, "gomoku-solved-peeked"), Tone::Plain)
            }
            _ if self.is_solved() => (self.praise(words), Tone::Good),
            _ if self.judging.is_some() => (say!(words, "gomoku-judging"), Tone::Plain),
            (_, Some(point)) => {
                let (task, point) = (self.task(words), point.to_string());
                (say!(words, "exercise-aim", task = task, point = point), Tone::Plain)
            }
            (Moment::Answered(point, reply), _) => {
                let (point, reply) = (point.to_string(), reply.to_string());
                (say!(words, "gomoku-wrong", point = point, reply = reply), Tone::Danger)
            }
            (Moment::Refuted(point, win), _) => {
                let (point, side) = (point.to_string(), terms::colour(!solver, words));
                let text =
                    say!(words, "exercise-refuted", point = point, side = side, moves = win.moves);
                (text, Tone::Danger)
            }
            (&Moment::Wrong(point, _), _) => {
                let text = match (task, self.game.check(point)) {
                    (_, Err(illegal)) => terms::illegal(illegal, words),
                    (Task::Win, _) if self.exercise.solution().moves == 1 => {
                        about("exercise-not-five", point)
                    }
                    (Task::Win, _) if terms::blocks(&self.game).iter().any(|&it| it != point) => {
                        about("exercise-leaves-five", point)
                    }
                    (Task::Win, _) => about("gomoku-unproven", point),
                    (Task::Defend, _) => about("exercise-no-defence", point),
                    (Task::FindFoul, _) => about("exercise-allowed", point),
                    _ => format!("{}\n{}", about("exercise-not-there", point), self.task(words)),
                };
                (text, Tone::Danger)
            }
            (&Moment::Unproven(point), _) => (about("exercise-unproven", point), Tone::Plain),
            (Moment::WrongColour, _) => (say!(words, "exercise-wrong-colour"), Tone::Danger),
            (Moment::Slower, _) => (say!(words, "gomoku-slower", moves = moves), Tone::Plain),
            (Moment::Delayed, _) => (say!(words, "exercise-delayed"), Tone::Plain),
            (Moment::Hinted, _) => {
                (format!("{}\n{}", self.task(words), say!(words, "gomoku-clue")), Tone::Accent)
            }
            (Moment::Shown, _) if let Some(point) = self.next_point() => {
                (about("exercise-shown", point), Tone::Accent)
            }
            _ if self.game.moves().is_empty() || task != Task::Win => {
                (self.task(words), Tone::Plain)
            }
            _ => (say!(words, "gomoku-right", side = side, moves = moves), Tone::Good),
        };
        let (icon, busy) = (Some(terms::icon(solver)), self.judging.is_some());
        Status { text, tone, icon, color: None, busy }
    }

    /// What is asked, in one line.
    fn task(&self, words: Words) -> String {
        let (key, number) = match self.exercise.task() {
            Task::Win if self.rest.moves == 1 => ("task-five", 0),
            Task::Defend => ("task-defend", 0),
            Task::Make(ShapeKind::OpenThree) => ("task-three", 0),
            Task::Make(_) => ("task-four", 0),
            Task::MakeTwos(1) => ("task-two", 0),
            Task::MakeTwos(lines) => ("task-twos", lines),
            Task::Threaten => ("task-threaten", 0),
            Task::FindFoul => ("task-foul", 0),
            Task::FindAllowed => ("task-allowed", 0),
            Task::FindTwin => ("task-twin", 0),
            Task::Inside(lines) => ("task-inside", lines),
            Task::Outside(lines) => ("task-outside", lines),
            Task::Choose(_) => ("task-choose", 0),
            _ => ("gomoku-task", 0),
        };
        let side = terms::colour(self.exercise.game().side(), words);
        say!(words, key, side = side, moves = self.rest.moves, number = number)
    }

    fn praise(&self, words: Words) -> String {
        let foul = self.next_point().and_then(|point| self.game.check(point).err());
        match (self.exercise.task(), foul) {
            (Task::FindFoul, Some(foul)) => {
                say!(words, "exercise-foul-found", foul = terms::illegal(foul, words))
            }
            (Task::Defend, _) => say!(words, "exercise-held"),
            _ => say!(words, "gomoku-solved"),
        }
    }

    /// Restart, Hint and Solution, or the two colours to choose from.
    pub(in crate::gomoku) fn buttons(&self, ui: &mut Ui) -> Vec<Button> {
        if matches!(self.exercise.task(), Task::Choose(_)) {
            let colours =
                [("gomoku-take-black", Stone::Black), ("gomoku-take-white", Stone::White)];
            let choice = |(id, colour)| {
                let button = ui.button(id, Command::Choose(colour).into());
                button.icon(terms::icon(colour)).enabled(!self.done)
            };
            return colours.map(choice).into();
        }
        let restart = ui.button("gomoku-restart", Command::Restart.into()).icon("retry");
        let hint = ui.button("gomoku-hint", Command::Hint.into()).icon("hint");
        let solution = ui.button("gomoku-solution", Command::Solution.into()).icon("solution");
        let is_open = !self.is_solved() && self.judging.is_none();
        let has_clue = self.exercise.marks().is_empty() && !self.clue().is_empty();
        vec![
            restart.key("r").enabled(self.done || !self.game.moves().is_empty()),
            hint.key("h").enabled(is_open && has_clue),
            solution.key("s").enabled(is_open || self.exercise.task() == Task::Win),
        ]
    }

    /// The offer to show what is wrong with the move that was just tried.
    pub(in crate::gomoku) fn why(&self, ui: &mut Ui) -> Option<Block> {
        matches!(self.moment, Moment::Wrong(_, Some(_)) | Moment::Refuted(..)).then(|| {
            let why = ui.button("gomoku-why", Command::Why.into());
            Block::Buttons(vec![why.icon("unknown").key("w")])
        })
    }
}
