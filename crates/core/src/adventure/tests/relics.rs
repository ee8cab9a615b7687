//! Each relic and capstone, and how they set each other off.

use super::fight::{Fight, cell, gap, knight, sapper};
use super::quoted::{Quoted, each};
use crate::adventure::figures::*;
use crate::adventure::*;

/// The Sapper's attack.
const BLOW: u8 = Class::Sapper.row().blow;

#[test]
fn each_relic_does_what_its_rule_says() {
    each(Relic::ALL, Relic::figures, &[], check);
}

fn holding(relics: &[Relic], class: Class, map: &str) -> Fight {
    let laid = Fight::laid(class, map);
    relics.iter().fold(laid, |fight, &relic| fight.with(Ware::Relic(relic))).begin()
}

/// Puts a rat on the hero's right that is about to bite, and steps left.
fn dodge(fight: Fight) -> Fight {
    let place = |state: &mut State| {
        let bite = knight("@r").monsters()[0].intent;
        state.hero.cell = cell(1, 0);
        state.monsters[0] =
            Monster { cell: cell(2, 0), intent: bite, stun: 0, ..state.monsters[0] };
    };
    fight.edit(place).play("left")
}

/// Puts a victim on the hero's right, and kills it.
fn kill(fight: Fight) -> Fight {
    fight.edit(|state| state.add(MonsterKind::Rat, cell(1, 0), false).unwrap().hp = 1).play("right")
}

fn wait(fight: Fight) -> Fight {
    fight.play("wait")
}

fn attack(fight: Fight) -> Fight {
    fight.play("right")
}

