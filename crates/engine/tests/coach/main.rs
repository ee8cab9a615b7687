//! The coach, through its public interface. No test here depends on the engine's weights.

mod hints;
mod levels;
mod puzzles;
mod rating;
mod report;
mod review;
mod tournament;

use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};
use stonestairs_engine::coach::Effort;

fn quick() -> Effort<'static> {
    Effort::FULL.divided_by(40)
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn game(moves: &str) -> Game {
    play_moves(moves, Rule::Freestyle, 15).unwrap()
}

fn position(rule: Rule, black: &str, white: &str, side: Stone) -> Game {
    let board = Board::with_stones(15, &points(black), &points(white)).unwrap();
    Game::from_position(rule, board, side).unwrap()
}
