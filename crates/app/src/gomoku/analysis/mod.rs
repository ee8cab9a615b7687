//! The analysis board: any position, the engine's best moves in it, and a search for a forced win.

mod page;

use std::mem::{replace, take};

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::record::Assume;
use stonestairs_core::gomoku::{Board, Game, Illegal, Point, Rule, Stone};
use stonestairs_engine::gomoku::{self as engine, Score, Verdict};

use super::library::Filed;
use super::pointer::{Pointer, Touch};
use super::table::{Bout, Step, Table};
use super::thought::{SEARCH_ROUNDS, Thought};
use super::walk::Walk;
use super::{Route, terms};
use crate::feature::Context;
use crate::store::Document;
use crate::{Cue, Effect, Failure};

const NAME: &str = "gomoku-analysis";
/// How many replaced positions Undo can bring back.
const MOST_EARLIER: usize = 100;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Play(Point),
    Undo,
    Redo,
    Prove(bool),
    /// Starts or goes on setting up with this brush, or with `None` ends it.
    Edit(Option<Brush>),
    SetSide(Stone),
    SetRule(Rule),
    SetSize(u8),
    Clear,
}

/// What a tap does while a position is being set up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Stone(Stone),
    Eraser,
}

/// The position, which is kept between visits.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    table: Table,
}

