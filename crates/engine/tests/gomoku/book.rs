//! The opening book.

use std::collections::BTreeSet;

use stonestairs_core::gomoku::record::play_moves;
use stonestairs_core::gomoku::{Game, Opening, Rule};
use stonestairs_engine::gomoku::{Analysis, Engine, Limits};

use crate::{after, point};

/// An answer with a depth and no nodes can only be the book's.
fn from_book(game: &Game, limits: Limits) -> Option<Analysis> {
    Some(Engine::new().search(game, &limits.book())).filter(|it| it.depth > 0 && it.nodes == 0)
}

#[test]
fn it_has_fourth_and_fifth_moves_for_all_26_openings_however_they_are_turned() {
    for (opening, symmetry) in Opening::all().zip((0..8).cycle()) {
        let mut game = Game::new(Rule::Renju, 15).unwrap();
        opening.moves(15).iter().for_each(|it| game.play(it.turned(symmetry, 15)).unwrap());
        for fourth in from_book(&game, Limits::nodes(0).lines(6)).unwrap().lines {
            let game = after(&game, fourth.moves[0]);
            let fifths = from_book(&game, Limits::nodes(0).lines(3)).unwrap().lines;
            assert!(fifths.is_sorted_by(|one, other| one.score >= other.score));
            assert!(fifths.iter().all(|line| game.check(line.moves[0]).is_ok()));
        }
    }
}

#[test]
fn it_is_silent_where_it_does_not_know_enough() {
    let known = play_moves("h8 h9 i9", Rule::Renju, 15).unwrap();
    assert!(from_book(&known, Limits::nodes(0)).is_some());
    assert!(from_book(&known, Limits::nodes(0).lines(30)).is_none());
    assert!(from_book(&known, Limits::nodes(0).among(&[point("a1")])).is_none());
    for (rule, size) in [(Rule::Freestyle, 15), (Rule::Renju, 16)] {
        assert!(
            from_book(&play_moves("h8 h9 i9", rule, size).unwrap(), Limits::nodes(0)).is_none()
        );
    }
    assert_eq!(Engine::new().search(&known, &Limits::nodes(0)).depth, 0);
}

#[test]
fn swap2_is_opened_at_once_with_one_of_many_even_openings() {
    for rule in Rule::ALL {
        let open = |seed| {
            let (mut game, limits) = (Game::swap2(rule, 15).unwrap(), Limits::nodes(0).book());
            while let Some(stone) = Engine::new().swap2_stone(&game, seed, &limits) {
                game.play(stone).unwrap();
            }
            let chance = from_book(&game, limits).unwrap().score().unwrap().winning_chance();
            assert!((400..=600).contains(&chance), "{chance}");
            game.moves().to_vec()
        };
        assert!((0..40).map(open).collect::<BTreeSet<_>>().len() >= 30);
    }
}
