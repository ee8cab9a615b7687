//! Each hero, skill and upgrade.

use super::fight::{Fight, cell, draw, gap};
use super::quoted::{Quoted, each};
use crate::adventure::figures::*;
use crate::adventure::*;

#[test]
fn each_hero_does_what_the_rule_says() {
    each(Class::ALL, Class::figures, &[], check_hero);
}

fn check_hero(class: Class, rule: &Quoted) {
    let start = Run::new(Setup::new(1.into(), class)).state().hero().clone();
    assert_eq!([start.hp, start.resource], [rule.get("hp"), rule.get("start")]);
    let blow = rule.get("blow");
    assert_eq!(draw(class, "@d.").play("right").dealt(1), blow);

    let earning = match class {
        Class::Knight => {
            assert_eq!(draw(class, "dd @d .d").play("right").dealt_each(), [0, blow, blow, blow]);
            ("@d", "right")
        }
        Class::Rogue => {
            assert_eq!(draw(class, "@.d .d.").play("right").dealt_each(), [blow, 0]);
            assert_eq!(draw(class, "@..d").charged().play("dash right").dealt(1), blow);
            (".@r", "left")
        }
        Class::Witch => {
            assert_eq!(draw(class, "@*").play("right").harm(), 0);
            ("@v", "right")
        }
        Class::Monk => {
            assert_eq!(draw(class, "@d...").play("right").place(1).x(), 1 + rule.get("push"));
            assert_eq!(draw(class, "@d_").at_resource(0).play("right").hero().resource, 1);
            ("@d", "right")
        }
        Class::Sapper => {
            assert_eq!(draw(class, "@0").play("right").harm(), 0);
            let after =
                |turns| draw(class, "@").at_resource(0).repeat("wait", turns).hero().resource;
            assert_eq!([rule.get("turns") - 1, rule.get("turns")].map(after), [0, 1]);
            assert_eq!(after(40), rule.get("most"));
            return;
        }
    };
    let most = rule.get("most");
    let earned = |had| draw(class, earning.0).at_resource(had).play(earning.1).hero().resource;
    assert_eq!([0, most - 1, most].map(earned), [1, most, most]);
}

/// The skill's hero, with all of the resource.
fn user(skill: Skill, map: &str) -> Fight {
    let class = Class::ALL.iter().find(|class| class.skills().contains(&skill));
    draw(*class.unwrap(), map).charged()
}

/// The skill's action, aimed to the right.
fn action(skill: Skill) -> String {
    format!("{}{}", skill.id(), if skill.is_aimed() { " right" } else { "" })
}

/// A map on which using the skill earns nothing back.
fn usable(skill: Skill) -> Fight {
    let is_built = matches!(skill, Skill::Keg | Skill::Snare);
    user(skill, if is_built { ".@." } else { ".@d....." }).at_hp(5)
}

fn check_cost(fight: Fight, skill: Skill, cost: u8) {
    assert!(!fight.clone().at_resource(cost - 1).can(&action(skill)));
    assert_eq!(fight.at_resource(cost).play(&action(skill)).hero().resource, 0);
}

#[test]
fn each_skill_does_what_its_rule_says() {
    each(Skill::ALL, Skill::figures, &[], check_skill);
}