fn check(relic: Relic, rule: &Quoted) {
    use Relic::*;
    let on = |map: &str| holding(&[relic], Class::Sapper, map);
    let knight = |map: &str| holding(&[relic], Class::Knight, map).charged();
    let amount = || rule.get("amount");
    // Does something as often as the relic counts, and gives the fight before the last time and after.
    let counted = |fight: Fight, once: fn(Fight) -> Fight| {
        let before = (1..rule.get("every")).fold(fight, |fight, _| once(fight));
        [before.clone(), once(before)]
    };
    // Does something on each turn, and checks that the relic acts only once in its cooldown.
    let check_cooldown = |mut fight: Fight, once: &dyn Fn(Fight) -> Fight| {
        for turn in 0..=rule.get("turns") {
            fight.events.clear();
            fight = once(fight);
            let acted = fight.events.contains(&Event::Fired { relic });
            assert_eq!(acted, turn % rule.get("turns") == 0, "turn {turn}");
        }
    };
    // Maps with a dummy at the relic's range from the last cell of `start`, and one further.
    let at_range =
        |start: &str| [1, 0].map(|less| format!("{start}{}d", gap(rule.get("range") - less)));
    match relic {
        Tinderbox => {
            assert_eq!(dodge(on(".@d")).fire(), cell(1, 0).into());
            assert_eq!(attack(on("@d")).fire(), Cells::NONE);
        }
        CinderBoots => assert_eq!(dodge(on(".@d")).dealt(1), FIRE),
        Bellows => {
            let fires = counted(on("@.d.d"), wait);
            assert_eq!(fires.each_ref().map(|it| it.fire()), [Cells::NONE, cell(2, 0).into()]);
            assert_eq!(wait(fires[1].clone()).dealt(1), FIRE + rule.get("second"));
        }
        EmberRing => {
            let fires = counted(on("@d"), attack).map(|it| it.fire());
            assert_eq!(fires, [Cells::NONE, cell(1, 0).into()]);
            let lit = on("@d").edit(|state| state.board.light(cell(1, 0)));
            assert_eq!(attack(lit).dealt(1), BLOW + rule.get("second") + FIRE);
        }
        PyreUrn => {
            let burnt = on("... @v. ...").play("right");
            assert_eq!(burnt.fire(), cell(1, 1).beside() - cell(0, 1));
        }
        PowderHorn => {
            assert_eq!([on("@"), on("@").begin()].map(|it| it.hero().bombs), [amount(); 2]);
        }
        Kindling => {
            assert_eq!(knight("@.d").play("guard").fire(), cell(2, 0).into());
            let burn =
                |it: Fight| wait(it.at_resource(0).edit(|state| state.board.light(cell(2, 0))));
            assert_eq!(burn(knight("@.d")).hero().resource, amount());
            check_cooldown(knight("@.d"), &burn);
        }
        PhoenixFeather => {
            let revived = wait(on("@K").at_hp(1));
            assert_eq!((revived.hero().hp, revived.hero().is_spent(relic)), (amount(), true));
            assert_eq!(wait(revived.at_hp(1)).phase(), Phase::Dead);
        }

        StormCharm => {
            assert_eq!(at_range("@d").map(|map| attack(on(&map)).dealt(2)), [amount(), 0])
        }
        ThunderBoots => assert_eq!(counted(on(".@d"), dodge).map(|it| it.dealt(1)), [0, amount()]),
        LightningRod => {
            let dealt = counted(on("@.d.d"), wait).map(|it| it.dealt_each());
            assert_eq!(dealt, [[0, 0], [amount(), 0]]);
        }
        CopperWire => {
            let [before, after] = counted(on("@d"), attack).map(|it| it.dealt(1));
            assert_eq!(before, BLOW * (rule.get("every") - 1));
            assert_eq!(after - before, BLOW + amount() + rule.get("second"));
        }
        EelSkin => {
            let struck = wait(on("@Kddd")).dealt_each::<4>();
            assert_eq!(
                struck,
                [0, 1, 2, 3].map(|it| if it < rule.get("count") { amount() } else { 0 })
            );
            assert_eq!(on("@~Y").play("right, right").harm(), 0);
        }
        StormJar => {
            assert_eq!(at_range("@").map(|map| wait(on(&map)).dealt(1)), [amount(), 0]);
            assert_eq!(wait(on("d@d")).dealt_each(), [amount(); 2]);
            check_cooldown(on("@d"), &wait);
        }
        AmberBead => {
            check_cooldown(knight("@d"), &|it: Fight| it.charged().play("guard"));
            let struck = knight("@dddd").play("guard").dealt_each::<4>();
            assert_eq!(
                struck,
                [0, 1, 2, 3].map(|it| if it < rule.get("count") { amount() } else { 0 })
            );
        }
        Kite => assert_eq!(at_range("@v").map(|map| attack(on(&map)).dealt(2)), [amount(), 0]),

        IcePick => {
            let dealt = ["@z", "@d"].map(|map| attack(on(map)).dealt(1));
            assert_eq!(dealt, [BLOW + OPENING + amount(), BLOW]);
        }
        FrostBrand => {
            assert_eq!(counted(on("@d"), attack).map(|it| it.is_stunned(1)), [false, true])
        }
        Hourglass => {
            assert_eq!(dodge(on(".@d")).turns_stunned(1), 1 + amount());
            let masked = holding(&[relic, DreadMask], Class::Sapper, "@vd");
            let felled = attack(on("@0..&. ##...."));
            assert_eq!(felled.turns_stunned(1), attack(sapper("@0..&. ##....")).turns_stunned(1));
            assert_eq!(attack(masked).turns_stunned(2), 1);
        }
        SnowGlobe => {
            assert_eq!(at_range("r@").map(|map| wait(on(&map)).is_stunned(2)), [true, false])
        }
        DreadMask => {
            assert_eq!(at_range("@v").map(|map| attack(on(&map)).is_stunned(2)), [true, false])
        }
        GlassBell => {
            let frail = |map| attack(on(map).edit(|state| state.monsters[0].hp = 1)).dealt_each();
            assert_eq!(frail("@z.d ..d."), [BLOW + OPENING, 0, amount()]);
            assert_eq!(frail("@d.d ..d."), [BLOW, 0, 0]);
        }
        Frostbite => assert_eq!(dodge(on(".@d")).dealt(1), amount()),
        IceMail => assert_eq!(counted(on(".@d"), dodge).map(|it| it.hero().shield), [0, amount()]),

        WarHammer => {
            let dealt = ["@d#", "@dd", "@d."].map(|map| attack(on(map)).dealt(1));
            assert_eq!(dealt, [BLOW + amount(), BLOW + amount(), BLOW]);
        }
        Gauntlet => {
            assert_eq!(attack(on("@vd.....")).place(2).x(), 2 + amount());
        }
        Anvil => {
            assert_eq!(knight("@d......").play("guard").place(1).x(), 1 + amount());
            assert_eq!(knight("@d").play("guard").dealt(1), SLAM + rule.get("second"));
            check_cooldown(knight("@d"), &|it: Fight| it.charged().play("guard"));
        }
        LongSpear => {
            let speared = attack(on(&format!("@d{}dd", gap(amount() - 1))));
            assert_eq!(speared.dealt_each(), [BLOW, BLOW, 0]);
        }
        TowerShield => {
            assert_eq!(wait(on("@d......")).place(1).x(), 1 + amount());
            check_cooldown(on("@d"), &wait);
        }
        QuakeStone => {
            assert_eq!(knight("@d# ..d").play("shove right").dealt_each(), [SLAM, amount()]);
            assert_eq!(wait(on("@r......")).place(1).x(), 1 + rule.get("second"));
        }
        BullHorn => {
            let horned = dodge(on(".@d d.. ... ... ... ..."));
            assert_eq!(horned.place(2), cell(0, 1 + amount()));
            assert_eq!(knight("@d").play("shove right").hero().edge, rule.get("second"));
            assert_eq!(dodge(on(".@d d..")).hero().edge, rule.get("second"), "its own slams count");
        }
        DiscordBell => {
            let shot = on("d@..a .....").play("down");
            assert_eq!(shot.dealt(1), MonsterKind::Archer.damage() + amount());
        }

        MatadorCape => {
            let twice = attack(attack(dodge(on(".@d"))));
            assert_eq!(twice.dealt(1), BLOW + OPENING + amount() + BLOW);
            assert_eq!((0..5).fold(on(".@d"), |it, _| dodge(it)).hero().edge, MOST_EDGE);
        }
        Caltrops => assert_eq!(dodge(on(".@d")).dealt(1), amount()),
        SilkSlippers => {
            assert_eq!(attack(knight("@d").play("guard")).turn(), 1);
            check_cooldown(knight("@d"), &|it: Fight| it.charged().play("guard"));
        }
        SmokeVeil => {
            // The dodge ends on the first cell, above the second dummy.
            let map = |less: u8| format!(".@d {}d", ". ".repeat((rule.get("range") - less).into()));
            let stunned =
                [1, 0].map(|less| counted(on(&map(less)), dodge).map(|it| it.is_stunned(2)));
            assert_eq!(stunned, [[false, true], [false, false]]);
        }
        HunterKnife => assert_eq!(attack(attack(on("@d"))).dealt(1), BLOW + amount() + BLOW),
        GlassAmulet => {
            assert_eq!(on("@").hero().shield, amount());
            assert_eq!(attack(on("@d")).dealt(1), BLOW + rule.get("second"));
            assert_eq!(attack(on("@d").edit(|state| state.hero.shield = 0)).dealt(1), BLOW);
        }
        Garrote => {
            let dealt = at_range("@d").map(|map| attack(on(&map)).dealt(1));
            assert_eq!(dealt, [BLOW, BLOW + amount()]);
            assert_eq!(attack(on("@C. ...")).count(|it| matches!(it, Event::Fired { .. })), 0);
        }
        Quicksilver => {
            let [before, after] = counted(on("@."), kill);
            assert!(!before.hero().hasted);
            assert_eq!(kill(after).turn(), rule.get("every"));
        }

        VampireFang => {
            assert_eq!(counted(on("@.").at_hp(5), kill).map(|it| it.hero().hp), [5, 5 + amount()])
        }
        BerserkerMask => {
            let half = Class::Sapper.row().hp / 2;
            let dealt = [half, half + 1].map(|hp| attack(on("@d").at_hp(hp)).dealt(1));
            assert_eq!(dealt, [BLOW + amount(), BLOW]);
        }
        ThornMail => assert_eq!(wait(on("@....D")).dealt(1), amount()),
        HeartStone => {
            let most = Class::Sapper.row().hp + amount();
            assert_eq!([on("@").hero().hp, on("@").hero().max_hp], [most; 2]);
            assert_eq!(attack(wait(on("r@d"))).turn(), 1);
        }
        HerbPouch => {
            let cleared =
                |harm| attack(on("@v").clearable().at_hp(5).edit(|state| state.harm = harm));
            let (most, more) = (Class::Sapper.row().hp, rule.get("second"));
            let after = [1, 0].map(cleared).map(|it| [it.hero().hp, it.hero().max_hp]);
            assert_eq!(after, [[5 + amount(), most], [5 + amount() + more, most + more]]);
        }
        BloodPact => {
            let bitten = wait(knight("r@d").at_resource(0));
            assert_eq!(bitten.hero().resource, amount());
            assert_eq!(attack(bitten).dealt(2), BLOW + rule.get("second"));
        }
        Cleaver => assert_eq!(on("d@v").play("right, left").dealt(1), BLOW + amount()),
        Scythe => {
            let dies = |hp| attack(on("@d").edit(|state| state.monsters[0].hp = hp)).is_dead(1);
            assert_eq!([0, 1].map(|more| dies(BLOW + rule.get("range") + more)), [true, false]);
            let boss = on("@C. ...").edit(|state| state.monsters[0].hp = BOSS_ARMOR + 1);
            assert!(!attack(boss).is_dead(1));
        }

        Inferno => {
            assert_eq!(attack(on("@d")).fire(), cell(1, 0).into());
            let lit = on("@vd").edit(|state| state.board.light(cell(1, 0)));
            assert_eq!(attack(lit).dealt(2), rule.get("second"));
            assert_eq!(on("@*").play("right").harm(), 0);
        }
        Tempest => {
            let pool = on("@Yd").edit(|state| state.board.set(cell(2, 0), Terrain::Water));
            assert!(attack(pool.clone()).is_stunned(1));
            let stuns = |turns| {
                pool.clone().repeat("right", turns).count(|it| matches!(it, Event::Stunned { .. }))
            };
            assert_eq!([rule.get("turns"), rule.get("turns") + 1].map(stuns), [1, 2]);
        }
        DeepWinter => {
            let stunned =
                at_range("@").map(|map| counted(on(&map), wait).map(|it| it.is_stunned(1)));
            assert_eq!(stunned, [[false, true], [false, false]]);
        }
        Juggernaut => {
            let slam = |it: Fight| it.charged().play("shove right");
            assert_eq!(slam(knight("@d")).hero().shield, amount());
            check_cooldown(knight("@d"), &slam);
            assert_eq!(attack(on("@d")).dealt(1), BLOW + rule.get("second"));
        }
        ShadowDance => assert_eq!(attack(attack(dodge(on(".@d")))).turn(), 2),
        Bloodlust => {
            assert_eq!(counted(on("@.").at_hp(5), kill).map(|it| it.hero().hp), [5, 5 + amount()]);
            assert_eq!(kill(kill(on("@."))).turn(), 1);
        }
    }
}

