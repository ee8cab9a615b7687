//! Whole floors and runs: rooms, lessons, ranks, offers and feats.

use super::fight::{Fight, cell, knight, pack_beaten};
use super::quoted::{Quoted, each};
use crate::adventure::content::biome::BOSS_FLOORS;
use crate::adventure::figures::*;
use crate::adventure::*;

#[test]
fn every_room_can_be_drawn_and_walked() {
    let rooms = Biome::ALL.iter().flat_map(|biome| biome.row().rooms.iter().copied());
    let lairs = MonsterKind::ALL.iter().filter_map(|kind| Some(kind.boss()?.room));
    assert_eq!(rooms.clone().count(), 30);
    for room in rooms.chain(lairs) {
        assert!(room.split_whitespace().map(str::len).eq([8; 8]), "{room}");
        let state = State::drawn(Class::Knight, room).unwrap();
        assert!(state.is_connected(), "{room}");
        assert_eq!(state.stairs().len(), if room.contains('&') { 0 } else { 2 }, "{room}");
    }
}

#[test]
fn each_lesson_is_cleared_unhurt_by_its_solution() {
    for lesson in Lesson::ALL {
        let mut state = lesson.state();
        for action in lesson.solution() {
            state.play(action).unwrap_or_else(|error| panic!("{lesson:?}: {error}\n{state}"));
        }
        assert_eq!((state.phase(), state.harm()), (Phase::Stairs, 0), "{lesson:?}\n{state}");
    }
}

fn setup(seed: u64) -> Setup {
    Setup::new(seed.into(), Class::Knight)
}

/// A floor as a new hero would find it.
fn floor(setup: Setup, floor: u8, route: Route) -> State {
    Run::new(setup).state().next_floor(setup, floor, route)
}

/// The same floor, cleared, with its reward open.
fn reward(setup: Setup, route: Route, relics: &[Relic]) -> State {
    let held = |state: State, &relic: &Relic| state.with(Ware::Relic(relic));
    let mut state = relics.iter().fold(floor(setup, 4, route), held);
    state.open_reward(setup);
    state
}

/// A boss's room with the boss dead.
fn beat_boss(rank: Rank) -> Fight {
    let boss_floor = |state: &mut State| {
        state.rank = rank;
        state.route = Route::Boss;
    };
    knight("@v").clearable().at_hp(1).edit(boss_floor).play("right")
}

#[test]
fn each_rank_adds_its_rule() {
    each(Handicap::ALL, Handicap::figures, &[], check_handicap);
}

fn check_handicap(handicap: Handicap, rule: &Quoted) {
    let ranks = [0, 1].map(|above| Rank::new(handicap as u8 + above).unwrap());
    assert_eq!(ranks[1].handicaps().last(), Some(&handicap));
    // What the rank adds to a figure.
    let added =
        |figure: &dyn Fn(Rank) -> u8| i16::from(figure(ranks[1])) - i16::from(figure(ranks[0]));
    let amount = || i16::from(rule.get("amount"));
    let pack = |rank, seed| floor(setup(seed).with_rank(rank), 2, Route::Shrine);
    let ranked = |rank, map| Fight::laid(Class::Knight, map).edit(|state| state.rank = rank);
    let hp_of = |rank, kind| ranked(rank, "@").state.add(kind, cell(1, 0), false).unwrap().hp;
    match handicap {
        Handicap::Packs => {
            let monsters = |rank| (0..8).map(|seed| pack(rank, seed).monsters_left() as u8).sum();
            assert!(added(&monsters) > 0);
        }
        Handicap::Hurry => {
            assert_eq!(added(&|rank| pack(rank, 1).turns_to_wave()), -amount());
            assert_eq!(added(&|rank| pack(rank, 1).turns_to_reserve().unwrap()), -amount());
        }
        Handicap::Prices => {
            let price = |rank| reward(setup(1).with_rank(rank), Route::Shop, &[]).offers()[0].price;
            assert_eq!(added(&price), amount());
        }
        Handicap::Elites => {
            let elites =
                |state: &State| state.monsters().iter().filter(|it| it.elite).count() as u8;
            assert_eq!(added(&|rank| elites(&pack(rank, 1))), 1);
            assert_eq!(elites(Run::new(setup(1).with_rank(ranks[1])).state()), 0);
        }
        Handicap::Relentless => {
            let rests = |rank, action| {
                let shot = ranked(rank, "@..a ....").begin().play(action);
                shot.monsters()[0].intent == Intent::Rest
            };
            assert_eq!(ranks.map(|rank| rests(rank, "down")), [true, false]);
            assert!(rests(ranks[1], "wait"));
        }
        Handicap::Scars => {
            assert_eq!(added(&|rank| beat_boss(rank).hero().hp), -amount());
            assert_eq!(added(&|rank| pack_beaten(rank, 1, 8).hero().hp), -amount());
        }
        Handicap::Bosses => assert_eq!(added(&|rank| hp_of(rank, MonsterKind::Kraken)), amount()),
        Handicap::Steady => {
            let is_stunned = |rank| {
                let elite = ranked(rank, ".@K").edit(|state| state.monsters[0].elite = true);
                elite.begin().play("left").is_stunned(1)
            };
            assert_eq!(ranks.map(is_stunned), [true, false]);
        }
        Handicap::Frail => {
            let most = |rank| Run::new(setup(1).with_rank(rank)).state().hero().max_hp;
            assert_eq!(added(&most), -amount());
        }
        Handicap::Tough => {
            assert_eq!(added(&|rank| hp_of(rank, MonsterKind::Rat)), amount());
            assert_eq!(added(&|rank| hp_of(rank, MonsterKind::Kraken)), 0);
        }
    }
}

