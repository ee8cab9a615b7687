//! A review in two parts: slow work on one position at a time, then quick conclusions from all.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, Status, Stone};

use super::proof::{Budget, forced_win};
use super::{Effort, ForcedWin, Puzzle};
use crate::gomoku::{Engine, Goal, Score, solve_move};

const BUDGET: Budget = Budget { solver: 50_000, search: 150_000 };

/// Chances are in thousandths.
pub(super) const CERTAIN: u16 = 1000;
/// With this chance a side is as good as winning.
pub(super) const WINNING: u16 = 900;
/// With this chance a side is still in the game.
pub(super) const PLAYABLE: u16 = 350;
/// A win in so few moves is one that a beginner can learn to see coming.
pub(super) const PLAIN_WIN: u16 = 3;

/// What the engine makes of one position of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// Black's chance of winning, in thousandths. Only a proof gives 0 or 1000.
    pub black_chance: u16,
    /// The best move, unless the game is over.
    pub best: Option<Point>,
    /// A win for the side to move.
    pub win: Option<ForcedWin>,
    /// Whether the move that was played here is proven to win too.
    pub played_wins: bool,
}

/// Assesses `game` as it stood after `moves` moves. A review needs `0..=game.moves().len()`, in any
/// order and over any time.
pub fn assess(game: &Game, moves: usize, effort: Effort<'_>) -> Option<Assessment> {
    assess_within(game, moves, BUDGET, effort)
}

pub(super) fn assess_within(
    game: &Game,
    moves: usize,
    budget: Budget,
    effort: Effort<'_>,
) -> Option<Assessment> {
    let then = game.rewound(moves);
    let side = then.side();
    let ended =
        |black_chance| Assessment { black_chance, best: None, win: None, played_wins: false };
    match then.status() {
        Status::Won(winner) => return Some(ended(seen_by(winner, CERTAIN))),
        Status::Draw => return Some(ended(CERTAIN / 2)),
        Status::Playing => {}
    }
    let (then, solver) = (then.position(side), effort.limits(budget.solver));
    let prove = |first| solve_move(&then, first, Goal::THREATS.shortest(), &solver).win();
    let (chance, best, win) = match forced_win(&then, &solver) {
        Some(win) => (CERTAIN, win.line[0], Some(win)),
        None => {
            let analysis = Engine::new().search(&then, &effort.limits(budget.search));
            let (score, best) = analysis.score().zip(analysis.best())?;
            let win = if let Score::Win(_) = score { prove(best).map(Into::into) } else { None };
            (score.winning_chance(), best, win)
        }
    };
    let wins_too = |&played: &Point| played == best || prove(played).is_some();
    let played_wins = win.is_some() && game.moves().get(moves).is_some_and(wins_too);
    let black_chance = seen_by(side, chance);
    effort.unless_stopped(Assessment { black_chance, best: Some(best), win, played_wins })
}

/// Turns Black's chance into `stone`'s, and `stone`'s into Black's.
pub(super) fn seen_by(stone: Stone, chance: u16) -> u16 {
    if stone == Stone::Black { chance } else { CERTAIN.saturating_sub(chance) }
}

/// The story of a game in brief. A [`Reviewer`](super::Reviewer) tells more, and checks it deeper.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Black's chance in thousandths after 0, 1, 2, … moves, with the benefit of hindsight.
    pub chart: Vec<u16>,
    /// Where the side that lost, or stands lost, went wrong.
    pub losing_move: Option<LosingMove>,
    /// Both sides' missed wins, in order.
    pub missed_wins: Vec<MissedWin>,
}

/// The loser's last move to allow a forced win or, where the game slid away, the costliest one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LosingMove {
    /// Its index in [`Game::moves`]. `game.rewound(index)` is where to try again.
    pub index: usize,
    /// What the engine would have played.
    pub better: Point,
    /// The opponent's win after it, if that is proven.
    pub refutation: Option<ForcedWin>,
}

/// A forced win that was there, and was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissedWin {
    /// The index in [`Game::moves`] of the move that was played instead.
    pub index: usize,
    /// The position and its win.
    pub puzzle: Puzzle,
}

