use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stonestairs_core::gomoku::record::{
    Assume, Cause, Document, Format, Node, Note, ReadError, Record, Tree,
};
use stonestairs_core::gomoku::{Board, Game, Point, Rule, Stone};

pub(crate) fn at(name: &str) -> Point {
    name.parse().unwrap()
}

pub(crate) fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(at).collect()
}

pub(crate) fn board(black: &str, white: &str) -> Board {
    Board::with_stones(15, &points(black), &points(white)).unwrap()
}

pub(crate) fn position(rule: Rule, black: &str, white: &str, side: Stone) -> Game {
    Game::from_position(rule, board(black, white), side).unwrap()
}

pub(crate) fn play(game: &mut Game, moves: &str) {
    points(moves).into_iter().for_each(|point| game.play(point).unwrap());
}

pub(crate) fn open(bytes: impl AsRef<[u8]>) -> Result<(Record, Vec<Note>), ReadError> {
    Document::from_bytes(bytes.as_ref())?.record(0, Assume::default())
}

pub(crate) fn moves_of(bytes: impl AsRef<[u8]>) -> String {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let (record, _) = open(bytes).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    record.write(Format::Moves).unwrap().0.trim_end().to_owned()
}

/// The move at fault, and the cause.
pub(crate) fn fault(bytes: impl AsRef<[u8]>) -> (Option<usize>, Cause) {
    let error = open(bytes).unwrap_err();
    (error.move_number, error.cause)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A rule, a size, and points crowded into one 8×8 square anywhere, so that rows do form.
pub(crate) fn crowd() -> impl Strategy<Value = (Rule, u8, Vec<Point>)> {
    let offsets = prop::collection::vec((0..8_u8, 0..8_u8), 0..160);
    (0..3_usize, 15..=20_u8, any::<(u8, u8)>(), offsets).prop_map(
        |(rule, size, corner, offsets)| {
            let (left, bottom) = (corner.0 % (size - 7), corner.1 % (size - 7));
            let point = |(column, row): (u8, u8)| Point::new(left + column, bottom + row).unwrap();
            (Rule::ALL[rule], size, offsets.into_iter().map(point).collect())
        },
    )
}

/// A game at any stage, perhaps from setup stones, perhaps ended by a foul or a resignation.
pub(crate) fn games(with_setup: bool) -> impl Strategy<Value = Game> {
    let setup = prop::collection::vec(any::<bool>(), 0..if with_setup { 6 } else { 1 });
    (crowd(), setup, any::<bool>()).prop_map(move |((rule, size, points), setup, resigns)| {
        let colour = |&black: &bool| if black { Stone::Black } else { Stone::White };
        let mut board = Board::new(size).unwrap();
        for (&point, black) in points.iter().rev().zip(setup.iter().skip(1)) {
            board.place(point, colour(black)).ok();
        }
        let side = setup.first().map_or(Stone::Black, colour);
        let mut game = Game::from_position(rule, board, side).unwrap();
        for point in points {
            game.play_recorded(point).ok();
        }
        if resigns && with_setup {
            game.resign(side).ok();
        }
        game
    })
}

pub(crate) fn tree_of(bytes: impl AsRef<[u8]>) -> (Tree, Vec<Note>) {
    Document::from_bytes(bytes.as_ref()).unwrap().tree(0, Assume::default()).unwrap()
}

/// The node that these moves lead to.
pub(crate) fn node_at(tree: &Tree, moves: &str) -> Node {
    let step = |node, name: &str| tree.child(node, (name != "pass").then(|| at(name))).expect(name);
    moves.split_whitespace().fold(Node::ROOT, step)
}

/// Every line to a leaf.
pub(crate) fn lines_of(tree: &Tree) -> Vec<String> {
    let leaves = tree.walk(Node::ROOT).filter(|&(node, _)| tree.children(node).next().is_none());
    let name = |node| tree.point(node).map_or("pass".into(), String::from);
    let line = |(leaf, _)| tree.line(leaf).into_iter().map(name).collect::<Vec<_>>().join(" ");
    leaves.map(line).collect()
}