#[test]
fn beating_a_boss_heals() {
    assert_eq!(beat_boss(Rank::default()).hero().hp, 1 + BOSS_HEAL);
}

#[test]
fn every_number_is_small_and_an_elite_s_stairs_lead_to_one() {
    for kind in MonsterKind::ALL {
        assert!(kind.attacks().iter().all(|(_, damage)| (1..=3).contains(damage)), "{kind:?}");
    }
    for seed in 0..100 {
        for number in (2..FLOORS).filter(|number| !BOSS_FLOORS.contains(number)) {
            let state = floor(setup(seed), number, Route::Elite);
            assert!(state.monsters().iter().all(|it| (1..=8).contains(&it.hp)), "{state}");
            let elites: Vec<_> = state.monsters().iter().filter(|it| it.elite).collect();
            assert_eq!(elites.len(), 1, "{state}");
            assert!(elites[0].kind.attacks().iter().all(|(_, damage)| damage + ELITE_DAMAGE <= 3));
        }
    }
}

#[test]
fn a_floor_has_one_staircase_before_a_boss_and_else_two_that_differ() {
    for seed in 0..10 {
        for number in 1..FLOORS {
            let route = if BOSS_FLOORS.contains(&number) { Route::Boss } else { Route::Shrine };
            let state = floor(setup(seed), number, route);
            let routes: Vec<Route> = state.stairs().iter().map(|stairs| stairs.route).collect();
            if BOSS_FLOORS.contains(&(number + 1)) {
                assert_eq!(routes, [Route::Boss]);
            } else {
                assert!(routes.len() == 2 && routes[0] != routes[1], "{routes:?}");
                let has_shop = routes.contains(&Route::Shop);
                assert!(has_shop || !BOSS_FLOORS[1..].contains(&(number + 2)), "{routes:?}");
            }
        }
    }
}

#[test]
fn an_offer_has_three_families_and_one_is_the_nearest_to_its_capstone() {
    let held = [Relic::Kite, Relic::StormJar, Relic::Anvil];
    for seed in 0..20 {
        let offers = reward(setup(seed), Route::Elite, &held).offers().to_vec();
        let relics: Vec<Relic> = (offers.iter())
            .filter_map(
                |offer| if let Ware::Relic(relic) = offer.ware { Some(relic) } else { None },
            )
            .collect();
        let families: std::collections::BTreeSet<_> = relics.iter().map(|it| it.family()).collect();
        assert!(families.len() == 3 && families.contains(&Family::Storm), "{relics:?}");
        assert!(relics.iter().all(|relic| !held.contains(relic) && !relic.is_capstone()));
    }
}

#[test]
fn an_elite_is_not_sure_to_lead_to_a_second_capstone() {
    use Relic::*;
    let has_force = |route, seed| {
        let state = reward(setup(seed), route, &[Kite, StormJar, EelSkin, Anvil, Gauntlet]);
        let is_force = |ware| matches!(ware, Ware::Relic(it) if it.family() == Family::Force);
        state.offers().iter().any(|offer| is_force(offer.ware))
    };
    let is_sure = |route| (0..20).all(|seed| has_force(route, seed));
    assert_eq!([Route::Elite, Route::Shop, Route::Boss].map(is_sure), [false, true, true]);
}

