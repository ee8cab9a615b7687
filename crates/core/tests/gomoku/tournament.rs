use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stonestairs_core::gomoku::Seat::{First, Second};
use stonestairs_core::gomoku::Stone::{Black, White};
use stonestairs_core::gomoku::record::{Assume, Document, Format, Tree};
use stonestairs_core::gomoku::{
    Choice, Decision, Duty, Ending, Game, Illegal, Match, Opening, OpeningRule, Point, Rule,
    Status, Zone,
};

use crate::support::{at, play, points};

fn renju(opening_rule: OpeningRule) -> Match {
    Match::new(Rule::Renju, 15, opening_rule).unwrap()
}

/// Makes decisions, written as points, counts and words.
fn decide(mut played: Match, script: &str) -> Match {
    for word in script.split_whitespace() {
        let own = played.colour_of(played.seat_to_act());
        let decision = match word {
            "keep" => Decision::take(own),
            "swap" => Decision::take(!own),
            "two" => Decision::Choose(Choice::PlaceTwo),
            "ten" => Decision::OfferTen,
            "pass" => Decision::Pass,
            "draw?" => Decision::OfferDraw,
            "draw!" => Decision::AcceptDraw,
            _ => word.parse().map_or_else(|_| played.at(at(word)), Decision::Count),
        };
        played.decide(decision).unwrap_or_else(|illegal| panic!("{word}: {illegal}"));
    }
    played
}

/// Each way through an opening: who did what, `A` for the first player, and who then moves.
fn branches(played: &Match, story: String, all: &mut Vec<String>) {
    let who = if played.seat_to_act() == First { 'A' } else { 'B' };
    let own = played.colour_of(played.seat_to_act());
    let board = played.game().board();
    let first_legal =
        || board.points().map(|it| played.at(it)).find(|&it| played.check(it).is_ok());
    let options: Vec<(String, Decision)> = match played.duty().unwrap() {
        Duty::Play => return all.push(format!("{story}{who} plays {own:?}")),
        Duty::Choose(other) => {
            let colours = [("keeps", Decision::take(own)), ("swaps", Decision::take(!own))];
            let options = colours.into_iter().chain(other.map(|other| ("branches", other)));
            options.map(|(name, decision)| (name.into(), decision)).collect()
        }
        Duty::Count(most) => {
            (1..=most).map(|it| (format!("N={it}"), Decision::Count(it))).collect()
        }
        Duty::Place(zone) => {
            let zone = match zone {
                Zone::Inside(side) => format!("in{side}"),
                Zone::Outside(side) => format!("out{side}"),
                _ => "any".into(),
            };
            vec![(zone, first_legal().unwrap())]
        }
        Duty::Offer => vec![("offers".into(), first_legal().unwrap())],
        _ => vec![("picks".into(), first_legal().unwrap())],
    };
    for (name, decision) in options {
        let mut next = played.clone();
        next.decide(decision).unwrap();
        let stored = serde_json::to_string(&next).unwrap();
        assert_eq!(serde_json::from_str::<Match>(&stored).unwrap(), next);
        branches(&next, format!("{story}{who} {name}, "), all);
        assert_eq!((next.undo().map(|(_, it)| it), &next), (Some(decision), played));
    }
}

#[test]
fn every_branch_of_every_opening_rule_goes_as_its_rule_says() {
    let ten = "B offers, ".repeat(10);
    let three = "A in1, A in3, A in5,";
    let rules = [
        (OpeningRule::Free, 1, vec!["A plays Black".to_owned()]),
        (OpeningRule::Pro, 1, vec!["A in1, B any, A out5, B plays White".into()]),
        (
            OpeningRule::SwapAfterOne,
            2,
            vec!["A any, B keeps, B plays White".into(), "A any, B swaps, A plays White".into()],
        ),
        (OpeningRule::Swap, 2, vec!["A any, A any, A any, B swaps, A plays White".into()]),
        (
            OpeningRule::Swap2,
            4,
            vec!["A any, A any, A any, B branches, B any, B any, A swaps, A plays White".into()],
        ),
        (
            OpeningRule::Rif,
            2,
            vec![
                format!("{three} B keeps, B any, A offers, A offers, B picks, B plays White"),
                format!("{three} B swaps, A any, B offers, B offers, A picks, A plays White"),
            ],
        ),
        (
            OpeningRule::Yamaguchi,
            12 * 2,
            vec![format!("{three} A N=1, B swaps, A any, B offers, A picks, A plays White")],
        ),
        (
            OpeningRule::Soosyrv8,
            2 * 8 * 2,
            vec![format!(
                "{three} B swaps, A any, A N=2, B swaps, A offers, A offers, B picks, B plays White"
            )],
        ),
        (
            OpeningRule::Taraguchi10,
            2 * 2 * 2 * (2 * 2 + 1),
            vec![
                format!(
                    "A in1, B swaps, A in3, B keeps, B in5, A keeps, A in7, B branches, {ten}\
                     A picks, A plays White"
                ),
                "A in1, B keeps, B in3, A keeps, A in5, B keeps, B in7, A swaps, B in9, A swaps, \
                 B plays White"
                    .into(),
            ],
        ),
    ];
    assert_eq!(rules.len(), OpeningRule::ALL.len());
    for (opening_rule, count, samples) in rules {
        let mut all = Vec::new();
        branches(&renju(opening_rule), String::new(), &mut all);
        assert_eq!(all.len(), count, "{opening_rule:?}");
        samples.iter().for_each(|sample| assert!(all.contains(sample), "{sample}\n{all:#?}"));
    }
}

