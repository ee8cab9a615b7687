//! A million random actions.

use super::*;
use crate::dungeon::chance::{Chance, Purpose};

/// Random play rarely leaves the first floor, so a run starts on any floor, with any gear.
fn equipped(seed: u64, chance: &mut Chance) -> Run {
    let mode = if seed.is_multiple_of(40) { Mode::Classic } else { Mode::Adventure };
    let mut run = Run::new(mode, *chance.pick(Class::ALL), seed.into());
    if mode == Mode::Adventure {
        let state = &mut run.state;
        let hp = 30 + chance.below(400) as i32;
        state.hero = Hero { hp, max_hp: hp, atk: 5 + hp / 10, bombs: 5, ..state.hero };
        state.floor = chance.within(1..=10);
        state.hero.points = chance.below(8) as i32;
        let mut turn = Turn::new(state, Dice::LOWEST, Some(seed.into()), None);
        (0..chance.below(16)).for_each(|_| turn.gain_relic(*chance.pick(Relic::ALL)));
        turn.arrive();
        state.seen |= state.visible();
    }
    run
}

#[test]
fn a_million_random_actions_break_nothing_and_nothing_hurts_unannounced() {
    let mut chance = Chance::new(0.into(), 0, Purpose::Dice);
    let mut played = 0;
    for seed in 0.. {
        let mut run = equipped(seed, &mut chance);
        while run.status() == Status::Playing {
            let actions = run.actions();
            assert!(!actions.is_empty() && run.history.len() < 100_000, "seed {seed} is stuck");
            let action = *chance.pick(&actions);
            let forecast = (played % 8 == 0).then(|| run.forecast(action).unwrap());
            let mut attackers = run.state.monsters.iter().filter(|m| !m.marks.is_empty());
            assert!(attackers.all(|monster| run.state.sees(monster.at)), "seed {seed}");

            let events = run.act(action).unwrap();
            assert_eq!(run.state.broken(), None, "seed {seed}, {action}: {:?}", run.state);
            if let Some(Forecast { harm, may_die, sure_to_die, .. }) = forecast {
                let hurt = events.iter().map(|event| match event {
                    Event::Hit { target: Actor::Hero, amount, .. } => *amount,
                    _ => 0,
                });
                assert!((harm.least..=harm.most).contains(&hurt.sum()), "seed {seed}");
                assert!(if run.status() == Status::Dead { may_die } else { !sure_to_die });
            }
            played += 1;
        }
        if played >= 1_000_000 {
            break;
        }
    }
}