#[test]
fn a_floor_has_at_most_two_of_a_kind_that_shoots_or_casts_and_none_aims_on_the_first_turn() {
    for seed in 0..100 {
        let state = floor(setup(seed), 9, Route::Shop);
        let all = || state.monsters().iter().map(|it| it.kind).chain(state.reserve().to_vec());
        let count = |kind| all().filter(|&it| it == kind).count();
        let mut limited = all().filter(|it| it.is_ranged() || it.casts());
        assert!(limited.all(|kind| count(kind) <= 2), "{state}");
        assert!(Run::new(setup(seed)).state().threatened().is_empty());
    }
}

#[test]
fn declining_an_offer_gives_gold_and_hp() {
    let mut state = reward(setup(1), Route::Shrine, &[]);
    state.hero.hp = 1;
    state.play(Action::Leave).unwrap();
    assert_eq!((state.hero().hp, state.hero().gold), (1 + DECLINE_HP, DECLINE_GOLD.into()));
    assert_eq!(state.phase(), Phase::Stairs);
}

#[test]
fn a_shop_takes_kills_and_sells_a_relic_once() {
    let mut state = reward(setup(1), Route::Shop, &[]);
    let Offer { ware: Ware::Relic(relic), price, .. } = state.offers()[0] else { panic!() };
    state.hero.purse = u16::from(price) - 1;
    assert!(!state.allows(Action::Buy(0)));
    state.hero.purse = u16::from(price) * 3;
    state.play(Action::Buy(0)).unwrap();
    assert_eq!((state.hero().has(relic), state.hero().purse), (true, u16::from(price) * 2));
    assert!(!state.allows(Action::Buy(0)) && state.allows(Action::Buy(1)));
}

#[test]
fn a_shop_sells_a_rest_a_bomb_or_a_scroll_again_at_twice_the_price() {
    for index in 3..6 {
        let mut state = reward(setup(1), Route::Shop, &[]);
        let price = u16::from(state.offers()[usize::from(index)].price);
        state.hero.hp = 1;
        state.hero.purse = price * (1 + 2 + 4) - 1;
        (0..2).for_each(|_| state.play(Action::Buy(index)).unwrap());
        assert_eq!(state.hero().purse, price * 4 - 1);
        assert!(!state.allows(Action::Buy(index)) && !state.offers()[usize::from(index)].sold);
    }
}

#[test]
fn what_is_locked_never_comes_up() {
    for seed in 0..60 {
        let newcomer = setup(seed).with_feats(Feats::NONE);
        for number in [1, 4, 7] {
            assert_eq!(Unlock::Biome(floor(newcomer, number, Route::Shop).biome()).feat(), None);
        }
        for offer in reward(newcomer, Route::Shop, &[]).offers() {
            match offer.ware {
                Ware::Relic(relic) => assert_eq!(Unlock::Relic(relic).feat(), None),
                Ware::Upgrade(upgrade) => assert_eq!(Unlock::Upgrade(upgrade).feat(), None),
                _ => {}
            }
        }
    }
}

#[test]
fn thirty_feats_each_unlock_something_of_their_own_and_leave_every_capstone_in_reach() {
    assert_eq!(Feat::ALL.len(), 30);
    assert!(Feat::ALL.iter().all(|&feat| feat.unlock().feat() == Some(feat)));
    for &family in Family::ALL {
        let kin = Relic::ALL.iter().filter(|it| it.family() == family && !it.is_capstone());
        let open = kin.filter(|&&relic| Feats::NONE.allows(Unlock::Relic(relic)));
        assert!(open.count() >= CAPSTONE_RELICS.into(), "{family:?}");
    }
}

#[test]
fn feats_count_what_happened() {
    let progress = |fight: Fight, actions: &str, feat| {
        let mut tally = tally::Tally::default();
        actions.split(',').fold(fight, |mut before, action| {
            before.events.clear();
            let after = before.clone().play(action);
            tally.count(&after.events, &before, &after);
            after
        });
        tally.progress(feat)
    };
    let barrel = || knight("@0.v ...v");
    assert_eq!([Feat::Demolisher, Feat::Triple].map(|it| progress(barrel(), "right", it)), [2, 2]);
    assert_eq!(progress(barrel(), "right", Feat::Arsonist), 0);
    assert_eq!(progress(knight("@d_"), "shove right", Feat::Gravedigger), 1);
    assert_eq!(progress(knight("v@..a ....."), "down", Feat::Instigator), 1);
    assert_eq!(progress(knight("@p"), "wait", Feat::Instigator), 0);
    assert_eq!(progress(knight("@v#+").clearable().at_hp(1), "right", Feat::CloseCall), 1);
    assert_eq!(progress(knight("@v").clearable().at_hp(2), "right", Feat::CloseCall), 0);
    assert_eq!(progress(knight("@K"), "right, right, right", Feat::Doorkeeper), 1);
}
