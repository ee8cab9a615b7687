use stonestairs_core::dungeon::{Intent, Phase, Skill};

use super::*;
use crate::dungeon::names;
use crate::view::CellMarkKind;
use crate::wording::Words;

fn marked(player: &Player, kind: CellMarkKind) -> Vec<Square> {
    let marks = player.map().marks.iter().filter(|mark| mark.kind == kind);
    let mut squares: Vec<_> = marks.map(|mark| mark.at).collect();
    squares.dedup();
    squares
}

#[test]
fn the_first_floor_has_a_lesson() {
    let mut player = at(&VICTORY.replay().start(), None);
    assert!(player.view().screen.subtitle.starts_with("Adventure") && player.sees("Swipe to take"));
    player.act(Event::Key("space".into()));
    assert_eq!(player.map().turn, 1);
}

#[test]
fn a_whole_run_shows_what_the_rules_say_in_a_small_and_steady_view() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.start_like(&VICTORY);
    let mut mirror = VICTORY.replay().start();
    for &action in VICTORY.history() {
        let scene = mirror.scene();
        let threats = scene.tiles.iter().filter(|tile| tile.threatened);
        let threats: Vec<_> = threats.map(|tile| square(tile.at)).collect();
        assert_eq!(marked(&player, CellMarkKind::Threat), threats);
        let pieces = &player.map().pieces;
        assert_eq!(pieces.len(), 1 + scene.monsters.len() + scene.items.len());
        for monster in scene.monsters.iter().filter(|it| it.intent != Intent::Idle) {
            let piece = pieces.iter().rfind(|piece| piece.at == square(monster.at)).unwrap();
            let steps = marked(&player, CellMarkKind::Step).contains(&square(monster.target));
            assert!(piece.badge.is_some() || steps, "{monster:?} shows no intent");
        }
        for (tile, letter) in scene.tiles.iter().zip(player.map().rows.concat().chars()) {
            assert_eq!(
                (letter != ' ', letter.is_lowercase()),
                (tile.terrain.is_some(), tile.visible)
            );
        }
        assert!(serde_json::to_vec(player.view()).unwrap().len() < 16_000);
        player.perform(&mut mirror, action);
        assert_eq!(
            (player.view().screen.header.len(), player.view().screen.controls.len()),
            (2, 3)
        );
    }
    assert!(player.sees("The Demon King has fallen"));
    player.press("dungeon-change");
    player.press("dungeon-bestiary");
    assert!(player.sees("Demon King") && player.sees("1 slain"));
}

#[test]
fn the_bestiary_starts_unfilled() {
    let mut player = at(&first_moment(&VICTORY, |run| run.scene().hero.kills > 0), None);
    player.press("dungeon-menu");
    player.press("dungeon-bestiary");
    assert!(player.sees("still to find") && !player.sees("Demon King"));
}

#[test]
fn every_choice_survives_quitting_and_takes_two_taps() {
    for phase in [Phase::Learn, Phase::Chest, Phase::Shop] {
        let folder = tempfile::tempdir().unwrap();
        let run = first_moment(&VICTORY, |run| run.scene().phase == phase);
        let player = at(&run, Some(folder.path()));
        let sheet = player.view().sheet.clone().unwrap();
        assert!(sheet.dismiss.is_none());
        let mut player = player.restart();
        assert_eq!(player.view().sheet, Some(sheet));
        for key in ["enter", "escape", "1", "2"] {
            player.act(Event::Key(key.into()));
        }
        assert_eq!(player.map().turn as usize, run.history().len());
    }
}

