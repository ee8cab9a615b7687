use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Illegal, Point, Status};

use super::proof::after;
use super::{Effort, ForcedWin};
use crate::gomoku::{Engine, Goal, Score, solve_move};

const SOLVER_NODES: u64 = 300_000;
const SEARCH_NODES: u64 = 300_000;
/// With this chance in thousandths, a move that has no proof is still not called wrong.
const PROMISING: u16 = 900;

/// A position in which the side to move wins by force.
///
/// ```
/// use stonestairs_engine::coach::{Answer, Effort, puzzles};
///
/// let puzzle = &puzzles()[0];
/// let mut attempt = puzzle.game().clone();
/// let first = puzzle.solution().line[0];
/// let Some(Answer::Right { defence, .. }) = puzzle.judge(&attempt, first, Effort::FULL) else {
///     panic!("the solution is right");
/// };
/// attempt.play(first)?;
/// attempt.play(defence)?;
/// # Ok::<(), stonestairs_core::gomoku::Illegal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    game: Game,
    solution: ForcedWin,
}

#[derive(Deserialize)]
struct Unchecked {
    game: Game,
    solution: ForcedWin,
}

/// What a move in a puzzle does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// It makes five, or does what an exercise asks.
    Solved,
    /// It is proven to win, whether or not it is the shortest way.
    Right {
        /// The defender's best reply.
        defence: Point,
        /// The win after that reply. Its line is empty in the rare case that only the search, and
        /// not the solver, has the proof.
        rest: ForcedWin,
    },
    /// It may well win, but no proof was found.
    Unproven,
    /// No win follows from it, or it does not do what an exercise asks.
    Wrong {
        /// The reply that shows it, if there is one to show.
        defence: Option<Point>,
    },
    /// It is proven to lose. Only a defence is judged so.
    Refuted {
        /// The opponent's win after it.
        win: ForcedWin,
    },
    /// It is a four, after whose block there is still a threat to meet.
    Delayed {
        /// The opponent's block.
        block: Point,
        /// A move that then holds.
        defence: Point,
    },
    /// The rules refuse it.
    Illegal(Illegal),
}

impl Puzzle {
    /// The puzzle of finding `solution` where `game` stands, unless its line makes no five there.
    pub fn new(game: &Game, solution: ForcedWin) -> Option<Self> {
        let game = game.position(game.side());
        let end =
            solution.line.iter().try_fold(game.clone(), |game, &point| after(&game, point))?;
        (!game.is_over() && end.status() == Status::Won(game.side()))
            .then_some(Self { game, solution })
    }

    /// The position, as a game with no moves yet. An attempt is a copy of it, played on.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One way to win. Its number of moves is the puzzle's grade.
    pub fn solution(&self) -> &ForcedWin {
        &self.solution
    }

    /// Judges `point` as the next move of `attempt`, in which it is the solver's turn.
    pub fn judge(&self, attempt: &Game, point: Point, effort: Effort<'_>) -> Option<Answer> {
        let mut played = attempt.clone();
        if let Err(illegal) = played.play(point) {
            return Some(Answer::Illegal(illegal));
        }
        if played.status() == Status::Won(attempt.side()) {
            return Some(Answer::Solved);
        }
        let right = |line: &[Point], moves: u16| {
            let (&defence, line) = line.split_first()?;
            Some(Answer::Right { defence, rest: ForcedWin { moves, line: line.to_vec() } })
        };
        // The known line needs no search, so it holds on the smallest budget too.
        if let Some(line) = self.solution.line.strip_prefix(played.moves()) {
            let made = played.moves().len().div_ceil(2) as u16;
            return right(line, self.solution.moves.saturating_sub(made));
        }
        let solver = effort.limits(SOLVER_NODES);
        // Within the puzzle's own length the tree is small, so an equal win is not lost in a big one.
        let goals = [Goal::THREATS.within(self.solution.moves), Goal::THREATS];
        let proof = |goal: Goal| solve_move(attempt, point, goal.shortest(), &solver).win();
        if let Some(win) = goals.into_iter().find_map(proof) {
            return effort.unless_stopped(right(&win.line[1..], win.moves - 1)?);
        }
        let analysis = Engine::new().search(&played, &effort.limits(SEARCH_NODES));
        effort.unless_stopped(match analysis.score().map(|score| -score).zip(analysis.best()) {
            Some((Score::Win(stones), defence)) => right(&[defence], stones / 2)?,
            Some((score, _)) if score.winning_chance() >= PROMISING => Answer::Unproven,
            _ => Answer::Wrong { defence: analysis.best() },
        })
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = &'static str;

    fn try_from(Unchecked { game, solution }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(&game, solution).ok_or("the puzzle's solution makes no five")
    }
}
