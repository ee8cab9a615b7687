//! The daily run: the first of a date's candidates that the look-ahead bot wins.

use stonestairs_core::dungeon::{Class, Mode, Rules, Run, Seed, Status};

use super::Bot;

/// Each day has this many seeds of its own. The bot wins about every other one.
const CANDIDATES: u32 = 1000;
/// Daily seeds have ten digits, where those from entropy or words have at most nine.
const FIRST_SEED: u64 = 1_000_000_000;

/// A run that is known to be winnable, the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The rules that it was won under.
    pub rules: Rules,
    /// The day's hero. The three take turns.
    pub class: Class,
    /// The seed.
    pub seed: Seed,
    /// The bot's score.
    pub par: i32,
    /// How many runs the bot played to find it.
    pub tries: u32,
}

impl Daily {
    /// The run, before its first action.
    pub fn start(&self) -> Run {
        Run::under(self.rules, self.class, self.seed)
    }
}

/// Finds the daily run for a local date, given as days since 1 January 1970. It gives None if `stop`
/// answers true, or if `rules` are not Adventure's.
pub fn daily(rules: Rules, day: u32, stop: &(dyn Fn() -> bool + Sync)) -> Option<Daily> {
    if rules.mode() != Mode::Adventure {
        return None;
    }
    let class = [Class::Knight, Class::Rogue, Class::Witch][(day % 3) as usize];
    for index in 0..CANDIDATES {
        let seed =
            Seed::from(FIRST_SEED + u64::from(day) * u64::from(CANDIDATES) + u64::from(index));
        let mut run = Run::under(rules, class, seed);
        Bot::LookAhead.play_until(&mut run, stop);
        match run.status() {
            Status::Won => {
                return Some(Daily {
                    rules,
                    class,
                    seed,
                    par: run.scene().score,
                    tries: index + 1,
                });
            }
            Status::Dead => {}
            Status::Playing => return None,
        }
    }
    None
}