#[test]
fn a_stone_outside_its_zone_is_refused() {
    for (opening_rule, script, outside, inside) in [
        (OpeningRule::Rif, "", "h9", "h8"),
        (OpeningRule::Rif, "h8", "h10", "g7"),
        (OpeningRule::Rif, "h8 h9", "k8", "j6"),
        (OpeningRule::Taraguchi10, "h8 keep h9 keep h10 keep", "l8", "e5"),
        (OpeningRule::Taraguchi10, "h8 keep h9 keep h10 keep e5 keep", "c8", "l12"),
        (OpeningRule::Pro, "h8 a1", "j10", "k8"),
    ] {
        let played = decide(renju(opening_rule), script);
        let check = |point| played.check(Decision::Stone(at(point)));
        assert_eq!(
            (check(outside), check(inside)),
            (Err(Illegal::OutsideZone(at(outside))), Ok(()))
        );
    }
}

#[test]
fn offers_are_compared_about_the_axes_of_the_stones() {
    for (stones, offer, twins) in [
        ("h8 h9 h7 keep h10", "g8", "g8 i8"),
        ("h8 h9 i8 keep i9", "h7", "h7 i7"),
        ("h8 h9 i9 keep i8", "g7", "g7 j10"),
        ("h8 h9 i9 keep i8", "g8", "g8 h7 i10 j9"),
        ("h8 i9 j10 keep g7", "h9", "h9 i8"),
        ("h8 h9 j10 keep g7", "g8", "g8"),
    ] {
        let played = decide(renju(OpeningRule::Rif), &format!("{stones} {offer}"));
        let is_twin = |&it: &Point| {
            played.check(Decision::Offer(it)) == Err(Illegal::SameOffer(it, at(offer)))
        };
        let refused: Vec<_> = played.game().board().points().filter(is_twin).collect();
        assert_eq!(refused, points(twins), "{stones}");
    }
}

#[test]
fn only_an_offer_can_be_picked_and_the_others_come_off() {
    let played = decide(renju(OpeningRule::Rif), "h8 h9 h7 keep h10 g8 g7");
    assert_eq!(played.check(Decision::Pick(at("i8"))), Err(Illegal::NotOnOffer));
    let played = decide(played, "g7 g8");
    assert_eq!(played.game().moves(), points("h8 h9 h7 h10 g7 g8"));
    assert_eq!(played.offers(), points("g8 g7"));
}

#[test]
fn a_pass_hands_over_the_move_and_two_in_a_row_draw() {
    let early = decide(renju(OpeningRule::Free), "h8 h9 h7 h10 g8");
    assert_eq!(early.check(Decision::Pass), Err(Illegal::NotOnOffer));
    let played = decide(early, "a1 pass a2 pass a3");
    assert_eq!(played.game().board().points_of(White).count(), 5);
    assert_eq!((played.seat_to_act(), played.moves().count()), (First, 10));
    let drawn = decide(played.clone(), "pass pass");
    assert_eq!((drawn.status(), drawn.ending()), (Status::Draw, Some(Ending::Passes)));
    assert_eq!(drawn.game(), played.game());
    assert_eq!(decide(played, "pass a4 pass a5").status(), Status::Won(White));
}

#[test]
fn a_draw_comes_with_a_move_and_is_declined_by_one() {
    let offered = decide(renju(OpeningRule::Free), "h8 h9 h7 h10 g8 a1 draw?");
    assert_eq!(offered.check(Decision::AcceptDraw), Err(Illegal::NotOnOffer));
    assert_eq!(decide(offered.clone(), "o1 draw!").ending(), Some(Ending::Agreement));
    assert_eq!(decide(offered, "o1 o3 o5").check(Decision::AcceptDraw), Err(Illegal::NotOnOffer));
}

