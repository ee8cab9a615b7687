//! Walks: a tap on a far cell, Explore and Stairs.

use stonestairs_core::dungeon::{Actor, Intent, ItemKind, Phase, Replay, Terrain};

use super::*;
use crate::Effect;

fn played(mode: Mode, class: Class, seed: u64, actions: &str) -> Run {
    let mut run = Run::new(mode, class, seed.into());
    actions.split(", ").for_each(|action| drop(run.act(action.parse().unwrap()).unwrap()));
    run
}

fn stairs(run: &Run) -> Option<Cell> {
    run.scene().tiles.iter().find(|tile| tile.terrain == Some(Terrain::Stairs)).map(|tile| tile.at)
}

/// Sends `event`, plays each step that follows in `run` too, and gives their number.
#[track_caller]
fn walk_harmlessly(player: &mut Player, run: &mut Run, event: Event) -> usize {
    let start = run.history().len();
    player.send(event).unwrap();
    loop {
        if player.map().turn as usize > run.history().len() {
            let before = run.scene();
            let step = last_step(player, run);
            for event in run.act(step).unwrap() {
                let is_harmful = match event {
                    dungeon::Event::Hit { target: Actor::Hero, .. } => true,
                    dungeon::Event::Hit { cause, .. } => cause == dungeon::Cause::Hero,
                    dungeon::Event::TrapArmed { at } => at == run.scene().hero.at,
                    dungeon::Event::Took { kind: ItemKind::Health, at, value } => {
                        before.items.iter().any(|item| item.at == at && item.value > value)
                    }
                    dungeon::Event::Woke { at, .. } => {
                        before.monsters.iter().any(|it| it.at == at && it.intent == Intent::Sleep)
                    }
                    _ => false,
                };
                assert!(!is_harmful, "seed {}: {event:?}", run.seed());
            }
        }
        assert!(run.history().len() < start + 150, "seed {}: an endless walk", run.seed());
        if !player.step() {
            return run.history().len() - start;
        }
    }
}

/// The step that has brought the player one action beyond `run`.
fn last_step(player: &Player, run: &Run) -> Action {
    let steps = dungeon::Direction::ALL.iter().map(|&direction| Action::Move(direction));
    let mut fitting = steps.filter(|&step| {
        let mut after = run.clone();
        let has_moved = after.act(step).is_ok() && after.history().len() > run.history().len();
        has_moved && square(after.scene().hero.at) == player.hero_square()
    });
    fitting.next().expect("a walk is made of steps")
}

#[test]
fn a_walk_to_a_chest_does_not_lead_through_fire() {
    let actions = "right, right, firebolt up, firebolt up, up";
    let mut run = played(Mode::Adventure, Class::Witch, 32, actions);
    let chest = run.scene().items.iter().find(|item| item.kind == ItemKind::Chest).unwrap().at;
    let (mut player, hp) = (at(&run, None), run.scene().hero.hp);
    for _ in 0..3 {
        if run.scene().hero.at.distance(chest) > 1 {
            walk_harmlessly(&mut player, &mut run, tap(chest));
        }
    }
    assert_eq!(run.scene().hero.hp, hp);
}

#[test]
fn a_walk_to_the_stairs_stops_before_a_monster_and_says_so() {
    let actions = "up, right, right, up, up, right, up, up, right, right, left, up, up, up";
    let mut run = played(Mode::Classic, Class::Knight, 15, actions);
    let (mut player, goal) = (at(&run, None), stairs(&run).unwrap());
    assert_eq!(walk_harmlessly(&mut player, &mut run, tap(goal)), 0);
    let told = Effect::Toast("A monster is in the way. Swipe towards it to strike.".into());
    assert!(player.effects.contains(&told));
}

#[test]
fn no_step_of_any_walk_does_harm() {
    let codes = include_str!("../../../../core/tests/released/replays-0.1.0.txt").lines();
    let mut steps = 0;
    for (number, code) in codes.enumerate().step_by(4) {
        let replay: Replay = code.parse().unwrap();
        let whole = replay.verify().unwrap();
        let mut run = rewound(&whole, (number % 70).min(whole.history().len() / 2));
        let mut player = at(&run, None);
        for round in 0..8 {
            let scene = run.scene();
            if scene.phase != Phase::Explore {
                break;
            }
            let goals = scene.items.iter().map(|item| item.at);
            let goals = goals.chain(scene.monsters.iter().map(|it| it.at)).chain(stairs(&run));
            let far: Vec<_> = goals.filter(|at| at.distance(scene.hero.at) > 1).collect();
            let event = match far.get(round % (far.len() + 1)) {
                Some(&goal) => tap(goal),
                None => Event::Key("e".into()),
            };
            steps += walk_harmlessly(&mut player, &mut run, event);
        }
    }
    assert!(steps > 500, "only {steps} steps were taken");
}
