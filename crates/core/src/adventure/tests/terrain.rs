//! Each terrain, and how they combine.

use super::fight::{cell, draw, knight};
use super::quoted::each;
use crate::adventure::figures::*;
use crate::adventure::*;

#[test]
fn each_terrain_does_what_its_rule_says() {
    each(Terrain::ALL, |_| Vec::new(), &[], |terrain, _| check(terrain));
}

fn check(terrain: Terrain) {
    let sign = terrain.sign();
    match terrain {
        Terrain::Floor => assert_eq!(knight("@.").play("right").hero().cell, cell(1, 0)),
        Terrain::Wall => {
            assert!(!knight("@#.").can("right"));
            assert_eq!(knight("@#.a").play("wait, wait").harm(), 0);
        }
        Terrain::Stairs => {
            let shut = knight("@>v").clearable().play("right");
            assert!(!shut.can("descend 1") && shut.play("right").can("descend 1"));
        }
        Terrain::Pit | Terrain::Lava => {
            assert!(!knight(&format!("@{sign}")).can("right"));
            assert!(knight(&format!("@d.{sign}.")).play("shove right").is_dead(1));
            let flier = draw(Class::Monk, &format!("@e{sign}.")).play("right");
            assert_eq!(flier.place(1), cell(2, 0));
            assert!(flier.with(Ware::Scroll).play("scroll").is_dead(1));
            let edge = knight(&format!("{sign}.@O")).play("wait");
            let club = MonsterKind::Ogre.damage();
            assert_eq!((edge.hero().cell, edge.harm()), (cell(1, 0), club + FALL));
        }
        Terrain::Water => {
            let pool = draw(Class::Monk, "@.d~~d.d").edit(|state| {
                [2, 5, 7].into_iter().for_each(|x| state.board.set(cell(x, 0), Terrain::Water));
            });
            let spark = Skill::Spark.row().power;
            assert_eq!(pool.play("spark right").dealt_each(), [spark + WET, spark + WET, 0]);
            assert_eq!(knight("@U~.").play("right").fire(), cell(3, 0).into());
        }
        Terrain::Ice => {
            assert_eq!(draw(Class::Monk, "@d---..").play("right").place(1), cell(5, 0));
            assert_eq!(knight("@--.").play("right").hero().cell, cell(1, 0));
            assert!(knight("_-@O ....").edit(freeze_hero).play("down").is_dead(1));
            assert_eq!(knight("@U-").play("right").terrain(cell(2, 0)), Terrain::Water);
        }
        Terrain::Grass => {
            let lit = knight(r#"@#*""""#).play("wait");
            assert_eq!(lit.fire(), Cells::block(2, 0, 2, 1));
            assert_eq!(lit.terrain(cell(3, 0)), Terrain::Floor);
            assert_eq!(lit.play("wait").fire(), Cells::block(2, 0, 3, 1));
        }
        Terrain::Trap => {
            let armed = knight("@^.").play("right");
            assert_eq!((armed.terrain(cell(1, 0)), armed.harm()), (Terrain::ArmedTrap, 0));
            assert_eq!(knight("@.^.B").play("wait").terrain(cell(2, 0)), Terrain::Trap);
        }
        Terrain::ArmedTrap => {
            let sprung = knight("@!").play("right");
            assert_eq!((sprung.harm(), sprung.terrain(cell(1, 0))), (TRAP, Terrain::Floor));
            assert_eq!(knight("@d..!").play("shove right").dealt(1), TRAP);
            assert_eq!(draw(Class::Monk, "@e!.").play("right").dealt(1), 2);
        }
        Terrain::Cracked => {
            let fallen = knight("@%.").play("right, right");
            assert_eq!(fallen.terrain(cell(1, 0)), Terrain::Pit);
            assert!(knight("@%.O ....").play("right, down").is_dead(1));
        }
        Terrain::Barrel => {
            let rolled = knight("@0...dd ...d...").play("right");
            assert_eq!((rolled.dealt_each(), rolled.harm()), ([BLAST, 0, BLAST], 0));
            assert_eq!(knight("@0#").play("right").harm(), BLAST);
            assert_eq!(knight("@0..00d").play("right").dealt(1), BLAST, "one sets off the next");
            assert_eq!(knight("d0@..a ......").play("down").dealt(1), BLAST, "and so does a shot");
        }
        Terrain::Brazier => {
            let burnt = knight("@Udddd").play("right");
            assert_eq!(burnt.dealt_each(), [BRAZIER + FIRE, BRAZIER + FIRE, BRAZIER + FIRE, 0]);
            assert_eq!(burnt.fire().count(), BRAZIER_REACH.into());
        }
        Terrain::Coil => {
            let pool = knight("@Y~dd").edit(|state| state.board.set(cell(3, 0), Terrain::Water));
            assert_eq!(pool.play("right").dealt_each(), [COIL + WET, 0]);
            assert_eq!(knight("@~Y").play("right, right").harm(), COIL + WET);
        }
    }
}

fn freeze_hero(state: &mut State) {
    state.board.set(state.hero.cell, Terrain::Ice);
}

#[test]
fn fire_hurts_whoever_ends_a_turn_in_it_until_it_is_out() {
    let burnt = knight("@*").play("right").repeat("wait", FIRE_TURNS + 2);
    assert_eq!((burnt.harm(), burnt.fire()), (FIRE * FIRE_TURNS, Cells::NONE));
}

#[test]
fn a_blast_lights_grass_and_fire_sets_off_a_barrel() {
    assert!(knight(r#"@0.. ###""#).play("right").fire().has(cell(3, 1)));
    assert_eq!(knight("@U.0d").play("right").dealt(1), BLAST);
}

#[test]
fn each_item_does_what_its_rule_says() {
    each(
        ItemKind::ALL,
        |_| Vec::new(),
        &[],
        |item, _| {
            let taken =
                |rest: &str| knight(&format!("@{}{rest}", item.sign())).at_hp(5).play("right");
            match item {
                ItemKind::Gold => assert_eq!(taken("").score(), GOLD.into()),
                ItemKind::Potion => assert_eq!(taken("").hero().hp, 5 + POTION),
                ItemKind::Bomb => {
                    let rest = format!("{}dd", ".".repeat(BOMB_REACH.into()));
                    let thrown = taken(&rest).play("bomb right");
                    assert_eq!(
                        (thrown.dealt_each(), thrown.can("bomb right")),
                        ([BLAST, 0], false)
                    );
                }
                ItemKind::Scroll => {
                    let read = taken("r#.a").play("scroll");
                    assert!(read.is_stunned(1) && read.is_stunned(2) && !read.can("scroll"));
                }
                ItemKind::Captive => {
                    let most = Class::Knight.row().hp + RESCUE_HP;
                    assert_eq!(
                        (taken("").hero().hp, taken("").hero().max_hp),
                        (5 + RESCUE_HP, most)
                    );
                    let after =
                        |turns| knight("@P").repeat("wait", turns).play("right").hero().max_hp;
                    assert_eq!(
                        [RESCUE_TURNS - 1, RESCUE_TURNS].map(after),
                        [most, most - RESCUE_HP]
                    );
                    let late = knight("@P").repeat("wait", RESCUE_TURNS).play("right");
                    assert_eq!(late.hero().bombs, 1);
                }
            }
        },
    );
}

#[test]
fn no_web_holds_a_hero_next_to_a_fire() {
    let can_step = |map| knight(map).play("wait").can("down");
    assert_eq!(["*@.s ....", "*.@.s ....."].map(can_step), [true, false]);
}
