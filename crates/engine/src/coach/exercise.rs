//! A position with something to do in it: win, defend, make a shape, or find a point.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Point, ShapeKind, Stone};

use super::defence::{Defence, defence};
use super::proof::{Budget, after, forced_win};
use super::reason::twos_made;
use super::shapes::fours;
use super::symmetry::twins;
use super::{Answer, Effort, ForcedWin, Puzzle};
use crate::gomoku::{Engine, Goal, Score, solve};

const BUDGET: Budget = Budget { solver: 150_000, search: 100_000 };

/// What an exercise asks of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Win by force, playing on to the five. Where a five is there from the start, make it.
    #[default]
    Win,
    /// Stop the opponent's forced win.
    Defend,
    /// Make this shape, or a stronger one.
    Make(ShapeKind),
    /// Make an open two in so many lines with one stone.
    MakeTwos(u8),
    /// Threaten a win by fours, with a move that is neither a four nor an open three.
    Threaten,
    /// Point to a crossing that is forbidden to Black.
    FindFoul,
    /// Point to one of the marked crossings that Black may play.
    FindAllowed,
    /// Point to another crossing that is the marked one, turned or reflected.
    FindTwin,
    /// Play inside the central square of so many lines.
    Inside(u8),
    /// Play outside it.
    Outside(u8),
    /// Choose a colour, as in Swap2. This one stands far better, and no move answers the task.
    Choose(Stone),
}

/// A position, a task in it, and one right answer. Any other that does the task is accepted too.
///
/// It is stored as a [`Puzzle`] is, with the task added, so a stored puzzle reads as an exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Exercise {
    game: Game,
    solution: ForcedWin,
    task: Task,
    marks: Vec<Point>,
}

#[derive(Deserialize)]
struct Unchecked {
    game: Game,
    solution: ForcedWin,
    #[serde(default)]
    task: Task,
    #[serde(default)]
    marks: Vec<Point>,
}

impl Exercise {
    /// The exercise of doing `task` where `game` stands, unless `solution` does not fit there.
    /// [`solution`](Self::solution) and [`marks`](Self::marks) say what the two lists hold.
    pub fn new(game: &Game, task: Task, solution: Vec<Point>, marks: Vec<Point>) -> Option<Self> {
        let solution = ForcedWin::of(solution);
        Self::try_from(Unchecked { game: game.clone(), solution, task, marks }).ok()
    }

    /// The exercise of stopping the opponent's win where `game` stands, which `defence` does.
    pub fn defence(game: &Game, defence: Point) -> Option<Self> {
        Self::new(game, Task::Defend, vec![defence], Vec::new())
    }

    /// The position, as a game with no moves yet. An attempt is a copy of it, played on.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What to do.
    pub fn task(&self) -> Task {
        self.task
    }

    /// For a win, both sides' moves up to the five; for a defence, any fours and their blocks and
    /// then the move that holds; for a choice of colour, a good next move; and otherwise one right
    /// point.
    pub fn solution(&self) -> &ForcedWin {
        &self.solution
    }

    /// The crossings that the task speaks of.
    pub fn marks(&self) -> &[Point] {
        &self.marks
    }

    /// Judges `point` as the next move of `attempt`, or as the crossing that is pointed to.
    pub fn judge(&self, attempt: &Game, point: Point, effort: Effort<'_>) -> Option<Answer> {
        if let Some(answer) = self.judge_at_once(attempt, point) {
            return Some(answer);
        }
        effort.unless_stopped(match self.task {
            Task::Defend => defended(attempt, point, effort)?,
            Task::Threaten => {
                let passed = after(attempt, point)?.position(attempt.side());
                let threat = solve(&passed, Goal::FOURS, &effort.limits(BUDGET.solver));
                verdict(threat.win().is_some())
            }
            _ => self.puzzle()?.judge(attempt, point, effort)?,
        })
    }