#[test]
fn exploring_goes_step_by_step_and_stops_where_the_rules_do() {
    let far = |run: &Run| {
        let mut run = run.clone();
        while let Ok(action) = run.explore() {
            run.act(action).unwrap();
        }
        run
    };
    let run = first_moment(&VICTORY, |run| far(run).history().len() >= run.history().len() + 3);
    let mut player = at(&run, None);
    player.send(Event::Key("e".into())).unwrap();
    assert_eq!(player.map().turn as usize, run.history().len() + 1);
    player.step();
    assert_eq!(player.map().turn as usize, run.history().len() + 2);
    player.settle();
    assert_eq!(player.map().turn as usize, far(&run).history().len());

    let mut interrupted = at(&run, None);
    interrupted.send(Event::Key("e".into())).unwrap();
    interrupted.press("dungeon-look");
    interrupted.press("close");
    assert_eq!(interrupted.map().turn as usize, run.history().len() + 1);
}

#[test]
fn a_tap_travels_but_under_threat_takes_one_step() {
    let goal = |run: &Run| {
        let far = |at: &Cell| at.distance(run.scene().hero.at) == 3 && run.step_toward(*at).is_ok();
        run.scene().tiles.iter().map(|tile| tile.at).find(far)
    };
    let steps = |run: &Run| {
        let (cell, mut walked) = (goal(run)?, run.clone());
        walked.act(run.harmless_step(Some(cell)).ok()?).unwrap();
        while let (false, Ok(action)) = (walked.is_hunted(), walked.harmless_step(Some(cell))) {
            walked.act(action).unwrap();
        }
        Some(walked.history().len() - run.history().len())
    };
    for expected in [1, 3] {
        let run = first_moment(&VICTORY, |run| steps(run) == Some(expected));
        let mut player = at(&run, None);
        player.act(tap(goal(&run).unwrap()));
        assert_eq!(player.map().turn as usize, run.history().len() + expected);
    }
}

#[test]
fn a_tap_on_the_unexplored_walks_towards_it() {
    let dark = |run: &Run| {
        let scene = run.scene();
        let seen = |at: &Cell| scene.tiles.iter().any(|it| it.at == *at && it.terrain.is_some());
        let plain = scene.tiles.iter().filter(|it| it.terrain == Some(dungeon::Terrain::Floor));
        let reached = plain.filter(|it| run.travel(it.at).is_ok());
        let mut beyond = reached.flat_map(|it| it.at.beside().iter());
        beyond.find(|at| !seen(at) && at.distance(scene.hero.at) > 2)
    };
    let run = first_moment(&VICTORY, |run| dark(run).is_some());
    let mut player = at(&run, None);
    player.act(tap(dark(&run).unwrap()));
    assert!(player.map().turn as usize > run.history().len());
}

#[test]
fn aiming_rings_the_targets_and_a_miss_cancels() {
    let run = VICTORY.replay().start();
    let mut player = at(&run, None);
    player.act(Event::Key("1".into()));
    let dashes = run.actions().into_iter().filter(|it| matches!(it, Action::Aim(Skill::Dash, _)));
    let landings: Vec<_> = dashes.map(|it| square(run.forecast(it).unwrap().target)).collect();
    assert!(!landings.is_empty());
    assert_eq!(marked(&player, CellMarkKind::Target), landings);
    player.act(tap(run.scene().hero.at));
    assert_eq!((player.map().turn, marked(&player, CellMarkKind::Target)), (0, vec![]));

    player.press("skill-dash");
    player.act(Event::Tap(landings[0].x.into(), landings[0].y.into()));
    assert_eq!(player.hero_square(), landings[0]);
    let turns = player.find_button("skill-dash").unwrap().badge.clone().unwrap();
    player.press("skill-dash");
    assert!(player.sees(&format!("Dash is ready in {turns} turns")) && player.map().turn == 1);
}

