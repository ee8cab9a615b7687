//! The review of a game: stepping through it while the engine looks at each position in turn.

mod page;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::coach::{self, Assessment, ForcedWin, LosingMove, MissedWin, Puzzle};

use super::games::Games;
use super::library::Filed;
use super::pointer::{Pointer, Touch};
use super::table::{Bout, Computer};
use super::thought::Thought;
use super::walk::Walk;
use super::{Route, terms};
use crate::feature::Context;
use crate::wording::Words;
use crate::{Effect, Failure};

#[derive(Clone, Copy)]
pub(crate) enum Command {
    /// Shows the position after so many moves.
    Show(usize),
    Pause(bool),
    ShowWin,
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
    assessments: Arc<Vec<Assessment>>,
    #[serde(skip)]
    story: Option<Arc<coach::Review>>,
    #[serde(skip)]
    deleting: bool,
}

/// Something that the review found at one move.
#[derive(Clone, Copy)]
enum Finding<'a> {
    Losing(&'a LosingMove),
    Missed(&'a MissedWin),
}

impl Finding<'_> {
    /// The move's number, from 1.
    fn number(self) -> usize {
        1 + match self {
            Self::Losing(losing) => losing.index,
            Self::Missed(missed) => missed.index,
        }
    }

    fn better(self) -> Point {
        match self {
            Self::Losing(losing) => losing.better,
            Self::Missed(missed) => missed.puzzle.solution().line[0],
        }
    }
}

impl Review {
    pub(super) fn new(filed: Arc<Filed>, id: Option<u32>) -> Self {
        let mut review = Self {
            filed,
            id,
            cursor: None,
            paused: false,
            assessments: Arc::default(),
            story: None,
            deleting: false,
        };
        // A game that may yet go on is not given away unasked.
        review.paused = review.can_resume();
        review
    }

    pub(super) fn filed(&self) -> &Filed {
        &self.filed
    }

    pub(super) fn wanted(&self) -> Option<Thought> {
        let working = !self.paused && !self.is_complete();
        working.then(|| Thought::Assess(self.game().clone(), self.assessments.len()))
    }

    /// Takes the next position's assessment. With the last, it gives the player's missed wins.
    pub(super) fn assessed(&mut self, assessment: Assessment) -> Vec<Puzzle> {
        Arc::make_mut(&mut self.assessments).push(assessment);
        let story = Arc::new(coach::Review::new(self.game(), &self.assessments));
        self.story = Some(Arc::clone(&story));
        if !self.is_complete() {
            return Vec::new();
        }
        self.cursor = self.cursor.or(story.losing_move.as_ref().map(|losing| losing.index + 1));
        let own = |puzzle: &&Puzzle| {
            let side = puzzle.game().side();
            self.filed.source.is_none()
                && self.filed.bout.own_colour().is_none_or(|own| own == side)
        };
        story.missed_wins.iter().map(|missed| &missed.puzzle).filter(own).cloned().collect()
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
            Command::ShowWin => {
                let (moves, win) = self.win()?;
                return Some(Route::Walk(Box::new(Walk::new(
                    &self.game().rewound(moves),
                    &win.line,
                ))));
            }
            Command::Analyse => {
                return Some(Route::Analyse(Box::new(self.game().rewound(self.shown()))));
            }
            Command::Retry => return Some(Route::Play(Box::new(self.retry(games, context)?))),
            Command::Resume => {
                games.library.remove(self.id?);
                return Some(Route::Play(Box::new(self.filed.bout.clone())));
            }
            Command::Delete => {
                games.library.remove(self.id?);
                games.save(context);
                return Some(Route::Back);
            }
        }
        None
    }

    /// Notes that the engine has advised on a game that may yet go on.
    fn take_help(&mut self, games: &mut Games, context: &mut Context) {
        if let Some(id) = self.id.filter(|_| self.can_resume() && !self.filed.bout.aided) {
            Arc::make_mut(&mut self.filed).bout.aided = true;
            games.library.remove(id);
            self.id = Some(games.library.push(&mut context.store, Filed::clone(&self.filed)));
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
        &self.filed.bout.game
    }

    /// How many moves are on the board.
    fn shown(&self) -> usize {
        self.cursor.unwrap_or(usize::MAX).min(self.game().moves().len())
    }

    fn is_complete(&self) -> bool {
        self.assessments.len() > self.game().moves().len()
    }

    fn can_resume(&self) -> bool {
        self.id.is_some() && self.filed.source.is_none() && !self.game().is_over()
    }

    /// The losing move, then the missed wins.
    fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        self.story.iter().flat_map(|story| {
            let losing = story.losing_move.iter().map(Finding::Losing);
            losing.chain(story.missed_wins.iter().map(Finding::Missed))
        })
    }

    /// What was found at the move that shows.
    fn finding(&self) -> Option<Finding<'_>> {
        self.findings().find(|finding| finding.number() == self.shown())
    }

    /// The forced win that belongs to the move that shows, and after how many moves it starts.
    fn win(&self) -> Option<(usize, &ForcedWin)> {
        let missed = self.findings().find_map(|finding| match finding {
            Finding::Missed(missed) if finding.number() == self.shown() => {
                Some((missed.index, missed.puzzle.solution()))
            }
            _ => None,
        });
        missed.or_else(|| Some((self.shown(), self.assessments.get(self.shown())?.win.as_ref()?)))
    }

    /// Where trying again starts: before the move that shows if that is the player's to make
    /// differently, and otherwise after it.
    fn retry_position(&self) -> Game {
        let mut game = self.game().rewound(self.shown());
        let redo_move = match self.filed.bout.own_colour() {
            Some(own) => game.side() != own,
            None => self.finding().is_some(),
        };
        if redo_move || game.is_over() {
            game = game.rewound(self.shown().saturating_sub(1));
        }
        game
    }

    fn retry(&self, games: &Games, context: &mut Context) -> Option<Bout> {
        let game = Some(self.retry_position()).filter(|game| !game.is_over())?;
        let (level, seat) = match self.filed.bout.computer {
            Some(computer) => (computer.level, computer.seat),
            None => (games.results.suggested_level(), !game.seat_to_act()),
        };
        let computer = Some(Computer { level, seat, seed: context.fresh_seed() });
        let bout = Bout { game, computer, aided: true, is_copy: true };
        if let Some(own) = bout.own_colour() {
            let (side, number) = (terms::colour(own, context.words), bout.game.moves().len() + 1);
            context.effects.push(Effect::Toast(say!(
                context,
                "gomoku-retrying",
                side = side,
                number = number
            )));
        }
        Some(bout)
    }
}
