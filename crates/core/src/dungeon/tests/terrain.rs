//! Doors, water, traps, fire, lava and the dark.

use super::*;

#[test]
fn a_door_hides_you_and_costs_a_monster_a_turn() {
    assert!(!draw("@.+.a").state.sees(cell(4, 0)));
    assert_eq!(draw("@+.").play("right,right").map(), ".+@");
    assert_eq!(draw("@+r").play("wait").map(), "@.r");
}

#[test]
fn water_stuns_a_walker_but_not_a_swimmer_and_halves_your_blows() {
    assert_eq!(draw("@~r").play("wait").intents(), [Intent::Stunned]);
    assert_eq!(draw("@. #~ #t").play("wait").intents(), [Intent::Move]);
    assert_eq!(draw("@~r").play("right,right").wounds(), [3]);
}

#[test]
fn a_trap_spikes_whoever_is_on_it_a_turn_later_and_is_spent() {
    let lured = draw(".^@r").play("left,left");
    assert_eq!((lured.wounds(), lured.harm()), (vec![hazard(Cause::Trap)], 0));
    assert_eq!(draw(".^@B").play("left,left").wounds(), [0]);
    let game = draw("@^").play("right,wait,wait,wait,left");
    assert_eq!((game.map(), game.harm()), ("@.".into(), hazard(Cause::Trap)));
}

#[test]
fn fire_runs_through_grass_stops_at_water_and_goes_out() {
    let game = draw(r#"@.*""~""#);
    assert_eq!(game.clone().play("wait").map(), r#"@.**"~""#);
    assert_eq!(game.clone().play("wait,wait,wait").map(), r#"@..**~""#);
    assert_eq!(game.play("right,right").harm(), hazard(Cause::Fire));
}

#[test]
fn lava_stops_steps_but_not_sight() {
    let game = draw("@=r").play("wait");
    assert!(!game.allows("right") && game.state.sees(cell(2, 0)));
    assert_eq!(game.map(), "@=r");
}

#[test]
fn the_dark_hurts_more_and_more() {
    let mut game = draw("@.").with(|state| state.torch = 1).play("wait");
    let mut harms = vec![game.harm()];
    while game.state.status == Status::Playing {
        game = game.play("wait");
        harms.push(game.harm());
    }
    assert_eq!(harms[..7], [0, 1, 2, 3, 5, 7, 9]);
    assert_eq!(game.state.death, Some(Cause::Darkness));
}
