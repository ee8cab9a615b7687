//! Each monster and boss.

use std::collections::BTreeSet;

use super::fight::{Fight, cell, draw, gap, knight, sapper};
use super::quoted::{Quoted, each};
use crate::adventure::figures::*;
use crate::adventure::*;

#[test]
fn each_monster_does_what_its_rule_says() {
    each(MonsterKind::ALL, MonsterKind::figures, &["hp", "speed", "reach"], check);
}

fn harm(map: &str, actions: &str) -> u8 {
    knight(map).play(actions).harm()
}

fn is_attacking(fight: &Fight) -> bool {
    matches!(fight.monsters()[0].intent, Intent::Attack(_))
}

fn check(kind: MonsterKind, rule: &Quoted) {
    use MonsterKind::*;
    let damage = rule.get("damage");
    match kind {
        Rat => {
            assert_eq!(harm("@r", "wait"), damage);
            let rats = (0..30).map(|seed| {
                let run = Run::new(Setup::new(seed.into(), Class::Knight));
                run.state().monsters().iter().filter(|it| it.kind == Rat).count()
            });
            assert_eq!(rats.collect::<BTreeSet<_>>(), [0, 2].into());
        }
        Skeleton => {
            assert_eq!(harm("@K", "wait"), damage);
            let bones = knight("@K").play("right, right");
            let nearly = bones.clone().repeat("wait", rule.get("turns") - 1);
            assert!(nearly.monsters().is_empty());
            let risen = nearly.play("wait");
            assert!(risen.monsters()[0].minion);
            assert!(risen.play("right, right").repeat("wait", 5).monsters().is_empty());
            assert!(bones.play("right, left").repeat("wait", 5).monsters().is_empty());
        }
        Slime => {
            assert_eq!(harm("@S", "wait"), damage);
            let split = sapper("@S..").play("right");
            let half = (rule.get("hp") - 2).div_ceil(2);
            assert_eq!(split.monsters().iter().map(|it| it.hp).collect::<Vec<_>>(), [half, half]);
            let again = split.edit(|state| state.monsters[0].hp = 5).play("right");
            assert_eq!(again.monsters().len(), 2);
        }
        Goblin => assert_eq!([harm(".@G ...", "left"), harm(".@G ...", "down")], [damage, 0]),
        Bat => {
            assert_eq!(harm("@B", "wait"), damage);
            assert_eq!(knight("@.__B").play("wait").place(1), cell(2, 0));
        }
        Archer => {
            assert_eq!(harm("@......a", "wait"), damage);
            assert_eq!(harm("@......a", "wait, wait"), damage, "it rests after a shot");
            assert_eq!(knight("dd@..a ......").play("down").dealt_each(), [0, damage]);
            assert!(!is_attacking(&knight("@a")));
        }
        Boar => {
            let hit = knight("@...b").play("wait");
            assert_eq!((hit.harm(), hit.place(1)), (damage, cell(1, 0)));
            let crashed = knight("#@..b .....").play("down");
            assert_eq!((crashed.dealt(1), crashed.is_stunned(1)), (CRASH, true));
            assert!(knight("_@..b .....").play("down").is_dead(1));
        }
        Puffball => {
            let burst = knight("@p").play("wait");
            assert_eq!((burst.harm(), burst.is_dead(1)), (damage, true));
            let knocked = knight(&format!("@p{}dd", gap(rule.get("push")))).play("right");
            assert_eq!((knocked.harm(), knocked.dealt(2), knocked.dealt(3)), (0, damage, 0));
        }
        Spider => {
            let webbed = knight("@..s ....").play("wait");
            assert_eq!((webbed.harm(), webbed.can("down")), (damage, false));
            assert!(webbed.play("wait").can("down"));
            assert_eq!(harm("@s", "wait"), rule.get("second"));
        }
        Toad => {
            let dragged = knight("@...t").play("wait");
            assert_eq!((dragged.harm(), dragged.hero().cell), (damage, cell(3, 0)));
            assert_eq!(harm("@t", "wait"), rule.get("second"));
        }
        Shaman => {
            assert_eq!(harm("@h", "wait"), damage);
            let spent = sapper("@d#h").play("wait, right");
            assert_eq!(spent.dealt(1), 0);
            let nearly = spent.repeat("wait", rule.get("turns") - 2);
            assert!(!nearly.monsters()[0].warded && nearly.play("wait").monsters()[0].warded);
        }
        Assassin => assert_eq!([harm("@. .A", "wait"), harm("@A", "wait, wait")], [damage, 0]),
        Gargoyle => {
            let traded = sapper("@R").play("right");
            assert_eq!((traded.dealt(1), traded.harm()), (0, damage));
            assert_eq!(sapper(".@R").play("left, right").dealt(1), 2 + OPENING);
        }
        Wisp => {
            assert_eq!(harm("@#.i", "wait"), damage);
            assert_eq!(harm("~@#i", "left, wait, wait"), damage + WET);
        }
        Yeti => {
            assert_eq!([harm("... .@y ...", "up"), harm("... .@y ...", "left")], [damage, 0]);
        }
        Wolf => {
            assert_eq!([harm("@#f", "wait"), harm("@f", "wait")], [damage, rule.get("second")]);
            assert_eq!(knight(".@#f").play("left").place(1), cell(1, 0));
        }
        Imp => {
            let burnt = knight(".... @..F ....").play("wait");
            assert_eq!((burnt.harm(), burnt.fire().count()), (damage + FIRE, 3));
            assert_eq!(knight("@UF").play("right").dealt(1), 0);
        }
        Ogre => {
            let knocked = knight("....@O").play("wait");
            assert_eq!((knocked.harm(), knocked.hero().cell.x()), (damage, 4 - rule.get("push")));
        }
        Dragon => {
            let burnt = knight("@d..D").play("wait");
            assert_eq!([burnt.harm(), burnt.dealt(1)], [damage + FIRE; 2]);
            assert_eq!(harm("@D", "wait"), rule.get("second"));
            assert_eq!(knight("@UD").play("right").dealt(1), 0);
        }
        Wraith => {
            let drained = knight("@w").play("wait");
            assert_eq!((drained.harm(), drained.hero().resource), (damage, 0));
        }
        Golem => {
            let stomped = knight("@.. .Md").play("wait");
            assert_eq!([stomped.harm(), stomped.dealt(2)], [damage; 2]);
            assert!(!knight("@M_").can("shove right"));
            assert_eq!(draw(Class::Monk, "@M_").play("right").place(1), cell(1, 0));
        }
        Necromancer => {
            assert_eq!(harm("@N", "wait"), damage);
            let summons = |turns| {
                let fight = knight("@#N.. ##...").repeat("wait", turns);
                fight.count(|it| matches!(it, Event::Announced { kind: Skeleton, .. }))
            };
            assert_eq!([1, rule.get("turns"), rule.get("turns") + 1].map(summons), [1, 1, 2]);
        }
        Bomber => {
            let aimed = knight("@.#m ..##");
            assert_eq!(aimed.threatened(), Cells::block(0, 0, 2, 2));
            assert_eq!(aimed.play("down").harm(), damage);
        }
        Watcher => {
            let seen = knight("###d @..e ###d").play("wait");
            assert_eq!([seen.harm(), seen.dealt(1), seen.dealt(3)], [damage; 3]);
        }
        Colossus => check_boss(kind, rule, knight("@..^C. ......").play("wait, wait"), TRAP),
        Broodmother => check_boss(kind, rule, knight("@U.Q. ##...").play("right"), BRAZIER + FIRE),
        Kraken => {
            let shocked = knight("@YX~.~~ ..~~.~~").play("right");
            let recovered = shocked.clone().repeat("wait", rule.get("stun"));
            assert_eq!(recovered.place(1), cell(5, 0));
            check_boss(kind, rule, shocked, COIL + WET);
        }
        Mammoth => {
            assert!(!knight("@..H. ..... .....").play("down, down, wait").is_stunned(1));
            check_boss(kind, rule, knight("#.... #@.H. .....").play("up"), CRASH);
        }
        DemonKing => {
            assert_eq!(knight("@U.&. ##...").play("right").dealt(1), 0);
            check_boss(kind, rule, knight("@0..&. ##....").play("right"), BLAST);
        }
    }
}

