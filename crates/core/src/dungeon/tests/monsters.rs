//! Each monster's rule, and the rules that they share. A lone rat stands in for a plain monster.

use super::*;
use Intent::{Idle, Move, Sleep, Strike, Stunned};

#[test]
fn a_monster_shows_its_strike_a_turn_before_it_lands() {
    let near = draw("@.r").play("wait");
    assert_eq!((near.map(), near.intents(), near.harm()), ("@r.".into(), vec![Strike], 0));
    assert_eq!(near.play("wait").harm(), 4);
}

#[test]
fn a_dodged_strike_carries_the_monster_into_the_cell() {
    let game = draw(".@r").play("left");
    assert_eq!((game.map(), game.harm()), ("@r.".into(), 0));
}

#[test]
fn two_that_strike_one_cell_hit_each_other() {
    let game = draw("r@r #.#").play("down");
    assert_eq!((game.wounds(), game.harm()), (vec![4, 0], 0));
}

#[test]
fn a_pack_cuts_off_the_way_to_dodge() {
    assert_eq!(draw("s.@s").map(), "sx@s");
    assert_eq!(draw("s.@s").play("left").harm(), 4);
    assert_eq!(draw("s.@.").play("left").harm(), 0);
}

#[test]
fn sleepers_wake_four_steps_away_and_rouse_their_pack() {
    let asleep = |state: &mut State| state.monsters.iter_mut().for_each(|m| m.intent = Sleep);
    let game = draw("@....r.r... ##########r").with(asleep);
    assert_eq!(game.clone().play("wait").intents(), [Sleep; 3]);
    assert_eq!(game.play("right").intents(), [Move, Move, Sleep]);
}

#[test]
fn slime_splits_once_and_its_half_is_worth_nothing() {
    let game = draw("@S.").play("right");
    assert_eq!((game.map(), game.wounds()), ("@SS".into(), vec![12, 13]));
    let game = game.play("right,right,wait,right,right");
    assert_eq!((game.map(), game.state.hero.kills), ("@..".into(), 1));
}

#[test]
fn skeleton_rises_once_unless_its_bones_are_crushed() {
    let fallen = draw("@K.").weaken(1).play("right");
    assert_eq!(fallen.clone().play("wait,wait").map(), "@..");
    assert_eq!(fallen.clone().play("right,left,wait,wait").map(), "@..");
    let risen = fallen.play("wait,wait,wait");
    assert_eq!(risen.map(), "@K.");
    let game = risen.weaken(1).play("right");
    assert_eq!((game.state.items.len(), game.state.hero.kills), (0, 1));
}

#[test]
fn goblin_steals_runs_and_repays_double() {
    let robbed = draw("@G.").with(|state| state.hero.gold = 25).play("wait,wait");
    assert_eq!((robbed.map(), robbed.state.hero.gold), ("@.G".into(), 5));
    assert_eq!(robbed.weaken(1).play("right,right").state.hero.gold, 45);
}

#[test]
fn bat_flies_two_cells_over_lava() {
    assert_eq!(draw("@..=B").play("wait").map(), "@.B=.");
}

#[test]
fn gargoyle_is_stone_until_it_has_struck() {
    let game = draw("@R").play("right");
    assert_eq!((game.wounds(), game.intents()), (vec![1], vec![Stunned]));
    let game = game.play("right,right");
    assert_eq!((game.wounds(), game.harm(), game.intents()), (vec![11], 4, vec![Strike]));
}

#[test]
fn assassin_strikes_only_diagonally() {
    assert_eq!(draw("@. .A").play("wait").harm(), 4);
    let game = draw("@A ..").play("wait");
    assert_eq!((game.map(), game.harm()), ("@. .A".into(), 0));
}

#[test]
fn fire_demon_hurls_fire_on_three_cells() {
    let game = draw(".... @..F ....");
    assert_eq!(game.map(), "x... @..F x...");
    assert_eq!(game.clone().play("wait").harm(), 4);
    let game = game.play("right");
    assert_eq!((game.map(), game.harm()), ("*... *@.F *...".into(), 0));
}

#[test]
fn dragon_breathes_through_everything_in_line() {
    let game = draw(".@.rD #.###").with(|state| state.monsters[0].intent = Idle).play("down");
    assert_eq!((game.wounds(), game.harm()), (vec![4, 0], 0));
    assert_eq!(game.state.ground.burning().count(), 4);
}

