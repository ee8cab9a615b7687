//! A puzzle as the miner holds it, and its proof.

use serde::{Deserialize, Serialize};
use stonestairs_core::gomoku::{Game, Illegal, Point, Rule, Shape, ShapeKind};
use stonestairs_engine::coach::{PuzzleEntry, PuzzleTheme};
use stonestairs_engine::gomoku::{Goal, Limits, solve, solve_move};

/// Small, so that a slow machine can judge the puzzles.
pub(super) const SOLVER_NODES: u64 = 20_000;
/// Most positions have no win, and get only this.
pub(super) const PROBE_NODES: u64 = 1000;
/// For the moves of a known win, and for any win against a defence.
const PROOF_NODES: u64 = 1_000_000;
/// A longer win by fours has a theme of its own.
const LONGEST_SHORT: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub(super) theme: PuzzleTheme,
    pub(super) game: Game,
    pub(super) line: Vec<Point>,
}

impl From<&PuzzleEntry> for Candidate {
    fn from(entry: &PuzzleEntry) -> Self {
        let (game, line) = (entry.game(), entry.exercise().solution().line.clone());
        match entry.theme() {
            theme @ (PuzzleTheme::Defence | PuzzleTheme::Foul) => Self { theme, game, line },
            _ => Self::win(game, line),
        }
    }
}

impl Candidate {
    /// A win, with the theme that its line shows.
    pub(super) fn win(game: Game, line: Vec<Point>) -> Self {
        let mut puzzle = Self { theme: PuzzleTheme::Threats, game, line };
        let is_four = |made: &Vec<Shape>| made.iter().any(|shape| shape.kind >= ShapeKind::Four);
        if puzzle.ends_in_trap() {
            puzzle.theme = PuzzleTheme::Trap;
        } else if puzzle.shapes_made().iter().all(is_four) {
            let is_short = usize::from(puzzle.moves()) <= LONGEST_SHORT;
            puzzle.theme = if is_short { PuzzleTheme::ShortFours } else { PuzzleTheme::LongFours };
        }
        puzzle
    }

    pub(super) fn moves(&self) -> u16 {
        self.line.len().div_ceil(2) as u16
    }

    /// The moves of its win, or in a defence those of the threat.
    pub(super) fn length(&self) -> u16 {
        let is_defence = self.theme == PuzzleTheme::Defence;
        if is_defence { threat(&self.game).unwrap_or(0) } else { self.moves() }
    }

    /// The position after so many stones of the line.
    pub(super) fn after(&self, stones: usize) -> Game {
        let play = |game: Game, &point: &Point| after(&game, point);
        self.line[..stones].iter().fold(self.game.clone(), play)
    }

    /// What each of the solver's moves makes.
    pub(super) fn shapes_made(&self) -> Vec<Vec<Shape>> {
        let made = |index: usize| shapes(&self.after(index), self.line[index]);
        (0..self.line.len()).step_by(2).map(made).collect()
    }

    /// Whether the last four has one completion, which Black may not take.
    fn ends_in_trap(&self) -> bool {
        let [.., four, _, five] = self.line[..] else { return false };
        let before = self.after(self.line.len() - 3);
        let fours = shapes(&before, four).into_iter().filter(|it| it.kind >= ShapeKind::Four);
        fours.flat_map(|four| four.completions).eq([five])
            && matches!(after(&before, four).check(five), Err(Illegal::Forbidden(..)))
    }

    pub(super) fn is_proven(&self) -> bool {
        let (game, first) = (&self.game, self.line[0]);
        match self.theme {
            PuzzleTheme::Foul => game.board().forbidden().map(|(point, _)| point).eq([first]),
            PuzzleTheme::Defence => {
                others_fail(game, first, SOLVER_NODES) && !has_win(&after(game, first), PROOF_NODES)
            }
            // Each of the winner's moves is proven, since judging takes the line on trust.
            _ => (0..self.moves()).all(|made| {
                let (index, goal) =
                    (usize::from(2 * made), Goal::THREATS.within(self.moves() - made));
                let limits = Limits::nodes(PROOF_NODES);
                solve_move(&self.after(index), self.line[index], goal, &limits).win().is_some()
            }),
        }
    }

    /// Its line in the file of puzzles.
    pub(super) fn written(&self, difficulty: u16) -> String {
        let joined = |points: &[Point]| points.iter().map(Point::to_string).collect::<String>();
        let (played, line) = (joined(self.game.moves()), joined(&self.line));
        let rule = if self.game.rule() == Rule::Renju { 'r' } else { 'f' };
        format!("{} {difficulty} {rule} {played} {line}", self.theme.name())
    }
}

pub(super) fn after(game: &Game, point: Point) -> Game {
    let mut after = game.clone();
    after.play(point).expect("the move is legal");
    after
}

/// The same stones, with the other side to move.
pub(super) fn passed(game: &Game) -> Game {
    game.position(!game.side())
}

/// What a stone of the side to move would make.
pub(super) fn shapes(game: &Game, point: Point) -> Vec<Shape> {
    game.board().shapes(point, game.side(), game.rule())
}

fn has_win(game: &Game, nodes: u64) -> bool {
    solve(game, Goal::THREATS, &Limits::nodes(nodes)).win().is_some()
}

/// The moves after which the opponent has no win by fours.
pub(super) fn defences_to_fours(game: &Game) -> Vec<Point> {
    let limits = Limits::nodes(PROBE_NODES);
    let stops = |&point: &Point| solve(&after(game, point), Goal::FOURS, &limits).win().is_none();
    game.legal_moves().filter(stops).collect()
}

pub(super) fn makes_four(game: &Game, point: Point) -> bool {
    shapes(game, point).iter().any(|shape| shape.kind >= ShapeKind::Four)
}

/// In how many moves the opponent threatens to win by fours.
pub(super) fn threat(game: &Game) -> Option<u16> {
    let win = solve(&passed(game), Goal::FOURS.shortest(), &Limits::nodes(PROBE_NODES)).win()?;
    Some(win.moves)
}

/// Whether every move but `defence` is proven to lose, or is a four that leaves a threat standing.
pub(super) fn others_fail(game: &Game, defence: Point, nodes: u64) -> bool {
    let only_delays = |point: Point| match shapes(game, point).first() {
        Some(four) if four.kind == ShapeKind::Four => {
            let mut blocked = after(game, point);
            blocked.play(four.completions[0]).is_ok() && threat(&blocked).is_some()
        }
        _ => false,
    };
    let mut others = defences_to_fours(game).into_iter().filter(|&point| point != defence);
    others.all(|other| only_delays(other) || has_win(&after(game, other), nodes))
}
