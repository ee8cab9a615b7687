//! The words of a turn: marks, dodges, misses, stuns, slams, shields, arrivals and the end of a floor.

use super::fight::{Fight, cell, draw, knight, pack_beaten, sapper};
use crate::adventure::figures::*;
use crate::adventure::*;

fn dodges(fight: &Fight) -> u8 {
    fight.count(|event| matches!(event, Event::Dodged { .. }))
}

#[test]
fn a_monster_that_misses_stumbles_and_is_open_for_one_turn() {
    let dodged = sapper(".@O").play("left");
    assert_eq!((dodges(&dodged), dodged.harm(), dodged.place(1)), (1, 0, cell(1, 0)));
    assert_eq!(dodged.turns_stunned(1), 1);
    assert_eq!(dodged.play("right, right").dealt(1), 2 + OPENING + 2);
}

#[test]
fn a_step_from_one_mark_to_another_is_no_dodge() {
    assert_eq!(dodges(&knight(".@G").play("left")), 0);
}

#[test]
fn one_that_stumbles_takes_what_was_aimed_at_the_hero() {
    assert_eq!(knight("O@K ...").play("down").dealt_each(), [MonsterKind::Skeleton.damage(), 0]);
}

#[test]
fn marks_move_with_the_attacker() {
    let pushed = draw(Class::Monk, "@O..").play("right");
    assert_eq!(pushed.harm(), 0);
    assert_eq!(
        draw(Class::Witch, ".d@K").charged().play("swap right").dealt(1),
        MonsterKind::Skeleton.damage()
    );
}

#[test]
fn a_second_monster_cuts_off_a_cell_and_is_not_stunned_for_it() {
    let cornered = knight("K.@r ##.#");
    assert_eq!(cornered.threatened(), Cells::block(1, 0, 2, 1));
    assert_eq!(cornered.clone().play("left").harm(), MonsterKind::Skeleton.damage());
    let escaped = cornered.play("down");
    assert_eq!((escaped.harm(), escaped.is_stunned(1), escaped.place(1)), (0, false, cell(1, 0)));
}

#[test]
fn a_slam_hurts_and_stuns_both() {
    let slammed = knight("@d.d").play("shove right");
    assert_eq!(slammed.dealt_each(), [SLAM, SLAM]);
    assert!(slammed.is_stunned(1) && slammed.is_stunned(2));
    assert_eq!(knight("#@O").play("wait").harm(), MonsterKind::Ogre.damage() + SLAM);
}

#[test]
fn a_stun_is_not_renewed_while_it_lasts() {
    let twice = knight("@d").charged().play("shove right, shove right");
    assert!(!twice.is_stunned(1));
}

#[test]
fn a_scroll_holds_a_monster_whose_stun_was_about_to_end() {
    let dodged = knight(".@O").with(Ware::Scroll).play("left");
    assert_eq!(dodged.turns_stunned(1), 1);
    assert_eq!(dodged.play("scroll").turns_stunned(1), 1);
}

#[test]
fn each_point_of_shield_stops_one_damage() {
    let hit = knight("@K").edit(|state| state.hero.shield = 1).play("wait");
    assert_eq!((hit.harm(), hit.hero().shield), (MonsterKind::Skeleton.damage() - 1, 0));
}

fn with_sleeper(map: &str) -> Fight {
    Fight::laid(Class::Rogue, map).edit(|state| state.monsters[0].intent = Intent::Sleep).begin()
}

fn sleeps(fight: &Fight) -> bool {
    fight.monsters()[0].intent == Intent::Sleep
}

#[test]
fn a_sleeper_wakes_when_near_hurt_or_alone_and_for_the_reserve() {
    let far = with_sleeper("O...@.d").charged();
    assert!(sleeps(&far.clone().repeat("left", 3 - WAKE_RANGE)));
    assert!(!sleeps(&far.clone().repeat("left", 4 - WAKE_RANGE)));
    let knifed = far.clone().play("left, knife left");
    assert_eq!((sleeps(&knifed), knifed.dealt(1)), (false, 2 + OPENING));
    assert!(!sleeps(&with_sleeper("O...@")));
    let called = far.edit(|state| state.reserve.push(MonsterKind::Rat));
    assert!(!sleeps(&called.repeat("wait", RESERVE_TURN)));
}

fn announced(fight: &Fight) -> u8 {
    fight.count(|event| matches!(event, Event::Announced { .. }))
}

#[test]
fn the_reserve_is_marked_on_its_turn_or_once_few_are_left() {
    // The monster that is always due counts as one of those left.
    let pack = knight("dv@..... d").edit(|state| state.reserve.push(MonsterKind::Ogre));
    assert_eq!(RESERVE_LEFT, 3);
    let nearly = pack.clone().repeat("wait", RESERVE_TURN - 1);
    assert_eq!((announced(&nearly), nearly.turns_to_reserve()), (0, Some(1)));
    assert_eq!(announced(&nearly.play("wait")), 1);

    let marked = pack.play("left");
    assert_eq!(marked.arrivals()[1].cell, cell(2 + RESERVE_DISTANCE, 0));
    let arrived = marked.repeat("wait", ARRIVAL_TURNS);
    assert!(arrived.monster(4).is_some_and(|it| it.kind == MonsterKind::Ogre && !it.minion));
}

#[test]
fn a_ranged_monster_rests_on_the_turn_that_it_arrives() {
    let due = Arrival { turns: 1, ..Arrival::minion(MonsterKind::Archer, cell(2, 0)) };
    let arrived = knight("@...").edit(|state| state.arrivals.push(due)).play("wait");
    assert_eq!(arrived.monsters()[0].intent, Intent::Rest);
    assert!(matches!(arrived.play("wait").monsters()[0].intent, Intent::Attack(_)));
}

