use std::collections::BTreeSet;

use stonestairs_core::gomoku::{
    Choice, Decision, Duty, Game, Match, Opening, OpeningRule, Rule, Seat, Stone,
};
use stonestairs_engine::coach::{Act, Effort, Opponent, Style};

use crate::{at, game, points};

fn opponent(number: u8) -> Opponent {
    Opponent::new(number).unwrap()
}

fn decision(played: &Match, seed: u64) -> Decision {
    opponent(10).decide(played, seed, Effort::FULL).unwrap()
}

/// A renju match after these stones and offers, in which nobody has swapped.
fn after(opening_rule: OpeningRule, stones: &str) -> Match {
    let mut played = Match::new(Rule::Renju, 15, opening_rule).unwrap();
    for point in points(stones) {
        if let Some(Duty::Choose(_)) = played.duty() {
            played.decide(Decision::take(played.colour_of(played.seat_to_act()))).unwrap();
        }
        played.decide(played.at(point)).unwrap();
    }
    played
}

/// Any decision that is allowed, as an odd person might make it.
fn whim(played: &Match, seed: usize) -> Decision {
    let others = [
        Decision::take(Stone::Black),
        Decision::take(Stone::White),
        Decision::Choose(Choice::PlaceTwo),
        Decision::OfferTen,
    ];
    let all = played.game().board().points().map(|point| played.at(point));
    let all = all.chain(others).chain((1..=12).map(Decision::Count));
    let allowed: Vec<_> = all.filter(|&it| played.check(it).is_ok()).collect();
    allowed[(seed * 37 + played.log().len() * seed / 2) % allowed.len()]
}

#[test]
fn the_computer_plays_every_opening_rule_from_both_seats() {
    for &opening_rule in OpeningRule::ALL {
        for (seat, seed) in [Seat::First, Seat::Second].into_iter().cycle().zip(0..8) {
            let mut played = Match::new(Rule::Renju, 15, opening_rule).unwrap();
            while played.moves().count() < 7 {
                let next = match played.seat_to_act() == seat {
                    true => opponent(1).decide(&played, seed as u64, Effort::FULL).unwrap(),
                    false => whim(&played, seed),
                };
                played.decide(next).unwrap();
            }
            assert_eq!(played.duty(), Some(Duty::Play));
        }
    }
}

#[test]
fn it_takes_the_colour_that_is_far_ahead() {
    assert_eq!(decision(&after(OpeningRule::Swap, "h8 a1 h9"), 0), Decision::take(Stone::Black));
    assert_eq!(decision(&after(OpeningRule::Swap, "a1 h8 o15"), 0), Decision::take(Stone::White));
    assert_eq!(decision(&after(OpeningRule::SwapAfterOne, "a1"), 0), Decision::take(Stone::White));
}

#[test]
fn it_picks_the_offer_that_is_worst_for_black() {
    for offers in ["g8 a15", "a15 g8"] {
        let played = after(OpeningRule::Rif, &format!("h8 h9 i9 g7 {offers}"));
        assert_eq!(decision(&played, 0), Decision::Pick(at("a15")));
    }
}

#[test]
fn it_offers_ten_only_when_ten_are_good() {
    let wasted = after(OpeningRule::Taraguchi10, "h8 h9 i9 e5");
    assert_eq!(decision(&wasted, 0), Decision::OfferTen);
    let strong = after(OpeningRule::Taraguchi10, "h8 i9 f6 i8");
    assert_ne!(decision(&strong, 0), Decision::OfferTen);
}

#[test]
fn it_asks_for_more_offers_where_black_stands_better() {
    let count = |stones| match decision(&after(OpeningRule::Soosyrv8, stones), 0) {
        Decision::Count(count) => count,
        other => panic!("{other:?}"),
    };
    assert!(count("h8 h9 i9 a1") > count("h8 i9 f6 i8"));
}

#[test]
fn it_takes_a_draw_when_losing_and_not_when_winning() {
    for (moves, is_taken) in [("h8 a1 i8 a3 h9 a5", true), ("a1 h8 a3 i8 a5 h9", false)] {
        for (script, draw) in [
            (vec![Decision::OfferDraw, Decision::Stone(at("i9"))], Decision::AcceptDraw),
            (vec![Decision::Pass], Decision::Pass),
        ] {
            let mut played = Match::from(&game(moves));
            script.into_iter().for_each(|it| played.decide(it).unwrap());
            assert_eq!(decision(&played, 0) == draw, is_taken, "{moves} {draw:?}");
        }
    }
}

#[test]
fn under_renju_it_opens_inside_the_26_openings() {
    let mut seen = BTreeSet::new();
    for (opponent, seed) in Opponent::all().cycle().zip(0..64) {
        let mut game = Game::new(Rule::Renju, 15).unwrap();
        for _ in 0..3 {
            let act = opponent.act(&game, seed, Effort::FULL.divided_by(u32::MAX)).unwrap();
            act.apply(&mut game).unwrap();
        }
        seen.insert(Opening::of(&game).unwrap_or_else(|| panic!("{:?}", game.moves())));
    }
    assert!(seen.len() >= 5, "{seen:?}");
}

#[test]
fn in_swap2_it_sometimes_adds_two_but_never_gives_up_a_plain_advantage() {
    let adds_two = |game: &Game, seed| {
        opponent(6).act(game, seed, Effort::FULL) == Some(Act::Choose(Choice::PlaceTwo))
    };
    let own_opening = |seed| {
        let mut game = Game::swap2(Rule::Standard, 15).unwrap();
        for _ in 0..3 {
            opponent(6).act(&game, seed, Effort::FULL).unwrap().apply(&mut game).unwrap();
        }
        game
    };
    let added = (0..20).filter(|&seed| adds_two(&own_opening(seed), seed)).count();
    assert!((3..17).contains(&added), "{added}");
    let lopsided = after(OpeningRule::Swap2, "h8 a1 h9");
    assert!(!(0..20).any(|seed| adds_two(lopsided.game(), seed)));
}

#[test]
fn only_the_weakest_ever_misses_a_four() {
    let four = game("h8 g7 i9 a1 j10 a3 l12");
    let misses = |opponent: Opponent| {
        let reply = |seed| opponent.act(&four, seed, Effort::FULL.divided_by(u32::MAX));
        (0..30).filter(|&seed| reply(seed) != Some(Act::Place(at("k11")))).count()
    };
    assert!((1..25).contains(&misses(opponent(1))));
    assert_eq!(Opponent::all().skip(1).map(misses).sum::<usize>(), 0);
}

#[test]
fn every_level_is_an_all_rounder_of_the_ladder() {
    for opponent in Opponent::all() {
        assert_eq!(opponent.level().is_some(), opponent.style() == Style::AllRound);
        assert!(opponent.level().is_none_or(|level| Opponent::from(level) == opponent));
    }
}
