//! Random play, with everything that must hold checked after each action.

use crate::adventure::content::biome::BOSS_FLOORS;
use crate::adventure::figures::{FLOORS, MOST_SHIELD};
use crate::adventure::turn::Turn;
use crate::adventure::*;
use crate::dungeon::chance::{Chance, Purpose};

fn check(state: &State) {
    let hero = state.hero();
    assert!(state.walkable().has(hero.cell), "{state}");
    assert!(hero.hp <= hero.max_hp && hero.shield <= MOST_SHIELD);
    assert!(hero.resource <= hero.class.most_resource());
    assert_eq!(hero.hp == 0, state.phase() == Phase::Dead);
    assert!((state.fire() - state.walkable()).is_empty(), "{state}");
    let mut taken = Cells::from(hero.cell);
    for monster in state.monsters() {
        let flies = monster.kind.flies() && monster.stun == 0;
        let gaps = if flies { state.board.gaps } else { Cells::NONE };
        assert!((monster.cells() - (state.walkable() | gaps)).is_empty(), "{state}");
        assert!((monster.cells() & taken).is_empty(), "{state}");
        assert!((1..=monster.max_hp).contains(&monster.hp));
        assert_eq!(monster.stun > 0, monster.intent == Intent::Stunned, "{monster:?}");
        taken |= monster.cells();
    }
    assert_eq!(state.actions().next().is_none(), state.phase().is_over());
    assert!(state.phase() != Phase::Fight || state.monsters_left() > 0);
}

/// Random runs die early, so this drops a sturdy hero with a random build on any floor, and plays
/// to the stairs or to death. It gives the actions taken.
fn play_a_floor(seed: u64) -> u32 {
    let mut chance = Chance::new(seed.into(), 0, Purpose::Dice);
    let rank = Rank::new(chance.within(0..=10)).unwrap();
    let setup = Setup::new(seed.into(), *chance.pick(Class::ALL)).with_rank(rank);
    let mut state =
        State::new(Hero::new(setup.class, 60), rank).with(Ware::Bomb).with(Ware::Scroll);
    for _ in 0..chance.below(20) {
        state = state.with(Ware::Relic(*chance.pick(Relic::ALL)));
        state = state.with(Ware::Upgrade(*chance.pick(Upgrade::ALL)));
    }
    let floor = chance.within(1..=FLOORS);
    let route = *chance.pick(&[Route::Elite, Route::Shop, Route::Shrine, Route::Rescue]);
    let route = if BOSS_FLOORS.contains(&floor) { Route::Boss } else { route };
    let mut state = state.next_floor(setup, floor, route);
    assert!(state.is_connected(), "{state}");
    Turn::new(&mut state, None).arrive();
    let mut actions = 0;
    while !state.phase().is_over() {
        let was_fighting = state.phase() == Phase::Fight;
        let action = *chance.pick(&state.actions().collect::<Vec<_>>());
        let preview = state.preview(action).unwrap();
        state.play(action).unwrap();
        assert_eq!(state, preview.after);
        if was_fighting && state.phase() == Phase::Stairs {
            state.open_reward(setup);
        }
        check(&state);
        actions += 1;
        assert!(actions < 1000, "seed {seed} is stuck\n{state}");
    }
    actions
}

fn play(actions: u32) {
    let (mut seed, mut taken) = (0, 0);
    while taken < actions {
        taken += play_a_floor(seed);
        seed += 1;
    }
}

#[test]
fn random_actions_keep_the_board_sound_and_end_each_floor() {
    play(50_000);
}

#[test]
#[ignore = "takes several seconds"]
fn a_million_random_actions_do_too() {
    play(1_000_000);
}
