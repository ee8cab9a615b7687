//! The turn: previews, warnings, offers and stairs.

use std::collections::BTreeSet;

use stonestairs_core::adventure::{Preview, Skill, Terrain};

use super::*;
use crate::adventure::names::Named;
use crate::adventure::walking::step_toward;
use crate::view::CellMarkKind;
use crate::wording::Words;

/// The first step or attack whose preview is as wanted.
fn step(run: &Run, wanted: impl Fn(&Preview) -> bool) -> Option<(adventure::Direction, Preview)> {
    adventure::Direction::ALL
        .iter()
        .find_map(|&way| Some((way, run.state().preview(Action::Move(way)).ok().filter(&wanted)?)))
}

#[test]
fn a_step_that_hurts_is_shown_first_and_the_same_swipe_then_takes_it() {
    let hurts = |it: &Preview| it.harm > 0 && !it.fatal;
    let run = moment(Class::Knight, Bot::Brawler, |run| step(run, hurts).is_some());
    let (mut player, (way, preview)) = (practising(&run, None), step(&run, hurts).unwrap());
    let (before, loss) = (player.view().clone(), format!("you lose {} HP", preview.harm));
    player.act(swipe(way));
    assert!(player.guidance().contains(&loss) && !player.arena().outcomes.is_empty());
    assert!(matches!(player.effects.last(), Some(Effect::Announce(it)) if it.contains(&loss)));
    player.act(Event::Key("escape".into()));
    assert_eq!(*player.view(), before);
    player.act(swipe(way));
    player.act(swipe(way));
    assert_eq!(player.turn(), run.history().len() + 1);
    assert_eq!(player.arena().actors[0].hp, preview.after.hero().hp);
}

#[test]
fn a_harmless_step_is_shown_by_a_hold_or_on_request() {
    let is_harmless = |it: &Preview| it.harm == 0;
    let run = moment(Class::Knight, Bot::Brawler, |run| step(run, is_harmless).is_some());
    let (mut player, (way, preview)) = (practising(&run, None), step(&run, is_harmless).unwrap());
    player.act(hold(preview.target));
    assert!(player.sees("you lose no HP") && player.offers("adventure-confirm"));
    for id in ["close", "dungeon-menu", "adventure-previews", "back"] {
        player.press(id);
    }
    player.act(swipe(way));
    assert_eq!(player.turn(), run.history().len());
    player.act(tap(preview.target));
    assert_eq!(player.turn(), run.history().len() + 1);
}

#[test]
fn every_way_of_making_a_fatal_move_asks_first() {
    let is_fatal = |it: &Preview| it.fatal;
    let run = moment(Class::Knight, Bot::Brawler, |run| {
        step(run, is_fatal).is_some() && run.state().preview(Action::Wait).is_ok_and(|it| it.fatal)
    });
    let (mut player, (way, preview)) = (practising(&run, None), step(&run, is_fatal).unwrap());
    assert!(player.guidance().starts_with("Stay here and you die"));
    let press = |id: &str| Event::Press(id.into());
    for events in [
        vec![swipe(way)],
        vec![tap(preview.target)],
        vec![press("dungeon-wait")],
        vec![hold(preview.target), press("adventure-confirm")],
    ] {
        events.into_iter().for_each(|event| player.act(event));
        assert!(player.sees("This move will kill you"));
        player.act(Event::Key("enter".into()));
        assert_eq!(player.turn(), run.history().len());
    }
    player.act(swipe(way));
    player.press("dungeon-go-ahead");
    assert!(player.sees("You died"));
}

#[test]
fn a_skill_is_aimed_then_shown_then_used() {
    let dashes = |run: &Run| {
        let all = run.state().actions().filter(|it| matches!(it, Action::Aim(Skill::Dash, _)));
        all.map(|it| run.state().target(it).unwrap()).collect::<Vec<_>>()
    };
    let run = moment(Class::Rogue, Bot::Newcomer, |run| dashes(run).len() > 1);
    let (mut player, landing) = (practising(&run, None), dashes(&run)[0]);
    player.press("skill-dash");
    let rings = player.arena().marks.iter().filter(|it| it.kind == CellMarkKind::Target);
    assert_eq!(rings.count(), dashes(&run).len());
    player.act(tap(landing));
    assert!(player.guidance().starts_with("Dash") && player.turn() == run.history().len());
    player.act(tap(landing));
    assert_eq!(player.turn(), run.history().len() + 1);
}

#[test]
fn a_skill_that_can_not_be_paid_for_says_how_to_earn_it_and_leaves_a_warning_in_view() {
    let unpaid = |run: &Run| {
        let hero = run.state().hero();
        hero.class.skills().into_iter().find(|&it| hero.cost(it) > hero.resource)
    };
    let run = moment(Class::Rogue, Bot::Newcomer, |run| {
        unpaid(run).is_some() && run.state().preview(Action::Wait).is_ok_and(|it| it.harm > 0)
    });
    let mut player = practising(&run, None);
    player.press(&format!("skill-{}", unpaid(&run).unwrap().id()));
    assert!(player.guidance().starts_with("Stay here") && player.guidance().contains("Each dodge"));
}

