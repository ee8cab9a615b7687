//! Whole floors and runs: rooms, lessons, random play, codes.

use crate::adventure::*;
use crate::dungeon::chance::{Chance, Purpose};

#[test]
fn every_room_can_be_drawn_and_walked() {
    let rooms = Biome::ALL.iter().flat_map(|biome| biome.row().rooms.iter().copied());
    let lairs = MonsterKind::ALL.iter().filter_map(|kind| Some(kind.row().boss?.room));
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

fn check(state: &State) {
    let mut taken = Cells::from(state.hero.cell);
    assert!(state.walkable().has(state.hero.cell), "{state}");
    assert!(state.hero.hp <= state.hero.max_hp);
    for monster in state.monsters() {
        let gaps = if monster.kind.flies() { state.board.gaps } else { Cells::NONE };
        assert!((monster.cells() - (state.walkable() | gaps)).is_empty(), "{state}");
        assert!((monster.cells() & taken).is_empty(), "{state}");
        assert!((1..=monster.max_hp).contains(&monster.hp));
        assert_eq!(monster.stun > 0, monster.intent == Intent::Stunned, "{monster:?}");
        taken |= monster.cells();
    }
    assert_eq!(state.actions().next().is_none(), state.phase().is_over());
}

/// Random runs die early, so this drops a hero with a random build on every floor.
#[test]
fn random_play_on_every_floor_keeps_the_board_sound_and_ends() {
    let seeds = std::env::var("SEEDS").map_or(600, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let mut chance = Chance::new(seed.into(), 0, Purpose::Dice);
        let rank = Rank::new(chance.within(0..=10)).unwrap();
        let setup = Setup::new(seed.into(), *chance.pick(Class::ALL)).with_rank(rank);
        let mut state =
            State::new(Hero::new(setup.class, 60), rank).with(Ware::Bomb).with(Ware::Scroll);
        for _ in 0..chance.below(20) {
            state = state.with(Ware::Relic(*chance.pick(Relic::ALL)));
            state = state.with(Ware::Upgrade(*chance.pick(Upgrade::ALL)));
        }
        let floor = chance.within(1..=10);
        let route = if [3, 6, 10].contains(&floor) { Route::Boss } else { Route::Rescue };
        let mut state = state.next_floor(setup, floor, route);
        assert!(state.is_connected(), "{state}");
        turn::Turn::new(&mut state, None).arrive();
        while state.phase() == Phase::Fight {
            let action = *chance.pick(&state.actions().collect::<Vec<_>>());
            let preview = state.preview(action).unwrap();
            state.play(action).unwrap();
            assert_eq!(state, preview.after);
            check(&state);
        }
    }
}