/// `felled` is a fight in which the boss's weakness has just dealt `amount`.
fn check_boss(kind: MonsterKind, rule: &Quoted, felled: Fight, amount: u8) {
    assert_eq!((felled.dealt(1), felled.turns_stunned(1)), (amount, rule.get("stun")));

    let beside = sapper(&format!("@{}. ...", kind.sign()));
    assert_eq!(beside.monsters()[0].cells().count(), 4);
    assert_eq!(beside.clone().play("right").dealt(1), BOSS_ARMOR);
    assert!(!beside.clone().with(Ware::Scroll).play("scroll").is_stunned(1));

    // Each of its attacks comes in some phase, and deals what its card says.
    let phases = rule.get("phases");
    let mut attacks = BTreeSet::new();
    for phase in 0..phases {
        // No barrel lands on water, where it would block the way.
        let room = format!("{}. ~~ ~~ ~~ ~~ @~", kind.sign());
        let hp = rule.get("hp") - rule.get("hp").div_ceil(phases) * phase;
        let fight = Fight::laid(Class::Witch, &room).edit(|state| state.monsters[0].hp = hp);
        assert_eq!(fight.monsters()[0].phase(), phase + 1);
        let fight = fight.at_hp(200).begin();
        let fight = (0..20).fold(fight, |fight, _| fight.edit(dismiss_company).play("wait"));
        let mut last = None;
        for event in fight.events {
            match event {
                Event::Attacked { attack, .. } => last = Some(attack),
                Event::Hurt { piece: PieceId::HERO, amount, .. } => {
                    attacks.insert((last.unwrap(), amount));
                }
                _ => {}
            }
        }
    }
    assert_eq!(attacks, kind.attacks().into_iter().collect());
    assert_eq!([rule.get("damage"), rule.get("second")], [0, 1].map(|at| kind.attacks()[at].1));
}