#[test]
fn three_of_a_family_of_eight_add_its_capstone() {
    for &family in Family::ALL {
        let kin = Relic::ALL.iter().filter(|it| it.family() == family && !it.is_capstone());
        let kin: Vec<Relic> = kin.copied().collect();
        assert_eq!(kin.len(), 8);
        let has = |count: u8| {
            holding(&kin[..count.into()], Class::Monk, "@").hero().has(family.capstone())
        };
        assert_eq!([CAPSTONE_RELICS - 1, CAPSTONE_RELICS].map(has), [false, true]);
    }
}

#[test]
fn relics_set_each_other_off_across_families() {
    use Relic::*;
    // The kill stuns a neighbour, the stun kills it, and that death's fire burns the third.
    let chain = attack(holding(&[DreadMask, Frostbite, PyreUrn], Class::Sapper, "@vvd"));
    assert!(chain.is_dead(2) && chain.dealt(3) > 0);
}

#[test]
fn a_relic_never_sets_itself_off_or_hurts_the_hero() {
    let kite = attack(holding(&[Relic::Kite], Class::Sapper, "@vvv"));
    assert_eq!([2, 3].map(|it| kite.is_dead(it)), [true, false]);

    let flood =
        |state: &mut State| (0..3).for_each(|x| state.board.set(cell(x, 0), Terrain::Water));
    assert_eq!(attack(holding(&[Relic::StormCharm], Class::Sapper, "@dd").edit(flood)).harm(), 0);
    assert_eq!(attack(holding(&[Relic::PyreUrn], Class::Knight, "@v 0.")).harm(), 0);
}

