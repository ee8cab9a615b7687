//! Scenes, forecasts, travel, lessons and guesses.

use super::*;
use Direction::{Down, Left, Right};

fn unseen(map: &str) -> Run {
    draw(map).with(|state| state.seen = state.visible()).run()
}

#[test]
fn a_scene_hides_the_unseen_and_remembers_ground_but_not_monsters() {
    let mut run = unseen("@+.r>");
    let stairs = |run: &Run| (run.scene().tiles[4].terrain, run.scene().monsters.len());
    assert_eq!(stairs(&run), (None, 0));
    run.act(Action::Move(Right)).unwrap();
    assert_eq!(stairs(&run), (Some(Terrain::Stairs), 1));
    run.act(Action::Move(Left)).unwrap();
    run.state.ground.doors |= cell(1, 0);
    assert_eq!(stairs(&run), (Some(Terrain::Stairs), 0));
}

#[test]
fn a_guess_is_the_same_whatever_is_hidden() {
    let other = Run { seed: 2.into(), ..unseen("@+.~D") };
    assert_eq!(unseen("@+r.>").guess(), other.guess());
    assert_ne!(unseen("@.r.>").guess(), unseen("@..r>").guess());
}

#[test]
fn a_forecast_tells_sure_death_from_possible_death() {
    let fate = |hp, monster_hp, action| {
        let forecast = draw(".@r").hp(hp).weaken(monster_hp).run().forecast(action).unwrap();
        (forecast.may_die, forecast.sure_to_die, forecast.sure_to_slay)
    };
    assert_eq!(fate(4, 20, Action::Move(Right)), (true, true, false));
    assert_eq!(fate(5, 20, Action::Move(Right)), (true, false, false));
    assert_eq!(fate(4, 7, Action::Move(Right)), (true, false, false));
    assert_eq!(fate(4, 5, Action::Move(Right)), (false, false, true));
    assert_eq!(fate(1, 20, Action::Move(Left)), (false, false, false));
}

#[test]
fn a_monster_shows_exact_damage_both_ways() {
    let monster = &draw("@r").run().scene().monsters[0];
    assert_eq!(
        [monster.deals, monster.takes],
        [(4, 5), (5, 7)].map(|(least, most)| Damage { least, most })
    );
}

#[test]
fn travel_goes_round_stairs_fire_and_wasted_potions() {
    let potion = draw("@.. ...").item(ItemKind::Health, cell(1, 0), 10);
    for game in [draw("@>. ..."), draw("@*. ..."), potion] {
        assert_eq!(game.run().travel(cell(2, 0)), Ok(Action::Move(Down)));
    }
}

#[test]
fn travel_stops_at_any_threat_where_a_deliberate_step_does_not() {
    let dark = draw("@..").with(|state| state.torch = 0);
    for game in [draw("@....r"), draw("@*."), dark, Drawn::new(Mode::Classic, "@S.")] {
        let run = game.run();
        assert_eq!(run.travel(cell(2, 0)), Err(Halt::Threat));
        assert_eq!(run.step_toward(cell(2, 0)), Ok(Action::Move(Right)));
    }
    assert_eq!(draw("@#.").run().travel(cell(2, 0)), Err(Halt::NoWay));
    assert_eq!(draw("@.r").run().travel(cell(0, 0)), Err(Halt::Arrived));
}

#[test]
fn exploring_sees_every_cell_takes_the_loot_and_leaves_the_stairs() {
    for seed in 0..50 {
        let mut run = Run::new(Mode::Adventure, Class::Knight, seed.into());
        run.state.monsters.clear();
        run.state.items.retain(|item| item.kind != ItemKind::Chest);
        while let Ok(step) = run.explore() {
            run.act(step).unwrap();
        }
        let state = &run.state;
        assert_eq!((run.explore(), state.floor), (Err(Halt::Explored), 1), "seed {seed}");
        assert!((state.ground.walkable() - state.seen).is_empty());
        assert!(state.items.iter().all(|item| item.kind == ItemKind::Health));
    }
}

#[test]
fn the_first_floor_teaches_what_matters_now() {
    let lesson = |game: Drawn| game.run().scene().lesson;
    assert_eq!(lesson(draw("@.")), Some(Lesson::Move));
    assert_eq!(lesson(draw("@..r")), Some(Lesson::Intent));
    assert_eq!(lesson(draw("@r")), Some(Lesson::Dodge));
    assert_eq!(lesson(draw("@r").weaken(5)), Some(Lesson::Strike));
    assert_eq!(lesson(draw("@^").play("right")), Some(Lesson::Trap));
    assert_eq!(lesson(draw("@r").with(|state| state.floor = 2)), None);
}