fn dismiss_company(state: &mut State) {
    state.arrivals.truncate(1);
}

#[test]
fn each_monster_has_its_hp_speed_and_reach() {
    let test = |kind: MonsterKind, rule: &Quoted| {
        let sign = kind.sign();
        let far = knight(&format!("@....... {}.......{sign}", "........ ".repeat(6)));
        assert_eq!(far.monsters()[0].hp, rule.get("hp"));
        let first_step = far.play("wait, wait").events.into_iter().find_map(|event| match event {
            Event::Moved { from, to, .. } => Some(from.distance(to)),
            _ => None,
        });
        assert_eq!(first_step, Some(rule.get("speed")));

        let attack = kind.attacks()[0].0;
        let aims_from = |distance: u8| {
            let fight = knight(&format!("@{}{sign}", gap(distance - 1)));
            matches!(fight.monsters()[0].intent, Intent::Attack(aim) if aim.attack == attack)
        };
        match attack.reach() {
            // These two reach a corner, which is two steps away.
            Some(_) if matches!(attack, Attack::Stab | Attack::Stomp) => assert!(!aims_from(2)),
            Some(_) => assert!(aims_from(rule.get("reach")) && !aims_from(rule.get("reach") + 1)),
            None => assert!(aims_from(SIDE - 1)),
        }
    };
    let small: Vec<_> = MonsterKind::ALL.iter().copied().filter(|it| !it.is_boss()).collect();
    assert_eq!((small.len(), MonsterKind::ALL.len() - small.len()), (24, 5));
    each(&small, MonsterKind::figures, &["damage", "second", "turns", "push", "reach"], test);
}

#[test]
fn a_boss_that_has_hit_a_hero_in_a_corner_backs_off() {
    let cornered = knight("@C.. #...").play("wait");
    assert_eq!((cornered.harm() > 0, cornered.play("wait").place(1)), (true, cell(2, 0)));
}

#[test]
fn the_last_monster_comes_close_before_it_shoots() {
    let last = State::drawn(Class::Knight, "@....a").unwrap();
    assert_eq!(last.monsters()[0].intent, Intent::Step(cell(4, 0)));
    assert!(is_attacking(&knight("@....a")));
    let few = Fight::laid(Class::Knight, "@....a d").edit(|state| state.has_pack = true);
    assert!(!is_attacking(&few.begin()));
}

#[test]
fn the_last_of_a_pack_hurry_until_they_are_near() {
    let step = |map| {
        let few = Fight::laid(Class::Knight, map).edit(|state| state.has_pack = true);
        few.begin().play("wait").place(1).x()
    };
    assert_eq!(["@.....K", "@.K", "@.....K ddd"].map(step), [4, 1, 5]);
}

#[test]
fn a_lash_sets_off_the_coil_that_it_crosses() {
    let dodged = knight("X~.. ~~.. Y..@ ....").play("down");
    assert_eq!((dodged.dealt(1), dodged.is_stunned(1)), (COIL + WET, true));
    assert!(!knight("X~.. ~~.. Y... ...@").play("up").is_stunned(1));
}

#[test]
fn a_barrel_lands_in_line_with_the_demon_king_unless_one_is_there() {
    let room = knight("&....... ........ .......@");
    assert_eq!(room.board.barrels, cell(6, 0).into());
    assert_eq!(room.play("left").board.barrels.count(), 1);
    let far = knight("&.0..... ........ .......@");
    assert_eq!(far.board.barrels, Cells::from(cell(2, 0)) | cell(6, 0));
    assert_eq!(knight("&...0... ........ .....@..").board.barrels.count(), 1);
}

#[test]
fn a_shaman_wards_nothing_while_a_ward_stands() {
    let waited = knight("@dd#h").repeat("wait", 12);
    assert_eq!(waited.count(|it| matches!(it, Event::Warded { .. })), 1);
}