impl Document for Saved {
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub(super) struct Analysis {
    table: Table,
    /// What setting up, clearing or importing has replaced, and what Undo has left for those.
    earlier: Vec<Table>,
    later: Vec<Table>,
    brush: Option<Brush>,
    pointer: Pointer,
    /// The deepest search so far, and how many rounds of searching are done.
    found: engine::Analysis,
    rounds: usize,
    proving: bool,
    /// The message that says why no forced win was shown.
    no_win: Option<&'static str>,
}

impl Analysis {
    pub(super) fn load(context: &mut Context) -> Self {
        let Saved { table } = context.store.load(NAME).unwrap_or_default();
        Self { table, ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.table.game().board().stones().next().is_none()
    }

    /// What a pasted record is taken to be where it does not say.
    pub(super) fn assume(&self) -> Assume {
        Assume { rule: self.table.game().rule(), size: self.table.game().board().size() }
    }

    pub(super) fn filed(&self, context: &Context) -> Filed {
        Filed { bout: self.table.bout.clone(), date: context.environment.date, source: None }
    }

    /// Takes a game's moves, without its Swap2 choices or a resignation.
    pub(super) fn show(&mut self, game: &Game, context: &mut Context) {
        let start = game.rewound(0);
        let replay = || {
            let mut plain = Game::from_position(game.rule(), start.board().clone(), start.side())?;
            game.moves().iter().try_for_each(|&point| plain.play_recorded(point))?;
            Ok::<_, Illegal>(plain)
        };
        self.replace(replay().unwrap_or(start));
        self.brush = None;
        self.changed(context);
    }

    pub(super) fn press(&mut self, command: Command, context: &mut Context) -> Result<(), Failure> {
        let game = self.table.game();
        let (rule, board, side) = (game.rule(), game.board(), game.side());
        let outcome = match command {
            Command::Prove(proving) => {
                (self.proving, self.no_win) = (proving, None);
                return Ok(());
            }
            Command::Edit(brush) => {
                (self.brush, self.proving) = (brush, false);
                return Ok(());
            }
            Command::Play(point) => {
                let placed = self.table.act(Step::Stone(point));
                placed.map(|()| {
                    self.later.clear();
                    context.effects.push(Effect::Cue(Cue::Stone));
                })
            }
            Command::Undo => {
                match self.earlier.pop_if(|_| !self.table.bout.has_begun()) {
                    Some(table) => self.later.push(replace(&mut self.table, table)),
                    None => self.table.undo(),
                }
                Ok(())
            }
            Command::Redo => {
                match self.later.pop_if(|_| !self.table.can_redo()) {
                    Some(table) => self.earlier.push(replace(&mut self.table, table)),
                    None => self.table.redo(),
                }
                Ok(())
            }
            Command::SetSide(side) => self.set_up(rule, Ok(board.clone()), side),
            Command::SetRule(rule) => self.set_up(rule, Ok(board.clone()), side),
            Command::SetSize(size) => self.set_up(rule, resized(board, size), side),
            Command::Clear => self.set_up(rule, Board::new(board.size()), Stone::Black),
        };
        outcome.map_err(|illegal| terms::refusal(illegal, context.words))?;
        self.changed(context);
        Ok(())
    }

    pub(super) fn touch(
        &mut self,
        touch: Touch,
        aiming: bool,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let (game, words) = (self.table.game(), context.words);
        let Some(brush) = self.brush else {
            let chosen = self.pointer.choose_move(touch, game, aiming, words)?;
            return chosen.map_or(Ok(()), |point| self.press(Command::Play(point), context));
        };
        let Some(point) = self.pointer.follow(touch, game, words)? else { return Ok(()) };
        let mut board = game.board().clone();
        let board = match (board.remove(point), brush) {
            (old, Brush::Stone(stone)) if old != Some(stone) => {
                board.place(point, stone).map(|()| board)
            }
            _ => Ok(board),
        };
        self.set_up(game.rule(), board, game.side())
            .map_err(|illegal| terms::refusal(illegal, words))?;
        let pointer = self.pointer;
        self.changed(context);
        self.pointer = pointer;
        Ok(())
    }

    pub(super) fn wanted(&self) -> Option<Thought> {
        let game = self.table.game();
        if self.proving {
            return Some(Thought::Prove(game.clone(), self.winning_move()));
        }
        self.is_searching().then(|| Thought::Search(game.clone(), self.rounds))
    }

    pub(super) fn searched(&mut self, found: engine::Analysis) {
        let decided = |line: &engine::Line| !matches!(line.score, Score::Estimate(_));
        self.rounds = if found.lines.iter().all(decided) { SEARCH_ROUNDS } else { self.rounds + 1 };
        self.found = found;
    }

    pub(super) fn proved(&mut self, verdict: Verdict) -> Option<Route> {
        self.proving = false;
        match verdict {
            Verdict::Win(win) => {
                return Some(Route::Walk(Box::new(Walk::new(self.table.game(), &win.line))));
            }
            Verdict::NoWin => self.no_win = Some("gomoku-no-win"),
            Verdict::Unknown => self.no_win = Some("gomoku-no-win-found"),
        }
        None
    }

    /// The best move, if the search has shown that it wins.
    fn winning_move(&self) -> Option<Point> {
        self.found.best().filter(|_| matches!(self.found.score(), Some(Score::Win(_))))
    }

    fn is_searching(&self) -> bool {
        self.rounds < SEARCH_ROUNDS && self.brush.is_none() && !self.table.game().is_over()
    }

    fn set_up(
        &mut self,
        rule: Rule,
        board: Result<Board, Illegal>,
        side: Stone,
    ) -> Result<(), Illegal> {
        let (game, old) = (Game::from_position(rule, board?, side)?, self.table.game());
        if (rule, game.board(), side) != (old.rule(), old.board(), old.side()) {
            self.replace(game);
        }
        Ok(())
    }

    fn replace(&mut self, game: Game) {
        let is_worth_keeping = !self.is_empty() || self.table.can_redo();
        let old = replace(&mut self.table, Table::new(Bout { game, ..Bout::default() }));
        self.earlier.extend(is_worth_keeping.then_some(old));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        self.later.clear();
    }

    /// Saves the position, and forgets all that was known of the last one.
    fn changed(&mut self, context: &mut Context) {
        context.store.save(NAME, Saved { table: self.table.clone() });
        let Self { table, earlier, later, brush, .. } = take(self);
        *self = Self { table, earlier, later, brush, ..Self::default() };
    }
}

fn resized(board: &Board, size: u8) -> Result<Board, Illegal> {
    let mut resized = Board::new(size)?;
    board.stones().try_for_each(|(point, stone)| resized.place(point, stone))?;
    Ok(resized)
}
