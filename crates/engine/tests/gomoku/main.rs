//! The gomoku engine through its public interface.

mod book;
mod faults;
mod search;
mod solver;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn setup(rule: Rule, black: &str, white: &str, side: Stone) -> Game {
    let [black, white] =
        [black, white].map(|stones| stones.split_whitespace().map(point).collect::<Vec<_>>());
    Game::from_position(rule, Board::with_stones(15, &black, &white).unwrap(), side).unwrap()
}

/// A game of at most `stones` random moves in a 9×9 square, in which nobody made five.
fn random_game(seed: u64, stones: usize) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let size = random.random_range(15..=20);
    let mut game = Game::new(Rule::ALL[seed as usize % 3], size).unwrap();
    let corner = [(); 2].map(|()| random.random_range(0..=size - 9));
    for _ in 0..stones {
        let [column, row] = corner.map(|start| start + random.random_range(0..9));
        if game.play(Point::new(column, row).unwrap()).is_ok() && game.is_over() {
            game.undo();
        }
    }
    game
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point).unwrap();
    next
}
