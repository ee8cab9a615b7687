//! Heroes, skills, items, chests and shops.

use super::*;
use Intent::{Strike, Stunned};

fn as_class(class: Class, map: &str) -> Drawn {
    draw(map).with(|state| state.class = Some(class))
}

#[test]
fn knight_sweeps_three_cells() {
    assert_eq!(as_class(Class::Knight, "#s @s #s").play("right").wounds(), [5, 5, 5]);
    assert_eq!(draw("#s @s #s").play("right").wounds(), [0, 5, 0]);
}

#[test]
fn rogue_strikes_what_a_step_or_dash_ends_facing() {
    assert_eq!(as_class(Class::Rogue, "@.r").play("right").wounds(), [5]);
    assert_eq!(as_class(Class::Rogue, "@..r").skill(Skill::Dash).play("dash right").wounds(), [5]);
    assert_eq!(as_class(Class::Rogue, "@. .r").play("right").wounds(), [0]);
}

#[test]
fn witch_has_her_skills_back_after_a_kill() {
    let game = draw("@.r.r").skill(Skill::Firebolt).weaken(5);
    assert!(game.clone().play("firebolt right").allows("firebolt right"));
    let knight = game.with(|state| state.class = Some(Class::Knight));
    assert!(!knight.play("firebolt right").allows("firebolt right"));
}

#[test]
fn dash_leaps_two_cells_over_anything_but_walls_and_doors() {
    assert_eq!(draw("@=.").skill(Skill::Dash).play("dash right").map(), ".=@");
    assert_eq!(draw("@r.").skill(Skill::Dash).play("dash right").map(), "r.@");
    for map in ["@#.", "@+.", "@.=", "@.r", "@."] {
        assert!(!draw(map).skill(Skill::Dash).allows("dash right"), "{map}");
    }
}

#[test]
fn a_skill_is_ready_after_its_cooldown() {
    let mut game = draw("@..").skill(Skill::Dash).play("dash right");
    for _ in 0..game.state.rules.cooldown(Skill::Dash) {
        assert!(!game.allows("dash left"));
        game = game.play("wait");
    }
    assert!(game.allows("dash left"));
}

#[test]
fn heal_restores_half_and_is_ready_after_three_floors() {
    let mut game = draw("@>").skill(Skill::Heal).hp(1).play("heal,wait");
    assert_eq!(game.state.hero.hp, 26);
    for _ in 0..3 {
        assert!(!game.allows("heal"));
        game = game.with(|state| (state.floor, state.ground) = (1, Ground::drawn("@>")));
        game = game.with(|state| state.hero.at = cell(0, 0)).play("right");
    }
    assert!(game.allows("heal"));
}

#[test]
fn empower_doubles_the_next_blow_only() {
    assert_eq!(draw("@r").skill(Skill::Empower).play("empower,right,right").wounds(), [15]);
}

#[test]
fn shove_pushes_stuns_and_crushes() {
    let shove = |map| draw(map).skill(Skill::Shove).play("shove right");
    let free = shove("@r...");
    assert_eq!((free.map(), free.wounds(), free.harm()), ("@..r.".into(), vec![0], 0));
    assert_eq!((shove("@r#").wounds(), shove("@r#").intents()), (vec![5], vec![Stunned]));
    assert_eq!(shove("@r=.").state.hero.kills, 1);
    assert_eq!(shove("@B==").wounds(), [0]);
}

#[test]
fn firebolt_strikes_at_range_and_lights_the_cell() {
    let game = draw("@...R").skill(Skill::Firebolt).play("firebolt right");
    assert_eq!((game.map(), game.wounds()), ("@..R*".into(), vec![1]));
    let held = draw("@r").skill(Skill::Firebolt).play("firebolt right");
    assert_eq!(held.wounds(), [5 + hazard(Cause::Fire)]);
    assert!(!draw("@....r").skill(Skill::Firebolt).allows("firebolt right"));
}

#[test]
fn swap_leaves_a_monster_to_take_your_blow() {
    let game = draw("s@..r").skill(Skill::Swap).play("swap right");
    assert_eq!((game.map(), game.wounds(), game.harm()), ("sr..@".into(), vec![0, 4], 0));
    assert!(
        !draw("@.B=").with(|s| s.ground.lava |= cell(2, 0)).skill(Skill::Swap).allows("swap right")
    );
}

#[test]
fn whirlwind_strikes_all_around_and_stuns_the_nearest() {
    let game = draw("s@s ##s").skill(Skill::Whirlwind).play("whirlwind");
    assert_eq!((game.wounds(), game.harm()), (vec![5, 5, 5], 0));
    assert_eq!(game.intents()[..2], [Strike, Strike]);
}

#[test]
fn every_second_level_teaches_a_skill_before_play_goes_on() {
    let kill = |xp| draw("@r").weaken(1).with(|state| state.monsters[0].xp = xp).play("right");
    assert_eq!([9, 10, 25, 47].map(|xp| kill(xp).state.hero.points), [0, 1, 1, 2]);
    assert!(!kill(10).allows("wait"));
    assert!(kill(10).play("learn empower").allows("empower"));
}

#[test]
fn a_bomb_opens_walls_and_hurts_anyone_near() {
    let armed = |map| draw(map).with(|state| state.hero.bombs = 1).play("bomb right");
    let game = armed("@.## ####");
    assert_eq!(
        (game.map(), game.harm(), game.allows("bomb right")),
        ("@... #...".into(), 0, false)
    );
    assert_eq!(
        (armed("@r").wounds(), armed("@#").harm()),
        (vec![hazard(Cause::Bomb)], hazard(Cause::Bomb))
    );
    assert_eq!(armed("@=#").map(), "@==");
}

#[test]
fn a_scroll_reveals_the_floor_and_gold_is_score() {
    let game = draw("@..").with(|state| state.seen = Cells::NONE);
    let game = game.item(ItemKind::Scroll, cell(1, 0), 1).item(ItemKind::Gold, cell(2, 0), 30);
    let game = game.play("right,right");
    assert_eq!((game.state.seen, game.state.score()), (Cells::ALL, 30));
}

#[test]
fn a_chest_gives_one_relic_of_three() {
    let open = draw("@.").item(ItemKind::Chest, cell(1, 0), 1).play("right");
    assert_eq!(open.state.actions(), [0, 1, 2].map(Action::Take));
    let offered = open.state.offers[1].ware;
    let game = open.play("take 2");
    assert_eq!((Ware::Relic(game.state.relics[0]), game.state.phase()), (offered, Phase::Explore));
}

#[test]
fn a_shop_takes_kills_without_lowering_the_record() {
    let shop = |floor, kills| {
        let set = |s: &mut State| (s.floor, s.hero.kills, s.hero.purse) = (floor, kills, kills);
        draw("@>").with(set).play("right")
    };
    let floors = (1..=9).filter(|&floor| shop(floor, 0).state.phase() == Phase::Shop);
    assert_eq!(floors.collect::<Vec<_>>(), [3, 6, 9]);
    assert_eq!(shop(3, 0).state.actions(), [Action::Leave]);
    let game = shop(3, 40).play("buy 1");
    assert!(!game.allows("buy 1"));
    let price = game.state.offers[0].price;
    let State { hero, floor, relics, .. } = game.play("leave").state;
    assert_eq!((hero.kills, hero.purse, floor, relics.len()), (40, 40 - price, 4, 1));
}
