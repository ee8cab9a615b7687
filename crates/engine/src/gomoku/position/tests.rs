//! The incremental board against the core's rules, over random crowded games.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use stonestairs_core::gomoku::{Game, Point, Rule, Stone};

use super::ray::{PATTERN_REACH, PATTERNS, Ray};
use super::{BLACK, Position, Threat};

/// Calls `check` on each position of seeded games that crowd into a corner, an edge or the middle.
pub(crate) fn for_random_positions(games: u64, mut check: impl FnMut(&Game, &mut Position)) {
    for seed in 0..games {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (rule, size) = (Rule::ALL[seed as usize % 3], random.random_range(15..=20));
        let mut game = Game::new(rule, size).unwrap();
        let mut position = Position::new(rule, size.into());
        let corner = [(); 2].map(|()| [0, 3, size - 9][random.random_range(0..3)]);
        for _ in 0..150 {
            let [column, row] = corner.map(|start| start + random.random_range(0..9));
            let point = Point::new(column, row).unwrap();
            if !game.board().makes_five(point, game.side(), rule) && game.play(point).is_ok() {
                position.play(point.into());
                check(&game, &mut position);
            }
        }
    }
}

#[test]
fn patterns_cover_every_pair_of_rays() {
    let rays = Ray::all(PATTERN_REACH).len();
    assert_eq!(rays * (rays + 1) / 2, PATTERNS);
}

#[test]
fn fives_and_fouls_are_those_of_the_rules() {
    let mut fouls = 0;
    for_random_positions(90, |game, position| {
        for point in game.board().free_points() {
            for (side, stone) in [Stone::Black, Stone::White].into_iter().enumerate() {
                let is_five = position.threat(side, point.into()) == Threat::Five;
                assert_eq!(
                    is_five,
                    game.board().makes_five(point, stone, game.rule()),
                    "{point} {game:?}"
                );
            }
            let is_legal = game.check(point).is_ok();
            assert_eq!(position.allows(point.into()), is_legal, "{point} {game:?}");
            fouls += u32::from(!is_legal);
        }
    });
    assert!(fouls > 300, "only {fouls} fouls were met");
}

#[test]
fn play_and_undo_leave_what_a_fresh_board_has() {
    for_random_positions(12, |game, position| {
        let ply = position.ply();
        position.near().into_iter().step_by(9).for_each(|cell| position.play(cell));
        position.undo_to(ply);
        let fresh = Position::from_game(game);
        assert_eq!((position.hash(), position.near()), (fresh.hash(), fresh.near()));
        assert_eq!(
            (position.fours(BLACK), position.fours(1)),
            (fresh.fours(BLACK), fresh.fours(1))
        );
        for cell in fresh.empty() {
            let [one, other] = [&*position, &fresh].map(|board| board.spots[cell.index()]);
            assert_eq!(
                (one.rays, one.patterns, one.threats),
                (other.rays, other.patterns, other.threats)
            );
        }
    });
}

#[test]
fn under_threat_every_move_but_the_candidates_loses() {
    let mut threats = 0;
    for_random_positions(60, |game, position| {
        let side = position.side();
        if !position.is_threatened()
            || position.count(0, Threat::Five) + position.count(1, Threat::Five) > 0
        {
            return;
        }
        threats += 1;
        for cell in position.legal(position.empty() - position.candidates()) {
            position.play(cell);
            let is_lost = position.count(side ^ 1, Threat::Win) > 0
                && position.count(side, Threat::Five) == 0;
            assert!(is_lost, "{} {game:?}", Point::from(cell));
            position.undo();
        }
    });
    assert!(threats > 100, "only {threats} threats were met");
}