#[test]
fn a_boss_summons_nothing_while_its_company_is_full() {
    let summons = |map| {
        let enraged = |state: &mut State| {
            state.monsters[0].hp = 1;
            state.monsters[1..].iter_mut().for_each(|it| it.minion = true);
        };
        let fight = Fight::laid(Class::Knight, map).edit(enraged).begin();
        matches!(fight.monsters()[0].intent, Intent::Summon(_))
    };
    assert_eq!(["C...@ ..dd.", "C...@ ..ddd"].map(summons), [true, false]);
}

#[test]
fn a_hit_stops_where_a_phase_ends_and_the_new_phase_ends_the_stun() {
    let lit = |state: &mut State| state.board.light(cell(1, 0));
    let felled = knight("@Q. U..").edit(lit).play("wait");
    let half = felled.monsters()[0].max_hp / 2;
    let nearly = felled.edit(|state| {
        state.monsters[0].hp = half + 2;
        state.board.set_fuel(cell(1, 0), 0);
    });
    let burnt = nearly.clone().edit(lit).play("wait, wait");
    assert_eq!((burnt.monsters()[0].phase(), burnt.is_stunned(1)), (2, true));
    let mut wary = nearly.play("empower, right");
    assert_eq!((wary.monsters()[0].hp, wary.monsters()[0].phase()), (half, 2));
    for turn in 0..=BOSS_WARY_TURNS {
        assert!(!wary.is_stunned(1));
        wary = wary.edit(lit).play("wait");
        assert_eq!(wary.is_stunned(1), turn == BOSS_WARY_TURNS);
    }
}

#[test]
fn the_broodmother_keeps_to_her_lawn() {
    let farthest = |map| {
        let waited = knight(map).at_hp(200).repeat("wait", 12);
        let moves = waited.events.into_iter().filter_map(|event| match event {
            Event::Moved { piece, to, .. } if piece.number() == 1 => Some(to.x()),
            _ => None,
        });
        moves.max()
    };
    assert_eq!([r#"Q."....@ .."....."#, "Q......@ ........"].map(farthest), [Some(2), Some(4)]);
}

#[test]
fn a_boss_that_is_alone_summons_more() {
    let summoned = |map| {
        let enraged = Fight::laid(Class::Knight, map).edit(|state| state.monsters[0].hp = 1);
        enraged.begin().play("wait").count(|it| matches!(it, Event::Announced { .. }))
    };
    assert_eq!(["C.....@ .......", "C.....@ ......d"].map(summoned), [LONE_SUMMONS, 1]);
}

#[test]
fn the_mammoth_tramples_whatever_is_between_it_and_the_hero() {
    let aimed = knight("d@.dH. ...... ......");
    let hit = aimed.play("wait");
    assert_eq!((hit.is_dead(1), hit.is_dead(2), hit.place(3)), (false, true, cell(2, 0)));
    assert_eq!(hit.harm(), MonsterKind::Mammoth.damage());
}

#[test]
fn a_shaman_wards_no_boss() {
    assert!(!knight("@#h#C. ####..").play("wait").monsters()[1].warded);
}

#[test]
fn no_hero_beats_a_boss_by_trading_blows() {
    for kind in MonsterKind::ALL.iter().filter(|kind| kind.is_boss()) {
        for &class in Class::ALL {
            let room = format!("@{}. ...", kind.sign());
            let mut state = State::drawn(class, &room).unwrap();
            while state.phase() == Phase::Fight {
                state.play(Action::Move(Direction::Right)).unwrap();
            }
            assert_eq!(state.phase(), Phase::Dead, "{class:?} against {kind:?}");
        }
    }
}

#[test]
fn an_elite_has_more_hp_and_deals_more() {
    let elite = Fight::laid(Class::Knight, "@.").edit(|state| {
        state.add(MonsterKind::Rat, cell(1, 0), true);
    });
    assert_eq!(elite.monsters()[0].hp, knight("@r").monsters()[0].hp + ELITE_HP);
    assert_eq!(elite.begin().play("wait").harm(), harm("@r", "wait") + ELITE_DAMAGE);
}

#[test]
fn a_stunned_boss_takes_whole_blows_and_is_then_wary() {
    let felled = sapper("@Q. U..").edit(|state| state.board.light(cell(1, 0))).play("wait");
    let fire =
        |fight: &Fight| fight.count(|it| matches!(it, Event::Hurt { cause: Cause::Fire, .. }));
    let struck = felled.clone().play("right");
    assert_eq!(struck.dealt(1) - fire(&struck) * FIRE, 2 + OPENING);

    let turns = felled.turns_stunned(1);
    let mut wary = felled.repeat("wait", turns);
    for turn in 0..=BOSS_WARY_TURNS {
        wary = wary.edit(|state| state.board.light(cell(1, 0))).play("wait");
        assert_eq!(wary.is_stunned(1), turn == BOSS_WARY_TURNS);
    }
}