impl Review {
    /// Draws conclusions from the assessments after 0, 1, 2, … moves, as far as they go.
    pub fn new(game: &Game, assessments: &[Assessment]) -> Self {
        let assessments = &assessments[..assessments.len().min(game.moves().len() + 1)];
        let chart = with_hindsight(game, assessments);
        let is_whole = chart.len() > game.moves().len();
        Self {
            losing_move: is_whole.then(|| losing_move(game, assessments, &chart)).flatten(),
            missed_wins: missed_wins(game, assessments),
            chart,
        }
    }
}

/// A later position sees further. So a position is worth at least what the move played from it
/// turned out to be worth, and no more if that was the engine's own choice.
pub(super) fn with_hindsight(game: &Game, assessments: &[Assessment]) -> Vec<u16> {
    let mut chart: Vec<_> = assessments.iter().map(|it| it.black_chance.min(CERTAIN)).collect();
    for index in (1..chart.len()).filter(|index| assessments[index - 1].played_wins) {
        chart[index] = seen_by(game.side_at(index), 0);
    }
    for index in (0..chart.len().saturating_sub(1)).rev() {
        let side = game.side_at(index);
        let (own, next) = (seen_by(side, chart[index]), seen_by(side, chart[index + 1]));
        if own != 0 && own != CERTAIN {
            let agreed = assessments[index].best == Some(game.moves()[index]);
            let chance = if agreed { next } else { own.max(next) };
            chart[index] = seen_by(side, chance.clamp(1, CERTAIN - 1));
        }
    }
    chart
}

/// The side that lost a game in a bad position, or stands lost where it stops.
pub(super) fn loser(game: &Game, chart: &[u16]) -> Option<Stone> {
    let (loser, lost_below) = match game.status() {
        Status::Won(winner) => (!winner, PLAYABLE),
        _ if *chart.last()? < CERTAIN / 2 => (Stone::Black, CERTAIN - WINNING),
        _ => (Stone::White, CERTAIN - WINNING),
    };
    (seen_by(loser, *chart.last()?) < lost_below).then_some(loser)
}

/// How many of a game's first stones were placed before anyone had a colour.
pub(super) fn opening_stones(game: &Game) -> usize {
    game.swap2_choices().map_or(0, |choices| 1 + 2 * choices.len().max(1))
}

fn losing_move(game: &Game, assessments: &[Assessment], chart: &[u16]) -> Option<LosingMove> {
    let (loser, opening) = (loser(game, chart)?, opening_stones(game));
    let chance = |index: usize| seen_by(loser, chart[index]);
    let differs = |index: usize| assessments[index].best != Some(game.moves()[index]);
    let own = (opening..game.moves().len()).filter(|&at| game.side_at(at) == loser && differs(at));
    let last_in_the_game = own.clone().rfind(|&index| chance(index) >= PLAYABLE).unwrap_or(0);
    let cost = |&index: &usize| chance(index).saturating_sub(chance(index + 1));
    let since = own.filter(|index| *index >= last_in_the_game && cost(index) > 0);
    // In a game that was all but lost, the move that first allows a long proof is no lesson.
    let is_blunder = |&index: &usize| {
        let is_telling =
            |win: &ForcedWin| win.moves <= PLAIN_WIN || chance(index) >= CERTAIN - WINNING;
        assessments[index + 1].win.as_ref().is_some_and(is_telling)
    };
    let index = since.clone().rfind(is_blunder).or_else(|| since.max_by_key(cost))?;
    let refutation = assessments[index + 1].win.clone();
    Some(LosingMove { index, better: assessments[index].best?, refutation })
}

fn missed_wins(game: &Game, assessments: &[Assessment]) -> Vec<MissedWin> {
    let missed = |index: usize| {
        let puzzle = Puzzle::new(&game.rewound(index), assessments[index].win.clone()?)?;
        Some(MissedWin { index, puzzle })
    };
    let indices = (0..assessments.len()).filter(|&index| is_missed(game, assessments, index));
    indices.filter_map(missed).collect()
}

/// Whether the move with this index let a proven win go.
pub(super) fn is_missed(game: &Game, assessments: &[Assessment], index: usize) -> bool {
    let Some(next) = assessments.get(index + 1) else { return false };
    let chance = seen_by(game.side_at(index), next.black_chance);
    // A quiet move can keep a win without being a threat that the solver would follow. Where the
    // game stops before that can show, the move is not blamed.
    let wins_later = assessments.get(index + 2).is_none_or(|later| later.win.is_some());
    let kept = chance == CERTAIN || (chance >= WINNING && wins_later);
    assessments[index].win.is_some() && !assessments[index].played_wins && !kept
}
