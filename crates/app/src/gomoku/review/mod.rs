//! The review of a game: stepping through it while the engine looks at each position in turn.

mod exercises;
mod kept;
mod page;
pub(super) mod sentences;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Stone};
use stonestairs_engine::coach::{Exercise, Finding, FindingKind, ForcedWin, Report, Reviewer};

pub(super) use self::kept::Queue;
use super::filed::Filed;
use super::games::Games;
use super::pointer::{Pointer, Touch};
use super::table::{Computer, Matchup};
use super::task::Task;
use super::{Route, terms};
use crate::feature::Context;
use crate::wording::Words;
use crate::{Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    /// Shows the position after so many moves.
    Show(usize),
    Pause(bool),
    /// Steps through the win that the move missed, or else the one that it left.
    ShowWin,
    /// Steps through the win that the move left, although it missed one too.
    ShowRefutation,
    Retry,
    Resume,
    Analyse,
    AskDelete(bool),
    Delete,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Review {
    filed: Arc<Filed>,
    /// The game's id in the library, if it was opened from there.
    id: Option<u32>,
    /// How many moves show, once the player or a finding has chosen.
    cursor: Option<usize>,
    paused: bool,
    #[serde(skip)]
    report: Arc<Report>,
    /// What is left to do, until the report is whole.
    #[serde(skip)]
    work: Option<Arc<Reviewer>>,
    #[serde(skip)]
    deleting: bool,
}

/// Takes a step of a review, which is `open` if it is on screen. With the last step, gives the
/// player's mistakes as exercises.
pub(super) fn advance(
    work: Arc<Reviewer>,
    queue: &mut Queue,
    open: Option<&mut Review>,
    context: &mut Context,
) -> Option<Vec<Exercise>> {
    let mut matchup = queue.advance(&work, context);
    if let Some(review) = open {
        review.take(Arc::clone(&work));
        matchup = Some(review.filed.matchup.clone()).filter(|_| review.filed.source.is_none());
    }
    matchup.filter(|_| work.is_done()).map(|matchup| exercises::of(&matchup, work.report()))
}

impl Review {
    pub(super) fn new(
        filed: Arc<Filed>,
        id: Option<u32>,
        queue: &Queue,
        context: &mut Context,
    ) -> Self {
        let (report, work) = Default::default();
        let mut review =
            Self { filed, id, cursor: None, paused: false, report, work, deleting: false };
        // A game that may yet go on is not given away unasked.
        review.paused = review.can_resume();
        review.restore(queue, context);
        review
    }

    /// Fetches what has been worked out already, which is not stored with the page.
    pub(super) fn restore(&mut self, queue: &Queue, context: &mut Context) {
        let is_secret = self.can_resume() && !self.filed.matchup.aided;
        if let Some(report) = kept::load(self.game(), context).filter(|_| !is_secret) {
            self.report = report;
            return self.go_to_losing_move();
        }
        let begun = queue.work_on(self.game()).cloned();
        self.take(begun.unwrap_or_else(|| Arc::new(Reviewer::new(self.game().clone()))));
    }

    pub(super) fn filed(&self) -> &Filed {
        &self.filed
    }

    pub(super) fn wanted(&self) -> Option<Task> {
        self.work.clone().filter(|_| !self.paused).map(Task::Review)
    }

    fn take(&mut self, work: Arc<Reviewer>) {
        self.report = Arc::new(work.report().clone());
        self.work = (!work.is_done()).then_some(work);
        self.go_to_losing_move();
    }

    fn go_to_losing_move(&mut self) {
        self.cursor = self.cursor.or(self.turning_point().map(|finding| finding.index + 1));
    }

    pub(super) fn press(
        &mut self,
        command: Command,
        games: &mut Games,
        context: &mut Context,
    ) -> Option<Route> {
        if matches!(command, Command::Pause(false) | Command::Analyse) {
            self.take_help(games, context);
        }
        match command {
            Command::Show(moves) => self.cursor = Some(moves),
            Command::Pause(paused) => self.paused = paused,
            Command::AskDelete(deleting) => self.deleting = deleting,
            Command::ShowWin => return Some(self.walk(self.missed_win().or(self.open_win())?)),
            Command::ShowRefutation => return Some(self.walk(self.open_win()?)),
            Command::Analyse => {
                return Some(Route::Analyse(Box::new(self.game().rewound(self.shown()))));
            }
            Command::Retry => return Some(Route::Play(Box::new(self.retry(games, context)?))),
            Command::Resume => {
                games.outbox.withdraw(self.id?, self.game());
                return Some(Route::Play(Box::new(self.filed.matchup.clone())));
            }
            Command::Delete => {
                games.outbox.delete(self.id?, self.game());
                games.save(context);
                return Some(Route::Back);
            }
        }
        None
    }

    /// Notes that the engine has advised on a game that may yet go on.
    fn take_help(&mut self, games: &mut Games, context: &mut Context) {
        if let Some(id) = self.id.filter(|_| self.can_resume() && !self.filed.matchup.aided) {
            Arc::make_mut(&mut self.filed).matchup.aided = true;
            games.outbox.replace(id, &self.filed);
            games.save(context);
        }
    }

    /// A tap on a stone goes to the move that placed it.
    pub(super) fn touch(&mut self, touch: Touch, words: Words) -> Result<(), Failure> {
        let Some(point) = Pointer::default().follow(touch, self.game(), words)? else {
            return Ok(());
        };
        let index = self.game().moves()[..self.shown()].iter().position(|&played| played == point);
        let index = index.ok_or_else(|| Failure::refused(say!(words, "gomoku-review-tap")))?;
        self.cursor = Some(index + 1);
        Ok(())
    }

    fn game(&self) -> &Game {
        &self.filed.matchup.game
    }

    /// How many moves are on the board.
    fn shown(&self) -> usize {
        self.cursor.unwrap_or(usize::MAX).min(self.game().moves().len())
    }

    fn is_complete(&self) -> bool {
        self.work.is_none()
    }

    fn can_resume(&self) -> bool {
        self.id.is_some() && self.filed.source.is_none() && !self.filed.matchup.is_over()
    }

    /// The losing move, or else the one from which on the game was lost.
    fn turning_point(&self) -> Option<&Finding> {
        let kinds = [FindingKind::LosingMove, FindingKind::AlreadyLost];
        self.report.findings.iter().find(|finding| kinds.contains(&finding.kind))
    }

    /// What was found at the move that shows.
    fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.report.findings.iter().filter(|finding| finding.index + 1 == self.shown())
    }

    /// The win that the move that shows missed, and after how many moves it starts.
    fn missed_win(&self) -> Option<(usize, &ForcedWin)> {
        let missed = self.findings().find(|finding| finding.kind.is_miss())?;
        Some((missed.index, missed.win.as_ref()?))
    }

    /// The win that is on the board, likewise.
    fn open_win(&self) -> Option<(usize, &ForcedWin)> {
        Some((self.shown(), self.report.positions.get(self.shown())?.win.as_ref()?))
    }

    /// A side's chance in thousandths after so many moves. Only a proof gives 0.
    fn chance(&self, side: Stone, moves: usize) -> Option<u16> {
        let black = self.report.positions.get(moves)?.black_chance;
        Some(if side == Stone::Black { black } else { 1000_u16.saturating_sub(black) })
    }

    fn walk(&self, (moves, win): (usize, &ForcedWin)) -> Route {
        Route::to_win(&self.game().rewound(moves), &win.line)
    }

    /// Where trying again starts: before the move that shows if that is the player's to make
    /// differently, and otherwise after it.
    fn retry_position(&self) -> Game {
        let mut game = self.game().rewound(self.shown());
        let redo_move = match self.filed.matchup.own_colour() {
            Some(own) => game.side() != own,
            None => self.findings().any(sentences::is_fault),
        };
        if redo_move || game.is_over() {
            game = game.rewound(self.shown().saturating_sub(1));
        }
        game
    }

    fn retry(&self, games: &Games, context: &mut Context) -> Option<Matchup> {
        let game = Some(self.retry_position()).filter(|game| !game.is_over())?;
        let (opponent, seat) = match self.filed.matchup.computer_of_game() {
            Some(computer) => (computer.opponent, computer.seat),
            None => (games.results.suggested(), !game.seat_to_act()),
        };
        let computer = Some(Computer { opponent, seat, seed: context.fresh_seed() });
        let matchup = Matchup { game, computer, aided: true, is_copy: true, ..Matchup::default() };
        if let Some(own) = matchup.own_colour() {
            let (side, number) =
                (terms::colour(own, context.words), matchup.game.moves().len() + 1);
            let is_lost = self.chance(own, number - 1) == Some(0);
            let key = if is_lost { "review-retrying-lost" } else { "gomoku-retrying" };
            context.effects.push(Effect::Toast(say!(context, key, side = side, number = number)));
        }
        Some(matchup)
    }
}