#[test]
fn a_tap_on_a_far_cell_takes_no_step_that_harms_arms_or_wastes() {
    let goal = Cell::new(3, 0).unwrap();
    let toward = |map: &str| step_toward(&State::drawn(Class::Knight, map).unwrap(), goal);
    assert_eq!(toward("@... #### M"), Ok(Action::Move(adventure::Direction::Right)));
    for (sign, objection) in [('*', "harm"), (Terrain::Trap.sign(), "trap"), ('+', "potion")] {
        let refusal = toward(&format!("@{sign}.. #### M")).unwrap_err();
        assert_eq!(refusal, format!("dungeon-halt-{objection}"));
    }
}

#[test]
fn a_hold_gives_a_monster_s_rule_and_the_exact_blow() {
    let run = Run::new(Setup::new(1.into(), Class::Knight));
    let (mut player, monster) = (practising(&run, None), run.state().monsters()[0]);
    player.act(hold(monster.cell));
    assert!(player.sees(&monster.kind.rule(Words::English)));
    assert!(player.sees(&format!("your blow deals {}", run.state().blow_on(&monster))));
    let spot =
        player.arena().spots.iter().find(|it| (it.x, it.y) == (monster.cell.x(), monster.cell.y()));
    assert!(spot.unwrap().label.contains(&format!("{} HP", monster.hp)));
}

#[test]
fn the_blow_that_is_told_is_the_blow_that_lands() {
    let (mut blows, run) =
        (BTreeSet::new(), played(Setup::new(2.into(), Class::Knight), Bot::Newcomer));
    let mut mirror = Run::new(run.setup());
    for &action in run.history() {
        let state = mirror.state().clone();
        let events = mirror.apply(action).unwrap();
        let target = state.target(action).and_then(|cell| state.monster_at(cell));
        if let (Action::Move(_), Some(monster)) = (action, target) {
            let landed = events.iter().find_map(|event| match *event {
                adventure::Event::Hurt { piece, amount, cause: adventure::Cause::Blow, .. } => {
                    (piece == monster.id).then_some(amount)
                }
                _ => None,
            });
            assert_eq!(state.blow_on(monster), landed.unwrap_or(0));
            blows.insert(landed);
        }
    }
    assert!(blows.len() > 1, "{blows:?}");
}

#[test]
fn an_offer_survives_quitting_and_a_picked_ware_is_not_dropped_unasked() {
    for phase in [Phase::Offer, Phase::Shop] {
        let is_ware = |it: &Action| matches!(it, Action::Take(_) | Action::Buy(_));
        let ware = |run: &Run| run.state().actions().find(is_ware);
        let run = moment(Class::Knight, Bot::Newcomer, |run| {
            run.state().phase() == phase && ware(run).is_some()
        });
        let folder = tempfile::tempdir().unwrap();
        let player = practising(&run, Some(folder.path()));
        let sheet = serde_json::to_string(player.view().sheet.as_ref().unwrap()).unwrap();
        let mut player = player.restart();
        assert!(player.sees(&sheet));
        for relic in run.state().hero().relics() {
            assert!(player.sees(&relic.name(Words::English)), "the build is in view");
        }
        player.press(&format!("dungeon-{}", ware(&run).unwrap()).replace(' ', "-"));
        player.press("dungeon-leave");
        assert!(player.sees("You have not") && player.turn() == run.history().len());
        player.press("dungeon-leave-without");
        assert_eq!(player.turn(), run.history().len() + 1);
    }
}

#[test]
fn a_cleared_floor_shows_its_stairs_risks_and_is_left_in_one_tap() {
    let run = moment(Class::Witch, Bot::Newcomer, |run| {
        run.state().phase() == Phase::Stairs && run.state().floor() == 1
    });
    let mut player = practising(&run, None);
    for stairs in run.state().stairs() {
        let rule = stairs.route.rule(Words::English);
        assert!(rule.lines().all(|line| player.sees(line)), "{rule}");
    }
    player.press("dungeon-descend-2");
    assert!(player.view().screen.title.starts_with("Floor 2"));
}

#[test]
fn a_flawless_line_is_announced_and_shown_only_once_the_floor_is_over() {
    let line = |run: &Run| stonestairs_engine::adventure::flawless(run.state(), &|| false);
    let mut run =
        moment(Class::Knight, Bot::Newcomer, |it| it.history().is_empty() && line(it).is_some());
    let (mut player, line) = (practising(&run, None), line(&run).unwrap());
    assert!(player.sees("possible") && !player.offers("adventure-proof"));
    player.play_line(run.state().clone(), &line);
    line.iter().for_each(|&action| drop(run.apply(action).unwrap()));
    player.press("dungeon-leave");
    assert!(player.guidance().starts_with("Flawless! A medal"));
    player.press("adventure-proof");
    assert_eq!(player.turn(), 0);
    player.press("dungeon-play");
    assert!(player.sees("Cleared unhurt") && player.turn() == line.len());
    player.press("back");
    assert!(player.offers("dungeon-descend-1"));
}