#[test]
fn the_reserve_waits_for_room_on_a_full_floor() {
    let pack = knight("@v...... ........ dddddddd")
        .edit(|state| state.reserve.extend([MonsterKind::Rat; 3]));
    let full = pack.repeat("wait", RESERVE_TURN);
    assert_eq!(full.monsters().len() + full.arrivals().len(), usize::from(FULL_FLOOR));
    assert_eq!(full.reserve().len(), 1);
    assert!(full.play("right").reserve().is_empty());
}

#[test]
fn waves_grow_and_whoever_stands_on_a_mark_stops_it() {
    let waiting = knight("@.#>... ###....").repeat("wait", FIRST_WAVE - 1);
    assert_eq!((announced(&waiting), waiting.turns_to_wave()), (0, 1));
    let first = waiting.play("wait");
    assert_eq!((announced(&first), first.turns_to_wave()), (1, WAVE_TURNS));
    assert_eq!(announced(&first.repeat("wait", WAVE_TURNS)), 1 + 2);

    let stopped = knight("..@").repeat("wait", FIRST_WAVE).play("left, left, right, wait");
    assert!(stopped.monsters().is_empty());
}

#[test]
fn the_roof_ends_a_fight_that_nothing_else_would() {
    let safe =
        knight("@").edit(|state| state.hero.shield = MOST_SHIELD).repeat("wait", ROOF_TURN - 1);
    assert_eq!((safe.harm(), safe.clone().play("wait").harm()), (0, ROOF));
    assert_eq!(safe.at_hp(2).play("wait, wait").death(), Some(Cause::Roof));
}

#[test]
fn the_last_kill_scatters_minions_and_gathers_the_loot() {
    let fight = knight("K@v#$+").clearable().at_hp(5).edit(|state| state.monsters[0].minion = true);
    let cleared = fight.play("right");
    assert_eq!((cleared.phase(), cleared.monsters().len()), (Phase::Stairs, 0));
    assert_eq!((cleared.hero().hp, cleared.hero().purse), (5 + POTION, 1));
    assert_eq!(cleared.score(), (u16::from(GOLD) + KILL_SCORE + FLOOR_SCORE + UNHURT_SCORE).into());
}

#[test]
fn the_last_of_a_pack_flees_unless_it_is_an_elite() {
    let pack = knight("@v.O").clearable().edit(|state| state.has_pack = true);
    let routed = pack.clone().play("right");
    assert_eq!((routed.phase(), routed.hero().kills), (Phase::Stairs, 1));
    assert_eq!(routed.count(|event| matches!(event, Event::Fled { .. })), 1);
    let elite = pack.edit(|state| state.monsters[1].elite = true);
    assert_eq!(elite.play("right").phase(), Phase::Fight);
}

#[test]
fn a_second_wind_restores_half_of_the_floor_s_harm_whatever_is_left() {
    for hp in [1, 9] {
        let gained = |harm| pack_beaten(Rank::default(), hp, harm).hero().hp - hp;
        assert_eq!([0, 1, 4, 5].map(gained), [0, 1, 2, 3]);
    }
}

#[test]
fn webs_never_hold_the_hero_for_two_turns_running() {
    // The second spider rests first, so one of them spits on every turn.
    let spiders = Fight::laid(Class::Knight, "s.@.s ##.##");
    let webbed = spiders.edit(|state| state.monsters[1].tired = true).begin().play("wait");
    assert!(!webbed.can("down"));
    let freed = webbed.play("wait");
    assert_eq!((freed.harm(), freed.can("down")), (2 * MonsterKind::Spider.damage(), true));
    assert!(!freed.play("wait").can("down"));
}

#[test]
fn the_strongest_of_the_reserve_is_marked_near_enough_to_stop() {
    use MonsterKind::{Ogre, Rat};
    let called = knight("...@... #.....#").edit(|state| state.reserve.extend([Rat, Ogre, Rat]));
    let called = called.play("wait");
    let marks = called.arrivals()[1..].iter().map(|it| (it.kind, it.cell.distance(cell(3, 0))));
    let rat = (Rat, RESERVE_DISTANCE);
    assert_eq!(marks.collect::<Vec<_>>(), [(Ogre, LEADER_DISTANCE), rat, rat]);
    assert!(called.play("left, left").monsters().iter().all(|it| it.kind == Rat));
}

#[test]
fn a_minion_is_no_kill() {
    let slain = knight("@v").edit(|state| state.monsters[0].minion = true).play("right");
    assert_eq!((slain.is_dead(1), slain.hero().kills, slain.score()), (true, 0, 0));
}

#[test]
fn a_preview_tells_a_fatal_move_and_a_refusal_changes_nothing() {
    let mut fight = knight(".@K").at_hp(2);
    let fatal = |action: &str| fight.preview(action.parse().unwrap()).unwrap().fatal;
    assert_eq!(["left", "right", "wait"].map(fatal), [false, true, true]);
    let before = fight.state.clone();
    for action in ["up", "dash left", "scroll", "take 1", "descend 1"] {
        let action = action.parse().unwrap();
        assert_eq!(fight.state.apply(action), Err(ActionError::Unavailable(action)));
    }
    assert_eq!(fight.state, before);
    assert_eq!(fight.play("wait").state.apply(Action::Wait), Err(ActionError::Over));
}

#[test]
fn a_bad_map_gets_a_clear_error() {
    let error = |map| State::drawn(Class::Knight, map).unwrap_err();
    assert_eq!(error("..."), MapError::NotOneHero);
    assert_eq!(error("@.x"), MapError::UnknownSign('x'));
    assert_eq!([error("@........"), error("@C")], [MapError::TooLarge; 2]);
    assert_eq!(error("@>>>"), MapError::Crowded);
}