#[test]
fn rat_bites_harder_in_a_pack() {
    assert_eq!(draw("@r").play("wait").harm(), 4);
    assert_eq!(draw("r@r").play("wait").harm(), 2 * (4 + 2));
}

#[test]
fn archer_shoots_the_first_thing_in_line_every_other_turn() {
    assert_eq!(draw("@...a").map(), "@xxxa");
    assert_eq!(draw("@...a").play("wait,wait,wait").harm(), 8);
    assert_eq!(draw("@a").play("wait,wait").harm(), 0);
    let dodged = draw("r@..a #.###").play("down");
    assert_eq!((dodged.wounds(), dodged.harm()), (vec![4, 0], 0));
}

#[test]
fn boar_charges_and_is_stunned_if_it_misses() {
    let game = draw(".@..b #.###");
    let hit = game.clone().play("wait");
    assert_eq!((hit.map(), hit.harm()), (".@b.. #.###".into(), 4));
    let missed = game.play("down,wait");
    assert_eq!((missed.map(), missed.intents()), ("b.... #@###".into(), vec![Stunned]));
}

#[test]
fn spider_webs_for_one_turn() {
    let webbed = draw("..@s").skill(Skill::Dash).play("wait");
    assert!(!webbed.allows("left") && webbed.allows("right") && webbed.allows("dash left"));
    assert!(webbed.weaken(1).play("right").allows("left"));
}

#[test]
fn toad_drags_you_to_it() {
    let game = draw("@..t").play("wait");
    assert_eq!((game.map(), game.harm()), ("..@t".into(), 4));
}

#[test]
fn puffball_bursts_on_all_around_it() {
    let game = draw(".@p ##R").play("left");
    assert_eq!((game.wounds(), game.harm(), game.state.hero.kills), (vec![4], 0, 1));
    assert_eq!(draw("@p").play("wait").harm(), 4);
}

#[test]
fn shaman_heals_the_monster_that_you_fight() {
    assert_eq!(draw("@r.h").weaken(8).play("right").wounds(), [20 - 8 + 5 - 10, 0]);
}

#[test]
fn wraith_drains_the_torch() {
    assert_eq!(draw("@w").play("wait").state.torch, 100 - 10 - 1);
    let last = draw("@w").with(|state| state.torch = 3).play("wait");
    assert!(last.events.contains(&Event::TorchOut));
}

#[test]
fn ogre_knocks_you_back_but_not_into_lava_or_down_the_stairs() {
    assert_eq!(draw("...@O").play("wait").map(), ".@..O");
    assert_eq!(draw(".=.@O").play("wait").map(), ".=@.O");
    assert_eq!(draw(".>.@O").play("wait").map(), ".>@.O");
}

const ARENA: &str = "..... ..@&. .....";

#[test]
fn demon_king_sweeps_twice_then_slams_and_is_stunned() {
    assert_eq!(draw(ARENA).map(), "..x.. ..@&. ..x..");
    assert_eq!(draw(ARENA).play("up").harm(), 4);
    let game = draw(ARENA).play("wait,wait");
    assert_eq!(game.map(), "..xxx ..@&x ..xxx");
    let game = game.play("left,right");
    assert_eq!((game.harm(), game.intents()), (8, vec![Stunned]));
}

#[test]
fn demon_king_summons_in_phase_two_and_burns_a_cross_in_phase_three() {
    let second = draw(ARENA).weaken(14).play("right,wait,wait,wait,wait,wait");
    assert!(second.events.contains(&Event::Enraged { phase: 2 }));
    assert_eq!(second.state.monsters[1].kind, MonsterKind::Skeleton);
    assert_eq!(draw(ARENA).weaken(6).play("wait,wait").map(), "...x. xx@&x ...x.");
}

#[test]
fn beating_the_demon_king_wins() {
    let game = draw(ARENA).weaken(1).play("right");
    assert_eq!((game.state.status, game.events.last()), (Status::Won, Some(&Event::Won)));
}

#[test]
fn every_kind_has_a_sign_of_its_own_and_a_place_in_adventure() {
    let rules = Rules::newest(Mode::Adventure);
    for kind in MonsterKind::ALL {
        assert_eq!(MonsterKind::ALL.iter().filter(|other| other.sign() == kind.sign()).count(), 1);
        assert!(rules.monster(*kind, 1).is_some(), "{kind:?}");
    }
    assert_eq!(rules.monster(MonsterKind::DemonKing, 10), rules.monster(MonsterKind::DemonKing, 1));
}
