use std::collections::BTreeMap;

use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};
use stonestairs_library::*;

use crate::support::*;

fn library_of(games: &[Game]) -> Library {
    let mut library = Library::in_memory();
    let entry = |(game, key)| Entry { card: Card::of(key, game), body: String::new() };
    import(&mut library, "", games.iter().zip(0..).map(entry));
    library
}

fn next_moves(library: &Library, position: &Game) -> (u32, BTreeMap<Point, u32>) {
    let found = library.explore(&Line::of(position), &Query::default());
    (found.total.games, found.moves.iter().map(|next| (next.point, next.tally.games)).collect())
}

/// Quarter turns and a reflection: not how the library numbers its symmetries.
fn turned(point: Point, symmetry: u8, size: u8) -> Point {
    let (mut x, mut y) = (point.column(), point.row());
    for _ in 0..symmetry % 4 {
        (x, y) = (y, size - 1 - x);
    }
    Point::new(if symmetry < 4 { x } else { size - 1 - x }, y).unwrap()
}

#[test]
fn the_explorer_agrees_with_comparing_boards() {
    let mut dice = Dice::new(1);
    let mut random_game = || {
        // So small a field that games often meet, on boards with a centre point and without.
        let size = 15 + dice.below(2) as u8;
        let mut game = Game::new(Rule::Freestyle, size).unwrap();
        for _ in 0..dice.below(8) {
            let [x, y] = [(); 2].map(|()| 6 + dice.below(usize::from(size) - 12) as u8);
            let _ = game.play(Point::new(x, y).unwrap());
        }
        game
    };
    let games: Vec<_> = (0..300).map(|_| random_game()).collect();
    let (library, mut shared) = (library_of(&games), 0);
    for position in (0..60).map(|_| random_game()) {
        let (board, stones) = (position.board(), position.moves().len());
        let (mut reached, mut moves) = (0, BTreeMap::new());
        for game in games
            .iter()
            .filter(|it| it.board().size() == board.size() && it.moves().len() >= stones)
        {
            let turn = |point, symmetry| turned(point, symmetry, board.size());
            let earlier: Vec<_> = game.rewound(stones).board().stones().collect();
            let fits = |&symmetry: &u8| {
                earlier.iter().all(|&(at, stone)| board.get(turn(at, symmetry)) == Some(stone))
            };
            let symmetries: Vec<_> = (0..8).filter(fits).collect();
            reached += u32::from(!symmetries.is_empty());
            let images =
                symmetries.iter().filter_map(|&it| Some(turn(*game.moves().get(stones)?, it)));
            if let Some(point) = images.max_by_key(|point| (point.row(), point.column())) {
                *moves.entry(point).or_insert(0) += 1;
            }
        }
        shared += u32::from(stones >= 3 && reached > 0);
        assert_eq!(next_moves(&library, &position), (reached, moves), "{:?}", position.moves());
    }
    assert!(shared > 10, "only {shared} positions past the second move were found");
}

#[test]
fn a_position_that_was_set_up_meets_the_games_that_played_it_with_that_side_to_move() {
    let points = |text: &str| text.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<Point>>();
    let set_up = |side| {
        let board = Board::with_stones(15, &points("h8 j10"), &points("h9")).unwrap();
        Game::from_position(Rule::Freestyle, board, side).unwrap()
    };
    let mut played_on = set_up(Stone::White);
    played_on.play("i9".parse().unwrap()).unwrap();
    let library = library_of(&[game("f6 h7 h8 g7"), played_on]);
    assert_eq!(next_moves(&library, &set_up(Stone::White)), (2, [(points("i9")[0], 2)].into()));
    assert_eq!(next_moves(&library, &set_up(Stone::Black)).0, 0);
    assert_eq!(next_moves(&library, &game("")).0, 1);
}

#[test]
fn results_are_counted_by_colour_and_for_the_player() {
    let mut library = Library::in_memory();
    let (black, white) = (Stone::Black, Stone::White);
    let games = [
        (Some(white), Score::Won(black)),
        (Some(white), Score::Won(white)),
        (Some(black), Score::Won(white)),
        (None, Score::Won(white)),
        (None, Score::Draw),
        (None, Score::Unknown),
    ];
    for ((own, score), key) in games.into_iter().zip(0..) {
        let card = Card { origin: Origin::Played(own), score, ..Card::of(key, &game("h8 g7")) };
        library.add(Entry { card, body: String::new() }).unwrap();
    }
    let tally = Tally { games: 6, black: 1, white: 3, draws: 1, won: 1, lost: 2 };
    let found = library.explore(&Line::of(&game("h8")), &Query::default());
    assert_eq!(found.moves, [Continuation { point: "i9".parse().unwrap(), tally }]);
}
