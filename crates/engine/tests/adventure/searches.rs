//! The bots, the daily's splits, flawless lines and the post-mortem.

use std::sync::atomic::{AtomicU32, Ordering};

use stonestairs_core::adventure::*;
use stonestairs_engine::adventure::*;

type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

const NEVER: Stop = &|| false;

fn start(seed: u64) -> Run {
    Run::new(Setup::new(seed.into(), Class::ALL[seed as usize % Class::ALL.len()]))
}

fn played(bot: Bot, seed: u64) -> Run {
    let mut run = start(seed);
    bot.play(&mut run);
    run
}

fn after(state: &State, line: &[Action]) -> State {
    let mut state = state.clone();
    line.iter().for_each(|&action| state.play(action).unwrap());
    state
}

fn is_cleared(state: &State) -> bool {
    matches!(state.phase(), Phase::Stairs | Phase::Won)
}

#[test]
fn a_bot_gets_further_the_more_it_looks_ahead() {
    let floors = |bot| (0..10).map(|seed| played(bot, seed).state().floor()).sum::<u8>();
    let blind = floors(Bot::Random).max(floors(Bot::Brawler));
    let floors = [blind, floors(Bot::Newcomer), floors(Bot::Deep)];
    assert!(floors.is_sorted_by(|one, next| one < next), "{floors:?}");
    assert_eq!(played(Bot::Runner, 0).state().phase(), Phase::Dead);
}

#[test]
fn splits_follow_a_run_floor_by_floor() {
    let run = daily(0, NEVER).unwrap().run;
    let splits = splits(&run);
    assert!(splits.iter().map(|split| split.floor).eq(1..=figures::FLOORS));
    assert!(splits.is_sorted_by_key(|split| split.score));
    let (last, end) = (splits.last().unwrap(), run.state());
    assert_eq!((last.score, last.hp, last.turns), (end.score(), end.hero().hp, end.turn()));
}

#[test]
fn a_flawless_line_clears_the_floor_unhurt() {
    for seed in 0..10 {
        let run = start(seed);
        let end = after(run.state(), &flawless(run.state(), NEVER).unwrap());
        assert!(is_cleared(&end) && end.harm() == 0, "seed {seed}");
    }
}

#[test]
fn no_flawless_line_is_claimed_for_a_hero_who_is_or_must_be_hurt() {
    let shut_in = State::drawn(Class::Rogue, "O@O").unwrap();
    assert_eq!(flawless(&shut_in, NEVER), None);
    let bitten = after(&State::drawn(Class::Knight, "@r").unwrap(), &[Action::Wait]);
    assert_eq!(flawless(&bitten, NEVER), None);
}

#[test]
fn the_judge_tells_a_cleared_floor_an_open_one_and_a_lost_one() {
    let open = State::drawn(Class::Knight, "@O_").unwrap();
    let Some(Verdict::Open(line)) = judge(&open, NEVER) else { panic!() };
    assert_eq!(judge(&after(&open, &line), NEVER), Some(Verdict::Lived));
    let lost = State::drawn(Class::Rogue, "#M# M@M #M#").unwrap();
    assert_eq!(judge(&lost, NEVER), Some(Verdict::Lost));
}

fn every_line_dies(state: &State) -> bool {
    match state.phase() {
        Phase::Fight => state.actions().all(|action| every_line_dies(&after(state, &[action]))),
        phase => phase == Phase::Dead,
    }
}

#[test]
fn a_post_mortem_gives_a_line_that_lives_where_the_player_died() {
    let mut proofs = 0;
    for seed in 0..5 {
        let run = played(Bot::Brawler, seed);
        let Some(PostMortem::Escape(escape)) = post_mortem(&run, NEVER) else { panic!("{seed}") };
        let state = run.rewound(escape.position).state().clone();
        assert_eq!(escape.played, run.history()[escape.position]);
        assert_ne!(escape.line[0], escape.played);
        assert!(is_cleared(&after(&state, &escape.line)));
        if escape.is_last {
            assert!(every_line_dies(&after(&state, &[escape.played])));
            proofs += 1;
        }
    }
    assert!(proofs > 0);
    assert_eq!(post_mortem(&start(0), NEVER), None);
}

#[test]
fn each_search_stops_soon_after_it_is_asked_to() {
    let lost = played(Bot::Brawler, 0);
    let searches: [&dyn Fn(Stop) -> bool; 4] = [
        &|stop| daily(u32::MAX, stop).is_none(),
        &|stop| flawless(start(0).state(), stop).is_none(),
        &|stop| judge(start(0).state(), stop).is_none(),
        &|stop| post_mortem(&lost, stop).is_none(),
    ];
    for search in searches {
        let asked = AtomicU32::new(0);
        assert!(search(&|| asked.fetch_add(1, Ordering::Relaxed) >= 2));
        assert!(asked.into_inner() < 100);
    }
}
