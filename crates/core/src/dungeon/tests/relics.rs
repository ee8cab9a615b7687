//! Each relic, against the same play without it.

use super::*;
use Relic::*;

fn amount(relic: Relic) -> i32 {
    Rules::newest(Mode::Adventure).amount(relic)
}

/// What `measure` finds after the actions, without the relic and with it.
#[track_caller]
fn compare<T>(relic: Relic, game: Drawn, actions: &str, measure: impl Fn(&Drawn) -> T) -> [T; 2] {
    [measure(&game.clone().play(actions)), measure(&game.relic(relic).play(actions))]
}

/// How much more each monster has lost with the relic.
#[track_caller]
fn extra_wounds(relic: Relic, game: Drawn, actions: &str) -> Vec<i32> {
    let [without, with] = compare(relic, game, actions, Drawn::wounds);
    with.iter().zip(without).map(|(with, without)| with - without).collect()
}

#[test]
fn hunter_knife() {
    assert_eq!(extra_wounds(HunterKnife, draw("@r"), "right,right"), [amount(HunterKnife)]);
}

#[test]
fn vampire_fang() {
    let harms = compare(VampireFang, draw("@r").weaken(1).hp(40), "right", Drawn::harm);
    assert_eq!(harms, [10, 10 - amount(VampireFang)]);
}

#[test]
fn thorn_mail() {
    assert_eq!(extra_wounds(ThornMail, draw("s@..a"), "wait"), [amount(ThornMail), 0]);
}

#[test]
fn long_spear() {
    assert_eq!(extra_wounds(LongSpear, draw("@sss"), "right"), [0, 5, 0]);
}

#[test]
fn war_hammer() {
    assert_eq!(extra_wounds(WarHammer, draw(".s@s#"), "left,right"), [0, amount(WarHammer)]);
}

#[test]
fn matador_cape() {
    assert_eq!(extra_wounds(MatadorCape, draw(".@r"), "left,right,right"), [amount(MatadorCape)]);
    assert_eq!(extra_wounds(MatadorCape, draw("@.r"), "right,right"), [0]);
}

#[test]
fn ember_ring() {
    assert_eq!(compare(EmberRing, draw("@*"), "right", Drawn::harm), [hazard(Cause::Fire), 0]);
    assert_eq!(extra_wounds(EmberRing, draw("@*r"), "right,right"), [amount(EmberRing)]);
}

#[test]
fn tinderbox() {
    assert_eq!(extra_wounds(Tinderbox, draw("@r"), "right,wait"), [2 * hazard(Cause::Fire)]);
}

#[test]
fn bellows_and_with_the_tinderbox() {
    assert_eq!(extra_wounds(Bellows, draw("@r").relic(Tinderbox), "right"), [hazard(Cause::Fire)]);
}

#[test]
fn eel_skin() {
    assert_eq!(compare(EelSkin, draw("@~r"), "right,right", Drawn::wounds), [[3], [10]]);
}

#[test]
fn storm_charm() {
    let sparks = amount(StormCharm);
    assert_eq!(extra_wounds(StormCharm, draw("@sss ##s#"), "right"), [0, sparks, 0, sparks]);
}

#[test]
fn hourglass() {
    let game = draw("@..").skill(Skill::Heal).skill(Skill::Dash).hp(1);
    let left = |game: &Drawn| (game.state.skills[0].1, game.state.skills[1].1);
    let dash = game.state.rules.cooldown(Skill::Dash);
    assert_eq!(compare(Hourglass, game, "heal,dash right", left), [(3, dash), (2, dash / 2)]);
}

#[test]
fn lantern() {
    let light = |game: &Drawn| (game.state.seen == Cells::ALL, game.state.torch);
    let [(blind, torch), lit] = compare(Lantern, draw("@>"), "right", light);
    assert_eq!((blind, lit), (false, (true, torch + amount(Lantern))));
}

#[test]
fn powder_horn() {
    assert_eq!(compare(PowderHorn, draw("@>"), "right", |game| game.state.hero.bombs), [0, 2]);
    assert_eq!(draw("@#").relic(PowderHorn).play("bomb right").harm(), 0);
}

#[test]
fn phoenix_feather() {
    let hp = compare(PhoenixFeather, draw("@r").hp(1), "wait", |game| game.state.hero.hp);
    assert_eq!(hp, [0, amount(PhoenixFeather)]);
    let again = draw("@r").relic(PhoenixFeather).hp(1).play("wait").hp(1).play("wait");
    assert_eq!(again.state.status, Status::Dead);
}

#[test]
fn berserker_mask() {
    let game = draw("@r").hp(29);
    assert_eq!(extra_wounds(BerserkerMask, game, "right,right"), [amount(BerserkerMask)]);
}

#[test]
fn tower_shield() {
    assert_eq!(compare(TowerShield, draw("@r"), "wait,right", Drawn::harm), [8, 2]);
}

#[test]
fn herb_pouch() {
    let game = draw("@.").item(ItemKind::Health, cell(1, 0), 10);
    assert_eq!(compare(HerbPouch, game, "right", Drawn::harm), [0, -amount(HerbPouch)]);
}

#[test]
fn trapper_kit() {
    let ends = compare(TrapperKit, draw("@^"), "right,wait,left", |game| (game.harm(), game.map()));
    assert_eq!(ends, [(hazard(Cause::Trap), "@.".into()), (0, "@^".into())]);
}

#[test]
fn thunder_boots() {
    assert!(draw("@..").relic(ThunderBoots).allows("dash right"));
    let maps = compare(ThunderBoots, draw("@r.").skill(Skill::Dash), "dash right", Drawn::map);
    assert_eq!(maps, ["r.@", ".r@"]);
}

#[test]
fn dread_mask() {
    assert_eq!(compare(DreadMask, draw("s@s").weaken(1), "left", Drawn::harm), [4, 0]);
}

#[test]
fn discord_bell() {
    assert_eq!(extra_wounds(DiscordBell, draw("s@s #.#"), "down"), [8, 0]);
}

#[test]
fn glass_amulet() {
    assert_eq!(compare(GlassAmulet, draw("@r"), "wait,wait", Drawn::harm), [8, 4]);
    assert!(draw(">@r").relic(GlassAmulet).play("wait,left").state.hero.warded);
}

#[test]
fn cruel_dagger() {
    assert_eq!(extra_wounds(CruelDagger, draw("@~r"), "wait,right,right"), [5]);
}
