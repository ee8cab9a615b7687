//! Classic's moves and levels.

use std::collections::BTreeSet;

use super::*;

fn draw(map: &str) -> Drawn {
    Drawn::new(Mode::Classic, map)
}

#[test]
fn the_hero_starts_as_the_rules_say() {
    let hero = Run::new(Mode::Classic, Class::Rogue, 1.into()).scene().hero;
    let figures = [hero.hp, hero.max_hp, hero.atk, hero.def, hero.level, hero.xp, hero.xp_to_next];
    assert_eq!((figures, hero.class, hero.skills.len()), ([30, 30, 5, 2, 1, 0, 10], None, 0));
}

#[test]
fn a_wall_or_the_edge_changes_nothing_and_there_is_no_waiting() {
    let mut run = draw("@. ##").run();
    let before = run.clone();
    for direction in [Direction::Down, Direction::Left] {
        assert_eq!(run.act(Action::Move(direction)), Ok(vec![Event::Blocked]));
    }
    assert_eq!(run.act(Action::Wait), Err(ActionError::Unavailable(Action::Wait)));
    assert_eq!((run.actions(), run), (vec![Action::Move(Direction::Right)], before));
}

#[test]
fn monsters_stand_still_and_only_strike_back_whatever_their_kind() {
    for (kind, _) in Rules::newest(Mode::Classic).roster() {
        let map = format!(".@{}.", kind.sign());
        assert_eq!(draw(&map).play("left,right").harm(), 0);
        let game = draw(&map).play("right");
        assert_eq!((game.map(), game.wounds(), game.harm()), (map, vec![5], 4));
        let game = game.weaken(5).play("right");
        assert_eq!((game.map(), game.harm(), game.state.items.len()), (".@..".into(), 4, 0));
        assert_eq!((game.state.hero.kills, game.state.hero.xp), (1, 1));
    }
}

#[test]
fn blows_roll_0_to_2_counter_blows_0_to_1_and_each_deals_at_least_1() {
    let outcomes = |defence| -> BTreeSet<_> {
        let game = draw("@S").with(|s| (s.hero.def, s.monsters[0].def) = (defence, defence));
        let outcome = |seed: u64| {
            let mut run = Run { seed: seed.into(), ..game.clone().run() };
            run.act(Action::Move(Direction::Right)).unwrap();
            (MONSTER.hp - run.state.monsters[0].hp, HERO_HP - run.state.hero.hp)
        };
        (0..100).map(outcome).collect()
    };
    assert_eq!(outcomes(1), [(4, 3), (4, 4), (5, 3), (5, 4), (6, 3), (6, 4)].into());
    assert_eq!(outcomes(9), [(1, 1)].into());
}

#[test]
fn death_stops_at_zero_and_is_for_good() {
    let mut run = draw("@D").hp(1).play("right").run();
    let scene = run.scene();
    assert_eq!((scene.hero.hp, scene.death), (0, Some(Cause::Monster(MonsterKind::Dragon))));
    assert_eq!(
        (run.actions(), run.act(Action::Move(Direction::Right))),
        (vec![], Err(ActionError::Over))
    );
}

#[test]
fn items_are_taken_with_a_step_and_health_stops_at_the_maximum() {
    let game = draw("@...").hp(45).item(ItemKind::Health, cell(1, 0), 19);
    let game = game.item(ItemKind::Weapon, cell(2, 0), 3).item(ItemKind::Armor, cell(3, 0), 2);
    let game = game.play("right,right,right");
    assert_eq!(
        (game.map(), game.harm(), game.state.hero.atk, game.state.hero.def),
        ("...@".into(), 0, 8, 2)
    );
}

#[test]
fn stairs_give_10_hp_and_floor_10_wins() {
    let descend = |floor, hp| draw("@>").hp(hp).with(|s| s.floor = floor).play("right").state;
    assert_eq!([descend(1, 20).hero.hp, descend(1, 45).hero.hp], [30, 50]);
    assert_eq!((descend(3, 20).floor, descend(8, 20).status), (4, Status::Playing));
    assert_eq!((descend(9, 20).floor, descend(9, 20).status), (10, Status::Won));
}

#[test]
fn one_kill_may_give_several_levels() {
    let rich = |state: &mut State| state.monsters[0].xp = 10 + 15 + 22 + 33 + 7;
    let hero = draw("@D").hp(1).weaken(1).with(rich).play("right").state.hero;
    assert_eq!([hero.level, hero.xp, hero.xp_to_next], [5, 7, 49]);
    assert_eq!([hero.max_hp, hero.hp, hero.atk, hero.def, hero.points], [70, 41, 9, 4, 0]);
}

#[test]
fn monsters_scale_linearly_in_integers_and_their_xp_does_not() {
    let rules = Rules::newest(Mode::Classic);
    for (kind, _) in rules.roster() {
        let base = rules.monster(kind, 1).unwrap();
        for (floor, tenths) in [(2, 13), (5, 22), (9, 34)] {
            let [hp, atk, def] = [base.hp, base.atk, base.def].map(|figure| figure * tenths / 10);
            assert_eq!(rules.monster(kind, floor), Some(Stats { hp, atk, def, xp: base.xp }));
        }
    }
}