    /// As [`judge`](Self::judge), for a last move that needs no search. Otherwise it gives `None`.
    pub fn judge_at_once(&self, attempt: &Game, point: Point) -> Option<Answer> {
        let (board, side) = (attempt.board(), attempt.side());
        let strongest = board.shapes(point, side, attempt.rule()).first().map(|shape| shape.kind);
        let is_within = |lines: u8| point.distance(board.centre()) <= lines / 2;
        Some(verdict(match (self.task, attempt.check(point)) {
            (Task::FindFoul, _) => board.foul(point).is_some(),
            (Task::FindAllowed, legal) => legal.is_ok() && self.marks.contains(&point),
            (_, Err(illegal)) => return Some(Answer::Illegal(illegal)),
            (Task::Win | Task::Defend, _) if strongest == Some(ShapeKind::Five) => true,
            (Task::Defend, _) if let Some(answer) = self.known_defence(attempt, point) => {
                return Some(answer);
            }
            (Task::Win, _) if self.solution.moves == 1 => false,
            (Task::Threaten, _) if strongest.is_some() => false,
            (Task::Win | Task::Defend | Task::Threaten, _) => return None,
            (Task::Make(kind), _) => strongest >= Some(kind),
            (Task::MakeTwos(lines), _) => twos_made(&after(attempt, point)?, point) >= lines.into(),
            (Task::FindTwin, _) => {
                self.marks.iter().any(|&mark| mark != point && twins(board, mark).contains(&point))
            }
            (Task::Inside(lines), _) => is_within(lines),
            (Task::Outside(lines), _) => !is_within(lines),
            (Task::Choose(_), _) => false,
        }))
    }

    /// The solution needs no search, so it holds on the smallest budget too.
    fn known_defence(&self, attempt: &Game, point: Point) -> Option<Answer> {
        match *self.solution.line.strip_prefix(attempt.moves())?.strip_prefix(&[point])? {
            [block, defence, ..] => Some(Answer::Delayed { block, defence }),
            _ => Some(Answer::Solved),
        }
    }

    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(&self.game, self.solution.clone())
    }
}

fn verdict(is_right: bool) -> Answer {
    if is_right { Answer::Solved } else { Answer::Wrong { defence: None } }
}

fn defended(attempt: &Game, point: Point, effort: Effort<'_>) -> Option<Answer> {
    let (played, solver) = (after(attempt, point)?, effort.limits(BUDGET.solver));
    if let Some(win) = forced_win(&played, &solver) {
        return Some(Answer::Refuted { win });
    }
    let reply = Engine::new().search(&played, &effort.limits(BUDGET.search));
    let block = match (reply.score(), fours(&played, attempt.side()).first()) {
        (Some(Score::Win(_)), _) => return Some(Answer::Wrong { defence: reply.best() }),
        (Some(Score::Estimate(_)), Some(four)) => four.completions[0],
        _ => return Some(Answer::Solved),
    };
    // A four is answered, and then the threat may well be still there.
    let blocked = after(&played, block)?;
    if forced_win(&blocked.position(played.side()), &solver).is_none() {
        return Some(Answer::Solved);
    }
    Some(match defence(&blocked, None, None, BUDGET, effort) {
        Defence::Holds { point, .. } => Answer::Delayed { block, defence: point },
        Defence::Lost | Defence::NotFound => Answer::Wrong { defence: Some(block) },
    })
}

impl From<Puzzle> for Exercise {
    fn from(puzzle: Puzzle) -> Self {
        let (game, solution) = (puzzle.game().clone(), puzzle.solution().clone());
        Self { game, solution, task: Task::Win, marks: Vec::new() }
    }
}

impl TryFrom<Unchecked> for Exercise {
    type Error = &'static str;

    fn try_from(Unchecked { game, solution, task, marks }: Unchecked) -> Result<Self, Self::Error> {
        let exercise = Self { game: game.position(game.side()), solution, task, marks };
        let (game, first) = (&exercise.game, exercise.solution.line.first());
        let fits = match task {
            Task::Win => exercise.puzzle().is_some(),
            Task::FindFoul => first.is_some_and(|&point| game.board().foul(point).is_some()),
            _ => first.is_some_and(|&point| game.check(point).is_ok()),
        };
        fits.then_some(exercise).ok_or("the exercise's solution does not fit its position")
    }
}
