//! Proofs of forced wins, by fours (VCF) or by threats (VCT).

mod numbers;
mod proof;
mod threats;
mod tree;
mod zone;

use stonestairs_core::gomoku::{Game, Point, Status};

use super::Limits;
use super::fours::ANY_LENGTH;
use super::position::Position;
use proof::Prover;
use threats::{Breadth, Tactics};

/// What kind of win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Goal {
    breadth: Breadth,
    shortest: bool,
    stones: u16,
}

impl Goal {
    /// A win in which every move is a four (VCF).
    pub const FOURS: Self = Self { breadth: Breadth::Fours, shortest: false, stones: ANY_LENGTH };
    /// A win in which every move is a four, or one after which fours would win if the
    /// opponent passed (VCT).
    pub const THREATS: Self = Self { breadth: Breadth::AllThreats, ..Self::FOURS };
    /// A win by the usual threats alone, which is far quicker to rule out.
    pub(crate) const USUAL_THREATS: Self = Self { breadth: Breadth::UsualThreats, ..Self::FOURS };

    /// Goes on looking, while the budget lasts, until there is no shorter win of this kind. Where
    /// the usual threats win (each makes at least a two), only those are tried.
    pub const fn shortest(self) -> Self {
        Self { shortest: true, ..self }
    }

    /// Accepts only a win in so many of the winner's moves, the five included.
    pub fn within(self, moves: u16) -> Self {
        Self { stones: moves.saturating_mul(2).saturating_sub(1).min(ANY_LENGTH), ..self }
    }
}

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// Both sides' moves against the most stubborn defence, from the winner's first to the five.
    /// The rules have accepted each of them.
    pub line: Vec<Point>,
    /// No defence holds out for more than so many of the winner's moves, the five included.
    pub moves: u16,
    /// Whether it was also shown that [`Goal::shortest`] would find no shorter win.
    pub is_shortest: bool,
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is a win.
    Win(Win),
    /// There is no win of the kind asked for. A slower one may still exist.
    NoWin,
    /// The budget ran out, or the work was stopped.
    Unknown,
}

impl Verdict {
    /// The win, if one was found.
    pub fn win(self) -> Option<Win> {
        match self {
            Self::Win(win) => Some(win),
            Self::NoWin | Self::Unknown => None,
        }
    }
}

/// Looks for a forced win for the side to move. Of `limits`, the nodes and the stop apply.
pub fn solve(game: &Game, goal: Goal, limits: &Limits) -> Verdict {
    prove(game, None, goal, limits)
}

/// Like [`solve`], for a win that begins with `first`. An illegal move has none.
pub fn solve_move(game: &Game, first: Point, goal: Goal, limits: &Limits) -> Verdict {
    if game.check(first).is_err() {
        return Verdict::NoWin;
    }
    prove(game, Some(first), goal, limits)
}

fn prove(game: &Game, first: Option<Point>, goal: Goal, limits: &Limits) -> Verdict {
    if game.is_over() {
        return Verdict::NoWin;
    }
    // Lines are checked on the bare position, where no Swap2 choice stands in their way.
    let start = game.position(game.side());
    let mut prover = Prover::new(Tactics::new(Position::from_game(game), limits), limits.nodes);
    let (mut best, mut longest) = (None, goal.stones);
    let first = first.map(Into::into);
    let mut breadth = goal.breadth.min(Breadth::UsualThreats);
    loop {
        let Some((line, stones)) = prover.find(first, breadth, longest) else {
            // Nearly every win is of the usual threats. The rest are tried before one is denied.
            if breadth < goal.breadth && best.is_none() && !prover.tactics.meter.spent {
                breadth = goal.breadth;
                continue;
            }
            break;
        };
        let line: Vec<Point> = line.into_iter().map(Into::into).collect();
        let mut played = start.clone();
        if line.iter().any(|&point| played.play(point).is_err())
            || played.status() != Status::Won(game.side())
        {
            debug_assert!(false, "the rules refuse {line:?} in {game:?}");
            return Verdict::Unknown;
        }
        best = Some(Win { line, moves: stones.div_ceil(2), is_shortest: stones == 1 });
        if !goal.shortest {
            return best.map_or(Verdict::Unknown, Verdict::Win);
        }
        longest = stones.saturating_sub(2);
    }
    match best {
        Some(win) => {
            Verdict::Win(Win { is_shortest: win.is_shortest || !prover.tactics.meter.spent, ..win })
        }
        None if prover.tactics.meter.spent => Verdict::Unknown,
        None => Verdict::NoWin,
    }
}