fn check_skill(skill: Skill, rule: &Quoted) {
    let used = |map: &str| user(skill, map).play(&action(skill));
    let can = |map: &str| user(skill, map).can(&action(skill));
    let check_reach = || {
        let at = |distance: u8| can(&format!("@{}d", gap(distance - 1)));
        assert!(at(rule.get("reach")) && !at(rule.get("reach") + 1) && !can("@#d"));
    };
    check_cost(usable(skill), skill, rule.get("cost"));
    assert_eq!(usable(skill).play(&action(skill)).turn(), u8::from(skill != Skill::Empower));
    match skill {
        Skill::Shove => {
            let shoved = used("@d......");
            assert_eq!((shoved.place(1).x(), shoved.dealt(1)), (1 + rule.get("reach"), 0));
        }
        Skill::Guard => {
            let guarded = used("r@.a");
            assert_eq!(
                (guarded.harm(), guarded.is_stunned(1), guarded.is_stunned(2)),
                (0, true, false)
            );
            assert!(guarded.play("wait, wait").harm() > 0);
        }
        Skill::Empower => {
            assert_eq!(used("@d").play("right, right").dealt(1), 2 * rule.get("power") + 2);
        }
        Skill::Dash => {
            for map in ["@d..", "@_..", "@=.."] {
                assert_eq!(used(map).hero().cell.x(), rule.get("reach"));
            }
            assert!(!can("@#.") && !can("@.d"));
            assert!(user(skill, "@..").edit(|state| state.hero.webbed = true).can("dash right"));
        }
        Skill::Knife => {
            check_reach();
            assert_eq!(used("@.dd").dealt_each(), [rule.get("power"), 0]);
        }
        Skill::Smoke => {
            let smoked = used("@dd .d.");
            assert_eq!([1, 2, 3].map(|it| smoked.is_stunned(it)), [true, false, true]);
        }
        Skill::Firebolt => {
            check_reach();
            assert_eq!(used("@.dd").dealt_each(), [rule.get("power") + FIRE, 0]);
            assert_eq!(used("@..0d").dealt(1), BLAST);
        }
        Skill::Swap => {
            check_reach();
            let swapped = used("@..d");
            assert_eq!((swapped.hero().cell, swapped.place(1)), (cell(3, 0), cell(0, 0)));
        }
        Skill::Heal => {
            let healed = usable(skill).play("heal").charged();
            assert_eq!((healed.hero().hp, healed.can("heal")), (5 + rule.get("power"), false));
        }
        Skill::Throw => {
            let thrown = used(".@d");
            assert_eq!((thrown.place(1).x(), thrown.is_stunned(1)), (1 - rule.get("reach"), true));
            assert!(used("_@d").is_dead(1) && !can("#@d"));
        }
        Skill::Whirlwind => {
            let whirled = used("@d.d .d..");
            assert_eq!(whirled.dealt_each(), [rule.get("power"), 0, rule.get("power")]);
            assert_eq!([whirled.place(1), whirled.place(3)], [cell(2, 0), cell(1, 1)]);
        }
        Skill::Spark => {
            check_reach();
            let power = rule.get("power");
            assert_eq!(used("@.d.d ...d.").dealt_each(), [power, 0, power]);
        }
        Skill::Keg => {
            assert_eq!(used("@..").terrain(cell(rule.get("reach"), 0)), Terrain::Barrel);
            assert!(!can("@d") && !can("@_") && !can("@$"));
        }
        Skill::Snare => {
            let snared = used("O@..");
            assert_eq!((snared.hero().cell.x(), snared.dealt(1)), (1 + rule.get("reach"), TRAP));
        }
        Skill::Hook => {
            check_reach();
            let hooked = used("@..d");
            assert_eq!((hooked.place(1), hooked.is_stunned(1)), (cell(1, 0), true));
            assert!(used("@._d").is_dead(1));
        }
    }
}

#[test]
fn each_upgrade_does_what_its_rule_says() {
    // The skill's own test has the figures that an upgrade leaves as they were.
    let changed = |upgrade: Upgrade| {
        let figures = upgrade.figures().into_iter();
        figures.filter(|figure| !upgrade.skill().figures().contains(figure)).collect()
    };
    each(Upgrade::ALL, changed, &[], check_upgrade);
    assert!(Skill::ALL.iter().all(|skill| skill.upgrades().count() == 2));
}

fn check_upgrade(upgrade: Upgrade, rule: &Quoted) {
    use Upgrade::*;
    let skill = upgrade.skill();
    let used = |map: &str| user(skill, map).with(Ware::Upgrade(upgrade)).play(&action(skill));
    let usable = usable(skill).with(Ware::Upgrade(upgrade));
    let plainly = || usable.clone().play(&action(skill));
    match upgrade {
        Shoulder | Vanish | Blink | Flow | ShortFuse | Winch => assert_eq!(plainly().turn(), 0),
        Bulwark | Fleet | Cooper => check_cost(usable.clone(), skill, rule.get("cost")),
        Venom | Vertigo | Dizzy | Numb => assert!(plainly().is_stunned(1)),
        Ram | Vault | Choke | Suplex | Cyclone | Surge | Barb => {
            assert_eq!(plainly().dealt(1), rule.get("power"));
        }
        Aegis | Dugout => assert_eq!(plainly().hero().shield, rule.get("shield")),
        Riposte => assert_eq!(used("@O").dealt(1), rule.get("power")),
        Wrath => assert_eq!(used("@d").play("right").dealt(1), 2 * rule.get("power")),
        Concussion => assert!(used("@d").play("right").is_stunned(1)),
        Skewer => assert_eq!(used("@d.dd").dealt_each(), [2, 2, 0]),
        Lance => assert_eq!(used("@d..dd").dealt_each(), [2 + FIRE, 2 + FIRE, 0]),
        Blaze => assert_eq!(plainly().dealt(1), rule.get("power") + FIRE),
        Mend => assert_eq!(plainly().hero().hp, 5 + rule.get("power")),
        Pitch => assert_eq!(used("O@.").dealt(1), TRAP + FIRE),
    }
}