#[test]
fn a_hold_gives_the_exact_damage_both_ways() {
    let run = first_moment(&VICTORY, |run| !run.scene().monsters.is_empty());
    let (mut player, monster) = (at(&run, None), run.scene().monsters[0].clone());
    player.act(Event::Hold(monster.at.x().into(), monster.at.y().into()));
    assert!(player.sees(&monster.kind.rule(Words::English)));
    assert_eq!(
        player.tile("Your blow"),
        [format!("{}–{}", monster.takes.least, monster.takes.most)]
    );
    assert_eq!(player.tile("Its attack"), [names::damage(monster.deals)]);
    player.press("close");
    player.act(Event::Key("x".into()));
    assert!(player.sees(&format!("Your blow deals {}", names::damage(monster.takes))));
    assert_eq!(player.map().turn as usize, run.history().len());
}

#[test]
fn a_sure_death_is_asked_about_first() {
    let doomed = |run: &Run| run.forecast(Action::Wait).is_some_and(|it| it.sure_to_die);
    let lost = find(Mode::Adventure, Class::Knight, Bot::Brawler, |run| {
        doomed(&rewound(run, run.history().len() - 1))
    });
    let mut player = at(&first_moment(&lost, doomed), None);
    let before = player.view().clone();
    assert!(player.sees("you may die"));
    player.press("dungeon-wait");
    assert!(player.sees("This move will kill you"));
    player.act(Event::Key("enter".into()));
    assert_eq!(*player.view(), before);
    player.press("dungeon-wait");
    player.press("dungeon-go-ahead");
    assert!(player.sees("You died"));
}

#[test]
fn signs_replace_pictures_on_request() {
    let mut player = at(&rewound(&VICTORY, 1), None);
    assert_eq!(player.map().pieces.last().unwrap().look.icon, Some("rogue"));
    for id in ["dungeon-menu", "dungeon-signs", "back"] {
        player.press(id);
    }
    assert_eq!(player.map().pieces.last().unwrap().look.icon, None);
}

#[test]
fn a_small_phone_keeps_every_button_and_one_row_as_skills_are_learnt() {
    let mut player = Player::open(Tab::Dungeon, None);
    player.change_surroundings(|environment| environment.width = 320);
    player.start_like(&VICTORY);
    let (mut mirror, mut most) = (VICTORY.replay().start(), 0);
    for &action in VICTORY.history() {
        let skills = mirror.scene().hero.skills;
        if skills.len() > most && skills.len() <= 5 {
            most = skills.len();
            let [Block::Status(_), Block::Toolbar(row)] = &player.view().screen.controls[..] else {
                panic!("{most} skills take more than one row");
            };
            assert!(row.len() <= 7);
            for id in ["dungeon-stairs", "dungeon-explore", "dungeon-bomb", "dungeon-wait"] {
                assert!(player.find_button(id).is_some(), "{id} is missing with {most} skills");
            }
        }
        player.perform(&mut mirror, action);
    }
    assert!(most >= 4, "the run learns only {most} skills");
}

#[test]
fn a_refusal_leaves_the_warning_of_a_blow_in_view() {
    let harm = |run: &Run| run.forecast(Action::Wait).filter(|it| it.harm.most > 0 && !it.may_die);
    let run = first_moment(&VICTORY, |run| harm(run).is_some());
    let mut player = at(&run, None);
    player.press("dungeon-explore");
    assert!(player.sees(&format!("you lose {} HP", names::damage(harm(&run).unwrap().harm))));
    assert!(player.sees("Danger is near"));
}

#[test]
fn a_step_into_a_monster_is_called_a_strike() {
    let mut run = VICTORY.replay().start();
    let mut verbs = std::collections::BTreeSet::new();
    for &action in VICTORY.history() {
        if let Action::Move(_) = action {
            let (scene, target) = (run.scene(), run.forecast(action).unwrap().target);
            let meets = scene.monsters.iter().any(|monster| monster.at == target);
            let name = names::action(action, &scene, Words::English);
            verbs.insert((meets, name.split(' ').next().unwrap().to_owned()));
        }
        run.act(action).unwrap();
    }
    assert_eq!(verbs, [(false, "Move".into()), (true, "Strike".into())].into());
}