#[test]
fn a_flag_loses_even_in_the_opening() {
    let mut played = decide(renju(OpeningRule::Taraguchi10), "h8 swap");
    played.decide(Decision::Flag(White)).unwrap();
    assert_eq!((played.status(), played.holder(Black)), (Status::Won(Black), Second));
    assert_eq!(played.decide(Decision::Stone(at("h9"))), Err(Illegal::GameOver));
}

#[test]
fn every_legal_opening_has_one_of_26_names() {
    let mut seen = BTreeSet::new();
    let started = decide(renju(OpeningRule::Rif), "h8");
    let next = |played: &Match| -> Vec<Match> {
        let after = |point| {
            let mut played = played.clone();
            played.decide(Decision::Stone(point)).ok().map(|()| played)
        };
        played.game().board().points().filter_map(after).collect()
    };
    for third in next(&started).iter().flat_map(next) {
        seen.insert(third.opening().unwrap());
    }
    assert!(seen.into_iter().eq(Opening::all()));
    for (code, moves) in
        [("D4", "h8 h9 i9"), ("D11", "h8 g8 j8"), ("I7", "h8 g7 i7"), ("I13", "h8 i7 f10")]
    {
        assert_eq!(Opening::of_moves(&points(moves), 15), code.parse().ok());
    }
    for moves in ["h8 h10 h9", "h8 h9 k8", "h9 h10 i10", "h8 h9"] {
        assert_eq!(Opening::of_moves(&points(moves), 15), None);
    }
}

#[test]
fn a_match_starts_from_any_opening_which_undo_leaves_alone() {
    for &opening_rule in OpeningRule::ALL {
        for opening in Opening::all() {
            let Ok(mut played) = renju(opening_rule).starting_from(opening) else {
                assert!(!opening_rule.admits_openings());
                continue;
            };
            assert_eq!((played.opening(), played.undo()), (Some(opening), None));
        }
    }
    assert_eq!(Match::new(Rule::Standard, 15, OpeningRule::Rif), Err(Illegal::UnfitOpening));
}

#[test]
fn a_game_and_its_match_agree_in_every_phase_of_swap2() {
    let mut game = Game::swap2(Rule::Standard, 15).unwrap();
    play(&mut game, "h8 h9 j10");
    game.choose(Choice::PlaceTwo).unwrap();
    play(&mut game, "g7 k6");
    game.choose(Choice::White).unwrap();
    play(&mut game, "f6");
    game.resign(Black).unwrap();
    assert_eq!(Match::from(&game).colour_of(First), White);
    loop {
        let played = Match::from(&game);
        assert_eq!((played.game(), played.seat_to_act()), (&game, game.seat_to_act()));
        assert_eq!(played.may_swap(), game.colour_of(First).is_none());
        if !game.undo() {
            break;
        }
    }
}

fn any_decision() -> impl Strategy<Value = Decision> {
    let point = || (5..10u8, 5..10u8).prop_map(|(column, row)| Point::new(column, row).unwrap());
    let others = vec![
        Decision::take(Black),
        Decision::take(White),
        Decision::Choose(Choice::PlaceTwo),
        Decision::OfferTen,
        Decision::Pass,
        Decision::OfferDraw,
        Decision::AcceptDraw,
    ];
    prop_oneof![
        4 => point().prop_map(Decision::Stone),
        1 => point().prop_map(Decision::Offer),
        1 => point().prop_map(Decision::Pick),
        1 => (0..14u8).prop_map(Decision::Count),
        2 => prop::sample::select(others),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_refusal_changes_nothing_and_any_match_is_restored_whole(
        opening_rule in prop::sample::select(OpeningRule::ALL),
        decisions in prop::collection::vec(any_decision(), 400),
    ) {
        let mut played = renju(opening_rule);
        for decision in decisions {
            let before = played.clone();
            prop_assert_eq!(played.decide(decision).is_err(), played == before);
        }
        let stored = serde_json::to_string(&played).unwrap();
        prop_assert_eq!(serde_json::from_str::<Match>(&stored).unwrap(), played);
    }
}

#[test]
fn a_record_keeps_the_rule_the_swaps_the_offers_the_passes_and_the_result() {
    let script = "h8 h9 h7 swap h10 3 keep g8 g7 g9 g7 a1 pass a3 draw? o1 draw!";
    let tree = Tree::from(&decide(renju(OpeningRule::Soosyrv8), script));
    let written = tree.write(Format::Sgf).unwrap().0;
    let text = String::from_utf8_lossy(&written);
    for part in ["OR[Soosyrv-8]", "SW[3:swap N=3 4:keep]", "OF[g8 g9]", "B[]", "RE[0]"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert_eq!(Document::from_bytes(&written).unwrap().tree(0, Assume::default()).unwrap().0, tree);
}
