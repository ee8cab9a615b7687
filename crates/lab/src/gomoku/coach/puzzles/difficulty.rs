//! How hard a puzzle is for a person, in rating points. The weights are estimates: what makes a
//! puzzle hard is well known, but no people's results were there to fit them to.

use stonestairs_core::gomoku::{Game, Point, Rule, Shape, ShapeKind, Stone};
use stonestairs_engine::coach::PuzzleTheme;
use stonestairs_engine::gomoku::{Goal, Limits, lab, solve};

use super::candidate::{Candidate, SOLVER_NODES, after, defences_to_fours, shapes};

/// How many of the engine's first impressions are looked through for the answer.
const IMPRESSIONS: usize = 8;

pub(super) fn of(puzzle: &Candidate) -> u16 {
    let clutter = 5 * puzzle.game.moves().len();
    let points = match puzzle.theme {
        PuzzleTheme::Foul => foul(puzzle),
        PuzzleTheme::Defence => defence(puzzle),
        _ => win(puzzle),
    };
    ((clutter + points) / 10 * 10) as u16
}

fn win(puzzle: &Candidate) -> usize {
    let (game, made) = (&puzzle.game, puzzle.shapes_made());
    // A four leaves one reply to read, a three leaves two or three, and a quiet threat many.
    let reading = |shapes: &Vec<Shape>| match shapes.first() {
        Some(shape) if shape.kind > ShapeKind::Four => 0,
        Some(shape) if shape.kind == ShapeKind::Four => 110 + 25 * gaps(shape),
        Some(shape) => 210 + 25 * gaps(shape),
        None => 400,
    };
    let defences = (1..puzzle.line.len() - 2).step_by(2);
    let counters = defences.filter(|&it| !shapes(&puzzle.after(it), puzzle.line[it]).is_empty());
    let decoys = game.legal_moves().filter(|&point| !shapes(game, point).is_empty()).count();
    let trap = if puzzle.theme == PuzzleTheme::Trap { 300 } else { 0 };
    250 + made.iter().map(reading).sum::<usize>()
        + 40 * counters.count()
        + 10 * decoys.min(16)
        + surprise(game, puzzle.line[0])
        + trap
}

/// The threat has to be seen, and each other answer to it has to be read to its end.
fn defence(puzzle: &Candidate) -> usize {
    let (game, answer) = (&puzzle.game, puzzle.line[0]);
    let length = |game: &Game| {
        let win = solve(game, Goal::THREATS, &Limits::nodes(SOLVER_NODES / 4)).win();
        win.map_or(0, |win| usize::from(win.moves.min(9)))
    };
    let decoys: Vec<_> = defences_to_fours(game).into_iter().filter(|&it| it != answer).collect();
    let deepest = decoys.iter().map(|&it| length(&after(game, it))).max();
    250 + 130 * usize::from(puzzle.length())
        + 45 * decoys.len().min(8)
        + 55 * deepest.unwrap_or(0)
        + surprise(game, answer)
}

/// Gaps hide a foul, and so do points that look like one.
fn foul(puzzle: &Candidate) -> usize {
    let (board, answer) = (puzzle.game.board(), puzzle.line[0]);
    let looks_forbidden = |&point: &Point| {
        point != answer && board.shapes(point, Stone::Black, Rule::Freestyle).len() > 1
    };
    let made = board.shapes(answer, Stone::Black, Rule::Renju);
    400 + 110 * made.iter().map(gaps).sum::<usize>()
        + 50 * made.iter().filter(|shape| is_diagonal(shape)).count()
        + 120 * board.free_points().filter(looks_forbidden).count().min(4)
}

/// For how far down the engine's first impressions the move stands.
fn surprise(game: &Game, point: Point) -> usize {
    let lines =
        lab::small_engine().search(game, &Limits::nodes(0).depth(0).lines(IMPRESSIONS)).lines;
    let rank = lines.iter().position(|line| line.moves[0] == point);
    35 * rank.unwrap_or(lines.len() - 1)
}

fn ends(shape: &Shape) -> (Point, Point) {
    (shape.stones[0], shape.stones[shape.stones.len() - 1])
}

fn gaps(shape: &Shape) -> usize {
    let (first, last) = ends(shape);
    usize::from(first.distance(last)) + 1 - shape.stones.len()
}

fn is_diagonal(shape: &Shape) -> bool {
    let (first, last) = ends(shape);
    first.row() != last.row() && first.column() != last.column()
}
