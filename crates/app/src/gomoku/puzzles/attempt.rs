//! Solving one puzzle.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::coach::{Answer, ForcedWin, Puzzle};

use super::{Name, Progress};
use crate::feature::{Context, Page};
use crate::gomoku::drawing::Drawing;
use crate::gomoku::pointer::{Pointer, Touch};
use crate::gomoku::thought::Thought;
use crate::gomoku::walk::Walk;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Button, GomokuMarkKind as Mark, Screen, Status, Tone};
use crate::wording::Words;
use crate::{Cue, Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Restart,
    Hint,
    Solution,
    Open(Name),
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::gomoku) struct Attempt {
    name: Name,
    puzzle: Puzzle,
    /// The puzzle's position, with the right moves so far and the replies to them.
    game: Game,
    /// How to win from here.
    rest: ForcedWin,
    /// Whether the solution has been shown, so that solving does not count this time.
    peeked: bool,
    #[serde(skip)]
    moment: Moment,
    #[serde(skip)]
    pointer: Pointer,
}

/// What has just happened.
#[derive(Clone, Copy, Default)]
enum Moment {
    #[default]
    Nothing,
    Judging(Point),
    Hinted,
    /// A move that wins, but more slowly than another would have.
    Slower,
    /// A move that does not win, and the reply that shows it.
    Wrong(Point, Option<Point>),
    Unproven(Point),
}

impl Attempt {
    pub(super) fn new(name: Name, puzzle: Puzzle) -> Self {
        let (game, rest) = (puzzle.game().clone(), puzzle.solution().clone());
        Self {
            name,
            puzzle,
            game,
            rest,
            peeked: false,
            moment: Moment::Nothing,
            pointer: Pointer::default(),
        }
    }

    pub(in crate::gomoku) fn name(&self) -> Name {
        self.name
    }

    pub(in crate::gomoku) fn press(
        &mut self,
        command: Command,
        progress: &Progress,
    ) -> Option<Route> {
        match command {
            Command::Restart => {
                *self = Self { peeked: self.peeked, ..Self::new(self.name, self.puzzle.clone()) }
            }
            Command::Hint => (self.moment, self.pointer) = (Moment::Hinted, Pointer::default()),
            Command::Open(name) => *self = progress.attempt(name)?,
            Command::Solution => {
                self.peeked |= !self.game.is_over();
                let walk = Walk::new(self.puzzle.game(), &self.puzzle.solution().line);
                return Some(Route::Walk(Box::new(walk)));
            }
        }
        None
    }

    pub(in crate::gomoku) fn touch(
        &mut self,
        touch: Touch,
        aiming: bool,
        context: &mut Context,
    ) -> Result<(), Failure> {
        if let Moment::Judging(_) = self.moment {
            return Err(Failure::refused(say!(context, "gomoku-wait")));
        }
        if let Some(point) = self.pointer.choose_move(touch, &self.game, aiming, context.words)? {
            self.moment = Moment::Judging(point);
            context.effects.push(Effect::Cue(Cue::Stone));
        }
        Ok(())
    }

    pub(in crate::gomoku) fn wanted(&self) -> Option<Thought> {
        let Moment::Judging(point) = self.moment else { return None };
        Some(Thought::Judge(Box::new(self.puzzle.clone()), self.game.clone(), point))
    }

    pub(in crate::gomoku) fn judged(
        &mut self,
        answer: Answer,
        progress: &mut Progress,
        context: &mut Context,
    ) {
        let Moment::Judging(point) = std::mem::take(&mut self.moment) else { return };
        let mut play = |point| self.game.play(point).expect("a judged move is legal");
        let cue = match answer {
            Answer::Solved => {
                play(point);
                if !self.peeked {
                    progress.solve(self.name, context);
                }
                Cue::Win
            }
            Answer::Right { defence, rest } => {
                play(point);
                play(defence);
                if rest.moves >= self.rest.moves {
                    self.moment = Moment::Slower;
                }
                self.rest = rest;
                Cue::Stone
            }
            Answer::Wrong { defence } => {
                self.moment = Moment::Wrong(point, defence);
                Cue::Hurt
            }
            _ => {
                self.moment = Moment::Unproven(point);
                Cue::Hurt
            }
        };
        let reply = self.game.moves().last().filter(|_| cue == Cue::Stone);
        let reply = reply.map(|&point| terms::stone_played(&self.game, point, context.words));
        let news: Vec<_> = reply.into_iter().chain([self.status(context.words).text]).collect();
        context.effects.extend([Effect::Cue(cue), Effect::Announce(news.join("\n"))]);
    }

