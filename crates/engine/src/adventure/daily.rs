//! The daily run: the first of a date's candidates that the deep bot wins.

use stonestairs_core::adventure::{Class, Event, Phase, Run, Seed, Setup};

use super::Bot;

/// Each day has this many seeds of its own. The bot wins most.
const CANDIDATES: u32 = 1000;
/// Daily seeds have ten digits, where those from entropy or words have at most nine.
const FIRST_SEED: u64 = 1_000_000_000;
/// The heroes take turns. A hero who is added later must not change a day's run.
const HEROES: [Class; 5] = [Class::Knight, Class::Rogue, Class::Witch, Class::Monk, Class::Sapper];

/// A run that is known to be winnable, the same on every device: rank 0, with everything unlocked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The bot's win. Its [`Run::setup`] starts the day's run.
    pub run: Run,
    /// How many runs the bot played to find it.
    pub tries: u32,
}

/// How a run stood as it cleared a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The floor, from 1.
    pub floor: u8,
    /// The turns that it took.
    pub turns: u8,
    /// The HP lost on it.
    pub harm: u8,
    /// The HP left.
    pub hp: u8,
    /// The run's score.
    pub score: u32,
}

/// Finds the daily run for a local date, given as days since 1 January 1970. It gives None if `stop`
/// answers true, which is asked before each of the bot's actions.
pub fn daily(day: u32, stop: &(dyn Fn() -> bool + Sync)) -> Option<Daily> {
    let class = HEROES[day as usize % HEROES.len()];
    let first = FIRST_SEED + u64::from(day) * u64::from(CANDIDATES);
    for index in 0..CANDIDATES {
        let mut run = Run::new(Setup::new(Seed::from(first + u64::from(index)), class));
        Bot::Deep.play_until(&mut run, |_| stop());
        match run.state().phase() {
            Phase::Won => return Some(Daily { run, tries: index + 1 }),
            Phase::Dead => {}
            _ => return None,
        }
    }
    None
}

/// One split for each floor that a run has cleared, to set against another run's.
pub fn splits(run: &Run) -> Vec<Split> {
    let mut past = Run::new(run.setup());
    let mut splits = Vec::new();
    for &action in run.history() {
        let events = past.apply(action).expect("a run's own actions can be taken again");
        if events.iter().any(|event| matches!(event, Event::Cleared { .. })) {
            let state = past.state();
            splits.push(Split {
                floor: state.floor(),
                turns: state.turn(),
                harm: state.harm(),
                hp: state.hero().hp,
                score: state.score(),
            });
        }
    }
    splits
}
