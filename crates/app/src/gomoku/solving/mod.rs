//! Working at one exercise, be it a puzzle, a mistake of the player's own or part of a lesson.

mod page;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Rule, Stone};
use stonestairs_engine::coach::{Answer, Exercise, ForcedWin, Task};

use super::pointer::{Pointer, Touch};
use super::{Route, task, terms};
use crate::feature::Context;
use crate::{Cue, Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Restart,
    Hint,
    Solution,
    /// Shows what is wrong with the move that was just tried.
    Why,
    /// Answers a task of choosing a colour.
    Choose(Stone),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Solving {
    #[serde(rename = "puzzle")]
    exercise: Exercise,
    /// The exercise's position, with the right moves so far and the replies to them.
    game: Game,
    /// How to go on from here.
    rest: ForcedWin,
    /// Whether the solution or a refutation has been shown, so that solving does not count.
    peeked: bool,
    /// Whether there has been a wrong move or a hint.
    #[serde(default)]
    slipped: bool,
    #[serde(default)]
    done: bool,
    /// The move that is being judged.
    #[serde(default)]
    judging: Option<Point>,
    #[serde(skip)]
    moment: Moment,
    #[serde(skip)]
    pointer: Pointer,
}

/// What has just happened.
#[derive(Clone, Default)]
enum Moment {
    #[default]
    Nothing,
    Hinted,
    /// The one right point shows.
    Shown,
    /// A move that wins, but more slowly than another would have.
    Slower,
    /// A move that may well win, and so is no mistake, but has no proof.
    Unproven(Point),
    WrongColour,
    /// A four in defence, which has been blocked.
    Delayed,
    /// A move that does not do the task, and the reply that shows it. That is kept back until asked
    /// for, since it is often the very point that is to be found.
    Wrong(Point, Option<Point>),
    Answered(Point, Point),
    /// A defence, and the win that beats it.
    Refuted(Point, ForcedWin),
}

impl Solving {
    pub(super) fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.game().clone(),
            rest: exercise.solution().clone(),
            exercise,
            peeked: false,
            slipped: false,
            done: false,
            judging: None,
            moment: Moment::Nothing,
            pointer: Pointer::default(),
        }
    }

    pub(super) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(super) fn is_solved(&self) -> bool {
        self.done || self.game.is_over()
    }

    pub(super) fn has_peeked(&self) -> bool {
        self.peeked
    }

    /// Whether it was solved with no mistake and no help, once that is known.
    pub(super) fn result(&self) -> Option<bool> {
        if self.slipped || self.peeked { Some(false) } else { self.is_solved().then_some(true) }
    }

    /// Whether the first move was the one that the exercise gives, or there was none to make.
    pub(super) fn took_the_known_way(&self) -> bool {
        self.game.moves().first().is_none_or(|first| *first == self.exercise.solution().line[0])
    }

    /// Whether there is work in it that leaving would lose.
    pub(super) fn is_under_way(&self) -> bool {
        !self.is_solved() && (self.judging.is_some() || !self.game.moves().is_empty())
    }

    pub(super) fn press(&mut self, command: Command, context: &mut Context) -> Option<Route> {
        self.peeked |= matches!(command, Command::Solution | Command::Why) && !self.is_solved();
        self.pointer = Pointer::default();
        match (command, &self.moment) {
            (Command::Restart, _) => {
                let Self { peeked, slipped, .. } = *self;
                *self = Self { peeked, slipped, ..Self::new(self.exercise.clone()) };
            }
            (Command::Hint, _) => {
                self.moment = Moment::Hinted;
                self.slipped = true;
            }
            (Command::Solution, _) if self.exercise.task() == Task::Win => {
                return Some(Route::to_win(self.exercise.game(), &self.exercise.solution().line));
            }
            (Command::Solution, _) => self.moment = Moment::Shown,
            (Command::Why, &Moment::Wrong(point, Some(reply))) => {
                self.moment = Moment::Answered(point, reply);
            }
            (Command::Why, Moment::Refuted(point, win)) => {
                let mut after = self.game.clone();
                return after.play(*point).ok().map(|()| Route::to_win(&after, &win.line));
            }
            (Command::Why, _) => {}
            (Command::Choose(colour), _) => {
                self.done = self.exercise.task() == Task::Choose(colour);
                self.moment = if self.done { Moment::Nothing } else { Moment::WrongColour };
                self.tell(if self.done { Cue::Win } else { Cue::Hurt }, None, context);
            }
        }
        None
    }

    pub(super) fn touch(
        &mut self,
        touch: Touch,
        aiming: bool,
        context: &mut Context,
    ) -> Result<(), Failure> {
        if self.judging.is_some() || self.done {
            let key = if self.done { "exercise-is-done" } else { "gomoku-judging" };
            return Err(Failure::refused(say!(context, key)));
        }
        if matches!(self.exercise.task(), Task::Choose(_)) {
            return Err(Failure::refused(say!(context, "gomoku-choice-due")));
        }
        let game = self.game_as_shown();
        if let Some(point) = self.pointer.choose_move(touch, &game, aiming, context.words)? {
            self.judging = Some(point);
            // With no job to wait for, a solve cannot be lost by leaving at once.
            match self.exercise.judge_at_once(&self.game, point) {
                Some(answer) => self.judged(answer, context),
                None => context.effects.push(Effect::Cue(Cue::Stone)),
            }
        }
        Ok(())
    }

    pub(super) fn wanted(&self) -> Option<task::Task> {
        Some(task::Task::Judge(Box::new(self.exercise.clone()), self.game.clone(), self.judging?))
    }

    pub(super) fn judged(&mut self, answer: Answer, context: &mut Context) {
        let Some(point) = self.judging.take() else { return };
        let mut play = |point| self.game.play(point).expect("a judged move is legal");
        let (moment, cue) = match answer {
            Answer::Solved => {
                if self.exercise.task() != Task::FindFoul {
                    play(point);
                }
                self.done = true;
                self.rest.line = vec![point];
                (Moment::Nothing, Cue::Win)
            }
            Answer::Right { defence, rest } => {
                play(point);
                play(defence);
                let is_slower = rest.moves >= self.rest.moves;
                self.rest = rest;
                (if is_slower { Moment::Slower } else { Moment::Nothing }, Cue::Stone)
            }
            Answer::Delayed { block, defence } => {
                play(point);
                play(block);
                self.rest.line = vec![defence];
                (Moment::Delayed, Cue::Stone)
            }
            Answer::Unproven => (Moment::Unproven(point), Cue::Stone),
            Answer::Refuted { win } => (Moment::Refuted(point, win), Cue::Hurt),
            Answer::Wrong { defence } => (Moment::Wrong(point, defence), Cue::Hurt),
            _ => (Moment::Wrong(point, None), Cue::Hurt),
        };
        self.slipped |= cue == Cue::Hurt;
        self.moment = moment;
        let was_answered = !self.done && self.game.moves().contains(&point);
        self.tell(cue, self.game.moves().last().copied().filter(|_| was_answered), context);
    }

    /// Sounds the verdict, and has a screen reader say it after the opponent's reply.
    fn tell(&self, cue: Cue, reply: Option<Point>, context: &mut Context) {
        let reply = reply.map(|point| terms::stone_played(&self.game, point, context.words));
        let news: Vec<_> =
            reply.into_iter().chain([self.status(false, context.words).text]).collect();
        context.effects.extend([Effect::Cue(cue), Effect::Announce(news.join("\n"))]);
    }

    /// Where the fouls are the question, the board neither marks nor refuses them.
    fn game_as_shown(&self) -> Game {
        let game = &self.game;
        let asks_for_fouls = matches!(self.exercise.task(), Task::FindFoul | Task::FindAllowed);
        let plain = || Game::from_position(Rule::Freestyle, game.board().clone(), game.side()).ok();
        (asks_for_fouls && !self.done).then(plain).flatten().unwrap_or_else(|| game.clone())
    }
}