    pub(in crate::gomoku) fn page(&self, progress: &Progress, ui: &mut Ui) -> Page {
        let words = ui.context.words;
        let mut game = self.game.clone();
        if let Moment::Judging(point) = self.moment {
            // The stone shows at once, and stays if it proves right.
            game.play(point).ok();
        }
        let mut drawing = Drawing::of(&game);
        match self.moment {
            Moment::Hinted => drawing.mark(Mark::Lit, self.clue()),
            Moment::Wrong(point, defence) => {
                drawing.mark(Mark::Mistake, [point]);
                drawing.mark(Mark::Lit, defence);
            }
            Moment::Nothing | Moment::Slower | Moment::Judging(_) | Moment::Unproven(_) => {}
        }
        self.pointer.draw(&game, &mut drawing);
        let series = progress.series(self.name);
        let place = series.iter().position(|&name| name == self.name).unwrap_or(0);
        let mut subtitle = vec![match self.name {
            Name::Daily(day) if day == ui.context.environment.date => say!(words, "gomoku-daily"),
            Name::Daily(day) => say!(words, "gomoku-daily-of", date = day.to_string()),
            _ => say!(words, "gomoku-puzzle-place", number = place + 1, total = series.len()),
        }];
        subtitle.push(terms::rule(game.rule(), words));
        subtitle.extend(progress.is_solved(self.name).then(|| say!(words, "gomoku-was-solved")));
        let screen = Screen {
            id: "gomoku-puzzle",
            title: say!(words, "gomoku-win-in", moves = self.puzzle.solution().moves),
            subtitle: subtitle.join(" · "),
            back: ui.back(Route::Back.into()),
            header: vec![Block::Status(self.status(words))],
            board: drawing.finish(words),
            controls: vec![Block::Toolbar(self.toolbar(&series, place, ui))],
            body: vec![Block::text(say!(words, "gomoku-puzzles-help"), Tone::Muted)],
            ..Screen::default()
        };
        Page { screen, sheet: None }
    }

    /// The stones that the next move builds on, or failing any, its point.
    fn clue(&self) -> Vec<Point> {
        let Some(&next) = self.rest.line.first() else { return Vec::new() };
        let shapes = self.game.board().shapes(next, self.game.side(), self.game.rule());
        let stones: Vec<_> =
            shapes.into_iter().flat_map(|shape| shape.stones).filter(|&it| it != next).collect();
        if stones.is_empty() { vec![next] } else { stones }
    }

    fn status(&self, words: Words) -> Status {
        let solver = self.puzzle.game().side();
        let (side, moves) = (terms::colour(solver, words), self.rest.moves);
        let (text, tone) = match (self.moment, self.pointer.aim(&self.game)) {
            _ if self.game.is_over() && self.peeked => {
                (say!(words, "gomoku-solved-peeked"), Tone::Plain)
            }
            _ if self.game.is_over() => (say!(words, "gomoku-solved"), Tone::Good),
            (Moment::Judging(_), _) => (say!(words, "gomoku-judging"), Tone::Plain),
            (_, Some(point)) => {
                let turn = terms::standing(&self.game, words);
                (say!(words, "gomoku-aim", turn = turn, point = point.to_string()), Tone::Plain)
            }
            (Moment::Wrong(point, Some(reply)), _) => {
                let (point, reply) = (point.to_string(), reply.to_string());
                (say!(words, "gomoku-wrong", point = point, reply = reply), Tone::Danger)
            }
            (Moment::Wrong(point, None) | Moment::Unproven(point), _) => {
                (say!(words, "gomoku-unproven", point = point.to_string()), Tone::Danger)
            }
            (Moment::Slower, _) => (say!(words, "gomoku-slower", moves = moves), Tone::Plain),
            (Moment::Hinted, _) => (say!(words, "gomoku-clue"), Tone::Accent),
            _ if self.game.moves().is_empty() => {
                (say!(words, "gomoku-task", side = side, moves = moves), Tone::Plain)
            }
            _ => (say!(words, "gomoku-right", side = side, moves = moves), Tone::Good),
        };
        let busy = matches!(self.moment, Moment::Judging(_));
        Status { text, tone, icon: Some(terms::icon(solver)), color: None, busy }
    }

    fn toolbar(&self, series: &[Name], place: usize, ui: &mut Ui) -> Vec<Button> {
        let (over, today) = (self.game.is_over(), Name::Daily(ui.context.environment.date));
        let mut neighbour = |id, name: Option<&Name>| {
            ui.button(id, Command::Open(*name.unwrap_or(&self.name)).into()).enabled(name.is_some())
        };
        let previous =
            neighbour("gomoku-previous-puzzle", place.checked_sub(1).and_then(|it| series.get(it)));
        let next = match series.get(place + 1) {
            None if matches!(self.name, Name::Daily(_)) && self.name != today => {
                ui.button("gomoku-todays-puzzle", Command::Open(today).into()).icon("today")
            }
            None => ui.button("gomoku-more-puzzles", Route::Back.into()).icon("puzzle"),
            next => neighbour("gomoku-next-puzzle", next).icon("forward"),
        };
        let restart = ui.button("gomoku-restart", Command::Restart.into()).icon("retry");
        let hint = ui.button("gomoku-hint", Command::Hint.into()).icon("hint");
        vec![
            previous.icon("back").key("p"),
            restart.key("r").enabled(!self.game.moves().is_empty()),
            hint.key("h").enabled(!over && !self.rest.line.is_empty()),
            ui.button("gomoku-solution", Command::Solution.into()).icon("solution").key("s"),
            next.key("n").tone(if over { Tone::Accent } else { Tone::Plain }),
        ]
    }
}