#[test]
fn a_relic_passes_over_a_monster_that_it_cannot_work_on() {
    let masked = |map| attack(holding(&[Relic::DreadMask], Class::Sapper, map));
    assert!(masked("@vC. #... #d##").is_stunned(3));
    assert!(masked("@vzd").is_stunned(3));
    let kindled = holding(&[Relic::Kindling], Class::Knight, "@F#d").play("guard");
    assert_eq!(kindled.fire(), cell(3, 0).into());
    let shielded = wait(holding(&[Relic::TowerShield], Class::Knight, "@M"));
    assert_eq!(shielded.hero().countdown(Relic::TowerShield), Some(0));
}

#[test]
fn a_relic_that_is_due_stays_due_until_it_has_a_target() {
    let due = holding(&[Relic::DeepWinter], Class::Knight, "@...d").repeat("wait", 9);
    assert!(!due.is_stunned(1) && due.play("right").is_stunned(1));
}

#[test]
fn shield_is_capped_and_lost_on_clearing_the_floor() {
    let veiled = (0..25).fold(holding(&[Relic::IceMail], Class::Sapper, ".@d"), |it, _| dodge(it));
    assert_eq!(veiled.hero().shield, MOST_SHIELD);
    let cleared = attack(sapper("@v").clearable().edit(|state| state.hero.shield = 2));
    assert_eq!(cleared.hero().shield, 0);
}
