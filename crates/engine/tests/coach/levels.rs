use std::collections::BTreeSet;

use stonestairs_core::gomoku::{Game, Phase, Point, Rule, Stone};
use stonestairs_engine::coach::{Act, Effort, Level, Outcome, act};

use crate::{at, game, points, position};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn tiny() -> Effort<'static> {
    Effort::FULL.divided_by(u32::MAX)
}

/// What a level plays under each of so many seeds.
fn replies(game: &Game, level: Level, seeds: u64) -> Vec<Point> {
    let reply = |seed| match act(game, level, seed, tiny()) {
        Some(Act::Place(point)) => point,
        other => panic!("{other:?}"),
    };
    (0..seeds).map(reply).collect()
}

#[test]
fn every_level_makes_a_five_and_blocks_a_four() {
    let both_have_fours = game("a1 c3 a2 d4 a3 f6 a4 g7");
    // The last stone makes a three as well, which must not distract.
    let four_three = game("h8 g8 i8 a1 j8 a3 k9 a5 k10 o1 k8");
    for level in Level::ALL {
        assert_eq!(replies(&both_have_fours, level, 20), [at("a5"); 20]);
        assert_eq!(replies(&four_three, level, 20), [at("l8"); 20]);
    }
}

#[test]
fn weak_levels_overlook_threes_and_hidden_ones_more() {
    let missed = |moves, blocks, number| {
        let replies = replies(&game(moves), level(number), 200);
        replies.iter().filter(|reply| !points(blocks).contains(reply)).count()
    };
    let plain = |number| missed("h8 c3 i8 c4 j8", "f8 g8 k8 l8", number);
    let hidden = |number| missed("h8 c3 k11 c4 j10", "g7 i9 l12", number);
    assert!(0 < plain(1) && plain(1) < hidden(1), "{} {}", plain(1), hidden(1));
    assert!(hidden(2) < hidden(1));
    assert_eq!(hidden(5), 0);
}

#[test]
fn the_weakest_level_stays_with_the_stones() {
    let game = game("h8 i9 j8 i8 i7 g9");
    for reply in replies(&game, level(1), 100) {
        assert!(game.moves().iter().any(|stone| stone.distance(reply) <= 3), "{reply}");
    }
}

#[test]
fn a_seed_fixes_the_reply_and_seeds_vary_the_opening() {
    for level in Level::ALL {
        let first = replies(&game("h8"), level, 12);
        assert_eq!(first, replies(&game("h8"), level, 12));
        assert!(BTreeSet::from_iter(first).len() > 2, "{level:?}");
    }
}

#[test]
fn games_are_played_out_legally_under_every_rule_with_and_without_swap2() {
    for (rule, size) in Rule::ALL.into_iter().zip([20, 17, 15]) {
        for seed in 0..8 {
            let start = if seed % 2 == 0 { Game::new } else { Game::swap2 };
            let mut game = start(rule, size).unwrap();
            while let Some(next) = act(&game, level(1 + seed / 2), seed.into(), tiny()) {
                next.apply(&mut game).unwrap();
            }
            assert!(game.is_over() && game.phase() == Phase::Play);
        }
    }
}

#[test]
fn black_plays_on_when_the_only_block_is_forbidden() {
    let game = position(Rule::Renju, "g8 i8 h7 h9 c3", "d4 e5 f6 g7", Stone::Black);
    for level in Level::ALL {
        assert!(replies(&game, level, 5).iter().all(|&reply| game.check(reply).is_ok()));
    }
}

#[test]
fn a_stopped_turn_has_no_move() {
    assert_eq!(act(&game("h8 i9"), level(8), 0, Effort::FULL.stop(&|| true)), None);
}

#[test]
fn the_suggestion_follows_a_lead_of_two() {
    let suggest = |games: &str| {
        let parse = |game: &str| {
            let outcome = match &game[1..] {
                "+" => Outcome::Won,
                "-" => Outcome::Lost,
                _ => Outcome::Drawn,
            };
            (level(game[..1].parse().unwrap()), outcome)
        };
        Level::suggested(&games.split_whitespace().map(parse).collect::<Vec<_>>()).number()
    };
    for (games, expected) in [
        ("", 1),
        ("3+", 3),
        ("3+ 3= 3+", 4),
        ("3- 3+ 3+", 3),
        ("3- 3-", 2),
        ("3+ 3+ 4+", 4),
        ("3- 3- 3- 3- 3+ 3+ 3+ 3+", 4),
        ("1- 1-", 1),
        ("8+ 8+", 8),
    ] {
        assert_eq!(suggest(games), expected, "{games}");
    }
    assert_eq!((Level::new(0), Level::new(9)), (None, None));
}
